package estimate_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
)

func trainFromCounts(t *testing.T, text string, order int, opts estimate.Options) (string, error) {
	t.Helper()
	_, path := corpusOf(t, text)
	kind, err := estimate.Kind(order)
	if err == nil {
		err = counts.Count(t.Context(), kind, []string{path}, path+".counts", counts.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	c, err := corpus.Open(path + ".counts")
	if err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(t.TempDir(), "model.pack")
	return out, estimate.Train(t.Context(), c, out, opts)
}

func TestCountsGiveTheModelOfTheirText(t *testing.T) {
	text := babble(3, 4000) + "Markers <s> and </s> and <S> and <unk> are `mere words`.\nOne\n"
	for _, c := range []struct {
		counted int
		opts    estimate.Options
	}{
		{1, estimate.Options{Order: 1}},
		{2, estimate.Options{Order: 2}},
		{6, estimate.Options{Order: 6}},
		{5, estimate.Options{Order: 3}},
		{3, estimate.Options{Order: 1, Vocabulary: 1}},
		{4, estimate.Options{Order: 4, Vocabulary: 150, MinCounts: []int{2}, MaxNGrams: 2000, Resolution: 16}},
	} {
		path, err := trainFromCounts(t, text, c.counted, c.opts)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(path)
		if want, err := os.ReadFile(trainFile(t, text, "model.pack", c.opts)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("counts of order %d with %+v give another model than the text (%v)", c.counted, c.opts, err)
		}
	}
}

func TestCountsThatCannotGiveTheModelAreRefused(t *testing.T) {
	for text, want := range map[string]string{kiln: "count ngrams --order 3", "\n": "no text"} {
		if _, err := trainFromCounts(t, text, 2, estimate.Options{Order: 3}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
