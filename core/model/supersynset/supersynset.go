// Package supersynset chooses a word for a node of a dependency tree from the word above it
// (Bangalore and Rambow 2000, "Corpus-Based Lexical Choice in Natural Language Generation").
//
//	m := supersynset.New(triples, lex)
//	members := m.Members("powerful", ontology.Adjective)
//	chances := m.Chances(supersynset.Mother{Lemma: "wind"}, ontology.Adjective, members)
//
// A word's supersynset S is the union of its synsets, so that no sense need be chosen.
// A member d under the mother m has the probability
//
//	p(d | m, S) = (c(m, d) + k p(d | S)) / (Σ c(m, d') + k)
//
// where c counts arcs and p(d | S) is d's share of the members' frequency. So the root,
// and a node whose mother was never seen with a member, get the most frequent member.
package supersynset

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const (
	// Strength is k: how many arcs the members' frequencies are worth.
	Strength = 2.0
	unseen   = 0.5 // added to each frequency
)

// Model reads counts of triples as arcs between mothers and daughters. It is safe for concurrent use.
type Model struct {
	triples *assoc.Model
	lex     *lexicon.Lexicon
}

// New returns a model that is valid while triples and lex are open.
func New(triples *assoc.Model, lex *lexicon.Lexicon) *Model { return &Model{triples, lex} }

// Mother is the word above a node. The zero Mother is that of the root.
type Mother struct {
	Lemma    string // as assoc.Word gives it
	Relation string // as in package assoc; if set, only arcs of this relation count
}

// Members lists the lemmas of a word's supersynset, commonest sense first. It holds the word itself.
func (m *Model) Members(lemma string, pos ontology.POS) []string {
	members := []string{lemma}
	for _, sense := range m.lex.Senses(lemma, pos) {
		for _, member := range m.lex.Members(m.lex.Concept(sense)) {
			word := m.lex.Lemma(member)
			if !slices.ContainsFunc(members, func(other string) bool { return strings.EqualFold(other, word) }) {
				members = append(members, word)
			}
		}
	}
	return members
}

// Chance is the probability of one member, with what it rests on.
type Chance struct {
	Probability float64 // p(d | m, S)
	Arcs        float64 // c(m, d)
	Frequency   float64 // in its part of speech; 0 for a word that the corpus lacks
	Share       float64 // p(d | S)
}

// Chances gives each of the members its probability under a mother. They sum to 1.
func (m *Model) Chances(mother Mother, pos ontology.POS, members []string) []Chance {
	chances, daughters := make([]Chance, len(members)), m.triples.Rows(mother.Relation, mother.Lemma)
	var arcs, frequency float64
	for i, member := range members {
		head, count := m.head(lexicon.Fold(member), pos)
		if c := &chances[i]; count > 0 {
			part := min(1, float64(count)/float64(max(1, m.triples.Frequency(head, site(pos)))))
			c.Frequency, c.Arcs = float64(count), part*float64(daughters.Count(head))
		}
		arcs, frequency = arcs+chances[i].Arcs, frequency+chances[i].Frequency+unseen
	}
	for i := range chances {
		c := &chances[i]
		c.Share = (c.Frequency + unseen) / frequency
		c.Probability = (c.Arcs + Strength*c.Share) / (arcs + Strength)
	}
	return chances
}

// head returns the word of a lemma that arcs lead to, and how often the whole lemma occurs.
// A phrase of two words is counted by the arc inside it, and takes its part of its head's arcs.
func (m *Model) head(lemma string, pos ontology.POS) (head string, count int) {
	first, second, isPhrase := strings.Cut(lemma, " ")
	switch {
	case !isPhrase:
		return lemma, m.triples.Frequency(lemma, site(pos))
	case pos == ontology.Verb:
		return first, m.triples.Count("compound:prt", first, second) + m.triples.HeadCount("V:"+second, first) + m.triples.Count("obj", first, second)
	case pos == ontology.Noun:
		return second, m.triples.Count("compound", second, first) + m.triples.Count("amod", second, first)
	}
	return lemma, 0
}

func site(pos ontology.POS) assoc.Site {
	switch pos {
	case ontology.Verb:
		return assoc.Verb
	case ontology.Adjective:
		return assoc.Adjective
	case ontology.Adverb:
		return assoc.Adverb
	}
	return assoc.Noun
}
