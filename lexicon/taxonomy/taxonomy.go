// Package taxonomy finds the taxonomy within hyponymy, and its basic level.
//
// Every spaniel is a dog and every kitten a cat, but only the spaniel is a kind
// (Cruse 1986, Lexical Semantics). A concept has Traits that pick out its members
// by something other than their kind: age, sex, role, circumstance or the
// speaker's attitude. X is a kind of Y when Y is above X and
//
//	traits(X) ⊆ traits(Y)
//
// The basic level (Rosch 1978, Principles of Categorization) is the one at which
// things are ordinarily named. Of a concept and those above it, each is the basic
// one with probability proportional to exp(w·cues); one more outcome is that the
// basic level lies further down.
//
//	t := taxonomy.New(lex)
//	verdict, above := t.KindOf(kitten, cat) // above, but not verdict.Kind
//	level := t.Level(tigerShark)            // Below; level.Basic is the shark
//
// All is computed from the lexicon on demand, so it holds for overlays' concepts too.
package taxonomy

import (
	"slices"

	"github.com/motjuste/motjuste/internal/memo"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Taxonomy is safe for concurrent use, and valid while its lexicon is open.
type Taxonomy struct {
	lex     *lexicon.Lexicon
	onto    *ontology.Ontology
	inflect *inflect.Inflector

	marks   memo.All[ontology.ID, []mark]
	broader memo.All[ontology.ID, []ontology.ID]
	cues    memo.All[ontology.ID, *cues]
	levels  memo.All[ontology.ID, Level]
}

// New does no work until it is asked something.
func New(lex *lexicon.Lexicon) *Taxonomy {
	return &Taxonomy{lex: lex, onto: lex.Ontology(), inflect: inflect.New(lex)}
}

// Parents returns the concepts directly above one. First comes the species or office
// that its definition names, where the lexicon has no such link: the cat for a kitten.
func (t *Taxonomy) Parents(id ontology.ID) (parents []ontology.ID) {
	if species, ok := t.species(id); ok {
		parents = []ontology.ID{species}
	}
	for _, link := range t.onto.Links(id) {
		if link.Relation == ontology.Hypernym || link.Relation == ontology.InstanceHypernym {
			parents = append(parents, link.Target)
		}
	}
	return parents
}

// Broader returns all that Parents leads to, nearest first. The slice is shared.
func (t *Taxonomy) Broader(id ontology.ID) []ontology.ID {
	return t.broader.Get(id, func(id ontology.ID) []ontology.ID {
		found := []ontology.ID{id}
		for i := 0; i < len(found); i++ {
			for _, parent := range t.Parents(found[i]) {
				if !slices.Contains(found, parent) {
					found = append(found, parent)
				}
			}
		}
		return slices.Clip(found[1:])
	})
}

// Covers reports whether general is specific itself, or Broader than it.
func (t *Taxonomy) Covers(general, specific ontology.ID) bool {
	return general == specific || slices.Contains(t.Broader(specific), general)
}

// Name returns the sense by which a concept is most plainly called, if it has any.
func (t *Taxonomy) Name(id ontology.ID) (name lexicon.Sense, ok bool) {
	const marked = lexicon.Informal | lexicon.Slang | lexicon.Offensive | lexicon.Archaic | lexicon.Abbreviation | lexicon.TradeName
	best := 0.0
	for i, sense := range t.lex.Members(id) {
		plain := t.lex.Uses(sense) / float64(1+min(i, 2))
		if t.lex.Labels(sense).Has(marked) {
			plain /= 10
		}
		if isCompound(t.lex.Lemma(sense)) {
			plain /= 3
		}
		if plain > best {
			name, best = sense, plain
		}
	}
	return name, best > 0
}
