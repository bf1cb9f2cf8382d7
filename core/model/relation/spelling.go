package relation

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
)

var (
	negations = [...]string{"un", "in", "im", "il", "ir", "non", "non-", "dis", "a", "an", "ab", "anti", "anti-", "de", "mis", "mal", "counter"}
	// contrasts are beginnings that set two words of one stem against each other: "import", "export".
	contrasts = [...]string{
		"in", "im", "ex", "e", "de", "en", "dis", "con", "over", "under", "up", "down", "out", "pre", "post", "pro", "anti", "sub", "super",
		"hyper", "hypo", "macro", "micro", "endo", "exo", "homo", "hetero", "inter", "intra", "extra", "mono", "poly", "uni", "multi", "on", "off",
	}
	endings = [...]string{"ly", "ness", "ion", "ity", "ous", "al", "ive", "er", "ist", "ic", "ed", "ing", "ble", "less", "ate", "nt"}
)

const spellingFeatures = 13 + len(endings)

// negates reports whether word is stem with a negative prefix or suffix.
func negates(word, stem string) bool {
	if root, ok := strings.CutSuffix(word, "less"); ok && root == strings.TrimSuffix(stem, "ful") {
		return true
	}
	prefix, ok := strings.CutSuffix(word, stem)
	return ok && len(stem) > 2 && slices.Contains(negations[:], prefix)
}

// negative reports whether word negates any known word.
func (t *Tables) negative(word string) bool {
	for _, prefix := range negations {
		if stem, ok := strings.CutPrefix(word, prefix); ok && len(stem) > 3 {
			if _, known := t.Find(stem); known {
				return true
			}
		}
	}
	return strings.HasSuffix(word, "less")
}

func contrasted(a, b string) bool {
	for _, prefix := range contrasts {
		if stem, ok := strings.CutPrefix(a, prefix); ok && len(stem) > 2 {
			if other, ok := strings.CutSuffix(b, stem); ok && slices.Contains(contrasts[:], other) {
				return true
			}
		}
	}
	return false
}

func (t *Tables) describeSpelling(features []float32, a, b string) {
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	negated, negativeA, negativeB := negates(a, b) || negates(b, a), t.negative(a), t.negative(b)
	n := copy(features, []float32{
		generic.Flag[float32](negated), generic.Flag[float32](tail > 2 && contrasted(a, b)), generic.Flag[float32](negativeA != negativeB), generic.Flag[float32](negativeA && negativeB),
		generic.Flag[float32](!negated && tail == len(a)), generic.Flag[float32](!negated && tail == len(b)), generic.Flag[float32](head == shorter),
		float32(min(head, 6)), float32(min(tail, 8)), generic.Flag[float32](head > 3), generic.Flag[float32](head+tail >= max(len(a), len(b))-1),
		float32(len(a)), float32(len(b)),
	})
	for i, ending := range endings {
		features[n+i] = generic.Flag[float32](strings.HasSuffix(a, ending)) + generic.Flag[float32](strings.HasSuffix(b, ending))
	}
}

// spellingNames are those of the first features.
var spellingNames = [...]string{
	"one negates the other", "one stem with contrasting prefixes", "one has a negative affix", "both have a negative affix",
	"the commoner ends the rarer", "the rarer ends the commoner", "one begins the other",
}
