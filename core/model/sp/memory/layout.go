package memory

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
)

const (
	sampledBytes       = 64 << 10 // from the start of a document, to tell its layout
	paragraphSentences = 3        // a line of fewer may be a question and its answer
	shortestWrapped    = 40       // bytes in a line that was broken to fit a page
)

// isRunningText tells prose from a list of one trace a line. Prose is a record of
// several lines, or has most of its text in lines that are paragraphs, or often runs
// on from one line to the next in the middle of a sentence.
func isRunningText(doc corpus.Document) bool {
	if doc.File == "" && strings.Contains(doc.Text, "\n") {
		return true
	}
	sample := doc.Text[:min(len(doc.Text), sampledBytes)]
	var splitter text.Splitter
	lines, runOn, inParagraphs, open := 0, 0, 0, false
	for line := range strings.Lines(sample) {
		if line = strings.TrimSpace(line); line == "" {
			open = false
			continue
		}
		lines++
		if len(splitter.Split(line).Sentences) >= paragraphSentences {
			inParagraphs += len(line)
		}
		first, _ := utf8.DecodeRuneInString(line)
		if open && unicode.IsLower(first) {
			runOn++
		}
		// Only in a sentence that began with a capital is a small letter a sign of anything.
		began := unicode.IsUpper(first) || open || strings.Contains(line, ". ")
		open = began && len(line) >= shortestWrapped && !text.EndsInStop(line)
	}
	return 2*inParagraphs > len(sample) || 4*runOn > lines
}
