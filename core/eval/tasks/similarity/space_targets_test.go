package similarity_test

import (
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/similarity"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestPPMIHoldsItsTargets(t *testing.T) {
	b := tasktest.New(t, similarity.WordTask(), motjuste.Open)
	for _, target := range []struct {
		strategy, data string
		least          float64
	}{{"ppmi", "men", 0.77}, {"ppmi", "simlex999", 0.42}, {"ppmi-retrofit", "simlex999", 0.60}} {
		testenv.Data(t, target.data)
		if got := b.Run(b.Load(target.data, nil), target.strategy)["spearman"]; !(got >= target.least) {
			t.Errorf("%s on %s: Spearman %.3f, want at least %.2f", target.strategy, target.data, got, target.least)
		}
	}
}
