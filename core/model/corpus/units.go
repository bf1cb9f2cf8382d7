package corpus

import (
	"cmp"
	"iter"
	"strings"

	"github.com/motjuste/motjuste/internal/progress"
)

// Unit is what counts as a document in a text file. In JSON Lines it is always a record.
type Unit string

// The units of a text file.
const (
	// Guess takes each of ten or more files as a document. Of fewer, a list with few
	// blank lines has a document a line, and prose is one document, unless it is too
	// short to give many passages or is to be kept whole: then each paragraph is one.
	Guess      Unit = "auto"
	Lines      Unit = "lines"
	Paragraphs Unit = "paragraphs" // set apart by blank lines
	Files      Unit = "files"
)

const (
	manyFiles    = 10
	manyPassages = 50
)

// Units yields the documents, with text files divided as cut says.
func (c *Corpus) Units(cut Cutting, report progress.Func) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		asked := cmp.Or(cut.Unit, Guess)
		if asked == Guess && len(c.files) >= manyFiles {
			asked = Files
		}
		unit, file := asked, ""
		for doc, err := range c.Documents() {
			doc.HeldOut = doc.HeldOut && !cut.KeepHeldOut
			if asked == Guess && doc.File != "" && doc.File != file {
				unit, file = guessUnit(doc.Text, cut.Words), doc.File
				report.Step("taking "+string(unit)+" as documents", 0, 0)
			}
			if doc.File == "" || unit == Files {
				if !yield(doc, err) {
					return
				}
				continue
			}
			for lines := range paragraphs(doc.Text) {
				if unit == Paragraphs {
					lines = []string{strings.Join(lines, "\n")}
				}
				for _, line := range lines {
					if !yield(Document{Text: line}, nil) {
						return
					}
				}
			}
		}
	}
}

// guessUnit judges a file by its start.
func guessUnit(start string, passageWords int) Unit {
	var blocks, lines, unwrapped, words int
	for block := range paragraphs(start) {
		blocks, lines, unwrapped = blocks+1, lines+len(block), unwrapped+len(unwrap(block))
		for _, line := range block {
			words += strings.Count(line, " ") + 1
		}
	}
	wrapped, short := 4*unwrapped < 3*lines, passageWords == 0 || words < manyPassages*passageWords
	switch {
	case !wrapped && (short || lines >= 2*blocks):
		return Lines
	case short && blocks > 1:
		return Paragraphs
	}
	return Files
}
