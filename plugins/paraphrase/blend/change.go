package blend

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/distance"
)

// change is a proposal as the search uses it: new words for a run of the passage's tokens.
type change struct {
	*proposal
	from, to int
	words    []word   // never empty
	brings   []string // the longer words that it adds, in lower case
	moved    int      // words changed or moved
	reworded int      // of those, the new ones
	padding  int      // words that it adds, less one
	anchored bool     // it suits its own place alone: it changes a mark, or makes a phrase of an adverb
	luck     float64  // what the seed adds to its appeal
	alone    float64  // its appeal as the only change
	checked  bool     // by the guards, alone or in a draft that they passed
	banned   bool
}

// change reads a proposal. It fails for one that changes no token, or text outside the passage.
func (p *passage) change(from *proposal) (*change, bool) {
	edits := shifted(from.edits, -p.offset)
	rewritten, err := text.Apply(p.doc.Text, edits)
	if err != nil {
		return nil, false
	}
	words := p.trace(rewritten, edits)
	same := func(a, b word) bool { return a.source == b.source && a.text == b.text && a.gap == b.gap }
	head, tail, shorter := 0, 0, min(len(words), len(p.words))
	for head < shorter && same(words[head], p.words[head]) {
		head++
	}
	for head+tail < shorter && same(words[len(words)-1-tail], p.words[len(p.words)-1-tail]) {
		tail++
	}
	if len(words) == 0 || head == len(words) && head == len(p.words) {
		return nil, false
	}
	if head+tail == shorter { // words only come or go, which is right only between these neighbours
		head, tail = max(0, head-1), max(0, tail-1)
	}
	c := &change{proposal: from, from: head, to: len(p.words) - tail, words: words[head : len(words)-tail]}
	for i, w := range c.words {
		c.words[i].id = p.model.Word(w.text)
		if w.source == fresh && len(w.text) > len("the") {
			c.brings = append(c.brings, strings.ToLower(w.text))
		}
	}
	if c.swap != nil {
		c.brings = append(c.brings, c.swap.NewLemma())
	}
	c.anchored = slices.ContainsFunc(c.words, isMark) || slices.ContainsFunc(p.words[c.from:c.to], isMark) ||
		p.tokens[c.from].UPOS == "ADV" && c.to == c.from+1 && len(c.words) > 1
	c.padding = max(0, countWords(c.words)-countWords(p.words[c.from:c.to])-1)
	c.moved = editDistance(p.words[c.from:c.to], c.words)
	c.reworded = min(c.moved, countWords(slices.DeleteFunc(slices.Clone(c.words), func(w word) bool { return w.source != fresh })))
	return c, true
}

func shifted(edits []sdk.Edit, by int) []sdk.Edit {
	edits = slices.Clone(edits)
	for i := range edits {
		edits[i].Start += by
		edits[i].End += by
	}
	return edits
}

// trace splits what edits have made of the passage, and finds which of its words are the source's.
func (p *passage) trace(rewritten string, edits []sdk.Edit) []word {
	tokens := text.Split(rewritten).Tokens()
	words, placed := make([]word, len(tokens)), make([]bool, len(p.tokens))
	done, shift, old := 0, 0, 0
	for i, token := range tokens {
		words[i] = word{gap: rewritten[done:token.Start], text: token.Text, source: fresh}
		done = token.End
		for len(edits) > 0 && edits[0].Start+shift+len(edits[0].Text) <= token.Start {
			shift += len(edits[0].Text) - (edits[0].End - edits[0].Start)
			edits = edits[1:]
		}
		if len(edits) > 0 && edits[0].Start+shift < token.End {
			continue
		}
		for old < len(p.tokens) && p.tokens[old].Start+shift < token.Start {
			old++
		}
		if old < len(p.tokens) && p.tokens[old].Start+shift == token.Start && p.tokens[old].Text == token.Text {
			words[i].source, placed[old] = int32(old), true
		}
	}
	for p.placeLongestRun(words, placed) {
	}
	return words
}

// placeLongestRun finds the longest run of new words that the source has lost elsewhere, and marks it as moved.
func (p *passage) placeLongestRun(words []word, placed []bool) (found bool) {
	at, from, longest := 0, 0, 0
	for i := range words {
		for j := 0; j < len(placed) && words[i].source == fresh; j++ {
			n := 0
			for i+n < len(words) && j+n < len(placed) && words[i+n].source == fresh && !placed[j+n] && strings.EqualFold(words[i+n].text, p.words[j+n].text) {
				n++
			}
			if n > longest {
				at, from, longest = i, j, n
			}
		}
	}
	for n := range longest {
		words[at+n].source, placed[from+n] = int32(from+n), true
	}
	return longest > 0
}

// editDistance counts the words to insert, delete or replace between a and b, whatever their case and marks.
func editDistance(a, b []word) int {
	words := func(all []word) []word { return slices.DeleteFunc(slices.Clone(all), isMark) }
	return distance.Edits(words(a), words(b), func(a, b word) bool { return strings.EqualFold(a.text, b.text) })
}

// clashes reports whether two changes that could both be made should not be: they bring
// in the same word, or they reword neighbours, each of which was judged beside the old other.
func (c *change) clashes(other *change) bool {
	if slices.ContainsFunc(c.brings, func(w string) bool { return slices.Contains(other.brings, w) }) {
		return true
	}
	touch := c.to == other.from && c.words[len(c.words)-1].source == fresh && other.words[0].source == fresh ||
		other.to == c.from && other.words[len(other.words)-1].source == fresh && c.words[0].source == fresh
	return touch && (c.style == 0 || other.style == 0)
}
