package taxonomy

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/ontology"
)

// vocabulary is a list of words, each between spaces.
type vocabulary string

func (v vocabulary) has(word string) bool { return strings.Contains(string(v), " "+word+" ") }

// first returns the first of some words that is in the list, or "".
func (v vocabulary) first(words []string) string {
	if i := slices.IndexFunc(words, v.has); i >= 0 {
		return words[i]
	}
	return ""
}

const (
	// What ends the phrase that says what a thing is, and starts the one that says how it differs.
	differentia vocabulary = " who whose whom that which with without of in on at for from by to as than having used when where especially esp but whether kept found grown hunted raised "
	// Words whose "of" leads on to what the thing is: "any of several", "young of".
	partitives vocabulary = " any one either each young female male breed breeds variety varieties kind type species larva "
	// Words that put an age or a sex before the name of a species or office.
	stages vocabulary = " young immature baby infant juvenile newborn larval larva adult mature male female woman castrated "
)

// definition is the first clause of a gloss.
type definition struct {
	genus, rest []string // "a young dog", "that is kept as a pet"
}

func (t *Taxonomy) define(id ontology.ID) definition {
	gloss := t.onto.Gloss(id)
	for {
		before, inside, opens := strings.Cut(gloss, "(")
		if !opens {
			break
		}
		_, after, _ := strings.Cut(inside, ")")
		gloss = before + after
	}
	gloss, _, _ = strings.Cut(gloss, ";")
	gloss = strings.ReplaceAll(gloss, " World", "-World") // the Old World has no age
	words := strings.FieldsFunc(strings.ToLower(gloss), func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '\'' })
	for i, word := range words {
		if i > 0 && differentia.has(word) && (word != "of" || !partitives.has(words[i-1])) {
			return definition{words[:i], words[i:]}
		}
	}
	return definition{genus: words}
}

// species finds what a young or sexed creature is the young or one sex of, when no link says so.
func (t *Taxonomy) species(id ontology.ID) (ontology.ID, bool) {
	if !t.lives(id) || t.isInstance(id) {
		return 0, false
	}
	genus := t.define(id).genus
	start := slices.IndexFunc(genus, func(word string) bool { return stages.has(word) })
	if start < 0 || t.isTaxon(id) {
		return 0, false
	}
	for i := start + 1; i < len(genus); i++ {
		for end := min(i+2, len(genus)); end > i; end-- {
			phrase := strings.Join(genus[i:end], " ")
			if ages.has(phrase) || sexes.has(phrase) || i+1 == end && end < len(genus) && t.modifies(phrase) {
				continue
			}
			if named, ok := t.nearestSense(phrase, id); ok {
				return named, !t.onto.Subsumes(named, id) && len(t.lifeMarks(named, t.define(named))) == 0
			}
		}
	}
	return 0, false
}

// modifies reports whether a word is an adjective rather than a noun: "domestic", but not "sovereign".
func (t *Taxonomy) modifies(word string) bool {
	uses := func(pos ontology.POS) (n int) {
		for _, sense := range t.lex.Senses(word, pos) {
			n += 1 + t.lex.Count(sense)
		}
		return n
	}
	return uses(ontology.Adjective) > 2*uses(ontology.Noun)
}

// nearestSense reads a noun in the definition of a concept: as one above it, or else as the first of its class.
func (t *Taxonomy) nearestSense(noun string, id ontology.ID) (found ontology.ID, ok bool) {
	for _, lemma := range t.inflect.Lemmas(noun, ontology.Noun) {
		for _, sense := range t.lex.Senses(lemma, ontology.Noun) {
			concept := t.lex.Concept(sense)
			if concept != id && t.onto.Subsumes(concept, id) {
				return concept, true
			}
			// A person's noun is too often a figure of speech in its later senses.
			usual := t.onto.Class(id) != person || t.lex.Number(sense) == 1
			if !ok && usual && t.onto.Class(concept) == t.onto.Class(id) && !t.onto.Subsumes(id, concept) && !t.isInstance(concept) {
				found, ok = concept, true
			}
		}
	}
	return found, ok
}

// The classes of living things.
const (
	animal = "noun.animal"
	plant  = "noun.plant"
	person = "noun.person"
)

func (t *Taxonomy) lives(id ontology.ID) bool {
	class := t.onto.Class(id)
	return class == animal || class == plant || class == person
}

func (t *Taxonomy) links(id ontology.ID, relation ontology.Relation) (n int) {
	for range t.onto.Related(id, relation) {
		n++
	}
	return n
}

func (t *Taxonomy) isInstance(id ontology.ID) bool { return t.links(id, ontology.InstanceHypernym) > 0 }

// isTaxon reports whether biologists or breeders recognise an animal or plant.
func (t *Taxonomy) isTaxon(id ontology.ID) bool {
	if class := t.onto.Class(id); class != animal && class != plant {
		return false
	}
	genus := t.define(id).genus
	opening := slices.DeleteFunc(slices.Clone(genus), vocabulary(" a an the any ").has)
	if len(opening) > 0 && (ages.has(opening[0]) || sexes.has(opening[0]) || judgements.has(opening[0])) {
		return false // WordNet puts the lamb in its genus too
	}
	for group := range t.onto.Related(id, ontology.MemberHolonym) {
		if t.onto.Class(group) == t.onto.Class(id) { // a genus or family, not a herd
			return true
		}
	}
	return vocabulary(" breed breeds variety varieties species ").first(genus) != "" && !strings.Contains(t.onto.Gloss(id), "of a variety of")
}

func isCompound(lemma string) bool { return strings.ContainsAny(lemma, " -") }
