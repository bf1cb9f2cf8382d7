// Package transformers_test runs the transformer plugins under the real host, with small real models.
package transformers_test

import (
	"cmp"
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste" //nolint:depguard // not a plugin: it needs the whole workbench
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/conform"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// bench is a workbench with the printed config and smaller models.
type bench struct {
	*core.Workbench
	t *testing.T
}

// open also defines each of variants, a name and its parameters, with the command of the strategy under test.
func open(t *testing.T, strategy string, variants map[string]string) bench {
	t.Helper()
	wordnettest.Path(t)
	t.Setenv("PYTHONPATH", must(filepath.Abs("../..")))
	t.Setenv("OMP_NUM_THREADS", "1") // other packages' tests share the cores
	python := cmp.Or(os.Getenv("MOTJUSTE_TEST_TORCH"), "python3")
	printed, err := exec.CommandContext(t.Context(), python, "-m", "motjuste.transformers", "config").CombinedOutput()
	if err != nil {
		t.Skipf("needs MOTJUSTE_TEST_TORCH to name a Python with torch, transformers and grpcio: %v: %s", err, printed)
	}
	config := strings.NewReplacer(`env = [`, `env = ["PYTHONPATH", `,
		"FacebookAI/roberta-base", "distilbert/distilbert-base-uncased", "flan-t5-base", "flan-t5-small").Replace(string(printed))
	_, table, _ := strings.Cut(config, "["+strategy+"]\n")
	command, _, _ := strings.Cut(table, "model = ")
	kind, _, _ := strings.Cut(strategy, ".")
	for name, params := range variants {
		config += "[" + kind + "." + name + "]\n" + command + params + "\n"
	}
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	b := bench{must(motjuste.Open(core.Options{ConfigFiles: []string{path}})), t}
	t.Cleanup(func() { _ = b.Close() })
	t.Cleanup(func() { b.conforms(strategy) })
	return b
}

func (b bench) conforms(strategy string) {
	err := b.Check(context.Background(), strategy, nil, func(r conform.Report) error {
		for _, check := range r.With(conform.Failed) {
			b.t.Errorf("%s: %s", check.Name, check.Detail)
		}
		return nil
	})
	if err != nil {
		b.t.Error(err)
	}
}

func (b bench) choose(with, marked string, req core.Request) core.ChoiceResult {
	req.With = []string{with}
	return must(b.Choose(b.t.Context(), []string{marked}, req))[0].Results[0]
}

func (b bench) words(marked string, req core.Request) (forms []string) {
	result := b.choose("masked", marked, req)
	if len(result.Candidates) == 0 {
		b.t.Fatalf("%.40q: no words: %s", marked, result.Error)
	}
	for _, word := range result.Candidates {
		forms = append(forms, word.Text)
	}
	return forms
}

// compare gives NaN for what is not known.
func (b bench) compare(with, x, y string) (score float64, fault string) {
	result := must(b.Compare(b.t.Context(), []core.Pair{{A: x, B: y}}, core.Request{With: []string{with}}))[0].Results[0]
	if result.Score == nil {
		return math.NaN(), result.Error
	}
	return *result.Score, result.Error
}

func (b bench) score(with, x, y string) float64 {
	score, fault := b.compare(with, x, y)
	if fault != "" {
		b.t.Fatal(fault)
	}
	return score
}

func TestMasked(t *testing.T) {
	pickled := t.TempDir()
	if err := os.WriteFile(filepath.Join(pickled, "pytorch_model.bin"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	b := open(t, "choice.masked", map[string]string{
		"headless": "model = 'sentence-transformers/all-MiniLM-L6-v2'", "pickled": "model = '" + pickled + "'", "lost": "model = './nowhere'",
	})
	padding := strings.Repeat("It rained all day. ", 400)
	for marked, want := range map[string]string{
		"She [bought] two cars.":                   "purchased",
		"[Perhaps] it will rain.":                  "Maybe",
		"Café “\\[MASK\\]” shows [movies] 😀":       "films",
		padding + "She [bought] a car. " + padding: "purchased",
	} {
		if got := b.words(marked, core.Request{N: 2}); !slices.Contains(got, want) {
			t.Errorf("%.40q: got %q, want %s", marked, got, want)
		}
	}
	if got := b.words("The water was [hot].", core.Request{N: 30}); !slices.Contains(got, "warm") || slices.Contains(got, "cold") || slices.Contains(got, "hot") {
		t.Errorf("got %q", got)
	}
	if got := b.words("She [bought] two cars.", core.Request{Among: []string{"evaporate", "snap up", "purchase"}}); !slices.Equal(got, []string{"purchased", "snapped up", "evaporated"}) {
		t.Errorf("got %q", got)
	}
	gap := b.choose("masked", "She drank a cup of [] tea.", core.Request{Among: []string{"powerful", "strong", "thermonuclear"}}).Candidates
	if len(gap) != 3 || gap[0].Text != "strong" || math.Abs(gap[0].Score+gap[1].Score+gap[2].Score-1) > 1e-9 {
		t.Errorf("got %+v", gap)
	}

	advised := b.choose("ensemble-masked", "She [bought] two cars.", core.Request{N: 1, Explain: true})
	if len(advised.Candidates) == 0 || !slices.ContainsFunc(advised.Candidates[0].Explanation.Children, func(e sdk.Explanation) bool {
		return e.Feature == "standing among the candidates, by masked" && e.Value > 1
	}) {
		t.Errorf("got %+v", advised)
	}

	for with, want := range map[string]string{"headless": "is not a masked language model", "pickled": "pickled weights are not read", "lost": "no model folder"} {
		if got := b.choose(with, "A [big] house.", core.Request{}).Error; !strings.Contains(got, want) {
			t.Errorf("%s: got %q", with, got)
		}
	}
}

func TestEmbeddings(t *testing.T) {
	const with = "embeddings"
	b := open(t, "similarity."+with, nil)
	// The Sentence-Transformers library gives 0.6660 for this pair, by its documentation.
	if got := b.score(with, "The weather is lovely today.", "It's so sunny outside!"); math.Abs(got-0.6660) > 1e-3 {
		t.Errorf("got %v", got)
	}
	long := strings.Repeat("The committee met again. ", 60)
	ending := long + strings.Repeat("Lions hunt zebras. ", 50)
	if whole, without := b.score(with, ending, "A lion hunts."), b.score(with, long, "A lion hunts."); whole < without+0.2 {
		t.Errorf("the end of a long text is not read: %v with it, %v without", whole, without)
	}
	if _, fault := b.compare(with, strings.Repeat("a ", 9000), "a"); !strings.Contains(fault, "split it") {
		t.Errorf("got %q", fault)
	}
	if got := b.score(with, "😀", "cat"); !math.IsNaN(got) {
		t.Errorf("a text with no known piece got %v", got)
	}
	near := must(b.Neighbours(t.Context(), []string{"car"}, core.Request{With: []string{with}, N: 5}))[0].Results[0].Neighbours
	if !slices.ContainsFunc(near, func(n core.Neighbour) bool { return n.Text == "automobile" }) || near[0].Text == "car" {
		t.Errorf("got %+v", near)
	}
}

func TestEntailment(t *testing.T) {
	const with, bit = "entailment", "A dog bit the man."
	b := open(t, "similarity."+with, map[string]string{"forward": "direction = 'forward'"})
	if passive, swapped := b.score(with, bit, "The man was bitten by a dog."), b.score(with, bit, "A man bit the dog."); passive < 0.9 || swapped > 0.1 {
		t.Errorf("got %v for the passive, and %v with the roles swapped", passive, swapped)
	}
	const broader = "An animal bit someone."
	if forward, both := b.score("forward", bit, broader), b.score(with, bit, broader); forward < 0.9 || both > 0.1 {
		t.Errorf("got %v one way, and %v both ways", forward, both)
	}
	if _, fault := b.compare(with, strings.Repeat("word ", 600), bit); !strings.Contains(fault, "reads 512") {
		t.Errorf("got %q", fault)
	}
}

func TestSeq2Seq(t *testing.T) {
	const small = "model = 'google/flan-t5-small'\n"
	b := open(t, "paraphrase.seq2seq", map[string]string{
		"sampled": small + "temperature = 1.0", "german": small + "prompt = 'translate English to German: {text}'", "blind": small + "prompt = 'Say it'",
	})
	ask := func(with string, req core.Request, texts ...string) (all []string, fault string) {
		req.With = []string{with}
		result := must(b.Paraphrase(t.Context(), texts, req))[0].Results[0]
		for _, c := range result.Candidates {
			all = append(all, c.Text)
		}
		for _, r := range result.Rejected { // the guards take German nouns for names
			all = append(all, r.Text)
		}
		return all, result.Error
	}
	const source = "The house is very old."
	first, _ := ask("sampled", core.Request{Seed: 1}, source)
	again, _ := ask("sampled", core.Request{Seed: 1}, source, "The car is very new.")
	other, _ := ask("sampled", core.Request{Seed: 2}, source)
	if len(first) == 0 || !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("got %q, then %q with the same seed and %q with another", first, again, other)
	}
	// The tokenizer has no piece for the emoji, so that sentence must stay as it is.
	const untouched = "\n\nIt is 😀  fine."
	if got, fault := ask("german", core.Request{}, source+untouched); len(got) == 0 || !strings.Contains(got[0], "Haus") || !strings.HasSuffix(got[0], untouched) {
		t.Errorf("got %q %s", got, fault)
	}
	if _, fault := ask("seq2seq", core.Request{}, strings.Repeat("antidisestablishmentarianism ", 100)); !strings.Contains(fault, "reads 512") {
		t.Errorf("got %q", fault)
	}
	if _, fault := ask("blind", core.Request{}, source); !strings.Contains(fault, "{text}") {
		t.Errorf("got %q", fault)
	}
}
