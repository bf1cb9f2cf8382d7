package constituency_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/exchange"
	"github.com/motjuste/motjuste/core/eval/tasks/constituency"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/sdk"
)

// Its trees have 4, 2 and 0 spans, where binary ones have 4, 3 and 0.
const trees = `( (S (NP-SBJ (DT The) (NN cat)) (VP (VBD ate) (NP (DT a) (NN moth))) (. .)) )
( (S (NP-SBJ-1 (DT The) (JJ old) (NN gate))
     (VP (VBD shut) (NP (-NONE- *-1))) (. .)) )
( (INTJ (UH Oh) (. !)) )
`

const conllu = "1\tThe\t_\tDET\tDT\t_\t2\tdet\t_\t_\n2\tcat\t_\tNOUN\tNN\t_\t3\tnsubj\t_\t_\n3\tate\t_\tVERB\tVBD\t_\t0\troot\t_\t_\n" +
	"4\ta\t_\tDET\tDT\t_\t5\tdet\t_\t_\n5\tmoth\t_\tNOUN\tNN\t_\t3\tobj\t_\t_\n6\t.\t_\tPUNCT\t.\t_\t3\tpunct\t_\t_\n\n"

func TestBaselines(t *testing.T) {
	b := tasktest.New(t, constituency.Task(), motjuste.Open)
	set := b.Load(tasktest.File(t, "own.mrg", trees), nil)
	for i, want := range []map[string]float64{
		{"coverage": 1},
		{"precision": 4. / 7, "recall": 4. / 6, "non_crossing": 5. / 7, "f1": 8. / 13, "inner_f1": 4. / 9, "mean_f1": 2 * (7. / 12) * .75 / (7./12 + .75)},
		{"precision": 4. / 7, "recall": 4. / 6, "non_crossing": 4. / 7},
		{"precision": 6. / 7, "recall": 1, "non_crossing": 1},
	} {
		tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, set.Baselines[i].Outputs, false)), want)
	}
}

func TestEveryRandomTreeIsEquallyLikely(t *testing.T) {
	b := tasktest.New(t, constituency.Task(), motjuste.Open)
	counts := map[string]int{}
	for _, output := range b.Load(tasktest.File(t, "flat.txt", strings.Repeat("[a b c d]\n", 5000)), nil).Baselines[0].Outputs {
		counts[output.Answers[0].Text]++
	}
	for tree, count := range counts {
		if len(counts) != 5 || count < 900 || count > 1100 {
			t.Errorf("%s is one of %d trees, %d times in 5000", tree, len(counts), count)
		}
	}
}

func TestAFolderOfBothFormats(t *testing.T) {
	b := tasktest.New(t, constituency.Task(), motjuste.Open)
	folder := filepath.Dir(tasktest.File(t, "README", "no trees"))
	b.Refuses(folder, nil, "has no .mrg or .conllu file")
	if err := os.CopyFS(filepath.Join(folder, "00"), os.DirFS(filepath.Dir(tasktest.File(t, "A.MRG", trees)))); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "b.conllu"), []byte(conllu), 0o600); err != nil {
		t.Fatal(err)
	}
	items := b.Load(folder, nil).Items
	if len(items) != 4 || items[1].ID != "00/A.MRG:2" || fmt.Sprint(items[3].Gold) != fmt.Sprint(items[0].Gold) {
		t.Errorf("got %v", items)
	}
	if items := b.Load(folder, sdk.Params{"max_words": 4}).Items; len(items) != 2 {
		t.Errorf("of at most four words: %v", items)
	}
	b.Refuses(filepath.Join(folder, "b.conllu"), sdk.Params{"max_words": 4}, "raise max_words")
	b.Refuses(tasktest.File(t, "cut.mrg", trees+"( (S"), nil, "cut.mrg:5: ")
}

func TestOutputsMadeElsewhere(t *testing.T) {
	b := tasktest.New(t, constituency.Task(), motjuste.Open)
	set := b.Load(tasktest.File(t, "own.mrg", trees), nil)
	for content, want := range map[string]map[string]float64{
		trees:  {"coverage": 1, "f1": 1},
		conllu: {"coverage": 1. / 3, "precision": 1, "recall": 4. / 6},
		"[no such item]\n((the old) gate shut .)":                                 {"coverage": 1. / 3, "precision": .5, "non_crossing": 1},
		"1\t[[The cat] ate a moth]\n2\t[other words]\n":                           {"coverage": 1. / 3, "precision": 1, "recall": 2. / 6},
		`[{"id": "2", "output": "(S (NP The old gate) (VP shut))"}, {"id": "3"}]`: {"coverage": 1. / 3, "precision": 1, "recall": 2. / 6},
	} {
		outputs, _, err := exchange.Import(tasktest.File(t, "outputs.txt", content), set)
		if err != nil {
			t.Fatal(err)
		}
		tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, outputs, true)), want)
	}
	if _, _, err := exchange.Import(tasktest.File(t, "outputs.txt", "[no such item]"), set); err == nil {
		t.Error("trees of other sentences were accepted")
	}
}
