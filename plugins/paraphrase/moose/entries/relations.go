package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

func (p phrases) linked(s lexicon.Sense, relation ontology.Relation) (targets []lexicon.Sense) {
	for _, link := range p.lex.SenseLinks(s) {
		if link.Relation == relation {
			targets = append(targets, link.Target)
		}
	}
	return targets
}

func (p phrases) node(s lexicon.Sense, role string, parts ...Node) Node {
	return Node{Role: role, Word: p.lex.Lemma(s), Concept: p.lex.Concept(s), Parts: parts}
}

// related returns the entries that WordNet's relations give a sense.
func (d *deriver) related(s lexicon.Sense) []Entry {
	switch d.lex.Ontology().POS(d.lex.Concept(s)) {
	case ontology.Noun:
		return d.agents(s)
	case ontology.Verb:
		return slices.Concat(d.causes(s), d.manners(s))
	default:
		return slices.Concat(d.negations(s), d.attributes(s))
	}
}

// negations keeps to antonyms made by a prefix, since what is not hot need not be cold.
func (d *deriver) negations(s lexicon.Sense) (found []Entry) {
	for _, opposite := range d.linked(s, ontology.Antonym) {
		if prefix, ok := strings.CutSuffix(d.lex.Lemma(s), d.lex.Lemma(opposite)); ok && text.Among(" un in im il ir dis non non- ", prefix) {
			meaning := d.node(opposite, "")
			meaning.Negated = true
			found = append(found, d.entry(s, meaning, Antonym, d.dominant(opposite)))
		}
	}
	return found
}

// attributes lets an adjective cover the scale that it lies on. The longer phrase suits few places, so it is never Sure.
func (d *deriver) attributes(s lexicon.Sense) (found []Entry) {
	for scale := range d.lex.Ontology().Related(d.lex.Concept(s), ontology.Attribute) {
		if names := d.lex.Members(scale); len(names) > 0 && !sameRoot(d.lex.Lemma(names[0]), d.lex.Lemma(s)) && d.measures(s, names[0]) {
			part := d.node(names[0], "prep-in")
			part.Preposition = "in"
			found = append(found, d.entry(s, d.node(s, "", part), Attribute, false))
		}
	}
	return found
}

// measures reports whether an adjective's gloss puts it "in" or "of" the scale.
func (d *deriver) measures(s, scale lexicon.Sense) bool {
	gloss, name := d.lex.Ontology().Gloss(d.lex.Concept(s)), d.lex.Lemma(scale)
	first, _, _ := strings.Cut(gloss, " ")
	return !text.Among(" lacking deficient devoid not ", first) && (strings.Contains(gloss, " in "+name) || strings.HasPrefix(gloss, "of ") && strings.Contains(gloss, name))
}

// agents reads "swimmer" as a person who swims. Many such nouns name a trade, so only a gloss makes one Sure.
func (d *deriver) agents(s lexicon.Sense) (found []Entry) {
	lemma := d.lex.Lemma(s)
	if d.lex.Ontology().Class(d.lex.Concept(s)) != "noun.person" || !strings.HasSuffix(lemma, "er") && !strings.HasSuffix(lemma, "or") {
		return nil
	}
	for _, verb := range d.linked(s, ontology.Derivation) {
		person, ok := d.word("person", ontology.Noun, "")
		stem := strings.TrimSuffix(d.lex.Lemma(verb), "e")
		if ok && d.lex.Ontology().POS(d.lex.Concept(verb)) == ontology.Verb && d.lex.Number(verb) == 1 && strings.HasPrefix(lemma, stem) && len(lemma) <= len(stem)+3 {
			person.Parts = []Node{d.node(verb, "ARG0-of")}
			found = append(found, d.entry(s, person, AgentNoun, false))
		}
	}
	return found
}

func (d *deriver) causes(s lexicon.Sense) (found []Entry) {
	for effect := range d.lex.Ontology().Related(d.lex.Concept(s), ontology.Cause) {
		cause, ok := d.word("cause", ontology.Verb, "")
		if words := d.lex.Members(effect); ok && len(words) > 0 && d.lex.Number(words[0]) == 1 && d.lex.Frames(words[0])&intransitive != 0 {
			cause.Parts = []Node{d.node(words[0], "predicate")}
			found = append(found, d.entry(s, cause, Cause, false))
		}
	}
	return found
}

// manners mends a definition whose manner is the verb itself ("go at galloping speed") with that of
// its noun ("a fast gait of a horse"). The verb covers the noun's qualities and the noun, in any
// of the ways that a graph may write them, and the noun's owner is the kind of its subject.
func (d *deriver) manners(s lexicon.Sense) (found []Entry) {
	lemma := d.lex.Lemma(s)
	head, ok := d.circular(s)
	for _, noun := range d.linked(s, ontology.Derivation) {
		if ok && d.lex.Lemma(noun) == lemma && d.lex.Ontology().Class(d.lex.Concept(noun)) == "noun.act" {
			for _, named := range d.read(d.lex.Concept(noun)) {
				found = append(found, d.mannerEntries(s, head, d.node(noun, "manner"), named.meaning)...)
			}
		}
	}
	return found
}

// circular returns the genus of a verb whose definition adds only a manner, named after the verb itself.
func (d *deriver) circular(s lexicon.Sense) (genus Node, ok bool) {
	first, _, _ := strings.Cut(strings.ReplaceAll(d.lex.Ontology().Gloss(d.lex.Concept(s)), ",", ";"), ";")
	words := strings.Fields(first)
	if len(words) < 3 || len(words) > 5 || prepositionRole(words[1], false) != "manner" ||
		!slices.ContainsFunc(words[2:], func(word string) bool { return sameRoot(word, d.lex.Lemma(s)) }) {
		return genus, false
	}
	if genus, ok = d.word(words[0], ontology.Verb, ""); ok {
		genus.Concept, ok = d.nearest(genus, d.lex.Concept(s))
	}
	return genus, ok
}

func (d *deriver) mannerEntries(s lexicon.Sense, head, noun, genus Node) (found []Entry) {
	var mods, manners []Node
	var open []Argument
	for _, part := range genus.Parts {
		switch {
		case part.Role == "mod":
			mods = append(mods, part)
			part.Role = "manner"
			manners = append(manners, part)
		case part.Preposition == "of":
			open = []Argument{{Role: "ARG0", As: Subject, Kinds: []ontology.ID{part.Concept}}}
		default:
			return nil
		}
	}
	bare := Node{Role: "manner", Word: genus.Word, Concept: genus.Concept}
	modified := bare
	modified.Parts = mods
	for _, parts := range [][]Node{{modified}, append(slices.Clip(manners), bare), append(slices.Clip(manners), noun)} {
		if head.Parts = parts; len(mods) > 0 {
			e := d.entry(s, head, Gloss, false)
			e.Open = open
			found = append(found, e)
		}
	}
	return found
}

// mentions reports whether a denotation holds a word of the same root as the lemma.
func mentions(n Node, lemma string) bool {
	return sameRoot(n.Word, lemma) || slices.ContainsFunc(n.Parts, func(part Node) bool { return mentions(part, lemma) })
}

func sameRoot(a, b string) bool {
	n := max(min(len(a), len(b))-2, 4)
	return a == b || len(a) >= n && len(b) >= n && a[:n] == b[:n]
}
