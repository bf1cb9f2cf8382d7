package dirt

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// A term is a word or phrase as a dictionary lists it.
type term struct {
	lemma string
	pos   ontology.POS
}

// head is the word that carries the path's meaning.
func (p path) head() term {
	switch p.Kind {
	case adjectival:
		return term{p.Complement, ontology.Adjective}
	case nominal:
		return term{p.Complement, ontology.Noun}
	}
	return term{p.Verb, ontology.Verb}
}

// terms lists the entries under which a dictionary may have the path, longest first.
func (p path) terms() []term {
	stem := join(p.Verb, p.Particle, p.Article, p.Complement)
	if p.Kind == passive {
		stem = join("be", p.Complement, p.Particle)
	}
	terms := []term{{join(stem, p.Preposition), ontology.Verb}, {stem, ontology.Verb}}
	switch {
	case p.Kind == passive:
		terms = append(terms, term{join(p.Verb, p.Particle), ontology.Verb})
	case p.Kind != verbal && p.Verb == "be":
		terms = append(terms, p.head())
	}
	return slices.Compact(terms)
}

// An agreement is what the dictionaries say of putting one path for another.
type agreement int

const (
	unknown     agreement = iota
	loose                 // a substitute in some sense
	inOneSense            // a close substitute, but not in the commonest sense
	inMainSense           // a close substitute in the commonest sense
	inEverySense
)

type dictionaries struct {
	lex       *lexicon.Lexicon
	relations *relation.Model // may be nil
}

func (d dictionaries) agreement(from, to path) agreement {
	best := unknown
	for i, a := range from.terms() {
		for j, b := range to.terms() {
			// "rely" for "depend" says nothing of "rely on" unless both paths have that preposition.
			whole, alike := i == 0 && j == 0, i > 0 && j > 0 && from.Kind == to.Kind && from.Preposition == to.Preposition
			switch {
			case a.pos != b.pos || a == b:
			case whole:
				best = max(best, d.substitute(a, b.lemma))
			case alike:
				best = max(best, min(inMainSense, d.substitute(a, b.lemma)))
			}
		}
	}
	return best
}

func (d dictionaries) substitute(word term, other string) agreement {
	best, senses, closeIn := unknown, thesaurus.Of(word.pos).Senses(word.lemma), 0
	for _, sense := range senses {
		switch rank := slices.Index(sense.Substitutes, other); {
		case rank < 0:
		case rank >= sense.Close:
			best = max(best, loose)
		case sense.Number > 0:
			best, closeIn = max(best, inOneSense), closeIn+1
		default:
			best, closeIn = inMainSense, closeIn+1
		}
	}
	if closeIn > 0 && closeIn == len(senses) {
		return inEverySense
	}
	for _, sense := range d.lex.Senses(word.lemma, word.pos) {
		if slices.ContainsFunc(d.lex.Members(d.lex.Concept(sense)), func(s lexicon.Sense) bool { return d.lex.Lemma(s) == other }) {
			return max(best, loose)
		}
	}
	return best
}

// A derivation is how a path says with a noun or adjective what another says with the verb that it comes from.
type derivation int

const (
	underived derivation = iota
	action               // "be a symbol of", "symbolize"; but also "be the increase in", "increase"
	lightVerb            // "take care of", "care for"
	quality              // "be dependent on", "depend on"
	agent                // "be the leader of", "lead"; and by way of "writer", "be the author of", "write"
)

func (d dictionaries) derivation(p, verb path) derivation {
	if verb.Kind != verbal || verb.Particle != "" || p.Kind != nominal && p.Kind != adjectival {
		return underived
	}
	head, how := p.head(), action
	senses := d.lex.Senses(head.lemma, head.pos)
	likely := 1
	if strings.HasSuffix(head.lemma, "er") && head.lemma != verb.Verb { // the first "founder" is a disease
		likely = 2
	}
	person := slices.IndexFunc(senses[:min(likely, len(senses))], func(s lexicon.Sense) bool {
		return d.lex.Ontology().Class(d.lex.Concept(s)) == "noun.person"
	})
	switch {
	case p.Verb == "be" && p.Kind == nominal && p.Article == "": // "is head of" suits only titles
		return underived
	case p.Kind == adjectival && p.Complement == verb.Verb: // "be open to" is a state, and "open to" a change
		return underived
	case p.Kind == adjectival:
		how = quality
	case slices.Contains([]string{"have", "make", "take", "do", "put", "bring", "lay", "conduct"}, p.Verb):
		how = lightVerb
	case p.Verb != "be": // "deny access to" says more than "access"
		return underived
	case person >= 0:
		if verb.Preposition != "" || p.Preposition != "of" {
			return underived
		}
		how, senses = agent, d.lex.Members(d.lex.Concept(senses[person]))
	}
	if !d.linked(senses, ontology.Derivation, verb.Verb) {
		return underived
	}
	return how
}

func (d dictionaries) linked(senses []lexicon.Sense, by ontology.Relation, lemma string) bool {
	return slices.ContainsFunc(senses, func(sense lexicon.Sense) bool {
		return slices.ContainsFunc(d.lex.SenseLinks(sense), func(link lexicon.SenseLink) bool {
			return link.Relation == by && d.lex.Lemma(link.Target) == lemma
		})
	})
}

// opposed reports whether two paths may be opposites, whose fillers are as alike as those of paraphrases.
// The classifier is asked only about words that the thesaurus does not vouch for.
func (d dictionaries) opposed(a, b path, vouched bool) bool {
	x, y := a.head(), b.head()
	if x == y { // "move to", "move from"; "turn on", "turn off"
		return !vouched && (a.Particle != b.Particle || a.Preposition != b.Preposition)
	}
	if d.linked(d.lex.Senses(x.lemma, x.pos), ontology.Antonym, y.lemma) {
		return true
	}
	if d.relations == nil || vouched {
		return false
	}
	first, ok := d.relations.Find(x.lemma)
	second, ok2 := d.relations.Find(y.lemma)
	const likely = 0.3
	return ok && ok2 && d.relations.Classify(d.relations.Pair(first, second))[relation.Antonym] >= likely
}
