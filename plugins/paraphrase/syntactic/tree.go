package syntactic

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
)

// absent stands for no token.
const absent = -1

// passage is the tokens that a rule sees: a sentence, or two neighbours. It holds what all their parses share.
type passage struct {
	*english
	source string // the whole document
	tokens []text.Token
	words  []word
	kept   []text.Run
	curly  bool // the document's apostrophes are
}

// word is what is known of a token before any parse.
type word struct {
	folded, lemma string
	mark          bool // punctuation or markup
	opens, closes bool // a quote, bracket or emphasis
	mate          int  // the other of the pair
	leads         bool // it starts a sentence or a quotation with a capital
}

func newPassage(en *english, source string, tokens []text.Token, keep text.Phrases) *passage {
	p := &passage{english: en, source: source, tokens: tokens, words: make([]word, len(tokens)), kept: append(keep.Find(tokens), text.Ambiguous(tokens)...)}
	var open []int
	leading := true
	for i, token := range tokens {
		w := &p.words[i]
		w.folded, w.lemma, w.mate = text.Fold(token.Text), strings.ToLower(token.Lemma), absent
		w.mark = token.XPOS != "POS" && !strings.ContainsFunc(token.Text, text.IsAlphanumeric) &&
			(token.UPOS == "PUNCT" || strings.Trim(w.folded, `#*_>-"'()[]`) == "")
		if !w.mark {
			w.leads, leading = leading && text.Capitalised(token.Text), false
			continue
		}
		w.opens, w.closes = p.side(i)
		if last := len(open) - 1; w.closes && last >= 0 && closerOf(p.words[open[last]].folded) == w.folded {
			w.mate, p.words[open[last]].mate, open = open[last], i, open[:last]
		} else if w.opens {
			open = append(open, i)
		}
		leading = leading || text.IsStop(w.folded) ||
			w.opens && isQuote(w.folded) && (p.words[i-1].folded == "," || p.words[i-1].folded == ":")
	}
	return p
}

// side tells whether a mark opens or closes a pair. Straight quotes show it only by their spacing.
func (p *passage) side(i int) (opens, closes bool) {
	switch p.tokens[i].Text {
	case "(", "[", "{", "“", "‘":
		return true, false
	case ")", "]", "}", "”", "’":
		return false, true
	case `"`, "'", "*", "**", "_", "__":
		if i == 0 || p.gap(i) != "" || p.words[i-1].opens {
			return i+1 < len(p.tokens) && p.gap(i+1) == "", false
		}
		return false, true
	}
	return false, false
}

// gap is the white space before token i.
func (p *passage) gap(i int) string { return p.source[p.tokens[i-1].End:p.tokens[i].Start] }

// is reports whether there is a token i and it is the given word.
func (p *passage) is(i int, folded string) bool {
	return 0 <= i && i < len(p.words) && p.words[i].folded == folded
}

func (p *passage) countWords(run text.Run) (n int) {
	for _, w := range p.words[run.From:run.To] {
		if !w.mark {
			n++
		}
	}
	return n
}

// isTitle reports whether The Words Have Capitals Like This, which hide names and mislead the tagger.
func (p *passage) isTitle() bool {
	const longestMinor = len("with")
	titled := 0
	for i, token := range p.tokens {
		switch rest := strings.ContainsFunc(token.Text, unicode.IsLower); {
		case rest && text.Capitalised(token.Text):
			titled++
		case rest && (len(token.Text) > longestMinor || token.UPOS == "VERB" || token.UPOS == "AUX" || token.UPOS == "NOUN") && !p.words[i].mark:
			return false
		}
	}
	return titled > 2
}

func closerOf(opener string) string {
	if at := strings.Index("([{", opener); at >= 0 {
		return ")]}"[at : at+1]
	}
	return opener
}

func isQuote(mark string) bool { return mark == `"` || mark == "'" }

// tree is one parse of a passage.
type tree struct {
	*passage
	parse  text.Parse
	extent []text.Run // from the first to the last word of each subtree
}

func newTree(p *passage, parse text.Parse) *tree {
	t := &tree{passage: p, parse: parse, extent: make([]text.Run, len(p.tokens))}
	for i := range t.extent {
		t.extent[i] = text.Run{From: i, To: i + 1}
	}
	for i, w := range p.words {
		for up := t.head(i); up != absent && !w.mark; up = t.head(up) {
			t.extent[up] = t.extent[up].With(i)
		}
	}
	return t
}

func (t *tree) head(i int) int   { return t.parse.Heads[i] - 1 }
func (t *tree) rel(i int) string { return t.parse.Relations[i] }

// baseRel is a relation without its subtype.
func (t *tree) baseRel(i int) string {
	return text.BaseRelation(t.rel(i))
}

// child returns the first dependent of i that passes, or absent.
func (t *tree) child(i int, passes func(int) bool) int {
	for c := t.extent[i].From; c < t.extent[i].To; c++ {
		if t.head(c) == i && passes(c) {
			return c
		}
	}
	return absent
}

// childBy returns the first dependent of i in any of the relations or their subtypes, or absent.
func (t *tree) childBy(i int, rels ...string) int {
	return t.child(i, func(c int) bool { return slices.Contains(rels, t.baseRel(c)) })
}

func (t *tree) has(i int, rels ...string) bool { return t.childBy(i, rels...) != absent }

// subtree returns the tokens under i but not under the others. It fails if those would leave a hole.
func (t *tree) subtree(i int, without []int) (text.Run, bool) {
	run := t.extent[i]
	if len(without) > 0 {
		run = text.Run{From: i, To: i + 1}
		for j := t.extent[i].From; j < t.extent[i].To; j++ {
			if !t.words[j].mark && !slices.ContainsFunc(without, func(w int) bool { return t.extent[w].Has(j) }) {
				run = run.With(j)
			}
		}
		if slices.ContainsFunc(without, func(w int) bool { return run.Has(w) }) {
			return run, false
		}
	}
	for j := run.From; j < run.To; j++ {
		if mate := t.words[j].mate; mate != absent {
			run = run.With(mate)
		}
	}
	// Marks around a phrase are part of it, but a clause is rewritten inside its quotes.
	for t.head(i) != absent && !t.has(i, "nsubj", "expl") && run.From > 0 {
		mate := t.words[run.From-1].mate
		if mate < run.To || t.countWords(text.Run{From: run.To, To: mate}) > 0 {
			break
		}
		run = text.Run{From: run.From - 1, To: mate + 1}
	}
	return run, true
}

// operator is the first verb of the clause that i heads, which shows its tense.
func (t *tree) operator(i int) int {
	if first := t.childBy(i, "aux", "cop"); first != absent {
		return first
	}
	return i
}

// verbGroup runs from the first auxiliary of i to i.
func (t *tree) verbGroup(i int) text.Run { return text.Run{From: min(t.operator(i), i), To: i + 1} }

// clause returns the head of the smallest clause that holds i.
func (t *tree) clause(i int) int {
	for t.head(i) != absent && !t.has(i, "nsubj", "csubj", "expl") {
		if rel := t.baseRel(i); rel == "advcl" || rel == "acl" || rel == "conj" && t.tokens[i].UPOS == "VERB" {
			break
		}
		i = t.head(i)
	}
	return i
}

// endsInAside reports whether a run of i's subtree ends in a part that a comma opens: "Ann, our guide".
func (t *tree) endsInAside(i int, run text.Run) bool {
	for j := run.To - 1; j != absent && j != i && run.Has(j); j = t.head(j) {
		if from := t.extent[j].From; from > run.From && t.is(from-1, ",") && t.rel(j) != "conj" && t.head(j) < j {
			return true
		}
	}
	return false
}

// joined is the parse of two sentences as one tree, with the second root a "next" dependent of the first.
func joined(first, second text.Parse) text.Parse {
	both := text.Parse{
		Heads: slices.Concat(first.Heads, second.Heads), Relations: slices.Concat(first.Relations, second.Relations),
		Score: first.Score + second.Score,
	}
	for i := len(first.Heads); i < len(both.Heads); i++ {
		if both.Heads[i] == 0 {
			both.Heads[i], both.Relations[i] = slices.Index(first.Heads, 0)+1, nextRelation
		} else {
			both.Heads[i] += len(first.Heads)
		}
	}
	return both
}

// nextRelation links the roots of two sentences.
const nextRelation = "next"
