package answering

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering/synthetic"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/corpus"
)

// The built-in sets, and the catalogue's set from which the first is written.
const (
	tennis    = "synthetic-tennis"
	takeovers = "synthetic-takeovers"
	results   = "tennis"
)

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	e := &exam{env: env, given: source.Corpus, wins: map[string]int{}}
	set, err := e.open(ctx, source)
	if err != nil {
		return nil, err
	}
	if len(e.given) > 0 {
		if err := e.countGivenWins(); err != nil {
			return nil, err
		}
	} else if len(e.Corpus) == 0 {
		return nil, fmt.Errorf("%s needs a corpus to answer from; give --corpus, with a sentence or an answered question on each line", set.Name)
	}
	e.countWins(slices.Values(e.Corpus))
	set.Corpus, set.Answer, set.Score, set.Baselines = e.Corpus, e.answer, e.score, e.baselines()
	return set, nil
}

// open writes a synthetic set, or reads a user's questions.
func (e *exam) open(ctx context.Context, source eval.Source) (set *eval.Set, err error) {
	name, split, _ := strings.Cut(strings.ToLower(cmp.Or(source.Data, tennis)), ":")
	var domain synthetic.Domain
	switch name {
	case takeovers:
		set, domain = &eval.Set{}, synthetic.Takeovers()
	case tennis, results:
		name = tennis
		if set, _, err = kit.Open(ctx, e.env, results, []string{results}); err == nil {
			domain, err = synthetic.Tennis(set.Files[0], source.Settings.Bool("full_names"))
		}
	default:
		if set, _, err = kit.Open(ctx, e.env, source.Data, []string{tennis, takeovers}); err == nil {
			err = e.readQuestions(set)
		}
		return set, err
	}
	if err != nil {
		return nil, err
	}
	part := cmp.Or(synthetic.Part(split), synthetic.Test)
	if parts := []synthetic.Part{synthetic.Test, synthetic.HeldOut, synthetic.Dev, synthetic.DevHeldOut}; !slices.Contains(parts, part) {
		return nil, fmt.Errorf("%s has no split %q; give one of %s", name, split, parts)
	}
	set.Name, e.Set = name+":"+string(part), domain.Write(part, source.Seed)
	for i, q := range e.Questions {
		set.Items = append(set.Items, item(strconv.Itoa(i+1), q))
	}
	return set, nil
}

func item(id string, q synthetic.Question) eval.Item {
	return eval.Item{
		ID:    id,
		Input: data.Fields{{Name: "question", Value: q.Text}},
		Gold:  data.Fields{{Name: "winner", Value: q.Winner}, {Name: "loser", Value: q.Loser}},
	}
}

func (e *exam) readQuestions(set *eval.Set) error {
	records, err := kit.ReadTable(set.Files[0], 3,
		data.Column{Name: "question"},
		data.Column{Name: "winner", Aliases: []string{"answer"}},
		data.Column{Name: "loser", Optional: true},
		data.Column{Name: "literal", Optional: true, List: true},
		data.Column{Name: "inference", Optional: true, List: true})
	if err != nil {
		return err
	}
	for _, r := range records {
		q := synthetic.Question{Text: r.Text("question"), Winner: r.Text("winner"), Loser: r.Text("loser"), Reports: map[string]synthetic.Evidence{}}
		if key(q.Winner) == key(q.Loser) {
			return r.Errorf("%q is both the winner and the loser", q.Winner)
		}
		if !strings.Contains(q.Text, "#") {
			q.Text += " #"
		}
		for _, evidence := range []synthetic.Evidence{synthetic.Inference, synthetic.Literal} {
			for _, sentence := range r.List(traces[evidence]) {
				q.Reports[sentence] = evidence
			}
		}
		if e.Names = append(e.Names, q.Winner); q.Loser != "" {
			e.Names = append(e.Names, q.Loser)
		}
		e.Questions, set.Items = append(e.Questions, q), append(set.Items, item(r.ID(), q))
	}
	slices.Sort(e.Names)
	e.Names = slices.Compact(e.Names)
	return nil
}

func (e *exam) countGivenWins() error {
	texts, err := corpus.Open(e.given...)
	if err != nil {
		return err
	}
	for doc, err := range texts.Documents() {
		if err != nil {
			return err
		}
		if !doc.HeldOut {
			e.countWins(strings.Lines(doc.Text))
		}
	}
	return nil
}
