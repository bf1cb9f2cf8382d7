package windows

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sources opens a text and its counts, with a vocabulary of so many lemmas.
func sources(t *testing.T, content string, window, size int) (text, counted *Source) {
	t.Helper()
	in := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(in, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := counts.Count(t.Context(), must(Kind(window, cooc.NewPhrases(nil, strings.ToLower))), []string{in}, in+".counts", counts.Options{Threads: 1, Memory: 1 << 24}); err != nil {
		t.Fatal(err)
	}
	choice := cooc.VocabularyOptions{Size: size, Lemma: func(form string) string { return strings.TrimSuffix(form, "s") }}
	return must(Open(t.Context(), must(corpus.Open(in)), nil, choice)), must(Open(t.Context(), must(corpus.Open(in+".counts")), nil, choice))
}

func TestCountsGiveTheVocabularyAndPositionsOfTheText(t *testing.T) {
	testenv.Check(t, func(r *rapid.T) {
		tokens := rapid.SampledFrom([]string{"cat", "Cats", "dog", "dogs", "the", "and", "joined", "0", "1", "élan", ",", ".", "\n"})
		content := "cat " + strings.Join(rapid.SliceOfN(tokens, 0, 200).Draw(r, "tokens"), " ")
		window := rapid.IntRange(1, 11).Draw(r, "window")
		reach := rapid.IntRange(1, window).Draw(r, "reach")
		text, counted := sources(t, content, window, rapid.IntRange(1, 7).Draw(r, "size"))
		if !reflect.DeepEqual(text.Vocabulary, counted.Vocabulary) || text.Tokens != counted.Tokens {
			r.Fatalf("got %v of %d tokens, want %v of %d", counted.Vocabulary, counted.Tokens, text.Vocabulary, text.Tokens)
		}
		wanted, found := must(text.Positions(t.Context(), reach)), must(counted.Positions(t.Context(), reach))
		for word := range text.Words {
			if got, want := found(word), wanted(word); !slices.Equal(got.Index, want.Index) || !slices.Equal(got.Values, want.Values) {
				r.Fatalf("%v: got %v, want %v", text.Words[word], got, want)
			}
		}
	})
}

func TestLinksOtherThanDistances(t *testing.T) {
	_, s := sources(t, "Either the hot or the cold\nWet and dry\nWet and dry\nDry wind\nOf the\nwet", 1, 100)
	var got []string
	err := s.Pairs(t.Context(), 1, func(link Link, a, b uint32, count uint64) {
		if link < 0 {
			got = append(got, fmt.Sprint(linkNames(1)[link-Framed], " ", s.Words[a].Lemma, " ", s.Words[b].Lemma, " ", count))
		}
	}, nil)
	want := []string{"bridged either hot 1", "bridged hot cold 1", "bridged wet dry 2", "framed hot cold 1", "joined wet dry 2"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestTooManyFormsLoseTheRarest(t *testing.T) {
	_, s := sources(t, "a b b c c c d e e e e f", 1, 100)
	s.Tokens = 0
	if err := s.readForms(t.Context(), 2); err != nil || !slices.Equal(s.Forms.Words, []string{"e", "c"}) || s.Tokens != 12 {
		t.Errorf("got %q of %d tokens, %v", s.Forms.Words, s.Tokens, err)
	}
}
