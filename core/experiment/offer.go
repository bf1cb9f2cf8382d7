package experiment

import (
	"context"
	_ "embed"
	"slices"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks"
	"github.com/motjuste/motjuste/core/sdk"
)

// ExampleData names the few sentences that an Order for the task paraphrase can use with nothing downloaded.
const ExampleData = "example"

const paraphraseTask = "paraphrase"

//go:embed example.tsv
var exampleItems []byte

// Offer is a task, with what an Order may ask of it.
type Offer struct {
	Name     string      `json:"name"`
	Summary  string      `json:"summary"`
	Kind     sdk.Kind    `json:"kind"`
	Systems  []string    `json:"systems,omitempty"` // of a task that takes no strategies
	Sets     []OfferSet  `json:"sets"`
	Settings []sdk.Param `json:"settings"`
}

// OfferSet is one split of a data set.
type OfferSet struct {
	Name     string `json:"name"` // empty for what the task reads when it is given nothing
	State    string `json:"state" enum:"built-in,here,to-download,missing"`
	Reserved bool   `json:"reserved,omitempty"` // official test data
	Summary  string `json:"summary,omitempty"`
	Terms    string `json:"terms,omitempty"`
}

// Offers lists the tasks that need no corpus.
func (l *Lab) Offers() (offers []Offer) {
	for _, task := range tasks.All() {
		if !task.Teaches {
			settings := slices.DeleteFunc(append([]sdk.Param{}, task.Settings...), func(p sdk.Param) bool { return !settable(p) })
			offers = append(offers, Offer{task.Name, task.Summary, task.Kind, systemsOf(task), l.setsOf(task), settings})
		}
	}
	return offers
}

func (l *Lab) setsOf(task eval.Task) (sets []OfferSet) {
	const builtIn = "built-in"
	if task.Name == paraphraseTask {
		sets = append(sets, OfferSet{Name: ExampleData, State: builtIn, Summary: "A few everyday sentences with a reference each, written by a language model: for trying things out, not for quoting"})
	}
	if len(task.Data) == 0 {
		sets = append(sets, OfferSet{State: builtIn})
	}
	for _, name := range task.Data {
		set, _, err := data.Find(name)
		if err != nil {
			sets = append(sets, OfferSet{Name: name, State: builtIn})
		}
		for _, split := range set.Splits {
			state := "missing"
			if l.Library().Present(set.Name, split) {
				state = "here"
			} else if l.Library().Downloads() {
				state = "to-download"
			}
			sets = append(sets, OfferSet{set.Name + ":" + split.Name, state, split.Reserved, set.Summary, set.Terms})
		}
	}
	return sets
}

// Example evaluates paraphrasers on ExampleData, and stores nothing.
func (l *Lab) Example(ctx context.Context, with []string, settings map[string]string) (run *Stored, err error) {
	order := Order{Task: paraphraseTask, Data: ExampleData, With: with, Settings: settings}
	_, err = l.staged(ctx, order, func(ctx context.Context, req Request) error {
		p, err := l.plan(ctx, req)
		if err != nil {
			return err
		}
		p.forgetFolders(req)
		run = &Stored{Request: p.Request}
		run.Result, run.Setup, err = p.rehearse(ctx)
		return err
	})
	return run, err
}
