package detection_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/detection"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
)

func TestOwnPairsAreCountedByGuard(t *testing.T) {
	bench := tasktest.New(t, detection.Tasks()[0], motjuste.Open)
	set := bench.Load(tasktest.File(t, "pairs.csv", "\ufeffSentence1;Sentence2;Label\r\n"+
		"Mary loves John.;John loves Mary.;0\r\nShe fed the cat.;She fed the horse.;0\r\n"+
		"Mary loves John.;John is loved by Mary.;1\r\nShe is unhappy.;She is not happy.;1\r\nIt is big.;It is large.;1\r\n"), nil)
	tasktest.Want(t, bench.Run(set, "lexicon"), map[string]float64{
		"caught": 0.5, "caught_roles": 0.5, "diff_caught": 1, "rejected": 1.0 / 3, "rejected_negation": 1.0 / 3, "rejected_roles": 0, "diff_accuracy": 0.8,
	})
	tasktest.Want(t, bench.Imported(set, "0", "1", "1.0", "True", "yes"), map[string]float64{"caught": 0.5, "rejected": 0, "diff_accuracy": 0.8})
	outputs := make([]eval.Output, len(set.Items))
	outputs[1].Answers = []eval.Answer{{Text: "0.93"}}
	if _, err := set.Score(t.Context(), outputs, true); err == nil || !strings.Contains(err.Error(), `item 2 is "0.93"`) {
		t.Error(err)
	}
	bench.Refuses(tasktest.File(t, "graded.tsv", "a\tb\tlabel\nIt is big.\tIt is large.\t4\n"), nil, "graded.tsv:2: the label is 4")
}

func TestEveryPairOfPAWSIsRead(t *testing.T) {
	if items := tasktest.New(t, detection.Tasks()[0], motjuste.Open).Load("paws-wiki", nil).Items; len(items) != 8000 {
		t.Errorf("%d items", len(items))
	}
}
