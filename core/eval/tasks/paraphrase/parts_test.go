package paraphrase

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestOutputDropsSourceAndRepeats(t *testing.T) {
	result := sdk.ParaphraseResult{Candidates: []sdk.Candidate{{Text: "a", Score: 4}, {Text: "b", Score: 3}, {Text: "b", Score: 2}, {Text: "a ", Score: 2}, {Text: "c", Score: 1}}}
	if diff := cmp.Diff(eval.Output{Answers: []eval.Answer{{Text: "b", Score: 3}, {Text: "c", Score: 1}}}, outputOf("a", result)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(eval.Output{Error: "crashed"}, outputOf("a", sdk.ParaphraseResult{Error: "crashed"})); diff != "" {
		t.Error(diff)
	}
}

func TestSummerEqualsTableSums(t *testing.T) {
	small := rapid.Map(rapid.IntRange(0, 2), func(n int) float64 { return float64(n) })
	testenv.Check(t, func(t *rapid.T) {
		table := eval.Table{Columns: make([]string, 8), Rows: rapid.SliceOfN(rapid.SliceOfN(small, 8, 8), 1, 9).Draw(t, "rows")}
		counts := rapid.SliceOfN(small, len(table.Rows), len(table.Rows)).Draw(t, "counts")
		if got, _ := newSummer(table).sums(counts); !slices.Equal(got, table.Sums(counts)) {
			t.Fatalf("got %v, want %v", got, table.Sums(counts))
		}
	})
}
