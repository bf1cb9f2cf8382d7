package answering_test

import (
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestWinnerNeedsWordOrder(t *testing.T) {
	for _, name := range []string{"synthetic-tennis", "synthetic-takeovers"} {
		t.Run(name, func(t *testing.T) {
			if name == "synthetic-tennis" {
				testenv.Data(t, "tennis/match_scores_2017_UNINDEXED.csv")
			}
			bench := tasktest.New(t, answering.Task(), motjuste.Open)
			set := bench.Load(name, nil)
			if winner := bench.Run(set, "sp")["winner"]; winner < 0.8 || set.Name != name+":test" {
				t.Errorf("%s: sp finds %.3f of the winners", set.Name, winner)
			}
			shortcuts := map[string][]eval.Output{"lsa": bench.Answer(set, "lsa")}
			for _, baseline := range set.Baselines {
				shortcuts[baseline.Name] = baseline.Outputs
			}
			for shortcut, outputs := range shortcuts {
				if got := tasktest.Metrics(bench.Task, bench.Table(set, outputs, false)); max(got["winner"], got["loser"]) > 0.62 || got["coverage"] < 1 {
					t.Errorf("%s is not near chance: %v", shortcut, got)
				}
			}
		})
	}
}

func own(t *testing.T, questions string) (tasktest.Bench, *eval.Set) {
	t.Helper()
	bench := tasktest.New(t, answering.Task(), motjuste.Open)
	set, err := bench.Task.Load(t.Context(), bench.Env, eval.Source{
		Data:   tasktest.File(t, "questions.csv", questions),
		Corpus: []string{tasktest.File(t, "corpus.txt", "Who won, Leeds or York? York\r\nWhom did Bath beat? Hull\r\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return bench, set
}

func TestVerdictsAndTraces(t *testing.T) {
	const row = "Did Hull or York win?,Hull,York,Hull beat York.,York went home.\n"
	bench, set := own(t, "Question,Answer,Loser,Literal,Inference\n"+row+row+row+row+row+row+row+"Did Ely or Bath win?,Bath,Ely,,Ely wept.\n")
	says := func(answer, trace string) eval.Output {
		return eval.Output{Answers: []eval.Answer{{Text: answer}}, Ranking: []eval.Answer{{Text: trace}}}
	}
	outputs := []eval.Output{
		says("hull", "hull beat york ."), says("Hull", "Hull beat York."), says("Hull", "Ely wept."),
		says("York", "Hull beat York."), says("Ely", ""), says("beat", ""), {}, says("Bath", "Ely wept."),
	}
	tasktest.Want(t, tasktest.Metrics(bench.Task, bench.Table(set, outputs, false)), map[string]float64{
		"coverage": 0.875, "winner": 0.5, "loser": 0.125, "other_player": 0.125, "type_error": 0.125,
		"literal": 0.5, "inference": 0.25, "other_trace": 0.25, "winner_in_upsets": 3.0 / 7, "winner_if_implied": 1,
	})
}

func TestBaselines(t *testing.T) {
	_, set := own(t, "Did Hull or York win?,York,Hull\nDid York or Yorkley win?,Yorkley,York\nDid Yorkley or York win?,York,Yorkley\n")
	for i, want := range [][]string{{"York", "York", "York"}, {"Hull", "York", "Yorkley"}} {
		for j, output := range set.Baselines[i].Outputs {
			if got := output.Answers[0].Text; got != want[j] {
				t.Errorf("%s answers %v with %s", set.Baselines[i].Name, set.Items[j].Input, got)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	bench := tasktest.New(t, answering.Task(), motjuste.Open)
	bench.Refuses("synthetic-takeovers:train", nil, "has no split")
	bench.Refuses("swords", nil, "another task")
	bench.Refuses(tasktest.File(t, "q.tsv", "Who won?\tYork\tHull\n"), nil, "give --corpus")
	bench.Refuses(tasktest.File(t, "q.tsv", "Who won?\tYork\tyork\n"), nil, "both the winner and the loser")
}
