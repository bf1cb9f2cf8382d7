package terms

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"iter"
	"strconv"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
)

const (
	kindName  = "terms"
	keyWidth  = 3
	titlePart = "0"
)

// Kind counts the forms in each passage of about so many words. A key is a document, the number of
// one of its passages, and a form. Passage 0 has the title instead, and counts the document's copies.
//
// A document is named by a digest of its title and text, which does not depend on its id or on the
// part of the corpus that holds it. For that reason too, the unit is not guessed from the files.
func Kind(words int, unit corpus.Unit) (counts.Kind, error) {
	if words < 0 {
		return counts.Kind{}, fmt.Errorf("a passage cannot have %d words; give 0 to keep documents whole", words)
	}
	if unit != corpus.Files && unit != corpus.Paragraphs && unit != corpus.Lines {
		return counts.Kind{}, fmt.Errorf("the documents of a text file cannot be %q; choose files, paragraphs or lines", unit)
	}
	return counts.Kind{
		Name: kindName, Width: keyWidth, Options: map[string]string{"passage": strconv.Itoa(words), "documents": string(unit)},
		Read: func(c *corpus.Corpus) iter.Seq2[corpus.Document, error] {
			return c.Units(corpus.Cutting{Unit: unit}, nil)
		},
		NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			return (&counter{table: table, words: words}).add, nil
		},
	}, nil
}

type counter struct {
	table    *counts.Table
	words    int
	splitter text.Splitter
	forms    []counts.Word
}

func (c *counter) add(doc corpus.Document) error {
	c.forms = c.forms[:0]
	ends := doc.Cut(&c.splitter, c.words, func(tokens []text.Token) {
		for i := range tokens {
			c.forms = append(c.forms, c.table.Word(text.Fold(tokens[i].Text)))
		}
	})
	if len(ends) == 0 {
		return nil
	}
	title := doc.Label()
	digest := sha256.Sum256(fmt.Appendf(nil, "%q%s", title, doc.Text))
	name, start := c.table.Word(hex.EncodeToString(digest[:sha256.Size/2])), 0
	c.table.Add(name, c.table.Word(titlePart), c.table.Word(title))
	for i, end := range ends {
		part := c.table.Word(strconv.Itoa(i + 1))
		for _, form := range c.forms[start:end] {
			c.table.Add(name, part, form)
		}
		start = end
	}
	c.table.Total("passages", int64(len(ends)))
	c.table.Total("tokens", int64(len(c.forms)))
	return nil
}
