package experiment

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/corpus"
)

func TestSamplesAreExactNestedAndFreeOfHeldOutText(t *testing.T) {
	var lines strings.Builder
	for i := range 400 {
		word := fmt.Sprintf("w%d", i)
		if corpus.HeldOut(fmt.Sprint(i)) {
			word = "reserved"
		}
		fmt.Fprintf(&lines, "{\"id\": \"%d\", \"text\": \"%s  %[2]sb\\n%[2]sc\"}\n", i, word)
	}
	path := filepath.Join(t.TempDir(), "corpus.jsonl")
	if err := os.WriteFile(path, []byte(lines.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	sample := func(size int, seed int64) (words []string) {
		s := system{seed: seed, learner: learner{corpus: []string{path}, words: size}}
		files, err := s.writeCorpus(t.Context(), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		texts, err := corpus.Open(files...)
		if err != nil {
			t.Fatal(err)
		}
		for doc, err := range texts.Documents() {
			if err != nil || doc.HeldOut {
				t.Fatalf("%+v: %v", doc, err)
			}
			words = append(words, strings.Fields(doc.Text)...)
		}
		return words
	}
	small, large := sample(100, 1), sample(1100, 1)
	if len(small) != 100 || len(large) != 1100 || slices.Contains(large, "reserved") {
		t.Errorf("the samples have %d and %d words: %q", len(small), len(large), large)
	}
	if slices.ContainsFunc(small, func(word string) bool { return !slices.Contains(large, word) }) {
		t.Error("the large sample lacks some of the small one")
	}
	if slices.Equal(small, sample(100, 2)) {
		t.Error("the seed makes no difference")
	}
}

func TestCorpusLabels(t *testing.T) {
	a, b := filepath.Join("all", "news", "train.txt"), filepath.Join("all", "law", "train.txt")
	if got := corpusLabels([]string{a, b}); !slices.Equal(got, []string{filepath.Join("news", "train.txt"), filepath.Join("law", "train.txt")}) {
		t.Errorf("got %q", got)
	}
	if got := corpusLabels([]string{a, a, "books"}); !slices.Equal(got, []string{"train.txt", "train.txt", "books"}) {
		t.Errorf("got %q", got)
	}
}
