package experiment

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

// writeCorpus returns the files that a system is retrained on, of which it may write some into dir.
func (s *system) writeCorpus(ctx context.Context, dir string) ([]string, error) {
	path := filepath.Join(dir, "sample.jsonl")
	switch {
	case s.lesson != nil:
		return []string{path}, atomicfile.Write(path, s.lesson.Write)
	case s.words == 0:
		return slices.Clone(s.corpus), nil
	}
	texts, err := corpus.Open(s.corpus...)
	if err != nil {
		return nil, err
	}
	var sizes []int
	for doc, err := range texts.Documents() {
		if err != nil {
			return nil, err
		}
		if doc.HeldOut {
			doc.Text = ""
		}
		_, words := firstWords(doc.Text, len(doc.Text))
		sizes = append(sizes, words)
	}
	// One order serves every size, so a larger sample holds a smaller one.
	left := s.words
	for _, i := range rand.New(rand.NewPCG(uint64(s.seed), 0)).Perm(len(sizes)) {
		sizes[i] = min(sizes[i], left)
		left -= sizes[i]
	}
	if left > 0 {
		return nil, usagef("%s has only %d words to train on; ask for that many or fewer", strings.Join(corpusLabels(s.corpus), " with "), s.words-left)
	}
	return []string{path}, atomicfile.Write(path, func(out io.Writer) error { return writeSample(ctx, out, texts, sizes) })
}

// writeSample writes the first sizes[i] words of each document i. They go without ids, so none is held out again.
func writeSample(ctx context.Context, out io.Writer, texts *corpus.Corpus, sizes []int) error {
	encoder := json.NewEncoder(out)
	for doc, err := range texts.Documents() {
		if err != nil || len(sizes) == 0 {
			return err
		}
		if sizes[0] > 0 {
			text, _ := firstWords(doc.Text, sizes[0])
			if err := encoder.Encode(map[string]string{"title": doc.Title, "text": text}); err != nil {
				return err
			}
		}
		if sizes = sizes[1:]; ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// firstWords cuts a text after so many words, counted between spaces, and says how many it kept.
func firstWords(text string, most int) (kept string, words int) {
	inWord := false
	for i, r := range text {
		space := unicode.IsSpace(r)
		if !space && !inWord {
			if words == most {
				return text[:i], words
			}
			words++
		}
		inWord = !space
	}
	return text, words
}
