package metric

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

type item struct {
	Hypothesis string
	References []string
}

type scores struct{ BLEU, Lower, ChrF float64 }

func cutAll[T any](texts []string, cut func(string) T) (all []T) {
	for _, text := range texts {
		all = append(all, cut(text))
	}
	return all
}

func scoreCorpus(corpus []item) scores {
	var mixed, lower BLEU
	var chrF ChrF
	for _, it := range corpus {
		m := CountBLEU(WordsOf(it.Hypothesis), cutAll(it.References, WordsOf))
		l := CountBLEU(LowerWordsOf(it.Hypothesis), cutAll(it.References, LowerWordsOf))
		c := CountChrF(CharsOf(it.Hypothesis), cutAll(it.References, CharsOf))
		floats.Add(mixed[:], m[:])
		floats.Add(lower[:], l[:])
		floats.Add(chrF[:], c[:])
	}
	return scores{mixed.Score(), lower.Score(), chrF.Score()}
}

func tokenise(text string) string {
	var tokens []string
	cut13a(text, func(token string) { tokens = append(tokens, token) })
	return strings.Join(tokens, " ")
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"It's $1,200.50, isn't it?":   "It's $ 1,200.50 , isn't it ?",
		"a well-known 3-2 win (U.S.)": "a well-known 3 - 2 win ( U . S . )",
		".5 a..5 1..5 1...5":          ". 5 a . .5 1 . . 5 1 . . .5",
		"x&amp;lt;y &amp;quot;":       "x < y & quot ;",
		"hy-\nphen<skipped> end-\n":   "hyphen end-",
		"a\u00a0b\x1fc\u200bd “e”":    "a b c\u200bd “e”",
	} {
		if got := tokenise(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// The expected values are sacreBLEU 2.5.1's.
func TestKnownScores(t *testing.T) {
	ferry := item{"The ferry left the harbour at 9.30, in thick fog.", []string{"At 9.30 the ferry left the port, in thick fog.", "The boat left the harbour in fog."}}
	for name, test := range map[string]struct {
		corpus []item
		want   scores
	}{
		"two references":   {[]item{ferry}, scores{0.504566684006, 0.636018802771, 0.672842713243}},
		"empty hypothesis": {[]item{ferry, {"", []string{"Nobody waved from the quay."}}}, scores{0.306035163719, 0.385764904034, 0.457938943988}},
		"empty reference":  {[]item{ferry, {"Nobody waved.", []string{""}}}, scores{0.446894726423, 0.563321871765, 0.672842713243}},
		"tied lengths":     {[]item{{"a b c d e", []string{"a b c d e f", "a b c d"}}}, scores{1, 1, 0.913677130045}},
		"smoothing":        {[]item{{"gulls circle Above boats", []string{"gulls fly above the boats"}}}, scores{0.147940156748, 0.16372269667, 0.401315482333}},
		"no 4-gram":        {[]item{{"so\u00a0long", []string{"so long"}}}, scores{0, 0, 1}},
		"nothing":          {[]item{{"", []string{""}}}, scores{}},
	} {
		if diff := cmp.Diff(test.want, scoreCorpus(test.corpus), cmpopts.EquateApprox(0, 1e-11)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSARIByHand(t *testing.T) {
	got := CountSARI(WordsOf("a b c"), WordsOf("a x c"), cutAll([]string{"a x", "a b y"}, WordsOf)).Score()
	// Words: x of x and y is added; a and c are kept (4) where references keep a twice and b once (3), 2 in common;
	// b is deleted (2) where they delete b once and c twice (3), 1 in common.
	words := 2.0/3 + 4.0/7 + 2.0/5
	// Pairs: "a x" is one of two added on each side; none is kept; both are deleted (4) where references delete 3.
	pairs := 2.0/4 + 0 + 6.0/7
	// The one triple is deleted by all, and what is added differs.
	if want := (words + pairs + 1) / 12; math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPINC(t *testing.T) {
	for hypothesis, want := range map[string]float64{
		"a b c d e": 0,
		"v w x y z": 1,
		"a b c d x": (1.0/5 + 1.0/4 + 1.0/3 + 1.0/2) / 4,
		"x x a":     (1.0/2 + 1 + 1) / 3,
		"b a":       0.5,
		"":          0,
	} {
		if got := PINC(WordsOf("a b c d e"), WordsOf(hypothesis)); math.Abs(got-want) > 1e-12 {
			t.Errorf("%q: got %v, want %v", hypothesis, got, want)
		}
	}
}

// plainSARI follows the definition, with maps and with deletions counted in their own right.
func plainSARI(source, hypothesis Words, references []Words) (score float64) {
	for n := 1; n <= wordOrder; n++ {
		counts := map[string][3]int{}
		for side, texts := range [][]Words{{source}, {hypothesis}, references} {
			for _, text := range texts {
				for i := 0; i+n <= len(text); i++ {
					key := fmt.Sprint(text[i : i+n])
					count := counts[key]
					count[side]++
					counts[key] = count
				}
			}
		}
		for _, operation := range []func(before, after int) int{
			func(before, after int) int { return min(1, after) * (1 - min(1, before)) },
			func(before, after int) int { return min(before, after) },
			func(before, after int) int { return max(0, before-after) },
		} {
			both, either := 0, 0
			for _, count := range counts {
				ours, theirs := operation(count[0]*len(references), count[1]*len(references)), operation(count[0]*len(references), count[2])
				both, either = both+min(ours, theirs), either+ours+theirs
			}
			score += 2 * float64(both) / float64(max(either, 1)) / 12
		}
	}
	return score
}

func TestSARIFollowsItsDefinition(t *testing.T) {
	text := rapid.Map(rapid.SliceOfN(rapid.Uint64Range(0, 3), 0, 14), func(words []uint64) Words { return words })
	testenv.Check(t, func(t *rapid.T) {
		source, hypothesis, references := text.Draw(t, "source"), text.Draw(t, "hypothesis"), rapid.SliceOfN(text, 1, 4).Draw(t, "references")
		if got, want := CountSARI(source, hypothesis, references).Score(), plainSARI(source, hypothesis, references); math.Abs(got-want) > 1e-12 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestEveryCountHasAName(t *testing.T) {
	if len(BLEUNames()) != len(BLEU{}) || len(ChrFNames()) != len(ChrF{}) || len(SARINames()) != len(SARI{}) {
		t.Error(BLEUNames(), ChrFNames(), SARINames())
	}
}

func FuzzTokensKeepEveryCharacter(f *testing.F) {
	f.Add("3-2, 1..5\u00a0(a)\xff")
	f.Fuzz(func(t *testing.T, text string) {
		got, want := CharsOf(tokenise(text)), CharsOf(unescape(strings.TrimRightFunc(text, isSpace)))
		if string(got) != string(want) {
			t.Errorf("%q gives %q", text, tokenise(text))
		}
	})
}

func BenchmarkCorpus(b *testing.B) {
	corpus := translations(b, "de")
	for b.Loop() {
		scoreCorpus(corpus)
	}
}

func ExampleCountBLEU() {
	counts := CountBLEU(WordsOf("The rain has ended."), []Words{WordsOf("The rain has stopped.")})
	fmt.Printf("%v %.3f\n", counts, counts.Score())
	// Output: [4 2 1 0 5 4 3 2 5] 0.427
}
