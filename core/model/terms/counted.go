package terms

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/progress"
)

const batchTokens = 1 << 20

var (
	errNotTerms = errors.New("the counts are not as `motjuste count terms` writes them; count again")
	errChanged  = errors.New("the counts changed while they were read; train again")
)

// counted reads counts in two passes, so that only the vocabulary and the matrix are ever in memory.
type counted struct {
	file    *counts.File
	forms   corpus.Numbering
	places  []uint32 // of each form in the Words
	byTitle []int    // the place in the file of each of the Titles
}

// document has the tokens of each passage, in no useful order.
type document struct {
	name     []byte
	title    string
	copies   int64
	passages [][]uint32
}

func (c *counted) read(ctx context.Context, report progress.Func) (*corpus.Encoded, error) {
	var totals []int64
	var titles []string
	err := c.each(ctx, "reading counts", report, func(title string, tokens []uint32) error {
		titles, totals = append(titles, title), append(totals, make([]int64, len(c.forms.Words)-len(totals))...)
		for _, form := range tokens {
			totals[form]++
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(titles) == 0 {
		return nil, errors.New("the counts have no passage to train on; count files that hold some text")
	}
	var text *corpus.Encoded
	text, c.places = corpus.Rank(c.forms.Words, totals)
	c.byTitle = make([]int, len(titles))
	for i := range c.byTitle {
		c.byTitle[i] = i
	}
	slices.SortFunc(c.byTitle, func(a, b int) int { return cmp.Or(strings.Compare(titles[a], titles[b]), a-b) })
	text.Titles = pick(titles, c.byTitle)
	return text, nil
}

func (c *counted) matrix(ctx context.Context, termOfWord []uint32, terms int, report progress.Func) (linalg.Sparse, error) {
	termOf := pick(termOfWord, c.places)
	rows := make([]linalg.SparseRow, 0, len(c.byTitle))
	var batch corpus.Encoded
	flush := func() error {
		if len(c.forms.Words) > len(termOf) {
			return errChanged
		}
		m, err := logentropy.Count(ctx, &batch, termOf, terms)
		rows, batch.IDs, batch.DocumentEnds = append(rows, m.Rows...), batch.IDs[:0], batch.DocumentEnds[:0]
		return err
	}
	err := c.each(ctx, "filling the matrix", report, func(_ string, tokens []uint32) error {
		batch.IDs = append(batch.IDs, tokens...)
		if batch.DocumentEnds = append(batch.DocumentEnds, len(batch.IDs)); len(batch.IDs) < batchTokens {
			return nil
		}
		return flush()
	})
	if err == nil {
		err = flush()
	}
	if err == nil && len(rows) != len(c.byTitle) {
		err = errChanged
	}
	if err != nil {
		return linalg.Sparse{}, err
	}
	return linalg.Sparse{Rows: pick(rows, c.byTitle), Cols: terms}, nil
}

// each visits the passages of every copy of every document.
func (c *counted) each(ctx context.Context, stage string, report progress.Func, visit func(title string, tokens []uint32) error) error {
	const reportEvery = 1 << 12
	var doc document
	var done int64
	finish := func() error {
		for range doc.copies {
			for _, tokens := range doc.passages {
				if err := visit(doc.title, tokens); err != nil {
					return err
				}
				if done++; done%reportEvery == 0 {
					report.Step(stage, done, c.file.Totals["passages"])
				}
			}
		}
		return nil
	}
	var key [][]byte
	for entry, err := range c.file.Entries(ctx) {
		if err != nil {
			return err
		}
		if key = entry.Key.Words(key[:0]); len(key) != keyWidth {
			return errNotTerms
		}
		if string(key[1]) == titlePart {
			err = finish()
			doc = document{append(doc.name[:0], key[0]...), string(key[2]), entry.Count, doc.passages[:0]}
		} else {
			err = doc.add(key, c.forms.Number(string(key[2])), entry.Count)
		}
		if err != nil {
			return err
		}
	}
	return finish()
}

// add takes a form's count in all the copies of a passage.
func (d *document) add(key [][]byte, form uint32, count int64) error {
	part, err := strconv.Atoi(string(key[1]))
	if err != nil || part < 1 || d.copies < 1 || !bytes.Equal(key[0], d.name) {
		return errNotTerms
	}
	for n := len(d.passages); n < part; n++ {
		d.passages = slices.Grow(d.passages, 1)[:n+1]
		d.passages[n] = d.passages[n][:0] // an earlier document's memory
	}
	for ; count > 0; count -= d.copies {
		d.passages[part-1] = append(d.passages[part-1], form)
	}
	return nil
}

func pick[T any, P int | uint32](from []T, places []P) []T {
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = from[place]
	}
	return picked
}
