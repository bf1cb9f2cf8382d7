package core

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Paraphrases are every strategy's answers for one text.
type Paraphrases struct {
	Source  string             `json:"source"`
	Results []ParaphraseResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (p Paraphrases) Failures() []string { return failures(p.Results) }

// ParaphraseResult is one strategy's answer. No candidate repeats another or
// equals the source, and applying its edits to the source gives its text.
type ParaphraseResult struct {
	Outcome
	Candidates []sdk.Candidate `json:"candidates"`
	Rejected   []Rejection     `json:"rejected"`
	Diagram    *sdk.Diagram    `json:"diagram,omitempty"` // for Request.Draw
}

// Rejection is a candidate that a guard turned down.
type Rejection struct {
	sdk.Candidate
	guard.Verdict
}

// Paraphrase rewrites each text with each strategy.
func (w *Workbench) Paraphrase(ctx context.Context, texts []string, req Request) ([]Paraphrases, error) {
	opts, err := req.options(5, MaxParaphrases)
	if err != nil {
		return nil, err
	}
	var guards *guard.Guards
	var rules *glossary.Rules
	results, err := run(ctx, w, batch[text.Document, ParaphraseResult]{
		kind: sdk.Paraphrase, request: req, size: len(texts), blank: noParaphrases(""),
		item: func(i int) (text.Document, error) { return text.Document{Text: texts[i]}, CheckSize(texts[i]) },
		prepare: func(ctx context.Context, docs []text.Document) (err error) {
			if guards, err = w.guards.get(ctx); err != nil {
				return err
			}
			if rules, err = w.glossary.get(ctx); err != nil {
				return err
			}
			return w.analyse(ctx, docs, text.Tags) // the guards need tags, whatever the strategies need
		},
		ask: func(ctx context.Context, name string, docs []text.Document) ([]ParaphraseResult, error) {
			asked := rules.Extend(opts, docs)
			answers, err := w.host.Paraphraser(name).Paraphrase(ctx, docs, asked)
			if err != nil {
				return nil, err
			}
			keep := text.NewPhrases(asked.Keep)
			return parallel.Times(ctx, len(docs), func(i int) ParaphraseResult {
				guarded := guards.For(docs[i], keep, opts.MaxEdits)
				guarded.AllowOffence = allowsOffence(opts)
				if rules == nil {
					return screen(guarded, docs[i].Text, answers[i], opts.N)
				}
				result := screen(obeying{guarded, rules, docs[i].Text}, docs[i].Text, answers[i], asked.N)
				if result.Error == "" {
					mends := rules.Mends(docs[i], keep, opts, w.suggester(ctx, docs[i], guarded, opts))
					result.Candidates = firstN(rules.Mend(docs[i], result.Candidates, mends, opts), opts.N)
				}
				return result
			})
		},
	})
	return byItem(results, func(i int, own []ParaphraseResult) Paraphrases { return Paraphrases{texts[i], own} }), err
}

func allowsOffence(opts sdk.Options) bool {
	offence, _ := opts.Style.Named(style.Offensive)
	return offence.Text == "allow"
}

func noParaphrases(failure string) ParaphraseResult {
	return ParaphraseResult{Outcome{Error: failure}, []sdk.Candidate{}, []Rejection{}, nil}
}

// checker is the guards, set up for one source.
type checker interface {
	CheckAll([]guard.Candidate) []guard.Verdict
}

// screen holds a strategy's answer to the promises of ParaphraseResult, and to the guards.
func screen(guarded checker, source string, answer sdk.ParaphraseResult, n int) ParaphraseResult {
	result := noParaphrases(answer.Error)
	result.Diagram = answer.Diagram
	seen := map[string]bool{source: true}
	waiting := slices.DeleteFunc(slices.Clone(answer.Candidates), func(c sdk.Candidate) bool {
		repeats := seen[c.Text]
		seen[c.Text] = true
		return repeats
	})
	for len(waiting) > 0 && len(result.Candidates) < n {
		next := firstN(waiting, n-len(result.Candidates))
		waiting = waiting[len(next):]
		for i, verdict := range guarded.CheckAll(generic.Map(next, func(c sdk.Candidate) guard.Candidate { return guard.Candidate{Text: c.Text, Edits: c.Edits} })) {
			if verdict == (guard.Verdict{}) {
				result.Candidates = append(result.Candidates, next[i])
			} else {
				result.Rejected = append(result.Rejected, Rejection{next[i], verdict})
			}
		}
	}
	return result
}
