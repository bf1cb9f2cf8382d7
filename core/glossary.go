package core

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/lexicon/wordnet"
)

// Term is a word or phrase of the user's glossary.
type Term = glossary.Term

// Glossary returns the saved terms as they are now. A workbench obeys those that it first read, so reload after a change.
func (w *Workbench) Glossary() ([]Term, error) {
	_, terms, err := glossary.Read(w.words.Glossary)
	if err != nil {
		return nil, wrongRequest("%w; mend or delete that file", err)
	}
	return orEmpty(terms), nil
}

// SaveTerm adds a term to the glossary, in place of any with its text or with the text that it had. It returns all terms.
func (w *Workbench) SaveTerm(ctx context.Context, term Term, was string) ([]Term, error) {
	term, err := glossary.Clean(term)
	if err != nil {
		return nil, RequestError{err}
	}
	return w.changeGlossary(ctx, func(terms []Term) ([]Term, error) {
		return glossary.Merge(glossary.Without(terms, was), []Term{term}), nil
	})
}

// ImportGlossary adds every term of a table, or none. It returns all terms, and how many the table has.
func (w *Workbench) ImportGlossary(ctx context.Context, table Upload) (terms []Term, imported int, _ error) {
	added, err := glossary.ReadTable(table.Name, table.Content)
	if err != nil {
		return nil, 0, RequestError{err}
	}
	terms, err = w.changeGlossary(ctx, func(terms []Term) ([]Term, error) { return glossary.Merge(terms, added), nil })
	return terms, len(added), err
}

// ExportGlossary returns the terms as CSV.
func (w *Workbench) ExportGlossary() ([]byte, error) {
	terms, err := w.Glossary()
	return glossary.CSV(terms), err
}

// DeleteTerm removes a term, and returns the rest.
func (w *Workbench) DeleteTerm(ctx context.Context, text string) ([]Term, error) {
	return w.changeGlossary(ctx, func(terms []Term) ([]Term, error) {
		rest := glossary.Without(terms, text)
		if len(rest) == len(terms) {
			return nil, fmt.Errorf("the term %.100q was %w in the glossary", text, ErrNotFound)
		}
		return rest, nil
	})
}

// ClearGlossary removes every term.
func (w *Workbench) ClearGlossary(ctx context.Context) ([]Term, error) {
	return w.changeGlossary(ctx, func([]Term) ([]Term, error) { return nil, nil })
}

func (w *Workbench) changeGlossary(ctx context.Context, change func([]Term) ([]Term, error)) ([]Term, error) {
	if _, err := w.Glossary(); err != nil {
		return nil, err
	}
	terms, err := glossary.Update(ctx, w.words.Glossary, func(old []Term) ([]Term, error) {
		terms, err := change(old)
		if len(terms) > max(glossary.MaxTerms, len(old)) {
			return nil, wrongRequest("the glossary would have %d terms; the limit is %d", len(terms), glossary.MaxTerms)
		}
		return terms, err
	}, func(trial string) error {
		path, err := w.installLexicon(ctx, trial)
		wordnet.Release(path)
		if err != nil && ctx.Err() == nil {
			place := regexp.MustCompile(regexp.QuoteMeta(trial) + `[:\d]* ?`) // in a file that the user will never see
			return wrongRequest("nothing was saved: %s", place.ReplaceAllString(err.Error(), ""))
		}
		return err
	})
	return orEmpty(terms), err
}

// installLexicon compiles the configured overlays, and last a glossary that has more than rules.
func (r *resources) installLexicon(ctx context.Context, glossaryPath string) (string, error) {
	file, _, err := glossary.Read(glossaryPath)
	if err != nil {
		return "", err
	}
	overlays := r.words.Overlays
	if overlay.ChangesLexicon(file) {
		overlays = append(slices.Clip(overlays), glossaryPath)
	}
	return wordnet.Install(ctx, wordnet.Options{Dir: filepath.Join(r.home, "lexicon"), Source: r.words.Source, Overlays: overlays, Progress: r.report})
}

// loadGlossary gathers the terms of every overlay. With none it gives nil, and opens nothing.
func (r *resources) loadGlossary(ctx context.Context) (*glossary.Rules, error) {
	var all []Term
	for _, path := range append(slices.Clip(r.words.Overlays), r.words.Glossary) {
		_, terms, err := glossary.Read(path)
		if err != nil {
			return nil, err
		}
		all = append(all, terms...)
	}
	if len(all) == 0 {
		return nil, nil
	}
	lex, err := r.lexicon.get(ctx)
	if err != nil {
		return nil, err
	}
	return glossary.New(lex, all), nil
}
