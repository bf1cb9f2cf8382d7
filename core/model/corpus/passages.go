package corpus

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/internal/progress"
)

// Cutting says how a corpus becomes passages.
type Cutting struct {
	Words       int  // in a passage, roughly; 0 keeps documents whole
	Unit        Unit // what a document is in a text file; empty for Guess
	KeepHeldOut bool // train on every document
}

// EncodePassages is Encode with a passage in place of each document.
//
// A document is cut into passages of about equal length, as many as bring them
// nearest to cut.Words, so a short one stays whole. A cut falls at the end of a
// paragraph if one is near, else at the end of a sentence, else between words.
//
// A passage's title is its document's title, id or file name, or else its first words.
func (c *Corpus) EncodePassages(ctx context.Context, cut Cutting, report progress.Func) (*Encoded, error) {
	return c.encode(ctx, c.units(cut, report), func(e *encoder, doc Document) { e.addPassages(doc, cut.Words) }, report)
}

func (e *encoder) addPassages(doc Document, size int) {
	start, firstSentence, words := len(e.IDs), len(e.SentenceEnds), 0
	var paragraphEnds []int
	for tokens, last := range doc.sentences(e.splitter.Split) {
		e.addSentence(tokens)
		for i := range tokens {
			if first, _ := utf8.DecodeRuneInString(tokens[i].Text); unicode.IsLetter(first) || unicode.IsDigit(first) {
				words++
			}
		}
		if last {
			paragraphEnds = append(paragraphEnds, len(e.IDs))
		}
	}
	if words == 0 {
		e.IDs, e.SentenceEnds = e.IDs[:start], e.SentenceEnds[:firstSentence]
		return
	}
	passages, title := 1, doc.label()
	if size > 0 {
		passages = max(1, (words+size/2)/size)
	}
	for length, n := len(e.IDs)-start, 1; n <= passages; n++ {
		// Cuts stray by less than half a passage, so they keep their order.
		end, step := start+length*n/passages, length/passages
		if near, ok := nearest(paragraphEnds, end, step/3); ok {
			end = near
		} else if near, ok := nearest(e.SentenceEnds[firstSentence:], end, (step-1)/2); ok {
			end = near
		}
		e.DocumentEnds, e.Titles = append(e.DocumentEnds, end), append(e.Titles, title)
	}
	e.SentenceEnds = append(e.SentenceEnds, e.DocumentEnds[len(e.DocumentEnds)-passages:]...)
	slices.Sort(e.SentenceEnds[firstSentence:])
	e.SentenceEnds = e.SentenceEnds[:firstSentence+len(slices.Compact(e.SentenceEnds[firstSentence:]))]
}

// nearest returns the one of the rising ends that is closest to target, and whether it is within reach.
func nearest(ends []int, target, reach int) (int, bool) {
	i, _ := slices.BinarySearch(ends, target)
	if i == len(ends) || i > 0 && target-ends[i-1] < ends[i]-target {
		i--
	}
	if i < 0 {
		return 0, false
	}
	return ends[i], max(ends[i]-target, target-ends[i]) <= reach
}

func (d Document) label() string {
	const wordsShown = 8
	if name := cmp.Or(d.Title, d.ID); name != "" {
		return name
	}
	if d.File != "" {
		return filepath.Base(d.File)
	}
	var words []string
	for word := range strings.FieldsSeq(d.Text) {
		if len(words) == wordsShown {
			return strings.Join(words, " ") + " …"
		}
		words = append(words, word)
	}
	return strings.Clone(strings.Join(words, " "))
}
