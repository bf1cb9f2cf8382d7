package phrasal

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// multiword trades a verb for a verb with a particle, or the reverse: "postpone" and "put off".
// WordNet and the thesaurus must agree on the pair, and the verb must have one main sense.
func (p *paraphraser) multiword(s *sentence, i int) (rules []phrase.Rule) {
	lemma, from := s.lemmas[i], s.lemmas[i]+"/V"
	phrasal := s.role(i+1) == "compound:prt"
	if phrasal {
		lemma, from = lemma+" "+s.forms[i+1], from+" "+s.forms[i+1]
	}
	senses := p.lex.Senses(lemma, ontology.Verb)
	if len(senses) == 0 || s.dependent(i, "xcomp", "ccomp", "iobj") != none || !phrasal && s.is(i+1, []string{"RP"}) {
		return nil
	}
	for _, member := range p.lex.Members(p.lex.Concept(senses[0])) {
		other := p.lex.Lemma(member)
		verb, particle, split := strings.Cut(other, " ")
		if other == lemma || split && !isParticle(particle) || !split && !phrasal || verb == s.lemmas[i] || !p.suits(s, i, member) {
			continue
		}
		shared := func(sense lexicon.Sense) bool { return p.hasMate(sense, other) }
		if p.share(lemma, ontology.Verb, shared) >= dominantShare && (isClose(lemma, other) || phrasal && isClose(other, lemma)) {
			rules = append(rules, phrase.Rule{From: from, To: verb + "/V " + particle, Score: multiwordScore, Method: multiwordMethod})
		}
	}
	return rules
}

// suits reports whether a sense is a plain word and takes an object just as the verb at token i does.
func (p *paraphraser) suits(s *sentence, i int, sense lexicon.Sense) bool {
	frames := lexicon.FramesOf(1, 2, 4, 22)
	if s.dependent(i, "obj", "nsubj:pass") != none {
		frames = lexicon.FramesOf(8, 9, 10, 11)
	}
	const plain = 0.3
	euphemism := p.reader.Style != nil && p.reader.Style.Of(sense).Scales[style.Euphemism].Value > plain
	return p.lex.Labels(sense) == 0 && !euphemism && p.lex.Frames(sense)&frames != 0
}

// isClose reports whether the thesaurus has a substitute as nearly always safe for a verb of one sense.
func isClose(verb, substitute string) bool {
	senses := thesaurus.Of(ontology.Verb).Senses(verb)
	return len(senses) == 1 && slices.Contains(senses[0].Substitutes[:senses[0].Close], substitute)
}
