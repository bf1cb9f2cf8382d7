package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Closed classes of words.
const (
	articles     = " a an the "
	prepositions = " of in on at to into onto from with without for by through over under like against about across around toward towards upon "
	particles    = " up down out off away back forward forwards backward backwards again together apart along ahead aside upward upwards downward downwards "
	degrees      = " very too somewhat quite "
	linkingVerbs = " be become get grow turn feel remain stay "
	causingVerbs = " make render "
	anybody      = " someone somebody one "
	// unreadable words hedge a definition, or point at something that it leaves out.
	unreadable = " a an the or and as if so such than that who which whose when while etc especially usually often typically sometimes " +
		"generally chiefly mainly mostly commonly also any some various several certain particular specific specified given other another " +
		"something someone somebody oneself itself one its their his her it them not no more most less much many same is are being having " +
		"two three four five six ten hundred thousand forth ranking thing things used made either both all each kind type sort relating related "
)

// phrases reads the few shapes of phrase of which plain definitions are made.
// Each method accounts for every word that it is given, or fails.
type phrases struct {
	lex   *lexicon.Lexicon
	forms *inflect.Inflector
}

// word reads a lemma, in the sense that it most often has.
func (p phrases) word(lemma string, pos ontology.POS, role string) (Node, bool) {
	senses := p.lex.Senses(lemma, pos)
	if len(senses) == 0 || text.Among(unreadable, lemma) || text.Among(prepositions, lemma) {
		return Node{}, false
	}
	return Node{Role: role, Word: lemma, Concept: p.lex.Concept(senses[0])}, true
}

func (p phrases) uses(lemma string, pos ontology.POS) (n int) {
	for _, s := range p.lex.Senses(lemma, pos) {
		n += p.lex.Count(s)
	}
	return n
}

func (p phrases) adverb(word, role string) (Node, bool) {
	if text.Among(particles, word) && role == "manner" {
		role = "direction"
	} else if role != "manner" && !text.Among(degrees, word) && !strings.HasSuffix(word, "ly") {
		return Node{}, false
	}
	return p.word(word, ontology.Adverb, role)
}

// quality reads "[not] [ADVERB] WORD", where the word is an adjective or an adverb.
func (p phrases) quality(words []string, pos ontology.POS, role string) (Node, bool) {
	if len(words) == 0 {
		return Node{}, false
	}
	n, ok := p.word(words[len(words)-1], pos, role)
	switch {
	case len(words) == 1:
		return n, ok
	case len(words) > 2:
		return n, false
	case words[0] == "not":
		n.Negated = true
		return n, ok
	}
	degree, graded := p.adverb(words[0], "degree")
	n.Parts = []Node{degree}
	return n, ok && graded
}

// noun reads "[ARTICLE] MODIFIER… NOUN [PREPOSITION NOUN-PHRASE | who VERB-PHRASE]".
func (p phrases) noun(words []string, role string) (Node, bool) {
	negated := len(words) > 0 && words[0] == "no" && role == ""
	if negated || len(words) > 0 && text.Among(articles, words[0]) {
		words = words[1:]
	}
	end := slices.IndexFunc(words, func(w string) bool { return text.Among(prepositions, w) || w == "who" || w == "that" })
	if end < 0 {
		end = len(words)
	}
	if end == 0 {
		return Node{}, false
	}
	n, ok := p.commonNoun(words[end-1], role)
	if end == 1 && len(words) > 1 && words[1] == "who" && text.Among(anybody, words[0]) {
		n, ok = p.word("person", ontology.Noun, role)
	}
	mods, modified := p.modifiers(words[:end-1])
	if n.Parts, n.Negated = mods, negated; !ok || !modified || end == len(words) {
		return n, ok && modified
	}
	var last Node
	if text.Among(prepositions, words[end]) {
		last, ok = p.oblique(words[end:])
	} else {
		last, ok = p.relative(words[end+1:])
	}
	n.Parts = append(n.Parts, last)
	return n, ok
}

func (p phrases) commonNoun(form, role string) (Node, bool) {
	lemmas := p.forms.Lemmas(form, ontology.Noun)
	gerund := strings.HasSuffix(form, "ing") && len(p.forms.Lemmas(form, ontology.Verb)) > 0 && p.uses(form, ontology.Noun) < 10
	if len(lemmas) == 0 || gerund || text.Among(unreadable, form) || p.uses(form, ontology.Adjective) > 2*p.uses(lemmas[0], ontology.Noun) {
		return Node{}, false
	}
	n, ok := p.word(lemmas[0], ontology.Noun, role)
	n.Plural = lemmas[0] != form
	return n, ok
}

func (p phrases) modifiers(words []string) (mods []Node, ok bool) {
	for i := 0; i < len(words); i++ {
		if words[i] == "and" && i > 0 && i+1 < len(words) && mods[len(mods)-1].Role == "mod" {
			continue
		}
		n, ok := p.quality(words[i:min(i+2, len(words))], ontology.Adjective, "mod")
		if ok && len(n.Parts) > 0 {
			i++
		} else if n, ok = p.word(words[i], ontology.Adjective, "mod"); !ok && i == len(words)-1 {
			n, ok = p.commonNoun(words[i], "compound")
		}
		if !ok || n.Plural {
			return nil, false
		}
		mods = append(mods, n)
	}
	return mods, true
}

// oblique reads "PREPOSITION NOUN-PHRASE".
func (p phrases) oblique(words []string) (Node, bool) {
	n, ok := p.noun(words[1:], "")
	n.Preposition = words[0]
	n.Role = prepositionRole(n.Preposition, ok && physical(p.lex.Ontology(), n.Concept))
	return n, ok
}

func physical(o *ontology.Ontology, concept ontology.ID) bool {
	const classes = " noun.artifact noun.body noun.location noun.object noun.substance noun.food noun.plant "
	return text.Among(classes, o.Class(concept))
}

func prepositionRole(preposition string, physical bool) string {
	switch {
	case preposition == "from":
		return "source"
	case preposition == "for":
		return "purpose"
	case preposition == "to" || preposition == "into" || preposition == "onto":
		return "destination"
	case preposition == "with" && physical:
		return "instrument"
	case text.Among(" in on at ", preposition) && physical:
		return "location"
	case text.Among(" with in at by ", preposition):
		return "manner"
	}
	return "prep-" + preposition
}

// relative reads what follows "who": a verb phrase in the present tense.
func (p phrases) relative(words []string) (Node, bool) {
	if len(words) == 0 {
		return Node{}, false
	}
	for _, lemma := range p.forms.Lemmas(words[0], ontology.Verb) {
		if form, _ := p.forms.Inflect(lemma, "VBZ"); form == words[0] && lemma != "be" {
			return p.verb(append([]string{lemma}, words[1:]...), "ARG0-of")
		}
	}
	return Node{}, false
}

// verb reads "[ADVERB] VERB [COMPLEMENT] ADJUNCT…".
func (p phrases) verb(words []string, role string) (Node, bool) {
	if len(words) == 0 {
		return Node{}, false
	}
	if strings.HasSuffix(words[0], "ly") && len(words) > 1 && p.lex.Has(words[0], ontology.Adverb) {
		manner, adverb := p.adverb(words[0], "manner")
		n, ok := p.verb(words[1:], role)
		n.Parts = append(n.Parts, manner)
		return n, ok && adverb
	}
	n, ok := p.word(words[0], ontology.Verb, role)
	if rest := words[1:]; ok {
		if complement, found := p.predicate(n.Word, rest); found {
			n.Parts = []Node{complement}
		} else if n.Parts, ok = p.adjuncts(rest); !ok {
			if n.Parts, ok = p.object(rest); ok && (n.Word == "be" || n.Word == "become") {
				n.Parts[0].Role = "predicate"
			}
		}
	}
	return n, ok
}

// predicate reads the end of "become more clear", "make clear" and "cause to fall".
func (p phrases) predicate(verb string, words []string) (Node, bool) {
	switch {
	case text.Among(linkingVerbs, verb) || text.Among(causingVerbs, verb):
		return p.quality(words, ontology.Adjective, "predicate")
	case len(words) > 1 && words[0] == "to" && p.uses(words[1], ontology.Verb) >= p.uses(words[1], ontology.Noun):
		return p.verb(words[1:], "predicate")
	}
	return Node{}, false
}

func (p phrases) object(words []string) ([]Node, bool) {
	for end := 1; end <= len(words); end++ {
		if object, ok := p.noun(words[:end], "ARG1"); ok && (end == len(words) || words[end] != "of") {
			if rest, ok := p.adjuncts(words[end:]); ok {
				return append([]Node{object}, rest...), true
			}
		}
	}
	return nil, false
}

// adjuncts reads adverbs, and then perhaps a prepositional phrase.
func (p phrases) adjuncts(words []string) (parts []Node, ok bool) {
	for i := 0; i < len(words); i++ {
		if text.Among(prepositions, words[i]) {
			n, ok := p.oblique(words[i:])
			return append(parts, n), ok
		}
		if words[i] == "and" && i > 0 && i+1 < len(words) {
			continue
		}
		n, ok := p.adverb(words[i], "manner")
		if text.Among(degrees, words[i]) && i+1 < len(words) {
			n, ok = p.quality(words[i:i+2], ontology.Adverb, "manner")
			i++
		}
		if !ok || n.Role == "manner" && p.uses(n.Word, ontology.Noun) > p.uses(n.Word, ontology.Adverb) {
			return nil, false
		}
		parts = append(parts, n)
	}
	return parts, true
}
