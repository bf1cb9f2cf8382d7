package core

import (
	"context"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/counts"
)

// Counting names the text to count and the file to write. Either may be "-", for a standard stream.
type Counting struct {
	Training
	Memory int64 // bytes; 0 means counts.DefaultMemory
}

// Windows is the kind for [Workbench.Count] that counts pairs of words up to window tokens apart, and the lexicon's phrases.
func (w *Workbench) Windows(ctx context.Context, window int) (counts.Kind, error) {
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return counts.Kind{}, err
	}
	kind, err := windows.Kind(window, cooc.PhrasesOf(lex))
	if err != nil {
		err = RequestError{err}
	}
	return kind, err
}

// Count writes the counts of a corpus within a memory limit, and resumes a count that was interrupted.
func (w *Workbench) Count(ctx context.Context, kind counts.Kind, c Counting) error {
	if len(c.Corpus) == 0 || c.Out == "" {
		return wrongRequest("counting needs a corpus and a file to write")
	}
	return counts.Count(ctx, kind, c.Corpus, c.Out, counts.Options{Memory: c.Memory, Progress: w.report.In(ctx)})
}
