package core

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// obeying is the guards, and after them the glossary's bans.
type obeying struct {
	checker
	rules  *glossary.Rules
	source string
}

func (o obeying) CheckAll(candidates []guard.Candidate) []guard.Verdict {
	verdicts := o.checker.CheckAll(candidates)
	for i, c := range candidates {
		if word := o.rules.BroughtIn(o.source, c.Text); word != "" {
			verdicts[i] = guard.Verdict{Guard: "glossary", Reason: fmt.Sprintf("brings in “%s”, which your glossary marks never", word)}
		}
	}
	return verdicts
}

// leastSuggestion is the score below which a banned word is better left for the writer to replace.
const leastSuggestion = 0.3

// suggester has the default chooser, unless it is remote, replace banned words as far as the guards allow.
func (w *Workbench) suggester(ctx context.Context, doc text.Document, guarded *guard.Source, opts sdk.Options) glossary.Suggester {
	return func(slots []sdk.Slot) []string {
		names, err := w.pick(ctx, sdk.Choice, nil)
		if err != nil || w.describe(ctx, sdk.Choice, names[0]).Remote {
			return nil
		}
		answers, err := w.host.Chooser(names[0]).Choose(ctx, []sdk.ChoiceItem{{Document: doc, Slots: slots}}, sdk.Options{N: 3, Seed: opts.Seed, Style: opts.Style})
		if err != nil {
			return nil
		}
		found := make([]string, len(slots))
		for i, words := range answers[0].Slots {
			for _, word := range words {
				edits := realize.Replace(doc, []text.Edit{{Start: slots[i].Start, End: slots[i].End, Text: word.Text}})
				changed, err := text.Apply(doc.Text, edits)
				if err != nil || word.Score < leastSuggestion {
					break
				}
				if _, ok := guarded.Check(changed, edits); ok {
					found[i] = word.Text
					break
				}
			}
		}
		return found
	}
}

// mendGenerated makes the glossary's replacements in sentences that have no source to edit.
func (w *Workbench) mendGenerated(ctx context.Context, rules *glossary.Rules, candidates []sdk.Candidate, keep text.Phrases) []sdk.Candidate {
	docs := generic.Map(candidates, func(c sdk.Candidate) text.Document { return text.Document{Text: c.Text} })
	if w.analyse(ctx, docs, text.Tags) != nil {
		return candidates
	}
	mended, seen := []sdk.Candidate{}, map[string]bool{}
	for i, c := range candidates {
		mends := rules.Mends(docs[i], keep, sdk.Options{}, func([]sdk.Slot) []string { return nil })
		if alone := rules.Mend(docs[i], nil, mends, sdk.Options{}); len(alone) > 0 {
			c.Text = alone[0].Text
		}
		if !seen[c.Text] {
			seen[c.Text], mended = true, append(mended, c)
		}
	}
	return rules.Rank(mended)
}
