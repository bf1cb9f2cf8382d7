package terms_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/similarity/terms"
)

func TestStemsOfContentWords(t *testing.T) {
	for source, want := range map[string]string{
		"The Kilns were NOT fired":    "kiln not fire",
		"to be or to be":              "to be or to be",
		"XJ-900, C++ and C# (not C)":  "xj 900 c++ c# not c",
		"-4, 3-4, (−2.50) and 1,000.": "-4 3 4 -2.5 1000",
		"1,2,30 or 10.0":              "1 2 30 10",
		"cafe\u0301 ?!":               "café",
	} {
		var stems []string
		for _, word := range terms.Content(source) {
			stems = append(stems, terms.Stem(word))
		}
		if got := strings.Join(stems, " "); got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func FuzzWrittenWordsComeInOrder(f *testing.F) {
	f.Add("-1,000.5 c++-3 é#−7\xff")
	f.Fuzz(func(t *testing.T, source string) {
		rest := source
		for word := range terms.Written(source) {
			var found bool
			if _, rest, found = strings.Cut(rest, word); !found || word == "" {
				t.Fatalf("%q is not next in %q", word, source)
			}
			terms.Stem(word)
		}
	})
}
