// Package tagging measures a tagger model on a treebank's own tokens.
//
// An item is a sentence. upos, xpos and lemma are the shares of words that match
// exactly, among those that have a value in that column. Every word of a sentence
// that is unanswered, or answered with another number of words, is wrong.
//
// Your own data is CoNLL-U, or a table with the columns tokens and upos, and
// optionally xpos and lemma, each a list or separated by spaces.
//
// An exported item has text (the tokens with spaces between them) and tokens.
// Outputs made elsewhere are a CoNLL-U file, whose sentences are found by their
// words, or for each item a line with a tag for each token: "PRON VERB", or
// "PRON/PRP/she VERB/VBD/run". A space in a token or lemma is written "_".
package tagging

import (
	"context"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/treebank"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Task returns the task.
func Task() eval.Task {
	return eval.Task{
		Name:    "tagging",
		Summary: "Give each word its part of speech and lemma",
		Kind:    eval.Tagger,
		Data:    []string{"ud-ewt"},
		Load:    load,
		Measure: func(table eval.Table) eval.Measure {
			var shares []kit.Quotient
			for _, name := range layers {
				shares = append(shares, kit.Quotient{Metric: eval.Metric{Name: name}, Part: name + "_right", Whole: name + "_words"})
			}
			return kit.Quotients(table, shares...)
		},
	}
}

var layers = [...]string{"upos", "xpos", "lemma"}

// analysis is a word's value in each of the layers, or "".
type analysis [len(layers)]string

func analyse(token text.Token) analysis {
	return analysis{strings.ToUpper(treebank.OneField(token.UPOS)), strings.ToUpper(treebank.OneField(token.XPOS)), norm.NFC.String(treebank.OneField(token.Lemma))}
}

func tokens(s conllu.Sentence) []text.Token { return conllu.Document(s).Tokens() }

func spell(tokens []text.Token) string {
	fields := make([]string, len(tokens))
	for i, token := range tokens {
		a := analyse(token)
		fields[i] = strings.Join(a[:], "/")
	}
	return strings.Join(fields, " ")
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, _, err := kit.Open(ctx, env, source.Data, Task().Data)
	if err != nil {
		return nil, err
	}
	sentences, err := read(ctx, env.Progress(), set.Files[0])
	if err != nil {
		return nil, err
	}
	warnOfOtherTags(env.Progress(), set.Files[0], sentences)
	treebank.Fill(ctx, set, env.Progress(), sentences, treebank.Annotation{Name: "tags", Spell: func(s conllu.Sentence) string { return spell(tokens(s)) }})
	set.Answer = func(ctx context.Context, model string, _ int64, positions []int) ([]eval.Output, error) {
		tagger, err := env.Tagger(ctx, model)
		if err != nil {
			return nil, err
		}
		return parallel.Map(ctx, kit.At(sentences, positions), func(s conllu.Sentence) eval.Output {
			doc := conllu.Document(s)
			tagger.Tag(&doc)
			return eval.Output{Answers: []eval.Answer{{Text: spell(doc.Tokens())}}}
		})
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		var columns []string
		for _, name := range layers {
			columns = append(columns, name+"_right", name+"_words")
		}
		return treebank.Score(env.Progress(), sentences, outputs, columns, func(i int, answers [][]string) []float64 {
			return count(tokens(sentences[i]), answers)
		}), nil
	}
	return set, nil
}

func count(gold []text.Token, answers [][]string) []float64 {
	row := make([]float64, 2*len(layers))
	for i, token := range gold {
		var got analysis
		if answers != nil {
			parts := append(strings.SplitN(answers[0][i], "/", len(layers)), "", "")
			got = analyse(text.Token{UPOS: parts[0], XPOS: parts[1], Lemma: parts[2]})
		}
		for layer, want := range analyse(token) {
			if want != "" {
				row[2*layer] += eval.Flag(got[layer] == want)
				row[2*layer+1]++
			}
		}
	}
	return row
}
