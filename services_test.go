package motjuste_test

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func servicesFile(name string) string {
	path, _ := filepath.Abs(filepath.Join("testdata", "services", name))
	return path
}

// pythonCommand gives the lines of a config that run a plugin in testdata/services.
func pythonCommand(t testing.TB, script string) string {
	t.Helper()
	python := testenv.Python(t)
	sources, _ := filepath.Abs(filepath.Join("plugins", "python"))
	t.Setenv("PYTHONPATH", sources)
	return fmt.Sprintf("command = [%q, '-B', %q]\nenv = ['PYTHONPATH']\n", python, servicesFile(script))
}

var variedSlots = []string{
	"She [passed] the port.", "[Big] dogs bark loudly.", "It was an [enormous] mistake.", "A [large] crowd came",
	"They [called] the meeting off.", "We [put off] the vote until May.", "He is [happier] than ever!",
	"THE [CARS] ARE HERE.", "Zoë’s 😀 café [quickly] closed.", "It rained. The colour of the [lorries] faded. We left.",
	"She has [written] three books.", "The [blorp] fell.", "Tea [or] coffee?", "happy", "running",
	"The \xff [house] stood empty.", "They saw a well-known [doctor]", "I can't [remember] the name of the street where we lived.",
	"The [black] community met.", "Please take the [elevator].",
}

func TestPythonTwinOfNgramHasEqualScores(t *testing.T) {
	command, tiny := pythonCommand(t, "twin.py"), fmt.Sprintf("model = %q\n", servicesFile("tiny.arpa"))
	bench := open(t, "[choice.twin]\n"+command+"[choice.twin-tiny]\n"+command+tiny+"[choice.ngram-tiny]\nplugin = 'ngram'\n"+tiny)
	gaps := []string{"He made a serious [] in the report.", "[] happen.", "It was an [] of judgement", "She [erred] twice."}
	for _, c := range []struct {
		texts []string
		req   core.Request
	}{
		{variedSlots, core.Request{N: 100}},
		{variedSlots, core.Request{N: 3, Explain: true}},
		{variedSlots, core.Request{Style: "formality=2,dialect=gb"}},
		{variedSlots, core.Request{Style: "formality=-2*0.5,dialect=us"}},
		{gaps, core.Request{Among: []string{"error", "mistakes", "slip-up", "faux pas", "blorp", "rain"}}},
		{append(gaps, ""), core.Request{Concept: "mistake.n.01"}},
	} {
		c.req.With = []string{"ngram", "twin", "ngram-tiny", "twin-tiny"}
		choices, err := bench.Choose(t.Context(), c.texts, c.req)
		if err != nil {
			t.Fatal(err)
		}
		compared := 0
		for _, choice := range choices {
			for i := 0; i < len(choice.Results); i += 2 {
				want, got := choice.Results[i], choice.Results[i+1]
				if want.Error+got.Error != "" || len(got.Candidates) != len(want.Candidates) {
					t.Fatalf("%q %+v:\n got %v\nwant %v", choice.Source, c.req, got, want)
				}
				for j, w := range want.Candidates {
					g := got.Candidates[j]
					if g.Lemma != w.Lemma || g.Text != w.Text || math.Abs(g.Score-w.Score) > 1e-12 ||
						c.req.Explain && len(g.Explanation.Children) != len(w.Explanation.Children) {
						t.Errorf("%q %+v: %s has %v for %v", choice.Source, c.req, got.Strategy, g, w)
					}
					compared++
				}
			}
		}
		if t.Log(compared, "words"); compared < 2*len(c.texts) {
			t.Errorf("%+v: only %d words were compared", c.req, compared)
		}
	}
}

func TestLanguageServicesFromPython(t *testing.T) {
	probe := pythonCommand(t, "probe.py") + fmt.Sprintf("tiny = %q\n", servicesFile("tiny.arpa"))
	bench := open(t, fmt.Sprintf("lexicon.overlays = [%q]\n[paraphrase.probe]\n%s[paraphrase.hasty]\n%sdeadline = '300ms'\n",
		servicesFile("overlay.toml"), probe, probe))
	for _, check := range []string{"lexicon", "overlays", "ontology", "inflection", "realiser", "fitting", "analysis", "ngrams", "slots"} {
		t.Run(check, func(t *testing.T) {
			result := paraphrase(t, bench, check, core.Request{With: []string{"probe"}})[0]
			if result.Error != "" || len(result.Candidates)+len(result.Rejected) != 1 {
				t.Errorf("%+v", result)
			}
		})
	}
	t.Run("time in them counts against the deadline", func(t *testing.T) {
		if got := paraphrase(t, bench, "endless", core.Request{With: []string{"hasty"}})[0].Error; !strings.Contains(got, "deadline of 300ms") {
			t.Errorf("got the error %q", got)
		}
	})
}

// rooted is a third party's similarity: 1 for sentences with the same main verb. It has the host parse them.
type rooted struct {
	sdk.Comparer
	setup *sdk.Setup
}

func (r rooted) Compare(ctx context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(pair sdk.Pair) sdk.PairResult {
		docs, err := r.setup.Analyse(ctx, []string{pair.A, pair.B}, sdk.NeedsParse)
		if err != nil {
			return sdk.PairResult{Error: err.Error()}
		}
		roots := map[string]bool{}
		for _, doc := range docs {
			sentence := doc.Sentences[0]
			roots[sentence.Tokens[slices.Index(sentence.Parses[0].Heads, 0)].Lemma] = true
		}
		return sdk.PairResult{Known: true, Score: float64(2 - len(roots))}
	})
}

func TestGoPluginHasNewTextAnalysed(t *testing.T) {
	bench := open(t, "[similarity.rooted]\ncommand = [SELF, 'rooted']")
	pairs := []sdk.Pair{{A: "Zoë bought a car.", B: "They are buying bread."}, {A: "She bought a car.", B: "She sold a car."}}
	compared, err := bench.Compare(t.Context(), pairs, core.Request{With: []string{"rooted"}})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{1, 0} {
		if got := compared[i].Results[0]; got.Score == nil || *got.Score != want {
			t.Errorf("%v: got %+v, want %v", pairs[i], got, want)
		}
	}
}

func BenchmarkPythonTwin(b *testing.B) {
	bench := open(b, "[choice.twin]\n"+pythonCommand(b, "twin.py"))
	for _, texts := range [][]string{variedSlots[:1], slices.Repeat(variedSlots, 50)} {
		b.Run(fmt.Sprint(len(texts), " slots"), func(b *testing.B) {
			choose := func() {
				if out, err := bench.Choose(b.Context(), texts, core.Request{With: []string{"twin"}}); err != nil || len(out[0].Failures()) > 0 {
					b.Fatal(out, err)
				}
			}
			choose()
			for b.Loop() {
				choose()
			}
		})
	}
}
