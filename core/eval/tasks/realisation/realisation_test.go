package realisation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/realisation"
	"github.com/motjuste/motjuste/core/sdk"
)

const graphs = "\ufeff# ::snt The cat does n't sleep .\r\n(s / sleep-01 :polarity - :ARG0 (c / cat))\r\n\r\n" +
	"# ::snt Dogs bark at night .\r\n(b / bark-01 :ARG0 (d / dog) :time (n / night))\r\n"

func TestMetricsIgnoreCaseAndSpacing(t *testing.T) {
	bench := tasktest.New(t, realisation.Task(), motjuste.Open)
	set := bench.Load(tasktest.File(t, "graphs.amr", graphs), nil)
	tasktest.Want(t, bench.Imported(set, "the cat doesn't sleep.", "Dogs bark at night."), map[string]float64{"bleu": 1, "exact": 1, "edit_accuracy": 1})
	tasktest.Want(t, bench.Imported(set, "The cat doesn't sleep.", "At night dogs bark."), map[string]float64{"exact": 0.5, "edit_accuracy": 0.6})
	tasktest.Want(t, bench.Imported(set, "The cat doesn't sleep.", ""), map[string]float64{"coverage": 0.5, "edit_accuracy": 0.5})
	bench.Refuses(tasktest.File(t, "bare.amr", "\n(c / cat)\n"), nil, "bare.amr:2: this graph has no reference")
}

func TestASystemSeesNeitherTheSentenceNorItsOrder(t *testing.T) {
	bench := tasktest.New(t, realisation.Task(), motjuste.Open)
	tree := "# text = Old owls were hunting.\n" + strings.ReplaceAll(`1 Old old ADJ JJ Degree=Pos 2 amod 2:amod _
2 owls owl NOUN NNS Number=Plur 4 nsubj _ _
3 were be AUX VBD Mood=Ind|Tense=Past|VerbForm=Fin 4 aux _ _
4 hunting hunt VERB VBG Tense=Pres|VerbForm=Part 0 root _ SpaceAfter=No
5 . . PUNCT . _ 4 punct _ _
`, " ", "\t")
	set := bench.Load(tasktest.File(t, "owls.conllu", strings.Repeat(tree+"\n", 4)), nil)
	seen := map[string]bool{}
	for _, item := range append(set.Items, bench.Load(tasktest.File(t, "graphs.amr", graphs), nil).Items...) {
		source := fmt.Sprint(item.Input)
		for _, leak := range []string{"owls", "SpaceAfter", "2:amod", "Dogs", "#"} {
			if strings.Contains(source, leak) {
				t.Errorf("%q is in %s", leak, source)
			}
		}
		seen[source] = true
	}
	if len(seen) < 5 {
		t.Errorf("the nodes are not shuffled: %v", seen)
	}
	tasktest.Want(t, bench.Run(set, "fergus"), map[string]float64{"exact": 1})
}

func TestGeneratorsReachTheirTargets(t *testing.T) {
	bench := tasktest.New(t, realisation.Task(), motjuste.Open)
	for _, c := range []struct {
		data     string
		settings sdk.Params
		strategy string
		items    int
		bleu     float64
	}{
		{"sr18", nil, "fergus", 1978, 0.74},
		{"sr18", sdk.Params{"track": "deep", "skip": 500}, "fergus", 1478, 0.35},
		{"amr-little-prince", nil, "nitrogen", 145, 0.20},
	} {
		set := bench.Load(c.data, c.settings)
		if got := bench.Run(set, c.strategy); len(set.Items) != c.items || got["coverage"] < 1 || got["bleu"] < c.bleu {
			t.Errorf("%s %v: %d items, %v", c.data, c.settings, len(set.Items), got)
		}
	}
}
