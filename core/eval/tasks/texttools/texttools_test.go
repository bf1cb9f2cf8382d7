package texttools_test

import (
	"math"
	"slices"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/texttools"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func bench(t *testing.T, name string) tasktest.Bench {
	tasks := texttools.Tasks()
	return tasktest.New(t, tasks[slices.IndexFunc(tasks, func(task eval.Task) bool { return task.Name == name })], motjuste.Open)
}

func TestGradingMeetsItsTarget(t *testing.T) {
	testenv.Data(t, "mohler2009")
	b := bench(t, "grading")
	set := b.Load("mohler2009", nil)
	plain := b.Run(set, "ppmi")
	if len(set.Items) != 630 || plain["pearson"] < 0.5 {
		t.Errorf("%d answers gave %v", len(set.Items), plain)
	}
	set = b.Load("mohler2009", sdk.Params{"given": 5})
	if calibrated := b.Run(set, "ppmi"); len(set.Items) != 630-5*21 || calibrated["rmse"] >= plain["rmse"] {
		t.Errorf("calibrated, %d answers gave %v", len(set.Items), calibrated)
	}
}

func TestLSABeatsTfIdfOnMed(t *testing.T) {
	testenv.Data(t, "med")
	b := bench(t, "retrieval")
	set := b.Load("med", nil)
	baseline := tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false))["map"]
	if got := b.Run(set, "lsa")["map"]; len(set.Items) != 30 || baseline < 0.5 || got < 1.2*baseline {
		t.Errorf("on %d queries lsa has %g and tf-idf %g", len(set.Items), got, baseline)
	}
}

func TestCranfieldsQueriesGoByPosition(t *testing.T) {
	testenv.Data(t, "cranfield")
	b := bench(t, "retrieval")
	set, judged := b.Load("cranfield", nil), 0
	for _, item := range set.Items {
		judged += len(item.Gold[0].Value.([]string))
	}
	if got := tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false))["map"]; len(set.Items) != 225 || judged != 1612 || got < 0.25 {
		t.Errorf("%d queries with %d judgements gave %g", len(set.Items), judged, got)
	}
}

func TestRetrievalMetrics(t *testing.T) {
	b := bench(t, "retrieval")
	settings := sdk.Params{"documents": tasktest.File(t, "docs.csv", "id,text\na,kiln\nb,clay\nc,river\nd,ferry\n")}
	set := b.Load(tasktest.File(t, "queries.csv", "query,relevant\npots,a\npots,b\npots,d\n"), settings)
	tasktest.Want(t, b.Imported(set, "a|c|b|a"), map[string]float64{
		"map": (1 + 2.0/3) / 3, "p10": 0.2, "ndcg10": 1.5 / (1.5 + 1/math.Log2(3)), "interpolated": (3 + 3*2.0/3) / 9,
	})
	b.Refuses(tasktest.File(t, "queries.csv", "query,relevant\npots,z\n"), settings, `queries.csv:2: no document has the id "z"`)
}

func TestPassagesPrimeTheirOwnSenseAndInference(t *testing.T) {
	b := bench(t, "priming")
	set := b.Load("", nil)
	got := b.Run(set, "ppmi")
	if len(set.Items) != 2*28 || got["coverage"] != 1 || got["sense_p"] > 0.001 || got["sense_accuracy"] < 0.75 || got["right_inference"] < 1.5*got["unrelated"] {
		t.Errorf("%d passages gave %v", len(set.Items), got)
	}
	b.Refuses(tasktest.File(t, "own.tsv", "passage\tsense\tinference\na [x]\tb\tc\nd [x]\te\tf\ng [y]\th\ti\nj [z]\tk\tl\n"), nil, "own.tsv:4: the passage has no partner")
}

func TestSensesAreToldByExamplesThatTheyDoNotHold(t *testing.T) {
	b := bench(t, "senses")
	set := b.Load("", sdk.Params{"draw": 500})
	first := tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false))["accuracy"]
	// An example that stayed in its sense's description would give it away nearly every time.
	if got := b.Run(set, "ppmi")["accuracy"]; len(set.Items) != 500 || got < first+0.05 || got > 0.7 {
		t.Errorf("on %d examples ppmi has %g and the first sense %g", len(set.Items), got, first)
	}
	own := b.Load(tasktest.File(t, "own.csv", "passage,sense\nThe batter hit two [flies] to the outfield.,fly%1:04:00::\n"), nil)
	tasktest.Want(t, b.Run(own, "ppmi"), map[string]float64{"accuracy": 1})
	b.Refuses(tasktest.File(t, "own.csv", "passage,sense\nA [bank] lends.,fly%1:04:00::\n"), nil, "own.csv:2:")
}
