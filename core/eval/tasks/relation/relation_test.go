package relation_test

import (
	"os"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/relation"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func atLeast(t *testing.T, got, floors map[string]float64) {
	t.Helper()
	for name, floor := range floors {
		if !(got[name] >= floor) {
			t.Errorf("%s is %.3f, want %.3f or more", name, got[name], floor)
		}
	}
}

func TestStarterModelOnUnseenWords(t *testing.T) {
	bench := tasktest.New(t, relation.PairTask(), motjuste.Open)
	set := bench.Load("", nil)
	if len(set.Items) != 6*800 {
		t.Errorf("%d pairs, want 800 of each relation and 800 unrelated", len(set.Items))
	}
	got := bench.Run(set, "ppmi")
	tasktest.Want(t, got, map[string]float64{"coverage": 1, "overlap": 0})
	atLeast(t, got, map[string]float64{"accuracy": 0.57, "usual": 0.62, "antonym_synonym": 0.80, "unrelated": 0.9, "direction": 0.7})
	if gap := got["confidence"] - got["accuracy"]; max(gap, -gap) > 0.04 {
		t.Errorf("it is %.3f sure, and %.3f right", got["confidence"], got["accuracy"])
	}
}

func TestFiguresCountTheItemsThatTheyConcern(t *testing.T) {
	bench := tasktest.New(t, relation.PairTask(), motjuste.Open)
	set := bench.Load(tasktest.File(t, "pairs.csv", "word1,word2,label\nhot,cold,Antonym\nbig,large,synonym\ndog,animal,IsA\nfruit,fig,hyponym\nsky,blue,HasProperty\nfig,law,random\n"), nil)
	tasktest.Want(t, bench.Imported(set, "antonym", "", "hypernym", "hypernym", "unrelated"), map[string]float64{
		"coverage": 0.8, "accuracy": 0.75, "antonym_synonym": 0.5, "direction": 0.5, "called_related": 0.75, "unrelated": 1,
	})
	bench.Refuses(tasktest.File(t, "pairs.tsv", "hot\tcold\topposite\n"), nil, `pairs.tsv:1: there is no relation "opposite"`)
}

func TestPublishedSets(t *testing.T) {
	bench := tasktest.New(t, relation.PairTask(), motjuste.Open)
	for data, floor := range map[string]float64{"antsynnet": 0.62, "evalution": 0.44} {
		testenv.Data(t, data)
		atLeast(t, bench.Run(bench.Load(data, sdk.Params{"methods": false}), "ppmi"), map[string]float64{"unseen": floor})
	}
}

func TestAnalogiesBeatChance(t *testing.T) {
	bench := tasktest.New(t, relation.AnalogyTask(), motjuste.Open)
	atLeast(t, bench.Run(bench.Load("", sdk.Params{"items": 500}), "ppmi"), map[string]float64{"accuracy": 0.35})
}
