package phrasal

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Scores of the rules that the lexicon gives, set by reading output.
const (
	lightVerbScore = 0.7
	mannerScore    = 0.75
	adverbScore    = 0.88
	multiwordScore = 0.72
	dominantShare  = 0.7  // of a word's uses, for a sense to be taken as the one meant
	mainShare      = 0.5  // likewise, where a light verb helps to fix the sense
	lightVerbShare = 0.12 // of a noun's uses as an object, for a verb to be its own light verb
	leastCount     = 4
)

// lexiconRules makes the rules that the lexicon has for the words from token i on.
func (p *paraphraser) lexiconRules(s *sentence, i int) []phrase.Rule {
	switch token := s.tokens[i]; {
	case token.UPOS == "VERB" && slices.Contains(lightVerbs(), s.lemmas[i]) && s.is(i+1, []string{"a", "an"}):
		return p.fromLightVerb(s, i)
	case token.UPOS == "VERB":
		return append(p.toLightVerb(s, i), p.multiword(s, i)...)
	case token.XPOS == "RB" && s.token(s.head(i)).UPOS == "VERB" && s.head(i) < i && s.isEdge(i+1):
		return p.toManner(s.forms[i])
	case s.forms[i] == "in" && s.is(i+3, []string{"manner", "fashion", "way"}):
		return p.fromManner(s.forms[i+1 : i+4])
	}
	return nil
}

func lightVerbs() []string {
	return []string{"make", "take", "give", "conduct", "pay"}
}

// linked returns the senses that a relation leads to from a sense.
func (p *paraphraser) linked(from lexicon.Sense, relation ontology.Relation) (targets []lexicon.Sense) {
	for _, link := range p.lex.SenseLinks(from) {
		if link.Relation == relation {
			targets = append(targets, link.Target)
		}
	}
	return targets
}

// share is the part of a word's uses that the senses which pass a test have.
func (p *paraphraser) share(lemma string, pos ontology.POS, test func(lexicon.Sense) bool) float64 {
	const unseen = 0.5 // the count of a sense that WordNet's texts lack
	passed, total := 0.0, 0.0
	for _, sense := range p.lex.Senses(lemma, pos) {
		count := float64(p.lex.Count(sense)) + unseen
		if total += count; test(sense) {
			passed += count
		}
	}
	return passed / max(total, unseen)
}

// namesAct reports whether a noun mostly names the doing of a verb, and the verb mostly means that: "decision" and "decide".
func (p *paraphraser) namesAct(noun, verb string) bool {
	derives := func(other string) func(lexicon.Sense) bool {
		return func(sense lexicon.Sense) bool {
			return slices.ContainsFunc(p.linked(sense, ontology.Derivation), func(target lexicon.Sense) bool { return p.lex.Lemma(target) == other })
		}
	}
	return p.share(verb, ontology.Verb, derives(noun)) >= mainShare && p.share(noun, ontology.Noun, func(sense lexicon.Sense) bool {
		return derives(verb)(sense) && slices.Contains([]string{"noun.act", "noun.communication", "noun.cognition"}, p.lex.Ontology().Class(p.lex.Concept(sense)))
	}) >= mainShare
}

// attests reports whether the n-gram model has two or three words together.
func (p *paraphraser) attests(words ...string) bool {
	var state ngram.State
	var step ngram.Step
	for _, word := range words {
		id := p.model.Word(word)
		if id == ngram.Unknown {
			return false
		}
		state, step = p.model.Next(state, id)
	}
	return step.Length >= len(words)
}

// lightVerb returns the light verb that most often has a noun as its object in the corpus, if it is a usual one there.
func (p *paraphraser) lightVerb(noun string) (best string) {
	most := max(leastCount-1, int(lightVerbShare*float64(p.counts.DependentCount("obj", noun))))
	for _, verb := range lightVerbs() {
		if count := p.counts.Count("obj", verb, noun); count > most {
			best, most = verb, count
		}
	}
	return best
}

// preposition returns the preposition that most often hangs from a noun in the corpus.
func (p *paraphraser) preposition(noun string) (best string) {
	most := leastCount - 1
	for _, word := range [...]string{"of", "to", "on", "about", "for", "with", "into", "at", "against"} {
		if count := p.counts.HeadCount("N:"+word, noun); count > most {
			best, most = word, count
		}
	}
	return best
}

// toLightVerb gives "make a decision" for "decide", and "pay a visit to" for "visit" with an object.
func (p *paraphraser) toLightVerb(s *sentence, i int) (rules []phrase.Rule) {
	verb, senses := s.lemmas[i], p.lex.Senses(s.lemmas[i], ontology.Verb)
	if len(senses) == 0 || s.dependent(i, "ccomp", "iobj", "advmod") != none || s.subject(i) == none || s.tokens[i].XPOS == "VBG" {
		return nil
	}
	for _, target := range p.linked(senses[0], ontology.Derivation) {
		noun := p.lex.Lemma(target)
		article := realize.Article(noun)
		if !p.attests(article, noun) || !p.namesAct(noun, verb) {
			continue
		}
		light := p.lightVerb(noun)
		rule := phrase.Rule{From: verb + "/V", To: light + "/V " + article + " " + noun, Score: lightVerbScore, Formality: 0.5, Method: derivationMethod}
		switch object := s.dependent(i, "obj"); {
		// A noun that is spelt as its verb has senses of its own: "make a move".
		case light == "", noun == verb && light != "take" && light != "pay":
			continue
		case object != none:
			preposition := p.preposition(noun)
			// After other light verbs the preposition often brings in another role: "make an accusation of".
			if preposition == "" || light != "conduct" && light != "pay" || s.dependent(i, "xcomp", "obl") != none {
				continue
			}
			rule.From, rule.To = rule.From+" Y", rule.To+" "+preposition+" Y"
		case s.is(i+1, []string{"IN", "TO"}):
			if !p.attests(article, noun, s.forms[i+1]) || s.is(i+1, []string{"of", "that"}) || noun == verb {
				continue
			}
		default:
			rule.Constraints = "after=.|?|!|; role!=acl"
		}
		rules = append(rules, rule)
	}
	return rules
}

// fromLightVerb gives "decide" for "make a decision".
func (p *paraphraser) fromLightVerb(s *sentence, i int) (rules []phrase.Rule) {
	article, noun := s.form(i+1), s.form(i+2)
	senses := p.lex.Senses(noun, ontology.Noun)
	// With "take" the subject may be the one who receives: "take a suggestion".
	doer := s.is(i, []string{"make", "conduct"}) || p.lightVerb(noun) == s.lemmas[i]
	if len(senses) == 0 || !doer || s.head(i+2) != i || s.dependent(i+2, "acl:relcl", "appos", "conj") != none {
		return nil
	}
	for _, target := range p.linked(senses[0], ontology.Derivation) {
		verb := p.lex.Lemma(target)
		if !p.namesAct(noun, verb) {
			continue
		}
		rule := phrase.Rule{From: s.lemmas[i] + "/V " + article + " " + noun, To: verb + "/V", Score: lightVerbScore, Formality: -0.5, Method: derivationMethod}
		form, _ := p.reader.Inflector.Inflect(verb, "VBD")
		goesOn := p.attests(form, s.form(i+3))
		switch {
		case s.form(i+3) == "of":
			rule.From, rule.To = rule.From+" of Y", rule.To+" Y"
		case p.lex.Frames(target)&lexicon.FramesOf(1, 2, 4, 22) == 0, !s.isEdge(i+3) && !goesOn:
			continue
		}
		rules = append(rules, rule)
	}
	return rules
}

// toManner gives "in a careful manner" for "carefully", if the corpus has the phrase.
func (p *paraphraser) toManner(adverb string) []phrase.Rule {
	senses := p.lex.Senses(adverb, ontology.Adverb)
	if len(senses) == 0 || !strings.HasSuffix(adverb, "ly") {
		return nil
	}
	for _, target := range p.linked(senses[0], ontology.Pertainym) {
		adjective := p.lex.Lemma(target)
		article := realize.Article(adjective)
		if p.attests(article, adjective, "manner") {
			return []phrase.Rule{{From: adverb, To: "in " + article + " " + adjective + " manner", Score: mannerScore, Formality: 1, Method: derivationMethod}}
		}
	}
	return nil
}

// fromManner gives "carefully" for "in" and "a careful manner".
func (p *paraphraser) fromManner(words []string) []phrase.Rule {
	adjective := words[1]
	if words[0] != "a" && words[0] != "an" || len(adjective) < 4 {
		return nil
	}
	stem := adjective[:len(adjective)-1]
	for _, adverb := range [...]string{adjective + "ly", stem + "ily", stem + "y", adjective + "ally"} {
		if p.share(adverb, ontology.Adverb, func(sense lexicon.Sense) bool {
			return slices.ContainsFunc(p.linked(sense, ontology.Pertainym), func(target lexicon.Sense) bool { return p.lex.Lemma(target) == adjective })
		}) >= dominantShare && adjective != "certain" {
			return []phrase.Rule{{
				From: "in " + strings.Join(words, " "), To: adverb, Score: adverbScore, Formality: -1,
				Constraints: "parent=VERB after=EDGE|and before!=EDGE", Method: derivationMethod,
			}}
		}
	}
	return nil
}
