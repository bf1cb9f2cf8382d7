package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

const (
	maxDefinitionWords = 10
	maxNodes           = 4

	ageOrSex = " young adult male female "
)

// definition is one reading of a gloss.
type definition struct {
	meaning Node
	open    []Argument
	// firm says that the ontology bears the genus out, and that the gloss leads with this definition.
	firm bool
}

// definitions reads a concept's gloss as genus and differentia. Semicolons part a gloss into
// definitions that each stand alone, unless a later one only adds to the first.
func (p phrases) definitions(concept ontology.ID) (found []definition) {
	clauses := strings.Split(p.lex.Ontology().Gloss(concept), ";")
	for i, clause := range clauses {
		clause, hedged := essence(clause)
		words := strings.Fields(clause)
		if i > 0 && p.qualifies(words, concept) {
			return nil
		}
		if strings.ContainsFunc(clause, func(r rune) bool { return (r < 'a' || r > 'z') && r != ' ' && r != '-' }) {
			continue
		}
		for _, d := range slices.Concat(p.alternatives(words, concept), p.alternatives(p.shorter(words, concept), concept)) {
			d.firm = d.firm && !hedged && (i == 0 || p.lex.Ontology().POS(concept) != ontology.Noun)
			found = append(found, d)
		}
	}
	return found
}

// qualifies reports whether a later clause narrows the definition, as in "; of horses" or "; used in cooking".
func (p phrases) qualifies(words []string, concept ontology.ID) bool {
	if len(words) == 0 {
		return false
	}
	const openers = " of as used usually especially often typically said chiefly mostly also "
	if p.lex.Ontology().POS(concept) == ontology.Noun {
		return !text.Among(articles, words[0]) && !text.Among(anybody, words[0])
	}
	return text.Among(openers, words[0])
}

// alternatives reads "need badly or desperately" as two definitions. The words on each
// side of "or" must play the same part, which shows that it joins just those two.
func (p phrases) alternatives(words []string, concept ontology.ID) []definition {
	if len(words) > maxDefinitionWords {
		return nil
	}
	or := slices.Index(words, "or")
	if or < 1 || or == len(words)-1 {
		if d, ok := p.define(words, concept); ok {
			return []definition{d}
		}
		return nil
	}
	if p.usualPOS(words[or-1]) != p.usualPOS(words[or+1]) {
		return nil
	}
	left, leftOK := p.define(slices.Concat(words[:or], words[or+2:]), concept)
	right, rightOK := p.define(slices.Concat(words[:or-1], words[or+1:]), concept)
	if !leftOK || !rightOK || !sameShape(left.meaning, right.meaning) {
		return nil
	}
	return []definition{left, right}
}

func (p phrases) usualPOS(form string) ontology.POS {
	uses := func(pos ontology.POS) int {
		if lemmas := p.forms.Lemmas(form, pos); len(lemmas) > 0 {
			return 1 + p.uses(lemmas[0], pos)
		}
		return 0
	}
	return slices.MaxFunc(ontology.PartsOfSpeech[:], func(a, b ontology.POS) int { return uses(a) - uses(b) })
}

func sameShape(a, b Node) bool {
	return (a.Role == b.Role || a.Preposition != "" && b.Preposition != "") && slices.EqualFunc(a.Parts, b.Parts, sameShape)
}

func (p phrases) define(words []string, concept ontology.ID) (d definition, ok bool) {
	if len(words) < 2 {
		return d, false
	}
	switch pos := p.lex.Ontology().POS(concept); {
	case pos == ontology.Noun:
		d, ok = p.defineNoun(words, concept)
	case pos == ontology.Verb:
		d, ok = p.defineVerb(words, concept)
	case pos == ontology.Adverb && words[0] == "in" && text.Among(" manner way fashion ", words[len(words)-1]):
		d.meaning, ok = p.oblique(words)
		d.meaning.Role, d.firm = "", true
	default:
		d.meaning, ok = p.quality(words, pos, "")
		d.meaning.Concept, d.firm = p.nearest(d.meaning, concept)
	}
	nodes := size(d.meaning)
	return d, ok && (nodes > 1 || d.meaning.Negated) && nodes <= maxNodes
}

func (p phrases) defineNoun(words []string, concept ontology.ID) (d definition, ok bool) {
	if d.meaning, ok = p.noun(words, ""); !ok || words[0] == "the" || d.meaning.Plural {
		return d, false
	}
	if d.meaning.Concept, d.firm = p.nearest(d.meaning, concept); d.firm {
		return d, !p.species(concept) || onlyAgeOrSex(d.meaning)
	}
	// WordNet files the young and the sexes of an animal apart from the animal.
	d.firm = onlyAgeOrSex(d.meaning) && p.lex.Ontology().Class(d.meaning.Concept) == p.lex.Ontology().Class(concept)
	return d, d.firm
}

// species reports whether a concept is a natural kind, which its gloss describes but does not define:
// not every "small songbird" is a wren.
func (p phrases) species(concept ontology.ID) bool {
	return text.Among(" noun.animal noun.plant noun.food noun.substance noun.body ", p.lex.Ontology().Class(concept))
}

func onlyAgeOrSex(n Node) bool {
	return !slices.ContainsFunc(n.Parts, func(part Node) bool { return !text.Among(ageOrSex, part.Word) })
}

func (p phrases) defineVerb(words []string, concept ontology.ID) (d definition, ok bool) {
	if words[0] == "to" {
		words = words[1:]
	}
	// What would follow a preposition at the end is the word's object: "obey" is "be obedient to".
	if last := words[len(words)-1]; text.Among(prepositions, last) && last != "by" {
		words = words[:len(words)-1]
		d.open = []Argument{{Role: prepositionRole(last, true), Preposition: last, As: Object}}
	}
	if d.meaning, ok = p.verb(words, ""); !ok {
		return d, false
	}
	d.meaning.Concept, d.firm = p.nearest(d.meaning, concept)
	// A light verb is too general for WordNet to file anything under it.
	const light = " cause give take have put "
	d.firm = d.firm || text.Among(linkingVerbs, d.meaning.Word) || text.Among(causingVerbs, d.meaning.Word) || text.Among(light, d.meaning.Word)
	return d, true
}

// nearest picks the sense of the genus: the one that the ontology puts closest above, or else beside, the concept.
func (p phrases) nearest(genus Node, concept ontology.ID) (ontology.ID, bool) {
	o := p.lex.Ontology()
	senses := p.lex.Senses(genus.Word, o.POS(concept))
	kin := o.Closure(concept, ontology.Hypernym)
	if pos := o.POS(concept); pos == ontology.Adjective || pos == ontology.Adverb {
		kin = p.shades(concept, genus.Negated)
	}
	for _, id := range kin {
		for _, s := range senses {
			if p.lex.Concept(s) == id {
				return id, true
			}
		}
	}
	return genus.Concept, false
}

// shades returns the qualities that are like a concept, or else those that are opposed to it.
func (p phrases) shades(concept ontology.ID, opposed bool) (kin []ontology.ID) {
	o := p.lex.Ontology()
	if !opposed {
		return o.Closure(concept, ontology.SimilarTo)
	}
	for _, s := range p.lex.Members(concept) {
		for _, opposite := range p.linked(s, ontology.Antonym) {
			kin = append(kin, p.lex.Concept(opposite))
		}
	}
	return kin
}

func size(n Node) int {
	nodes := 1
	for _, part := range n.Parts {
		nodes += size(part)
	}
	return nodes
}
