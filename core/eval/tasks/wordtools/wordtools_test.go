package wordtools_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/wordtools"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestOwnCloze(t *testing.T) {
	b := tasktest.New(t, wordtools.ClozeTask(), motjuste.Open)
	set := b.Load(tasktest.File(t, "q.tsv", "The ship dropped ___ in the bay.\tanchor\tbutter\nHe ___ it.\tzzqx\tqqzx\n"), nil)
	scores, err := set.Score(t.Context(), b.Answer(set, "ppmi"), false)
	if err != nil || len(scores) != 2 || scores[1].Variant != "similarity alone" || set.Items[0].Text != "The ship dropped anchor in the bay." {
		t.Fatalf("%+v, %v", scores, err)
	}
	for _, row := range scores {
		tasktest.Want(t, tasktest.Metrics(b.Task, row.Table), map[string]float64{"coverage": .5, "accuracy": .5, "corrected": .5})
	}
	b.Refuses(tasktest.File(t, "bad.tsv", "No blank here.\tanchor\tbutter\n"), nil, ":1: mark exactly one blank")
}

func TestDrawnCloze(t *testing.T) {
	b := tasktest.New(t, wordtools.ClozeTask(), motjuste.Open)
	const heldOut = "He came in and put the basket down by the door. She said that he had a lawyer in the other room."
	var documents strings.Builder
	unused := heldOut
	for id := range 500 {
		text := "They all went down to the meadow at the end of the day."
		if corpus.HeldOut(strconv.Itoa(id)) {
			text, unused = unused, "Too short."
		}
		fmt.Fprintf(&documents, "{\"id\":\"%d\",\"text\":%q}\n", id, text)
	}
	path := tasktest.File(t, "c.jsonl", documents.String())
	set := b.Load(path, sdk.Params{"draw": 2})
	for _, item := range set.Items {
		answer, options := item.Gold[0].Value.(string), item.Input[1].Value.([]string)
		if !strings.Contains(heldOut, item.Text) || answer != "basket" && answer != "lawyer" || len(slices.Compact(slices.Sorted(slices.Values(options)))) != 5 {
			t.Errorf("%+v", item)
		}
	}
	if !reflect.DeepEqual(set.Items, b.Load(path, sdk.Params{"draw": 2}).Items) {
		t.Error("one seed gave two tests")
	}
	b.Refuses(path, sdk.Params{"draw": 3}, "yield only 2")
}

func TestSentenceCompletion(t *testing.T) {
	testenv.Data(t, "msr-scc")
	b := tasktest.New(t, wordtools.ClozeTask(), motjuste.Open)
	set := b.Load("", nil)
	if got := b.Run(set, "ppmi"); len(set.Items) != 1040 || !(got["accuracy"] >= .5) {
		t.Errorf("%d items, %v", len(set.Items), got)
	}
}

func TestOwnCategories(t *testing.T) {
	b := tasktest.New(t, wordtools.CategorisationTask(), motjuste.Open)
	set := b.Load(tasktest.File(t, "c.csv", "category,word\npet,dog\nPet,cat\npet,zzqx\nfruit,plum\nfruit,pear\nfruit,peach\n"), nil)
	tasktest.Want(t, b.Run(set, "ppmi"), map[string]float64{"coverage": 5. / 6, "purity": 5. / 6, "purity_known": 1, "clusters": 2})
	tasktest.Want(t, b.Imported(set, "x", "x", "x", "y", "y", "y"), map[string]float64{"purity": 1, "bcubed_f": 1, "v_measure": 1})
	tasktest.Want(t, b.Imported(set, "x", "x", "x", "x", "x", "x"), map[string]float64{"purity": .5, "bcubed_f": 2. / 3, "v_measure": 0})
	tasktest.Want(t, b.Imported(set, "1", "1", "2", "2", "3", "3"), map[string]float64{
		"purity": 5. / 6, "bcubed_f": 2 * (5. / 6) * (5. / 9) / (5./6 + 5./9), "v_measure": 2 * (2. / 3 * math.Ln2) / math.Log(6),
	})
	b.Refuses(tasktest.File(t, "one.csv", "dog,pet\ncat,pet\n"), nil, "one category")
}

func TestCatalogueCategories(t *testing.T) {
	testenv.Data(t, "categorisation")
	b := tasktest.New(t, wordtools.CategorisationTask(), motjuste.Open)
	for split, size := range map[string]int{"ap": 402, "battig": 5231, "bless": 200, "esslli": 45} {
		set := b.Load("categorisation:"+split, nil)
		if len(set.Items) != size || size < 1000 && !(b.Run(set, "ppmi")["purity"] > .45) {
			t.Errorf("%s: %d items", split, len(set.Items))
		}
	}
}

func TestOwnTexts(t *testing.T) {
	b := tasktest.New(t, wordtools.CoherenceTask(), motjuste.Open)
	path := tasktest.File(t, "t.txt", "Bread needs yeast. Yeast makes beer. Beer fills barrels. Barrels load ships. Ships cross oceans.")
	set := b.Load(path, sdk.Params{"shuffles": 2})
	original, _ := strconv.Atoi(set.Items[0].Gold[0].Value.(string))
	if order := set.Items[0].Input[1].Value.([]string)[original-1]; order != "3 5 2 1 4" {
		t.Errorf("the original is %s", order)
	}
	tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false)), map[string]float64{"accuracy": 1, "first": 1})
	tasktest.Want(t, b.Run(set, "ppmi"), map[string]float64{"accuracy": 1})
	tasktest.Want(t, b.Imported(set, fmt.Sprintf("%d|%d", original%3+1, original)), map[string]float64{"accuracy": .5, "first": 0})
	tied := []eval.Output{{Answers: []eval.Answer{{Text: "1"}, {Text: "2"}, {Text: "3"}}}}
	tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, tied, false)), map[string]float64{"accuracy": .5, "first": 1. / 3})
	b.Refuses(path, sdk.Params{"sentences": 6}, "no text of 6 sentences")
}

func TestOneStop(t *testing.T) {
	testenv.Data(t, "onestop")
	b := tasktest.New(t, wordtools.CoherenceTask(), motjuste.Open)
	set := b.Load("", sdk.Params{"shuffles": 5})
	overlap := tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false))["accuracy"]
	if got := b.Run(set, "ppmi")["accuracy"]; len(set.Items) != 165 || !(got > overlap && overlap > .7) || !strings.Contains(set.Items[0].Text, "’") {
		t.Errorf("%d items, %v against %v", len(set.Items), got, overlap)
	}
	b.Refuses("onestop:sentences", nil, "no running text")
}
