// Package retrofit fits a word space to a lexicon: synonyms, and more weakly
// hypernyms, are drawn together and antonyms pushed apart, as package relax describes.
//
// A vector stands for all of a word's senses, so a link between two senses weighs
// √(p q), where p and q are their shares of their words' uses. A sense's share is
// proportional to its tagged count plus one over its number.
package retrofit

import (
	"context"
	"maps"
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/space/relax"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Version changes with the method, so that cached spaces are made again.
const Version = "3"

// Weights of links between two words that have one sense each.
const (
	synonymWeight       = 3
	kindWeight          = 0.3 // for a concept's hypernyms and hyponyms, which are nearly synonyms
	antonymWeight       = 10
	impliedAntonymShare = 0.5 // for an antonym's synonyms and shades
)

// antonymCeiling is the cosine that antonyms are pushed towards.
const antonymCeiling = -0.3

// Save writes s, retrofitted to lex, to out. Words keep their IDs and their weights in a text.
func Save(ctx context.Context, s *space.Space, lex *lexicon.Lexicon, out string) error {
	unit := func(word int) []float32 { return s.Unit(s.Vector(space.ID(word))) }
	moved, err := relax.Vectors(ctx, links(s, lex), unit)
	if err != nil {
		return err
	}
	words := space.NewBuilder(s.Layout, s.Len())
	for word := range s.Len() {
		entry := s.Entry(space.ID(word))
		if direction, ok := moved[word]; ok {
			clear(entry.Vector)
			linalg.AddScaled(entry.Vector, float32(s.Weight(space.ID(word), 1)), direction)
		}
		words.Add(entry)
	}
	provenance := s.File().Provenance()
	provenance.Settings = map[string]string{"retrofit": Version, "lexicon": lex.Digest()}
	maps.Copy(provenance.Settings, s.File().Provenance().Settings)
	return words.Writer(provenance).Save(out)
}

// use is a sense as one use of a word of the space. Its share is 0 if the space lacks the word.
type use struct {
	word  int
	share float64
}

// uses matches senses to words by exact spelling, so that in a space of lower-case
// lemmas the names "He" and "Bush" do not move "he" and "bush".
func uses(s *space.Space, lex *lexicon.Lexicon) []use {
	all, totals := make([]use, lex.Len()), make([]float64, s.Len())
	for i := range all {
		sense := lexicon.Sense(i)
		lemma := strings.ReplaceAll(lex.Lemma(sense), " ", "_")
		if id, ok := s.Find(lemma); ok && len(lemma) > 1 && !s.Vector(id).IsZero() {
			all[i] = use{int(id), float64(lex.Count(sense)) + 1/float64(max(lex.Number(sense), 1))}
			totals[id] += all[i].share
		}
	}
	for i, u := range all {
		if u.share > 0 {
			all[i].share /= totals[u.word]
		}
	}
	return all
}

// links lists what the lexicon says of each sense. Two senses that name each
// other are listed twice, so each listing has half the weight.
func links(s *space.Space, lex *lexicon.Lexicon) []relax.Link {
	var all []relax.Link
	used, concepts := uses(s, lex), lex.Ontology()
	for i, from := range used {
		if from.share == 0 {
			continue
		}
		join := func(weight float64, repels bool, senses ...lexicon.Sense) {
			for _, sense := range senses {
				if to := used[sense]; to.share > 0 && to.word != from.word {
					shared := float32(weight / 2 * math.Sqrt(from.share*to.share))
					all = append(all, relax.Link{A: from.word, B: to.word, Weight: shared, Repels: repels, Ceiling: antonymCeiling})
				}
			}
		}
		oppose := func(concept ontology.ID) {
			join(antonymWeight*impliedAntonymShare, true, lex.Members(concept)...)
			for shade := range concepts.Related(concept, ontology.SimilarTo) {
				join(antonymWeight*impliedAntonymShare, true, lex.Members(shade)...)
			}
		}
		sense := lexicon.Sense(i)
		own := lex.Concept(sense)
		join(synonymWeight, false, lex.Members(own)...)
		for _, link := range concepts.Links(own) {
			switch link.Relation {
			case ontology.SimilarTo, ontology.VerbGroup, ontology.AlsoSee:
				join(synonymWeight, false, lex.Members(link.Target)...)
			case ontology.Hypernym, ontology.Hyponym:
				join(kindWeight, false, lex.Members(link.Target)...)
			case ontology.Antonym:
				oppose(link.Target)
			}
		}
		for _, member := range lex.Members(own) {
			for _, link := range lex.SenseLinks(member) {
				if link.Relation != ontology.Antonym {
					continue
				}
				if oppose(lex.Concept(link.Target)); member == sense {
					join(antonymWeight, true, link.Target)
				}
			}
		}
	}
	return all
}
