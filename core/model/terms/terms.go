// Package terms counts the words of each passage of a corpus, which is text or the files that [Kind] makes.
//
//	passages, err := terms.Open(c, cut, report)
//	err = passages.Read(ctx) // choose a vocabulary from passages.Words and passages.Counts
//	matrix, err := passages.Matrix(ctx, termOfWord, terms)
//
// Both give the same passages: text in its own order, and counts in order of title.
package terms

import (
	"context"
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/lsa/logentropy"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// Passages is a corpus cut into passages.
type Passages struct {
	*corpus.Encoded                // after Read; counts give only the Words, Counts and Titles
	Cutting         corpus.Cutting // as asked, or as the counts were cut
	Sources         []pack.Source

	text    *corpus.Corpus
	counted *counted // nil for text
	report  progress.Func
}

// Open finds what a corpus is made from. Counts are cut already, so it warns if cut asks for something else.
func Open(c *corpus.Corpus, cut corpus.Cutting, report progress.Func) (*Passages, error) {
	file, err := counts.Given(kindName, c.Files())
	if err != nil {
		return nil, err
	}
	p := &Passages{Cutting: cut, text: c, report: report}
	if file == nil {
		p.Sources, err = c.Sources()
		return p, err
	}
	words, err := strconv.Atoi(file.Options["passage"])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Files()[0], errNotTerms)
	}
	p.Cutting, p.Sources = corpus.Cutting{Words: words, Unit: corpus.Unit(file.Options["documents"])}, file.Sources
	p.counted = &counted{file: file}
	if cut.Words != words {
		report.Warn("the counts have passages of %d words, and not %d; for those, run `motjuste count terms --passage %[2]d`", words, cut.Words)
	}
	if cut.Unit != "" && cut.Unit != corpus.Guess && cut.Unit != p.Cutting.Unit {
		report.Warn("the counts take %s as documents, and not %s; for those, run `motjuste count terms --documents %[2]s`", p.Cutting.Unit, cut.Unit)
	}
	if held := file.Totals[counts.HeldOut]; cut.KeepHeldOut && held > 0 {
		report.Warn("the counts leave out %d held-out documents; to include them, train on the text", held)
	}
	return p, nil
}

// Read finds the words and the titles.
func (p *Passages) Read(ctx context.Context) (err error) {
	if p.counted != nil {
		p.Encoded, err = p.counted.read(ctx, p.report)
	} else {
		p.Encoded, err = p.text.EncodePassages(ctx, p.Cutting, p.report)
	}
	return err
}

// Matrix is [logentropy.Count], with a row for each of the Titles.
func (p *Passages) Matrix(ctx context.Context, termOf []uint32, terms int) (linalg.Sparse, error) {
	if p.counted != nil {
		return p.counted.matrix(ctx, termOf, terms, p.report)
	}
	return logentropy.Count(ctx, p.Encoded, termOf, terms)
}
