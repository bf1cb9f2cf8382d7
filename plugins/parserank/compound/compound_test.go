package compound

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func builtins() []sdk.Plugin {
	return []sdk.Plugin{Plugin(), sdk.SimilarityPlugin(sdk.Description{Name: "initials"}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) {
		return initials{}, nil
	})}
}

func TestMain(m *testing.M) {
	host.ServeIfPlugin(builtins())
	os.Exit(m.Run())
}

// initials finds words alike if they start alike. It does not know those in q, and fails on those in x.
type initials struct{ sdk.Comparer }

func (initials) Compare(ctx context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(p sdk.Pair) sdk.PairResult {
		switch p.B[0] {
		case 'q':
			return sdk.PairResult{}
		case 'x':
			return sdk.PairResult{Error: "no x"}
		case p.A[0]:
			return sdk.PairResult{Known: true, Score: 1}
		}
		return sdk.PairResult{Known: true}
	})
}

// newRanker runs the plugin in a subprocess, on the counts of a few compounds and with no bias.
func newRanker(t testing.TB, params string) sdk.ParseRanker {
	t.Helper()
	var treebank strings.Builder
	for _, compound := range []string{"apple juice", "cherry juice", "peach juice", "steel bottle", "copper bottle", "juice bottle", "tax lawyer", "rain cloud", "night train"} {
		modifier, head, _ := strings.Cut(compound, " ")
		for range 20 {
			fmt.Fprintf(&treebank, "1\t%s\t%[1]s\tNOUN\tNN\t_\t2\tcompound\t_\t_\n2\t%s\t%[2]s\tNOUN\tNN\t_\t0\troot\t_\t_\n\n", modifier, head)
		}
	}
	corpus, model := filepath.Join(t.TempDir(), "compounds.conllu"), filepath.Join(t.TempDir(), "assoc.pack")
	if err := os.WriteFile(corpus, []byte(treebank.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := count.Train(t.Context(), []string{corpus}, model, count.Options{}); err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Load([]byte("[defaults]\nsimilarity = 'initials'\n[similarity.initials]\nplugin = 'initials'\n" +
		"[parserank.compound]\nplugin = 'compound'\nbigrams = ''\nleft_bias = 0.0\n" + strings.ReplaceAll(params, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	lexicon := wordnettest.Path(t)
	h, err := host.New(host.Options{
		Config: cfg, Builtins: builtins(),
		Lexicon: func(context.Context) (string, error) { return lexicon, nil },
		Starter: func(context.Context, string) (string, error) { return model, nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h.ParseRanker("compound")
}

// triple has the left parse first.
func triple(words string) (item sdk.ParseItem) {
	for word := range strings.FieldsSeq(words) {
		item.Sentence.Tokens = append(item.Sentence.Tokens, sdk.Token{Text: word, Lemma: word, UPOS: "NOUN", XPOS: "NN"})
	}
	relations := []string{"compound", "compound", "root"}
	item.Parses = []sdk.Parse{{Heads: []int{2, 3, 0}, Relations: relations}, {Heads: []int{3, 3, 0}, Relations: relations}}
	return item
}

func ask(t testing.TB, r sdk.ParseRanker, explain bool, items ...sdk.ParseItem) []sdk.ParseResult {
	t.Helper()
	results, err := r.RankParses(t.Context(), items, sdk.Options{Explain: explain})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestBracketing(t *testing.T) {
	for params, cases := range map[string]map[string]string{
		"acceptability='counts' algorithm='dependency' cues=false":     {"apple juice bottle": "left", "steel milk bottle": "right", "lemon juice bottle": "tie"},
		"acceptability='counts' algorithm='adjacency' cues=false":      {"sour-apple juice lawyer": "left", "steel milk bottle": "tie", "lemon tax lawyer": "right", "two-pint milk jug": "tie"},
		"acceptability='classes' algorithm='dependency' cues=false":    {"plum juice bottle": "left", "nickel juice bottle": "right"},
		"acceptability='similarity' algorithm='dependency' cues=false": {"ant army boot": "left", "boy army boot": "right", "ant army queen": "tie"},
		"acceptability='similarity' algorithm='adjacency' cues=false":  {"boy army boot": "tie", "boy army ant": "right"},
		"cues=true": {"lung cancer deaths": "left", "two-pint zorp jug": "right", "huge zorp jug": "right"},
	} {
		r := newRanker(t, params)
		for words, want := range cases {
			result, got := ask(t, r, false, triple(words))[0], "tie"
			if result.Error != "" {
				t.Fatal(result.Error)
			}
			if left := result.Probabilities[0]; left > .5 {
				got = "left"
			} else if left < .5 {
				got = "right"
			}
			if got != want {
				t.Errorf("%s: %q is %s, want %s", params, words, got, want)
			}
		}
	}
}

func TestFailedSimilarityFailsOnlyItsItems(t *testing.T) {
	results := ask(t, newRanker(t, "acceptability='similarity'"), false, triple("ant army boot"), triple("ant xray boot"))
	if results[0].Error != "" || !strings.Contains(results[1].Error, "no x") {
		t.Errorf("got %+v", results)
	}
}

func TestOnlyContestedModifiersAreJudged(t *testing.T) {
	r, item := newRanker(t, ""), triple("apple juice bottle")
	subject := sdk.Parse{Heads: []int{3, 3, 0}, Relations: []string{"nsubj", "compound", "root"}}
	item.Parses = append(item.Parses, subject)
	if got := ask(t, r, false, item)[0].Probabilities; got[0] <= got[2] || got[2] <= got[1] {
		t.Errorf("a parse with no modifier does not lie between the two: %v", got)
	}
	item.Parses[0].Score = -50
	if got := ask(t, r, false, item)[0].Probabilities; got[0] >= got[1] {
		t.Errorf("the parser's score is ignored: %v", got)
	}
	item.Parses = item.Parses[1:]
	if got := ask(t, r, false, item)[0]; len(got.Probabilities) > 0 || got.Error != "" {
		t.Errorf("with nothing contested: %+v", got)
	}
}

func TestOrderIsIgnoredAndExplanationsAddUp(t *testing.T) {
	r := newRanker(t, "")
	total := func(terms []sdk.Explanation) (sum float64) {
		for _, term := range terms {
			sum += term.Value * term.Weight
		}
		return sum
	}
	words := rapid.SampledFrom(strings.Fields("apple juice bottle steel tax lunar 1990s long-term - zorp Paris"))
	testenv.Check(t, func(rt *rapid.T) {
		item := triple(strings.Join(rapid.SliceOfN(words, 3, 3).Draw(rt, "words"), " "))
		plain := ask(t, r, false, item)[0]
		slices.Reverse(item.Parses)
		reversed := ask(t, r, true, item)[0]
		right, left := reversed.Explanations[0].Children[0], reversed.Explanations[1].Children[0]
		for _, gap := range []float64{
			plain.Probabilities[0] - reversed.Probabilities[1],
			total(left.Children) - left.Value,
			1/(1+math.Exp(right.Value-left.Value)) - plain.Probabilities[0],
		} {
			if math.Abs(gap) > 1e-6 {
				rt.Fatalf("%+v\n%+v", plain, reversed)
			}
		}
	})
}

func BenchmarkRankParses(b *testing.B) {
	r, items := newRanker(b, ""), slices.Repeat([]sdk.ParseItem{triple("apple juice bottle")}, 1000)
	for b.Loop() {
		ask(b, r, false, items...)
	}
}
