package style_test

import (
	"math"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	task "github.com/motjuste/motjuste/core/eval/tasks/style"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestTheStarterModelMeetsItsTargets(t *testing.T) {
	testenv.Data(t, "brooke-ctrw/CTRWpairsfull.txt")
	b := tasktest.New(t, task.Tasks()[0], motjuste.Open)
	got := b.Run(b.Load("", nil), "lexicon")
	least := map[string]float64{"ctrw": .87, "abstractness_r": .8, "slant_r": .7}
	for scale := range style.Scales {
		least[scale.String()] = .8
	}
	for name, want := range least {
		if !(got[name] >= want) {
			t.Errorf("%s is %.3f, under %v", name, got[name], want)
		}
	}
}

func TestPairsOfOnesOwn(t *testing.T) {
	b := tasktest.New(t, task.Tasks()[0], motjuste.Open)
	set := b.Load(tasktest.File(t, "pairs.csv", `scale,low,high
formality,flick.n.03,movie
Formality,movie,motion picture
formality,bread.n.02,bread.n.01
euphemism,die,pass away
slant,pig.n.02,pig.n.01
force,annihilate,nudge
force,car,car
force,blorft,annihilate
force,nudge,annihilate
`), nil)
	tasktest.Want(t, b.Run(set, "lexicon"), map[string]float64{"formality": 1, "euphemism": 1, "slant": 1, "force": .25})
	b.Refuses(tasktest.File(t, "bad.csv", "scale,low,high\npomp,a,b\n"), nil, "bad.csv:2")
}

func TestPlainWordsAreUnmarked(t *testing.T) {
	model, err := tasktest.New(t, task.Tasks()[0], motjuste.Open).Env.Style(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	lex := wordnettest.Open(t)
	for _, name := range []string{"carpet.n", "pencil.n", "committee.n", "pig.n", "valve.n", "tuesday.n", "calculate.v", "translate.v", "rectangular.a", "annual.a"} {
		senses, _ := lex.NamedSenses(name)
		p := model.Of(senses[0])
		for _, v := range []style.Value{p.Scales[style.Euphemism], p.Scales[style.Slant], p.Scales[style.Trendiness], p.Offensiveness} {
			if math.Abs(v.Value) > .4 {
				t.Errorf("%s is marked: %+v", name, p)
			}
		}
	}
}
