// Package detection measures how well the guards, and diff, tell paraphrases from texts that only look like them.
//
// caught is the share of the pairs that are no paraphrases which a guard rejects, and rejected that of
// the true paraphrases. caught_GUARD and rejected_GUARD are the parts for which a guard is the first to
// object. diff_caught, diff_rejected and diff_accuracy are for diff's verdict, which also counts added,
// dropped and replaced content.
//
// The spaces that the tokeniser of paws-wiki put around punctuation are taken out. Your own data is
// a table with the columns a, b and label, which is 1 for a paraphrase and 0 for any other pair.
// An output made elsewhere is 1 or 0 too.
package detection

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Tasks returns the task.
func Tasks() []eval.Task {
	return []eval.Task{{Name: "detection", Summary: "Tell paraphrases from texts that only share their words", Kind: eval.Lexicon, Data: sets, Load: load, Measure: measure}}
}

var sets = []string{"paws-wiki"}

const yes = "1"

type pair struct {
	id, a, b   string
	paraphrase bool
}

func readPAWS(path string) (pairs []pair, err error) {
	all, err := kit.ReadPAWS(path)
	for _, p := range all {
		pairs = append(pairs, pair{p.ID, p.A, p.B, p.Label == 1})
	}
	return pairs, err
}

func readOwn(path string) (pairs []pair, err error) {
	records, err := data.ReadTable(path,
		data.Column{Name: "a", Aliases: []string{"sentence1", "text1", "source"}},
		data.Column{Name: "b", Aliases: []string{"sentence2", "text2", "candidate"}},
		data.Column{Name: "label", Aliases: []string{"paraphrase", "gold"}, Number: true})
	for _, record := range records {
		label := record.Number("label")
		p := pair{record.ID(), record.Text("a"), record.Text("b"), label == 1}
		if label != 0 && label != 1 {
			return nil, record.Errorf("the label is %v; give 1 for a paraphrase and 0 for any other pair", label)
		} else if err := kit.CheckSize(p.a, p.b); err != nil {
			return nil, record.Errorf("%w", err)
		}
		pairs = append(pairs, p)
	}
	return pairs, err
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, ref, err := kit.Open(ctx, env, source.Data, sets)
	if err != nil {
		return nil, err
	}
	read := readPAWS
	if ref.Set == "" {
		read = readOwn
	}
	pairs, err := read(set.Files[0])
	if err != nil {
		return nil, err
	}
	for _, p := range pairs {
		set.Items = append(set.Items, eval.Item{
			ID:    p.id,
			Input: data.Fields{{Name: "a", Value: p.a}, {Name: "b", Value: p.b}},
			Gold:  data.Fields{{Name: "label", Value: eval.Flag(p.paraphrase)}},
		})
	}
	set.Answer = func(ctx context.Context, _ string, _ int64, positions []int) ([]eval.Output, error) {
		guards, err := env.Guards(ctx)
		if err != nil {
			return nil, err
		}
		return parallel.Map(ctx, kit.At(pairs, positions), func(p pair) eval.Output {
			verdict := yes
			if changes := guards.Compare(p.a, p.b); !guard.Faithful(changes) {
				verdict = changes[0].Kind
			}
			return eval.Output{Answers: []eval.Answer{{Text: verdict}}}
		})
	}
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		table, err := score(pairs, outputs, imported)
		return []eval.Scores{{Table: table}}, err
	}
	return set, nil
}

// readVerdict gives yes, the kind of change that was found, or "0".
func readVerdict(answer string) (verdict string, ok bool) {
	switch verdict = options.Tidy(answer); verdict {
	case yes, "1.0", "1,0", "true", "yes":
		return yes, true
	case "0", "0.0", "0,0", "false", "no":
		return "0", true
	}
	return verdict, slices.Contains(append(guard.Names(), guard.Added, guard.Dropped, guard.Replaced), verdict)
}

func score(pairs []pair, outputs []eval.Output, imported bool) (eval.Table, error) {
	guards := guard.Names()
	table := eval.Table{Columns: []string{eval.Answered, "item", "diff_accuracy", "others", "paraphrases", "caught", "rejected", "diff_caught", "diff_rejected"}}
	for _, name := range guards {
		table.Columns = append(table.Columns, "caught_"+name, "rejected_"+name)
	}
	for i, p := range pairs {
		answered, verdict := len(outputs[i].Answers) > 0, yes
		if answered {
			verdict = outputs[i].Answers[0].Text
		}
		if imported {
			var ok bool
			if verdict, ok = readVerdict(verdict); !ok {
				return table, fmt.Errorf("the output for item %s is %.60q; give 1 for a paraphrase and 0 for any other pair", p.id, verdict)
			}
		}
		row := []float64{eval.Flag(answered), 1, eval.Flag(answered && (verdict == yes) == p.paraphrase)}
		add := func(holds bool) {
			row = append(row, eval.Flag(holds && !p.paraphrase), eval.Flag(holds && p.paraphrase))
		}
		add(true)
		add(verdict != yes && !slices.Contains([]string{guard.Added, guard.Dropped, guard.Replaced}, verdict))
		add(verdict != yes)
		for _, name := range guards {
			add(verdict == name)
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

func measure(table eval.Table) eval.Measure {
	var quotients []kit.Quotient
	for _, column := range table.Columns {
		whole := "item"
		switch {
		case strings.Contains(column, "caught"):
			whole = "others"
		case strings.Contains(column, "rejected"):
			whole = "paraphrases"
		case column != "diff_accuracy":
			continue
		}
		byGuard := strings.Contains(column, "_") && !strings.HasPrefix(column, "diff_")
		quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: column, Minor: byGuard}, Part: column, Whole: whole})
	}
	return kit.Quotients(table, quotients...)
}
