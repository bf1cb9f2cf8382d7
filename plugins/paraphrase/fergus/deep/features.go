package deep

import (
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// hashes are the parts from which features are made.
type hashes struct {
	lemma, tag, role uint64
	shape, ending    uint64
	grammar          uint64 // tense, aspect, mood and voice
	reference        uint64 // number, definiteness, degree and kind of pronoun
	clauseType       uint64
	closed           uint64 // the lemma of a function word, or else the tag
}

func hash(s string) uint64 { return xxhash.Sum64String(s) }

func mix(parts ...uint64) (h uint64) {
	for _, part := range parts {
		h = (h ^ part + 0x632be59bd9b4e019) * 0x9e3779b97f4a7c15
		h ^= h >> 32
	}
	return h
}

func cell(parts ...uint64) uint32 { return uint32(mix(parts...) % Cells) }

func (n *node) describe() {
	n.word = strings.ToLower(n.Lemma)
	if n.UPOS == "PRON" {
		n.word, _ = realize.Pronoun(n.word, realize.Subjective)
	}
	of := func(names ...string) (h uint64) {
		for _, name := range names {
			h = mix(h, hash(n.Feats.Get(name)))
		}
		return h
	}
	n.lemma, n.tag, n.role = hash(n.word), hash(n.UPOS), hash(n.Relation)
	n.ending, n.shape = hash(n.word[max(0, len(n.word)-3):]), uint64(text.ShapeOf(n.Lemma))
	if n.UPOS == "NUM" {
		n.shape = mix(n.shape, uint64(len(n.word)), hash(strings.Trim(n.word, "0123456789")))
	}
	n.grammar, n.reference, n.clauseType = of("Tense", "Aspect", "Mood", "Voice"), of("Number", "Definite", "Degree", "Poss"), of("ClauseType")
	switch n.closed = n.tag; n.UPOS {
	case "ADP", "SCONJ", "CCONJ", "PART", "DET":
		n.closed = n.lemma
	case "PRON", "ADV":
		n.closed = mix(n.tag, of("PronType", "Poss"))
	}
}

// arguments says which of A1, A2 and A3 a node has.
func (n *node) arguments() (set uint64) {
	for _, c := range n.children {
		if len(c.Relation) == 2 && c.Relation[1] <= '3' {
			set += 1 << (2 * (c.Relation[1] & 3))
		}
	}
	return set
}

// determined is 1 if a node has a determiner or owner among its dependants.
func (n *node) determined() uint64 {
	if n.child(func(c *node) bool { return c.UPOS == "DET" || c.UPOS == "NUM" || c.UPOS == "PRON" }) != nil {
		return 1
	}
	return 0
}

// objectKind describes a node's A2, which may be its object or the subject of its passive.
func (n *node) objectKind() uint64 {
	if object := n.child(func(c *node) bool { return c.Relation == "A2" }); object != nil {
		return mix(object.tag, object.reference)
	}
	return 0
}

func (n *node) size(limit int) int {
	size := 1
	for _, c := range n.children {
		if size >= limit {
			break
		}
		size += c.size(limit - size)
	}
	return size
}

// features appends what the tree, and the decisions made above, say about a node.
func (n *node) features(out []uint64) []uint64 {
	const manyChildren = 12
	h := n.head
	kind, arguments, tensed := mix(n.tag, n.role), n.arguments(), hash(n.Feats.Get("Tense"))
	headRelation, headGroup, size := hash(h.chosen[Relation]), hash(h.chosen[Group]), uint64(n.size(12)+1)/2
	for i, feature := range [...]uint64{
		0, n.tag, n.role, kind, n.lemma, mix(n.lemma, kind), mix(n.ending, n.tag), mix(n.shape, kind), mix(n.closed, n.role, h.tag),
		mix(n.lemma, n.role, h.tag), mix(n.role, h.lemma), mix(kind, h.lemma), mix(n.lemma, h.lemma), mix(n.shape, kind, h.shape, h.tag),
		n.grammar, mix(tensed, n.tag), mix(n.grammar, n.tag, arguments), mix(tensed, kind, arguments), mix(tensed, kind, h.tag), mix(n.lemma, arguments, tensed),
		hash(n.Feats.Get("Mood")), mix(hash(n.Feats.Get("Voice")), arguments), mix(n.reference, n.tag), mix(n.reference, kind, h.tag), mix(n.reference, kind, h.reference),
		mix(n.clauseType, kind), mix(kind, headGroup), mix(n.role, headGroup, h.arguments()), mix(kind, headRelation), mix(tensed, n.role, arguments, headGroup),
		mix(kind, size), mix(kind, h.clauseType, size), mix(kind, hash(h.chosen[Preposition])), mix(kind, h.lemma, headGroup, arguments), mix(kind, h.head.lemma),
		mix(n.role, hash(h.chosen[Subordinator])), mix(kind, h.lemma, h.reference), mix(kind, h.reference, h.tag, h.determined()),
		mix(n.lemma, h.reference, h.determined()), mix(tensed, arguments, n.role, h.arguments(), n.objectKind()),
	} {
		out = append(out, mix(uint64(i), feature))
	}
	for _, c := range n.children[:min(len(n.children), manyChildren)] {
		out = append(out, mix(100, c.role, c.closed, kind), mix(101, c.role, c.lemma), mix(102, c.role, c.closed, n.lemma), mix(103, c.role, c.reference, n.tag))
	}
	alike := uint64(0)
	for _, s := range h.children[:min(len(h.children), manyChildren)] {
		if s == n {
			continue
		}
		if out = append(out, mix(104, s.role, s.closed, kind)); s.role == n.role {
			alike++
			out = append(out, mix(105, kind, hash(s.chosen[Relation]), hash(s.chosen[Preposition])))
		} else if s.Relation == "A2" || s.Relation == "NAME" || s.UPOS == "ADV" {
			out = append(out, mix(106, s.lemma, n.role))
		}
	}
	conjunction := uint64(0)
	if c := n.child(func(c *node) bool { return c.UPOS == "CCONJ" }); c != nil {
		conjunction = c.lemma
	}
	return append(out, mix(107, n.role, min(alike, 3), conjunction), mix(108, n.role, conjunction, arguments&12))
}

// consequences appends the features that a decision gives to those after it.
func (n *node) consequences(out []uint64, decision Decision) []uint64 {
	if n.chosen[decision] == "" {
		return out
	}
	label := mix(200, uint64(decision), hash(n.chosen[decision]))
	out = append(out, label, mix(label, n.lemma), mix(label, n.head.lemma, 1), mix(label, n.head.tag, n.tag))
	if decision != Relation {
		out = append(out, mix(label, hash(n.chosen[Relation]), n.arguments()))
	}
	return out
}
