package order

import (
	"math/bits"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
)

// traits are the hashed facts of a node from which features are made.
type traits struct {
	relation, tag, lemma uint64
	word                 uint64 // the lemma of a function word, else the tag
	marker               uint64 // the preposition or conjunction of its phrase
	shape                uint64
	length               uint64 // of its phrase, roughly
}

func hash(s string) uint64 { return xxhash.Sum64String(s) }

func mix(values ...uint64) (h uint64) {
	for _, value := range values {
		high, low := bits.Mul64(h^value^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
		h = high ^ low
	}
	return h
}

func (t *Tree) describe(i int) {
	n := &t.Nodes[i]
	n.relation, n.tag, n.lemma = hash(n.Relation), hash(n.XPOS), hash(n.Folded)
	if strings.HasPrefix(n.XPOS, "PRP") { // releases disagree on their lemmas
		n.lemma = mix(n.tag, hash(n.Feats.Get("Person")), hash(n.Feats.Get("Number")), generic.Flag[uint64](strings.HasPrefix(n.Folded, "it")), generic.Flag[uint64](strings.Contains(n.Folded, "sel")))
	}
	switch n.Folded { // and on these
	case "these":
		n.lemma = hash("this")
	case "those":
		n.lemma = hash("that")
	}
	n.word = n.tag
	if !text.Among(" NN NNS NNP NNPS JJ JJR JJS VB VBD VBG VBN VBP VBZ RB CD ADD FW ", n.XPOS) || n.UPOS == "AUX" || n.UPOS == "PART" {
		n.word = mix(n.lemma, n.tag)
	}
	n.shape, n.length = shapeOf(n.Lemma), uint64(bits.Len(uint(n.size*n.size)))
	for _, d := range n.Daughters {
		if daughter := &t.Nodes[d]; text.Among(" case mark cc ", daughter.Relation) {
			n.marker += hash(daughter.Folded)
		}
	}
	n.marker += generic.Flag[uint64](n.wh)
}

// shapeOf tells "1999" from "12" and "10:30", and "Smith" from "J." and "IBM".
func shapeOf(lemma string) (h uint64) {
	var previous rune
	for i, r := range lemma {
		switch {
		case unicode.IsDigit(r):
			r = '0'
		case unicode.IsUpper(r):
			r = 'A'
		case unicode.IsLetter(r):
			r = 'a'
		}
		if r != previous || r == '0' && i < 5 {
			h = mix(h, uint64(r))
		}
		previous = r
	}
	return h
}

// features collects hashes, each marked with the template that made it.
type features []uint32

func (f *features) add(template uint64, values ...uint64) {
	*f = append(*f, uint32(mix(template, mix(values...))))
}

// ItemFeatures appends the features of item i of a group.
func (g *Group) ItemFeatures(to []uint32, i int) []uint32 {
	f, t := features(to), g.tree
	if i == len(g.Nodes) {
		f.add(1)
		return f
	}
	n, it := &t.Nodes[g.Nodes[i]], &g.items[i]
	f.add(2, it.relation)
	f.add(3, it.relation, n.tag)
	f.add(4, generic.Flag[uint64](i == 0), n.tag)
	f.add(5, generic.Flag[uint64](i == 0), n.shape)
	if i == 0 {
		return f // the context says the rest
	}
	f.add(6, n.lemma)
	f.add(7, n.relation, n.word)
	f.add(8, n.length)
	f.add(9, n.relation, n.length)
	f.add(10, n.relation, generic.Flag[uint64](n.wh))
	f.add(11, hash(n.Folded[max(0, len(n.Folded)-2):]), n.tag)
	f.add(12, n.relation, t.Nodes[g.Nodes[0]].tag)
	if n.size > 1 {
		f.add(13, it.opens)
		f.add(14, it.closes)
		f.add(15, n.relation, n.marker)
	}
	for _, d := range n.Daughters[:min(len(n.Daughters), maxBag)] {
		f.add(16, t.Nodes[d].relation)
		f.add(17, t.Nodes[d].relation, t.Nodes[d].word)
	}
	return f
}

// maxBag is the most daughters that describe a node. Longer lists are too rare to learn from.
const maxBag = 12

// ContextFeatures appends the features that all pairs of a group share.
func (g *Group) ContextFeatures(to []uint32) []uint32 {
	f, t := features(to), g.tree
	n := &t.Nodes[g.Nodes[0]]
	f.add(20, n.relation)
	f.add(21, n.tag)
	f.add(22, n.lemma)
	f.add(23, n.relation, n.tag)
	f.add(24, g.mood)
	f.add(25, uint64(min(len(n.Daughters), maxBag)))
	if n.Head >= 0 {
		f.add(26, n.relation, t.Nodes[n.Head].tag)
		f.add(27, t.Nodes[n.Head].relation)
	}
	for _, d := range n.Daughters[:min(len(n.Daughters), maxBag)] {
		f.add(28, t.Nodes[d].relation, generic.Flag[uint64](t.Nodes[d].wh))
		f.add(29, t.Nodes[d].relation, t.Nodes[d].word)
	}
	return f
}

// Slots returns the places in Model.Direct of the features of item a coming before item b.
func (g *Group) Slots(a, b int) (slots [11]uint32) {
	x, y, head := &g.items[a], &g.items[b], &g.tree.Nodes[g.Nodes[0]]
	both := mix(x.relation, y.relation)
	for i, values := range [len(slots)][2]uint64{
		{head.tag, 0}, {x.tag, y.tag}, {x.lemma, 0}, {0, y.lemma}, {x.lemma, y.lemma}, {x.marker, y.marker}, {x.length, y.length},
		{x.closes, y.opens}, {head.relation, g.mood}, {x.shape, y.shape}, {x.word + x.marker, y.word + y.marker},
	} {
		slots[i] = uint32(mix(both+uint64(i), values[0], values[1])) % DirectSlots
	}
	return slots
}
