package guard

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
)

// wording is a document as one run of tokens.
type wording struct {
	doc    text.Document
	tokens []text.Token
	folded []string
	counts map[string]int // of folded
}

func read(doc text.Document) *wording {
	w := &wording{doc: doc, tokens: doc.Tokens()}
	w.folded = make([]string, len(w.tokens))
	w.counts = make(map[string]int, len(w.tokens))
	for i, token := range w.tokens {
		w.folded[i] = text.Fold(token.Text)
		w.counts[w.folded[i]]++
	}
	return w
}

// part returns the wording of some of its sentences.
func (w *wording) part(sentences []text.Sentence) *wording {
	if len(w.doc.Sentences) == 1 && len(sentences) == 1 { // its tokens are then the sentence's own
		return w
	}
	return read(text.Document{Text: w.doc.Text, Sentences: sentences})
}

// minus lists the tokens whose folded form other has fewer of.
func (w *wording) minus(other *wording) (positions []int) {
	for i, form := range w.folded {
		if w.counts[form] > other.counts[form] {
			positions = append(positions, i)
		}
	}
	return positions
}

// at returns a folded token, or "" beyond either end.
func (w *wording) at(i int) string {
	if i < 0 || i >= len(w.folded) {
		return ""
	}
	return w.folded[i]
}

// span returns the text of tokens from up to and including to.
func (w *wording) span(from, to int) string {
	return w.doc.Text[w.tokens[from].Start:w.tokens[to].End]
}

// fact is something that a paraphrase must say as often as its source does.
type fact struct {
	value string // equal for two ways to write one thing; "" for no fact
	text  string // as written
}

// facts lists what each token states.
func (w *wording) facts(state func(w *wording, i int) fact) (facts []fact) {
	for i := range w.tokens {
		if f := state(w, i); f.value != "" {
			facts = append(facts, f)
		}
	}
	return facts
}

// differ returns the first fact of a kind that the candidate loses and the first that it gains, as written.
func (c *change) differ(kind string, state func(w *wording, i int) fact) (lost, gained string) {
	before, known := c.stated[kind]
	if !known {
		before = c.before.facts(state)
		c.stated[kind] = before
	}
	after := c.after.facts(state)
	if slices.Equal(before, after) {
		return "", ""
	}
	return firstMissing(before, after), firstMissing(after, before)
}

func firstMissing(wanted, found []fact) string {
	left := map[string]int{}
	for _, f := range found {
		left[f.value]++
	}
	for _, f := range wanted {
		if left[f.value]--; left[f.value] < 0 {
			return f.text
		}
	}
	return ""
}
