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

func TestThePapersGraphIsSaidExplainedAndDrawn(t *testing.T) {
	wordnettest.Path(t)
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	graph, err := core.ParseStructure(`(A / |workable| :DOMAIN (A2 / |sell<cozen| :AGENT I :PATIENT (T / |trust,reliance| :GPI THEY)) :POLARITY NEGATIVE)`)
	if err != nil {
		t.Fatal(err)
	}
	out, err := bench.Generate(t.Context(), []core.Structure{graph}, core.Request{With: []string{"nitrogen"}, N: 8, Explain: true, Draw: true})
	if err != nil {
		t.Fatal(err)
	}
	result := out[0].Results[0]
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
