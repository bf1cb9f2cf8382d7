package style

import (
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Model gives the style of every sense of a lexicon. It is safe for concurrent use.
type Model struct {
	file   *pack.File
	lex    *lexicon.Lexicon
	keys   []uint64 // hashes of sense keys, sorted
	values [storedFields][]int8
	bases  [storedFields][]uint8
}

// Of returns the style of a sense. What a cluster or an overlay has written comes before all else.
func (m *Model) Of(s lexicon.Sense) Profile {
	p := m.Unwritten(s)
	if nuance := m.lex.Nuance(s); nuance != nil {
		p.write(&nuance.Style, 0.9)
	}
	if written := m.lex.Style(s); written != nil {
		p.write(written, 1)
	}
	return p
}

func (p *Profile) write(written *lexicon.Style, confidence float64) {
	for scale := range Scales {
		if value, ok := written.Scales[scale.String()]; ok {
			p.Scales[scale] = Value{value, Written, confidence}
		}
	}
	if written.Offensive != nil {
		p.Offensiveness = Value{*written.Offensive, Written, confidence}
	}
	if written.Genre != "" {
		p.Genre = Home{written.Genre, Written, confidence}
	}
}

// Unwritten is Of without the values that clusters and overlays have written.
func (m *Model) Unwritten(s lexicon.Sense) Profile {
	p, ok := m.stored(s)
	if !ok {
		p = m.inherit(s)
	}
	p.obey(m.lex.Labels(s))
	return p
}

// inherit gives a sense that the model lacks the mean style of the nearest words that it has:
// synonyms, or else those of the concepts above. A new word gives no offence unless it is labelled so.
func (m *Model) inherit(s lexicon.Sense) Profile {
	p := Profile{Genre: Home{Name: General}}
	own := m.lex.Concept(s)
	above := m.lex.Ontology().Closure(own, ontology.Hypernym, ontology.InstanceHypernym, ontology.SimilarTo)
	for _, concept := range append([]ontology.ID{own}, above...) {
		var sums [Scales]float64
		total := 0.0
		for _, member := range m.lex.Members(concept) {
			if known, ok := m.stored(member); ok {
				weight := float64(1 + m.lex.Count(member))
				total += weight
				for scale, v := range known.Scales {
					sums[scale] += weight * v.Value
				}
			}
		}
		if total == 0 {
			continue
		}
		for scale, sum := range sums {
			share := sharedBySynonyms[scale]
			p.Scales[scale] = Value{share * sum / total, Inherited, share / 2}
		}
		break
	}
	return p
}

// sharedBySynonyms is how much of each scale goes with the meaning, and not with the word.
var sharedBySynonyms = [Scales]float64{Formality: 0.4, Euphemism: 0.2, Slant: 0.8, Trendiness: 0.4, Floridity: 0.4, Abstractness: 1, Force: 0.8}
