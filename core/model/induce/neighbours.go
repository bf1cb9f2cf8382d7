package induce

import (
	"math"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// tally is a weighted mean in the making.
type tally struct{ sum, weight float64 }

func (t *tally) add(other tally, weight float64) {
	t.sum, t.weight = t.sum+weight*other.sum, t.weight+weight*other.weight
}

// mean is drawn towards 0 where there is little weight.
func (t tally) mean() float64 { return t.sum / (t.weight + 0.3) }

// neighbours tell what the lessons of one scale say of the words around a sense.
type neighbours struct {
	*vocabulary
	bySense, byWord []tally
}

func newNeighbours(v *vocabulary, lessons []lesson) *neighbours {
	n := &neighbours{v, make([]tally, v.lex.Len()), make([]tally, len(v.words))}
	for _, l := range lessons {
		if l.isBackground() {
			continue
		}
		top := topShare(l.senses)
		for _, part := range l.senses {
			n.bySense[part.Sense].add(tally{l.value, 1}, l.weight*math.Sqrt(part.Share/top))
			n.byWord[v.wordOf[part.Sense]].add(tally{l.value, 1}, l.weight*part.Share*v.dominance[part.Sense])
		}
	}
	return n
}

// widest is the most concepts that are consulted in one direction.
const widest = 25

// appendTo adds the neighbours' evidence to a row. The word's own family is not heard,
// so that the evidence about a taught word is like that about an untaught one.
func (n *neighbours) appendTo(row []float32, s lexicon.Sense) []float32 {
	var synonyms, above, below, sisters, derived, antonyms, gloss, parts tally
	own, concept := n.word(s), n.lex.Concept(s)
	hear := func(into *tally, id ontology.ID) {
		for _, member := range n.lex.Members(id) {
			if t := n.bySense[member]; t.weight > 0 && n.word(member).family != own.family {
				into.add(t, 1)
			}
		}
	}
	hearAll := func(into *tally, ids []ontology.ID) {
		for _, id := range ids[:min(len(ids), widest)] {
			hear(into, id)
		}
	}
	hear(&synonyms, concept)
	hearAll(&below, n.meanings[concept].below)
	for _, parent := range n.meanings[concept].above {
		hear(&above, parent)
		hearAll(&sisters, n.meanings[parent].below)
	}
	for _, link := range n.lex.SenseLinks(s) {
		if target := n.lex.Concept(link.Target); link.Relation == ontology.Antonym {
			hear(&antonyms, target)
		} else {
			hear(&derived, target)
			hearAll(&derived, n.meanings[target].above)
		}
	}
	lowest, highest := 0.0, 0.0
	for _, w := range n.meanings[concept].gloss {
		if t := n.byWord[w]; t.weight > 0 && n.words[w].family != own.family {
			gloss.add(t, n.words[w].telling())
			lowest, highest = min(lowest, t.mean()), max(highest, t.mean())
		}
	}
	for _, w := range own.parts {
		if n.words[w].family != own.family {
			parts.add(n.byWord[w], 1)
		}
	}
	for _, t := range [...]tally{synonyms, above, below, sisters, derived, antonyms, gloss, parts} {
		row = append(row, float32(t.mean()), float32(t.weight/(t.weight+1)))
	}
	return append(row, float32(lowest), float32(highest))
}
