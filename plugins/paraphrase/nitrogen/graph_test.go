package nitrogen_test

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter models
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func generate(t *testing.T, source string, req core.Request) core.Paraphrases {
	t.Helper()
	wordnettest.Path(t)
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	req.With = []string{"nitrogen"}
	out, err := bench.Generate(t.Context(), []string{source}, req)
	if err != nil {
		t.Fatal(err)
	}
	return out[0]
}

func TestAGraphIsSaidAsWished(t *testing.T) {
	const source = `(b / buy.v.01 :tense past :ARG0 (n / neighbor :poss (i / i) :number singular) :ARG1 (i2 / it))`
	for want, req := range map[string]core.Request{
		"My neighbor bought it.":     {},
		"My neighbour bought it.":    {Style: "dialect=gb"},
		"My neighbor purchased it.":  {Keep: []string{"purchase"}},
		"My neighbour purchased it.": {Style: "formality=2,dialect=gb"},
	} {
		if got := generate(t, source, req).Results[0]; len(got.Candidates) == 0 || got.Candidates[0].Text != want {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestThePapersGraphIsSaidExplainedAndDrawn(t *testing.T) {
	const source = `(A / |workable| :DOMAIN (A2 / |sell<cozen| :AGENT I :PATIENT (T / |trust,reliance| :GPI THEY)) :POLARITY NEGATIVE)`
	result := generate(t, source, core.Request{N: 8, Explain: true, Draw: true}).Results[0]
	if len(result.Candidates) != 8 || result.Candidates[0].Text != "I cannot betray their trust." {
		t.Fatalf("got %+v", result)
	}
	for _, c := range result.Candidates {
		if score, costs := sum(c.Explanation), c.Explanation.Children[1]; math.Abs(score-c.Score) > 1e-6 || math.Abs(sum(&costs)-costs.Value) > 1e-6 {
			t.Errorf("the parts of %q do not sum to its score of %v: %+v", c.Text, c.Score, c.Explanation)
		}
	}
	for word, marked := range map[string]bool{"trust": true, "reliance": false} {
		if !slices.ContainsFunc(result.Diagram.Edges, func(e sdk.DiagramEdge) bool { return e.Label == word && e.Marked == marked }) {
			t.Errorf("the lattice lacks %q with Marked = %v", word, marked)
		}
	}
}

func sum(e *sdk.Explanation) (total float64) {
	for _, part := range e.Children {
		total += part.Value * part.Weight
	}
	return total
}
