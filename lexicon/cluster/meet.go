package cluster

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Meeting is a sense of each of two words, in which they are near-synonyms.
type Meeting struct {
	A, B    lexicon.Sense
	Core    ontology.ID
	Written bool // both are in one written cluster
}

// Meet finds the senses in which two words are nearest: in a written cluster,
// or else in a synset or beside one, with the commoner senses preferred.
func Meet(lex *lexicon.Lexicon, as, bs []lexicon.Sense) (best Meeting, ok bool) {
	most := 0.0
	for _, a := range as {
		for _, b := range bs {
			meeting, nearness := meet(lex, a, b)
			if score := nearness / float64(lex.Number(a)+lex.Number(b)); score > most {
				best, most = meeting, score
			}
		}
	}
	return best, most > 0
}

func meet(lex *lexicon.Lexicon, a, b lexicon.Sense) (_ Meeting, nearness float64) {
	x, y := lex.Concept(a), lex.Concept(b)
	if m, n := lex.Nuance(a), lex.Nuance(b); m != nil && n != nil && m.Core == n.Core {
		return Meeting{a, b, m.Core, true}, 100
	}
	aboveX, aboveY := above(lex, x), above(lex, y)
	switch {
	case x == y:
		return Meeting{a, b, x, false}, 4
	case slices.Contains(aboveX, y):
		return Meeting{a, b, y, false}, 2
	case slices.Contains(aboveY, x):
		return Meeting{a, b, x, false}, 2
	}
	for _, parent := range aboveX {
		if _, isShade := shadeOf(lex, x); slices.Contains(aboveY, parent) && (isShade || lex.Ontology().POS(x) == ontology.Verb) {
			return Meeting{a, b, parent, false}, 1
		}
	}
	return Meeting{}, 0
}

// above lists the concepts that might be the core of a cluster for this one.
func above(lex *lexicon.Lexicon, id ontology.ID) []ontology.ID {
	var ids []ontology.ID
	for _, link := range lex.Ontology().Links(id) {
		if r := link.Relation; r == ontology.Hypernym || r == ontology.VerbGroup || r == ontology.SimilarTo && lex.Ontology().Satellite(id) {
			ids = append(ids, link.Target)
		}
	}
	for _, synonym := range lex.Members(id) {
		if nuance := lex.Nuance(synonym); nuance != nil {
			ids = append(ids, nuance.Core)
		}
	}
	return ids
}
