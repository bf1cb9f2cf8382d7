package ppmi

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	host.ServeIfPlugin([]sdk.Plugin{Plugin()})
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// writeCorpus writes sentences on four topics, each with its own subjects, verbs and objects.
func writeCorpus(t *testing.T) string {
	topics := [][3]string{
		{"horses cows goats geese ponies", "ate chewed nibbled swallowed", "hay oats clover barley"},
		{"trucks cars buses vans taxis", "crossed blocked entered circled", "bridges tunnels highways streets"},
		{"poets novelists critics editors authors", "wrote revised quoted published", "essays poems novels stories"},
		{"nurses surgeons doctors dentists medics", "treated cured examined bandaged", "wounds injuries ulcers fevers"},
	}
	random := rand.New(rand.NewPCG(1, 2))
	var b strings.Builder
	for range 3000 {
		b.WriteString("The")
		for _, role := range topics[random.IntN(len(topics))] {
			words := strings.Fields(role)
			b.WriteString(" " + words[random.IntN(len(words))])
		}
		b.WriteString(".\n")
	}
	path := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(path, []byte(b.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// newHost runs the plugin in a subprocess, with model as its starter model.
func newHost(t *testing.T, model string) *host.Host {
	lexicon := wordnettest.Path(t)
	h := must(host.New(host.Options{
		Config:   must(config.Load([]byte("[similarity.ppmi]\nplugin = \"ppmi\"\n"))),
		Builtins: []sdk.Plugin{Plugin()},
		Lexicon:  func(context.Context) (string, error) { return lexicon, nil },
		Starter:  func(context.Context, string) (string, error) { return model, nil },
	}))
	t.Cleanup(h.Close)
	return h
}

func trained(t *testing.T) sdk.Comparer {
	model := filepath.Join(t.TempDir(), "ppmi.pack")
	h := newHost(t, model)
	if err := h.Train(t.Context(), sdk.Similarity, "ppmi", []string{writeCorpus(t)}, model, nil, nil); err != nil {
		t.Fatal(err)
	}
	return h.Comparer("ppmi")
}

func TestCompare(t *testing.T) {
	c := trained(t)
	unknown := math.NaN()
	for _, test := range []struct {
		a, b      string
		low, high float64
	}{
		{"horse", "horse", 1, 1},
		{"GEESE", " goose\n", 1, 1},
		{"Writing", "wrote", 1, 1},
		{"The goats ate hay.", "the goat eats hay", 1, 1},
		{"zebra horses", "horse", 1, 1},
		{"horse", "cow", 0.9, 1},
		{"horse", "dentist", -0.3, 0.3},
		{"Cows chew oats.", "A pony nibbled the clover", 0.9, 1},
		{"Cows chew oats.", "Poets revise essays.", -0.3, 0.3},
		{"zebra", "horse", unknown, unknown},
		{"zebra", "zebra", unknown, unknown},
		{"horse", "", unknown, unknown},
		{"?!", "42", unknown, unknown},
	} {
		got := must(c.Compare(t.Context(), []sdk.Pair{{A: test.a, B: test.b}}, sdk.Options{}))[0]
		if got.Known == math.IsNaN(test.low) || got.Score < test.low || got.Score > test.high || got.Error != "" || got.Explanation != nil {
			t.Errorf("%q and %q: got %+v, want %g to %g", test.a, test.b, got, test.low, test.high)
		}
	}
}

func TestNeighbours(t *testing.T) {
	c := trained(t)
	got := must(c.Neighbours(t.Context(), []string{"Horses", "zebra", "cows and goats"}, sdk.Options{}))
	if got[1].Known || len(got[1].Neighbours) != 0 || len(got[0].Neighbours) != 10 {
		t.Fatalf("got %+v", got)
	}
	for i, want := range map[int][]string{0: {"cow", "goat", "goose", "pony"}, 2: {"goose", "horse", "pony"}} {
		var nearest []string
		for _, n := range got[i].Neighbours[:len(want)] {
			nearest = append(nearest, n.Text)
		}
		if slices.Sort(nearest); !got[i].Known || !slices.Equal(nearest, want) {
			t.Errorf("query %d: got %+v, want %v first", i, got[i], want)
		}
	}

	two := must(c.Neighbours(t.Context(), []string{"cows ate"}, sdk.Options{N: 2, Explain: true}))[0].Neighbours
	pair := must(c.Compare(t.Context(), []sdk.Pair{{A: "cows ate", B: two[0].Text}}, sdk.Options{}))[0]
	if len(two) != 2 || two[0].Score != pair.Score || two[0].Explanation.Value != pair.Score {
		t.Errorf("neighbours %+v disagree with the pair's score %g", two, pair.Score)
	}
}

func TestEmbeddingsGiveTheScore(t *testing.T) {
	c := trained(t)
	got := must(c.(sdk.Embedder).Embed(t.Context(), []string{"Cows chew oats.", "pony", "zebra"}, sdk.Options{}))
	score := must(c.Compare(t.Context(), []sdk.Pair{{A: "Cows chew oats.", B: "pony"}}, sdk.Options{}))[0].Score
	if len(got[0].Vector) != 6 || got[2].Vector != nil || math.Abs(float64(linalg.Dot(got[0].Vector, got[1].Vector))-score) > 1e-5 {
		t.Errorf("got %v, want 6 dimensions and a cosine of %g", got, score)
	}
}

func TestExplanationsNameTheEvidence(t *testing.T) {
	got := must(trained(t).Compare(t.Context(), []sdk.Pair{{A: "Geese zebra", B: "cow"}, {A: "cow", B: "zebra"}}, sdk.Options{Explain: true}))
	for i, wants := range [][]string{
		{`count of the lemma "goose"`, `"zebra" is unknown`, `is near both`},
		{"no score", `"zebra" is unknown`},
	} {
		for _, want := range wants {
			if all := fmt.Sprint(*got[i].Explanation); !strings.Contains(all, want) {
				t.Errorf("%s lacks %s", all, want)
			}
		}
	}
}

func TestAnyTextsScoreSymmetricallyAndAsExplained(t *testing.T) {
	c := trained(t)
	word := rapid.OneOf(rapid.SampledFrom(strings.Fields("the Horses hay ate poet wound cars . 's")), rapid.String())
	input := rapid.Map(rapid.SliceOfN(word, 0, 40), func(words []string) string { return strings.Join(words, " ") })
	testenv.Check(t, func(t *rapid.T) {
		a, b := input.Draw(t, "a"), input.Draw(t, "b")
		got := must(c.Compare(t.Context(), []sdk.Pair{{A: a, B: b}, {A: b, B: a}}, sdk.Options{Explain: true}))
		if got[0].Error != "" || got[0].Score != got[1].Score || math.Abs(got[0].Score) > 1 || got[0].Explanation.Value != got[0].Score {
			t.Fatalf("got %+v", got)
		}
		var sum float64
		for _, part := range got[0].Explanation.Children[0].Children {
			sum += part.Value * part.Weight
		}
		if math.Abs(sum-got[0].Score) > 0.02 {
			t.Fatalf("the words add up to %g, but the score is %g", sum, got[0].Score)
		}
	})
}

func TestTrainingTakesEverySetting(t *testing.T) {
	model := filepath.Join(t.TempDir(), "ppmi.pack")
	h := newHost(t, model)
	failed := must(h.Comparer("ppmi").Compare(t.Context(), []sdk.Pair{{A: "a", B: "b"}}, sdk.Options{}))[0]
	if !strings.Contains(failed.Error, "motjuste train similarity.ppmi") {
		t.Errorf("with no model: got %+v", failed)
	}

	settings := map[string]string{"dimensions": "4", "window": "3", "order": "0.25", "contrast": "0.4", "min_count": "7", "vocabulary": "40", "smoothing": "0.9", "power": "0.1", "seed": "5"}
	if err := h.Train(t.Context(), sdk.Similarity, "ppmi", []string{writeCorpus(t)}, model, settings, nil); err != nil {
		t.Fatal(err)
	}
	used := must(pack.Check(model)).Settings
	for _, param := range trainingParams() {
		if used[param.Name] != settings[param.Name] {
			t.Errorf("%s is %q, want %q", param.Name, used[param.Name], settings[param.Name])
		}
	}
}
