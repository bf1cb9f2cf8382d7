package induce

import (
	"math"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

const (
	fewestUses = 6   // in a register, for it to be a word's home
	homeRatio  = 3.5 // of its rate there to its mean rate in the other registers
	everyday   = 5e4 // a word that occurs once in so many tokens belongs to no one subject
)

// genre finds a sense's home from its topic, or else from the register that favours its word.
func (v *vocabulary) genre(s lexicon.Sense, p *style.Profile) style.Home {
	w, formality := v.word(s), p.Scales[style.Formality].Value
	familiar := v.dominance[s] > 0.5 && w.uses.sum() > v.tokens.sum()/everyday
	plain := v.lex.Count(s) > 0 && formality < 0.7 // WordNet gives a topic to "write" and "sell" too
	if topic := v.topic(s); topic != "" && !familiar && formality > -1 && (topic != "technical" || !plain) {
		return style.Home{Name: topic, Source: style.Labelled, Confidence: 0.8}
	}
	home := style.Home{Name: style.General, Source: style.Induced, Confidence: 0.3 + 0.5*v.dominance[s]*w.uses.sum()/(w.uses.sum()+20)}
	if v.isName(s) {
		return home
	}
	best := homeRatio
	for r, register := range registers {
		// A register also favours its topics, so the word's style must agree.
		suits := formality > 0.5
		switch register.genre {
		case "":
			continue
		case "conversation":
			suits = formality < -1
		case "fiction":
			suits = p.Scales[style.Floridity].Value > 0.5 || p.Scales[style.Trendiness].Value < -0.7
		case "journalism":
			suits = p.Scales[style.Abstractness].Value > -1 && !familiar
		}
		if ratio := v.favour(&w.uses, r); suits && v.dominance[s] > 0.5 && w.uses[r] >= fewestUses && ratio > best {
			best, home.Name, home.Confidence = ratio, register.genre, 0.8-1/ratio
		}
	}
	if home.Name == style.General && formality < -1.3 {
		home.Name, home.Confidence = "conversation", 0.5
	}
	return home
}

// favour is a word's rate in one register over its mean rate in the others. It is 0 if there are no others.
func (v *vocabulary) favour(u *usage, register int) float64 {
	rates, others := 0.0, 0.0
	for r, tokens := range v.tokens {
		if r != register && tokens > 0 {
			rates, others = rates+(u[r]+0.5)/tokens, others+1
		}
	}
	if others == 0 {
		return 0
	}
	return u[register] / max(v.tokens[register], 1) * others / rates
}

// topic is the genre of a sense's subject, if it has one.
func (v *vocabulary) topic(s lexicon.Sense) string {
	o := v.lex.Ontology()
	for domain := range o.Related(v.lex.Concept(s), ontology.TopicDomain) {
		for _, id := range append([]ontology.ID{domain}, o.Closure(domain, ontology.Hypernym)...) {
			for _, member := range v.lex.Members(id) {
				switch v.word(member).lemma {
				case "jurisprudence":
					return "legal"
				case "medical science", "practice of medicine", "anatomy":
					return "medical"
				}
			}
		}
	}
	if v.lex.Labels(s).Has(lexicon.Technical) {
		return "technical"
	}
	return ""
}

// offensiveness is induced only for scornful, informal words for people, and stays below
// style.OffensiveFrom: it takes a label or a seed to withhold a word.
func (v *vocabulary) offensiveness(s lexicon.Sense, p *style.Profile) style.Value {
	value := style.Value{Source: style.Induced, Confidence: 0.7}
	slant, formality := p.Scales[style.Slant].Value, p.Scales[style.Formality].Value
	if v.lex.Ontology().Class(v.lex.Concept(s)) == "noun.person" && !v.isName(s) && slant < -1.3 && formality < -1.3 {
		value.Value, value.Confidence = math.Min(0.4, slant*formality/8), 0.4
	}
	return value
}
