package corpus

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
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
	return c.encode(ctx, c.Units(cut, report), func(e *encoder, doc Document) { e.addPassages(doc, cut.Words) }, report)
}

func (e *encoder) addPassages(doc Document, size int) {
	start, firstSentence := len(e.IDs), len(e.SentenceEnds)
	ends := doc.Cut(&e.splitter, size, e.addSentence)
	if len(ends) == 0 {
		e.IDs, e.SentenceEnds = e.IDs[:start], e.SentenceEnds[:firstSentence]
		return
	}
	title := doc.Label()
	for _, end := range ends {
		e.DocumentEnds, e.SentenceEnds, e.Titles = append(e.DocumentEnds, start+end), append(e.SentenceEnds, start+end), append(e.Titles, title)
	}
	slices.Sort(e.SentenceEnds[firstSentence:])
	e.SentenceEnds = e.SentenceEnds[:firstSentence+len(slices.Compact(e.SentenceEnds[firstSentence:]))]
}

// Cut gives visit each sentence, and returns how many tokens precede the end of each passage
// of about size words. A document with no words has no passages.
func (d Document) Cut(splitter *text.Splitter, size int, visit func([]text.Token)) []int {
	var length, words int
	var sentenceEnds, paragraphEnds []int
	for tokens, last := range d.sentences(splitter.Split) {
		visit(tokens)
		for i := range tokens {
			if first, _ := utf8.DecodeRuneInString(tokens[i].Text); unicode.IsLetter(first) || unicode.IsDigit(first) {
				words++
			}
		}
		length += len(tokens)
		if sentenceEnds = append(sentenceEnds, length); last {
			paragraphEnds = append(paragraphEnds, length)
		}
	}
	if words == 0 {
		return nil
	}
	passages := 1
	if size > 0 {
		passages = max(1, (words+size/2)/size)
	}
	ends := make([]int, passages)
	for i := range ends {
		// Cuts stray by less than half a passage, so they keep their order.
		end, step := length*(i+1)/passages, length/passages
		if near, ok := nearest(paragraphEnds, end, step/3); ok {
			end = near
		} else if near, ok := nearest(sentenceEnds, end, (step-1)/2); ok {
			end = near
		}
		ends[i] = end
	}
	return ends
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

// Label is the title of the document's passages.
func (d Document) Label() string {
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
