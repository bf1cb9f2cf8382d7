package build

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/linalg"
)

// bothContexts counts a text's contexts directly and through a file of counts.
func bothContexts(t *testing.T, content string, window int) (fromText, fromCounts contexts) {
	t.Helper()
	c, path := corpusOf(t, content), filepath.Join(t.TempDir(), "counts")
	if err := counts.Count(t.Context(), must(windows.Kind(window, cooc.NewPhrases(nil, strings.ToLower))), c.Files(), path, counts.Options{}); err != nil {
		t.Fatal(err)
	}
	of := func(c *corpus.Corpus) contexts {
		return must(contextsOf(t.Context(), must(windows.Open(t.Context(), c, nil, cooc.VocabularyOptions{Size: 500})), Defaults()))
	}
	return of(c), of(must(corpus.Open(path)))
}

func TestCountsGiveTheRolesOfTheText(t *testing.T) {
	content := strings.NewReplacer(" can ", " and ", " there", " to it").Replace(topics(2000)) +
		strings.NewReplacer("The ", "From ", " can ", " to the ", " there", ", 1").Replace(topics(2000))
	text, counted := bothContexts(t, content, 4)
	sets := func(c contexts) []counter {
		return slices.Concat(c.adjacent[:], c.content[:], []counter{c.joined.counts})
	}
	for i, count := range sets(text) {
		want, got := must(count(t.Context())), must(sets(counted)[i](t.Context()))
		if !slices.EqualFunc(got, want, func(a, b linalg.SparseRow) bool {
			return slices.Equal(a.Index, b.Index) && slices.Equal(a.Values, b.Values)
		}) {
			t.Errorf("set %d: got %v, want %v", i, got, want)
		}
	}
}

func TestCountsGiveTheMeanOfThinning(t *testing.T) {
	text, counted := bothContexts(t, strings.Repeat("one two one three four five two six\n", 20_000), 7)
	want, got := must(text.topic(t.Context())), must(counted.topic(t.Context()))
	for word := range want {
		if !slices.Equal(got[word].Index, want[word].Index) {
			t.Fatalf("word %d: got %v, want %v", word, got[word], want[word])
		}
		for i, value := range want[word].Values {
			if math.Abs(float64(got[word].Values[i]/value-1)) > 0.15 {
				t.Errorf("word %d: got %v, want about %v", word, got[word], want[word])
			}
		}
	}
}
