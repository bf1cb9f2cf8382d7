package entries

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const (
	// shunned are the labels of senses that could not stand in for a plain phrase.
	shunned = lexicon.Slang | lexicon.Archaic | lexicon.Rare | lexicon.Offensive | lexicon.TradeName | lexicon.Abbreviation |
		lexicon.PluralOnly | lexicon.CombiningForm | lexicon.Foreign | lexicon.OtherRegion | lexicon.Technical | lexicon.Figurative

	// How often the counts of triples must have a word, for it to get an entry and a Sure one.
	leastKnown, leastFamiliar = 5, 40
)

// deriver makes the entries of a whole lexicon.
type deriver struct {
	phrases
	triples *assoc.Model // or nil
	glosses map[ontology.ID][]definition
}

func derive(ctx context.Context, lex *lexicon.Lexicon, triples *assoc.Model) ([]Entry, error) {
	d := &deriver{phrases{lex, inflect.New(lex)}, triples, map[ontology.ID][]definition{}}
	var all []Entry
	for s := range lexicon.Sense(lex.Len()) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if own := lex.Lexeme(s); own != nil && own.Defined {
			all = append(all, overlaid(lex, s, own)...)
		} else if d.usual(s) {
			start := len(all)
			for _, e := range slices.Concat(d.defined(s), d.related(s)) {
				if !slices.ContainsFunc(all[start:], func(other Entry) bool { return other.String() == e.String() }) {
					all = append(all, e)
				}
			}
		}
	}
	d.doubtShared(all)
	return all, nil
}

func (d *deriver) read(concept ontology.ID) []definition {
	found, ok := d.glosses[concept]
	if !ok {
		found = d.definitions(concept)
		d.glosses[concept] = found
	}
	return found
}

func (d *deriver) entry(s lexicon.Sense, meaning Node, source Source, firm bool) Entry {
	sure := firm && d.dominant(s) && d.common(s, leastFamiliar) && d.lex.Labels(s) == 0
	return Entry{Sense: s, Lemma: d.lex.Lemma(s), POS: d.lex.Ontology().POS(d.lex.Concept(s)), Meaning: meaning, Source: source, Sure: sure}
}

func (d *deriver) defined(s lexicon.Sense) (found []Entry) {
	for _, def := range d.read(d.lex.Concept(s)) {
		e := d.entry(s, def.meaning, Gloss, def.firm && d.plain(s, def.meaning))
		if e.Open = def.open; d.suits(e) {
			found = append(found, e)
		}
	}
	return found
}

// plain reports whether a phrase, met in running text, would mean what it does in the definition.
func (d *deriver) plain(s lexicon.Sense, meaning Node) bool {
	o := d.lex.Ontology()
	genus := d.lex.Senses(meaning.Word, o.POS(meaning.Concept))
	rank := slices.IndexFunc(genus, func(g lexicon.Sense) bool { return d.lex.Concept(g) == meaning.Concept })
	switch class := o.Class(d.lex.Concept(s)); {
	case o.POS(meaning.Concept) == ontology.Verb && d.phrasal(s, meaning):
		return false
	case o.POS(meaning.Concept) == ontology.Noun && d.forms.IsPlural(meaning.Word): // a calf is not "a young cattle"
		return false
	case meaning.Negated: // what is not wide need not be narrow
		return strings.HasSuffix(d.lex.Lemma(s), meaning.Word)
	case class == "noun.artifact" || class == "noun.quantity": // described more than defined
		return size(meaning) == 2 && rank == 0 && class == "noun.artifact"
	case o.POS(meaning.Concept) == ontology.Noun:
		return rank < 3 && size(meaning) <= 3
	}
	return rank < 4 || causative(meaning) || text.Among(linkingVerbs, meaning.Word)
}

// phrasal reports whether the word or its definition is a phrasal verb, whose sense is hard to be sure of.
func (d *deriver) phrasal(s lexicon.Sense, meaning Node) bool {
	return strings.Contains(d.lex.Lemma(s), " ") && d.lex.Count(s) < 5 ||
		len(meaning.Parts) > 0 && d.lex.Has(meaning.Word+" "+meaning.Parts[0].Preposition, ontology.Verb)
}

// suits reports whether a definition, which is written for a whole synset, holds for this word of it.
func (d *deriver) suits(e Entry) bool {
	head := e.Meaning
	repeats := slices.ContainsFunc(head.Parts, func(n Node) bool { return n.Word == e.Lemma })
	switch {
	case head.Word == e.Lemma || repeats && (e.POS == ontology.Noun || head.Word == "cause" && causative(head)) ||
		strings.Contains(e.Lemma, " ") && mentionsAny(head, strings.Fields(e.Lemma)):
		return false
	case e.POS == ontology.Adverb && head.Preposition != "":
		return len(head.Parts) == 1 && sameRoot(head.Parts[0].Word, e.Lemma)
	case e.POS != ontology.Verb:
		return true
	}
	frames := d.lex.Frames(e.Sense)
	switch {
	case len(e.Open) > 0 || causative(head):
		return frames&transitive != 0
	case slices.ContainsFunc(head.Parts, func(n Node) bool { return n.Role == "ARG1" }) || text.Among(linkingVerbs, head.Word):
		// The phrase has no room for an object, so the word must do without one.
		return frames&intransitive != 0
	}
	return frames&(transitive|intransitive|prepositional) != 0
}

func causative(head Node) bool {
	return (text.Among(causingVerbs, head.Word) || head.Word == "cause") && len(head.Parts) == 1 && head.Parts[0].Role == "predicate"
}

func mentionsAny(n Node, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return mentions(n, word) })
}

// usual reports whether a reader who meets the word would think of this sense, or of one very near it.
func (d *deriver) usual(s lexicon.Sense) bool {
	o, lemma := d.lex.Ontology(), d.lex.Lemma(s)
	if d.lex.Labels(s).Has(shunned) || d.lex.Number(s) > 3 || lemma != lexicon.Fold(lemma) {
		return false
	}
	senses := d.lex.Senses(lemma, o.POS(d.lex.Concept(s)))
	alike := !slices.ContainsFunc(senses, func(other lexicon.Sense) bool {
		return o.POS(d.lex.Concept(s)) != ontology.Verb || o.Class(d.lex.Concept(other)) != o.Class(d.lex.Concept(s))
	})
	return (d.share(s) >= 0.3 || alike && len(senses) <= 3) && d.common(s, leastKnown)
}

func (d *deriver) dominant(s lexicon.Sense) bool { return d.share(s) >= 0.6 }

// share estimates the part of a word's uses that have this sense. Where the counts are few, WordNet's order decides.
func (d *deriver) share(s lexicon.Sense) float64 {
	return d.lex.Uses(s) / d.lex.TotalUses(d.lex.Senses(d.lex.Lemma(s), d.lex.Ontology().POS(d.lex.Concept(s))))
}

// common reports whether the word is in use. The counts of triples hold single words only.
func (d *deriver) common(s lexicon.Sense, least int) bool {
	lemma := d.lex.Lemma(s)
	if d.triples == nil || strings.ContainsAny(lemma, " -") {
		return d.lex.Count(s)*leastFamiliar >= 2*least
	}
	site := [...]assoc.Site{ontology.Noun: assoc.Noun, ontology.Verb: assoc.Verb, ontology.Adjective: assoc.Adjective, ontology.Adverb: assoc.Adverb}
	return d.triples.Frequency(lemma, site[d.lex.Ontology().POS(d.lex.Concept(s))]) >= least
}

// doubtShared takes Sure from a phrase that defines several nouns, since it cannot be all that tells them apart.
func (d *deriver) doubtShared(all []Entry) {
	concepts := map[string]map[ontology.ID]bool{}
	for _, e := range all {
		phrase := e.Meaning.String()
		if concepts[phrase] == nil {
			concepts[phrase] = map[ontology.ID]bool{}
		}
		concepts[phrase][d.lex.Concept(e.Sense)] = true
	}
	for i, e := range all {
		if e.POS == ontology.Noun && e.Source == Gloss && len(concepts[e.Meaning.String()]) > 2 {
			all[i].Sure = false
		}
	}
}
