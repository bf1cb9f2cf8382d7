package dialect_test

import (
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval/tasks/dialect"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestTheRulesAgreeWithVarcon(t *testing.T) {
	testenv.Data(t, "varcon/varcon.txt")
	b := tasktest.New(t, dialect.Tasks()[0], motjuste.Open)
	set := b.Load("varcon", nil)
	got := tasktest.Metrics(b.Task, b.Table(set, set.Baseline.Outputs, false))
	if got["accuracy"] < .97 || got["verified"] < .97 || got["wrongly_changed"] > .003 {
		t.Error(got)
	}
}

func TestAListOfOnesOwn(t *testing.T) {
	b := tasktest.New(t, dialect.Tasks()[0], motjuste.Open)
	const list = "\ufeff# color <verified> (level 10)\r\nA Cv: color / B C: colour\r\nA: color's / B: colour's\r\n\r\n" +
		"# check (level 10)\r\nA: check / B: cheque | bank\r\n# rain (level 10)\r\nA: rain / B: reign\r\n"
	set := b.Load(tasktest.File(t, "list.txt", list), nil)
	if len(set.Items) != 8 {
		t.Errorf("%+v", set.Items)
	}
	tasktest.Want(t, b.Run(set, "lexical"), map[string]float64{"accuracy": .5, "verified": 1, "wrongly_changed": 0})
	tasktest.Want(t, b.Imported(set, "colour", "colour", "color", "colour", "rain", "reign", "rain", "reign"), map[string]float64{"accuracy": 1, "wrongly_changed": .25})
	b.Refuses(tasktest.File(t, "bad.txt", "A: color / B: colour\ngray grey\n"), nil, "bad.txt:2")
}
