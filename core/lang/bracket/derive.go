package bracket

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// A head takes in its dependants from the lowest height up, and each height that it passes is a phrase.
const (
	baseHeight    = 1000 * (iota + 1) // [the old dog], flat
	postHeight                        // [[the dog] [in the yard]]
	markedHeight                      // [in [the yard]]
	verbHeight                        // [saw [the dog] today], [is [a dog]]
	helperHeight                      // [has [seen it]], [to [see it]]
	clauseHeight                      // [then she [saw it]]
	frontedHeight                     // [that [she saw it]], [what [she saw]]

	coordinated = 500 // above a height: [[saw it] and [took it]]
	undecided   = 0   // an adverb joins the phrase of the next word out: [has not [seen it]]
)

// IsWord is false of punctuation and currency signs, which are in no phrase.
func IsWord(token text.Token) bool { return token.UPOS != "PUNCT" && isWordTag(token.XPOS) }

// Derive gives the phrases that the Penn Treebank would see in a parse, which must be a tree over the
// tokens. A phrase that a crossing arc leaves with a hole is left out.
func Derive(tokens []text.Token, parse text.Parse) Tree { return derive(tokens, parse, false) }

// DeriveNested is Derive with the phrases inside compounds too: [[lung cancer] deaths].
func DeriveNested(tokens []text.Token, parse text.Parse) Tree { return derive(tokens, parse, true) }

func derive(tokens []text.Token, parse text.Parse, nested bool) Tree {
	d := deriver{nested: nested, tokens: tokens, parse: parse, children: make([][]int, len(tokens)+1), own: make([]extent, len(tokens))}
	var words []string
	for i, token := range tokens {
		d.children[parse.Heads[i]] = append(d.children[parse.Heads[i]], i)
		if IsWord(token) {
			d.own[i] = extent{Span{len(words), len(words) + 1}, 1}
			words = append(words, token.Text)
		}
	}
	for _, root := range d.children[0] {
		d.project(root)
	}
	return New(words, d.spans)
}

// extent is the smallest span around some words.
type extent struct {
	Span
	words int
}

func (e extent) with(other extent) extent {
	if e.words == 0 || other.words == 0 {
		return cmp.Or(e, other)
	}
	return extent{Span{min(e.Start, other.Start), max(e.End, other.End)}, e.words + other.words}
}

type deriver struct {
	tokens   []text.Token
	parse    text.Parse
	children [][]int // of token i at i+1
	own      []extent
	spans    []Span
	nested   bool
}

type dependant struct{ token, height int }

func (d *deriver) relation(i int) string {
	return text.BaseRelation(d.parse.Relations[i])
}

func (d *deriver) is(i int, relations ...string) bool {
	return slices.Contains(relations, d.relation(i))
}

func (d *deriver) has(head int, relations ...string) bool {
	return slices.ContainsFunc(d.children[head+1], func(i int) bool { return d.is(i, relations...) })
}

func (d *deriver) isVerb(i int) bool { return d.tokens[i].UPOS == "VERB" || d.tokens[i].UPOS == "AUX" }

func (d *deriver) isGraded(i int) bool { return d.tokens[i].UPOS == "ADJ" || d.tokens[i].UPOS == "ADV" }

func (d *deriver) isSubject(i int) bool { return d.is(i, "nsubj", "csubj", "expl") }

func (d *deriver) isTo(i int) bool { return d.is(i, "mark") && d.tokens[i].UPOS == "PART" }

// isFronted is true of "what" and of "which dog".
func (d *deriver) isFronted(i int) bool {
	asks := func(i int) bool { return strings.HasPrefix(d.tokens[i].XPOS, "W") }
	return asks(i) || d.is(i, "obj", "obl", "advmod") && slices.ContainsFunc(d.children[i+1], asks)
}

// project records the phrases of a head and of all below it, and returns their words.
func (d *deriver) project(head int) extent {
	var left, right []int
	var outside extent // a conjunction stands between the conjuncts, in neither
	for _, i := range d.children[head+1] {
		switch {
		case d.is(i, "punct"), d.is(i, "cc") && i < head && d.is(head, "conj"):
			outside = outside.with(d.project(i))
		case i < head:
			left = append(left, i)
		default:
			right = append(right, i)
		}
	}
	slices.Reverse(left)
	dependants := append(d.leftHeights(head, left), d.rightHeights(head, right)...)
	slices.SortStableFunc(dependants, func(a, b dependant) int { return a.height - b.height })
	phrase, flat := d.own[head], d.is(head, "compound") && !d.nested || d.is(head, "flat", "fixed", "goeswith", "case", "mark")
	for k, dep := range dependants {
		phrase = phrase.with(d.project(dep.token))
		if closes := k+1 == len(dependants) || dependants[k+1].height > dep.height; closes && !flat && phrase.words == phrase.End-phrase.Start {
			d.spans = append(d.spans, phrase.Span)
		}
	}
	return phrase.with(outside)
}

// leftHeights places the dependants before a head, given from the nearest outwards.
func (d *deriver) leftHeights(head int, left []int) []dependant {
	placed := make([]dependant, len(left))
	reached, waiting, afterSubject := baseHeight, 0, false
	settle := func(end int) {
		for ; waiting < end; waiting++ {
			placed[waiting] = dependant{left[waiting], reached}
		}
	}
	for k, i := range left {
		height, opens := d.leftHeight(head, i)
		switch {
		case height == undecided && afterSubject:
			settle(k + 1)
		case height == undecided, height == baseHeight && d.is(i, "advmod") && waiting < k:
		default:
			if inverted := afterSubject && d.is(i, "aux", "cop"); opens && !inverted {
				reached++
			}
			reached, afterSubject = max(reached, height), d.isSubject(i)
			settle(k + 1)
		}
	}
	if d.isVerb(head) || reached > baseHeight {
		reached = max(reached, clauseHeight)
	}
	settle(len(left))
	return placed
}

// leftHeight also says whether the dependant starts a phrase of its own around the rest.
func (d *deriver) leftHeight(head, i int) (height int, opens bool) {
	switch {
	case d.isSubject(i):
		return clauseHeight, true
	case d.is(i, "aux"), d.isTo(i):
		return helperHeight, true
	case d.is(i, "cop"):
		return verbHeight, true
	case d.is(i, "case"):
		return markedHeight, true
	case d.is(i, "mark"), d.isFronted(i) && d.has(head, "nsubj", "expl", "mark") && !d.is(i, "det", "nmod"):
		return frontedHeight, true
	case d.is(i, "det", "amod", "compound", "nummod", "nmod", "flat", "goeswith"):
		return baseHeight, false
	case d.is(i, "advmod") && d.isGraded(head) && d.tokens[i].UPOS != "PART": // "very", but not "not"
		return baseHeight, false
	}
	return undecided, false
}

// rightHeights places the dependants after a head.
func (d *deriver) rightHeights(head int, right []int) []dependant {
	placed, reached := make([]dependant, len(right)), baseHeight
	expletive, copular := d.has(head, "expl"), d.has(head, "cop")
	for k, i := range right {
		height := postHeight
		switch {
		case d.is(i, "flat", "fixed", "goeswith", "compound", "nummod", "case") && !d.isVerb(head):
			height = baseHeight
		case d.is(i, "conj"):
			height = d.conjunctHeight(i)
		case d.is(i, "parataxis", "list"):
			height = clauseHeight + coordinated
		case d.is(i, "discourse", "vocative"), d.isSubject(i) && !expletive:
			height = clauseHeight
		case d.isVerb(head), copular && d.is(i, "advcl", "advmod", "csubj", "cop"), copular && d.is(i, "obl") && !d.isGraded(head):
			height = verbHeight
		case d.isGraded(head) && d.is(i, "obl", "xcomp", "ccomp", "advmod"):
			height = baseHeight
		}
		reached = max(reached, height)
		placed[k] = dependant{i, reached}
	}
	return placed
}

// conjunctHeight is just above all that the conjunct has of its own; what it lacks, it shares.
func (d *deriver) conjunctHeight(conjunct int) int {
	height := 0
	if d.isVerb(conjunct) {
		height = verbHeight
	}
	for _, i := range d.children[conjunct+1] {
		if !d.is(i, "cc", "punct") {
			own, _ := d.leftHeight(conjunct, i)
			height = max(height, postHeight, own)
		}
	}
	if height == 0 {
		return baseHeight // [the cats and dogs]
	}
	return height + coordinated
}
