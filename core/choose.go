package core

import (
	"context"
	"errors"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Choices are every strategy's words for one slot.
type Choices struct {
	Source  string         `json:"source"`
	Results []ChoiceResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (c Choices) Failures() []string { return failures(c.Results) }

// ChoiceResult is one strategy's words, best first.
type ChoiceResult struct {
	Outcome
	Candidates []sdk.Word `json:"candidates"`
}

// Choose fills the slot that square brackets mark in each text, as in
// "She [passed] the port." Empty brackets mark a gap for Request.Among, a
// backslash keeps a bracket as text, and a single word needs no brackets.
// With Request.Concept the words are for that meaning, and a text may be empty.
func (w *Workbench) Choose(ctx context.Context, marked []string, req Request) ([]Choices, error) {
	req.Among = distinctWords(req.Among)
	opts, err := req.options(max(10, len(req.Among)), MaxWords)
	if err != nil {
		return nil, err
	}
	if req.Concept, err = w.senseKey(ctx, req.Concept); err != nil {
		return nil, err
	}
	results, err := run(ctx, w, batch[sdk.ChoiceItem, ChoiceResult]{
		kind: sdk.Choice, request: req, size: len(marked), blank: ChoiceResult{Candidates: []sdk.Word{}},
		item: func(i int) (sdk.ChoiceItem, error) { return parseSlot(marked[i], req) },
		prepare: func(ctx context.Context, items []sdk.ChoiceItem) error {
			docs := make([]text.Document, len(items))
			for i := range items {
				docs[i] = items[i].Document
			}
			err := w.analyse(ctx, docs, text.Tags)
			for i := range items {
				items[i].Document = docs[i]
			}
			return err
		},
		ask: func(ctx context.Context, name string, items []sdk.ChoiceItem) ([]ChoiceResult, error) {
			answers, err := w.host.Chooser(name).Choose(ctx, items, opts)
			return generic.Map(answers, func(answer sdk.ChoiceResult) ChoiceResult {
				var words []sdk.Word
				if len(answer.Slots) > 0 {
					words = answer.Slots[0]
				}
				return ChoiceResult{Outcome{Error: answer.Error}, firstN(words, opts.N)}
			}), err
		},
	})
	return byItem(results, func(i int, own []ChoiceResult) Choices { return Choices{marked[i], own} }), err
}

// senseKey resolves a user's name for a meaning.
func (w *Workbench) senseKey(ctx context.Context, name string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", nil
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return "", err
	}
	senses, err := lex.NamedSenses(name)
	if err != nil {
		return "", RequestError{err}
	} else if len(senses) == 0 {
		return "", wrongRequest("%q names no concept; give a sense key, or a word with its part of speech and sense, as in dog.n.01 (\"motjuste word\" lists them)", name)
	}
	return lex.Key(senses[0]), nil
}

// CheckSlot returns a RequestError if Choose would refuse a marked text.
func CheckSlot(marked string, req Request) error {
	if _, err := parseSlot(marked, req); err != nil {
		return RequestError{err}
	}
	return nil
}

// parseSlot takes the brackets out of a marked text.
func parseSlot(marked string, req Request) (sdk.ChoiceItem, error) {
	if err := CheckSize(marked); err != nil {
		return sdk.ChoiceItem{}, err
	}
	if word := strings.Fields(marked); len(word) == 1 && !strings.ContainsAny(marked, "[]") {
		marked = "[" + word[0] + "]"
	} else if len(word) == 0 && req.Concept != "" {
		marked = "[]"
	}
	span, err := text.Unmark(marked)
	if err == nil && span.Start == span.End && len(req.Among) == 0 && req.Concept == "" {
		err = errors.New("the brackets are empty; put a word in them, or give words to choose among or a concept")
	}
	return sdk.ChoiceItem{Document: text.Document{Text: span.Text}, Slots: []sdk.Slot{{Start: span.Start, End: span.End, Concept: req.Concept, Among: req.Among}}}, err
}

// distinctWords tidies a list as people type it: "big, large,".
func distinctWords(words []string) (distinct []string) {
	seen := map[string]bool{"": true}
	for _, word := range words {
		if word = strings.TrimSpace(word); !seen[word] {
			seen[word], distinct = true, append(distinct, word)
		}
	}
	return distinct
}
