package ensemble

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestManyJudgementsGiveTheirShare(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		share, before := rapid.Float64Range(0.05, 0.95).Draw(t, "share"), rapid.Float64Range(-3, 3).Draw(t, "log odds")
		questions := slices.Repeat([][]alternative{yesOrNo([]float32{1}, before, share)}, 200)
		if got := evidence.Logistic(before + float64(changes(questions, []float32{pairSpread})[0])); math.Abs(got-share) > 0.01 {
			t.Fatalf("got %v", got)
		}
	})
}

func FuzzReadShare(f *testing.F) {
	for _, cell := range []string{"yes", " No ", "0,5", "1.5", "NaN", "-0"} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		if share, ok := readShare([]any{cell}); ok && !(0 <= share && share <= 1) {
			t.Errorf("%q gives %v", cell, share)
		}
	})
}
