// Command ngram is motjuste's side of bench/ngram.py, and mirrors bench/ngram_peer.cc.
//
//	ngram MODEL TEXT MODE
//
// TEXT has a tokenised sentence on each line. It prints the nanoseconds that a
// word took, and then the log probability of each sentence.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/model/ngram"
)

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: ngram MODEL TEXT ids|text")
	}
	model, err := ngram.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	source, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	var sentences [][]string
	var numbered [][]ngram.Word
	queries := 0
	for line := range strings.Lines(string(source)) {
		tokens := strings.Fields(line)
		words := make([]ngram.Word, 0, len(tokens)+1)
		for _, token := range tokens {
			words = append(words, model.Word(token))
		}
		sentences, numbered = append(sentences, tokens), append(numbered, append(words, ngram.End))
		queries += len(tokens) + 1
	}
	scores, start := make([]float64, len(sentences)), time.Now()
	for i := range scores {
		if os.Args[3] == "ids" {
			scores[i] = stepThrough(model, numbered[i])
		} else {
			scores[i] = model.Score(sentences[i]).LogProb
		}
	}
	elapsed, out := time.Since(start), bufio.NewWriter(os.Stdout)
	fmt.Fprintln(out, float64(elapsed.Nanoseconds())/float64(queries))
	for _, score := range scores {
		fmt.Fprintln(out, score)
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func stepThrough(model *ngram.Model, words []ngram.Word) (total float64) {
	state := model.BeginState()
	for _, w := range words {
		var step ngram.Step
		state, step = model.Next(state, w)
		total += float64(step.Log10)
	}
	return total
}
