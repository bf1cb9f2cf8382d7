package phrasal

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/ontology"
)

// standsFree reports whether a match is a unit of its sentence, which can go without tearing what is around it.
func (p *paraphraser) standsFree(s *sentence, m *match) bool {
	first, last := m.start, m.end-1
	joined := func(at, other int) bool { // "well-known", "we're", "and/or"
		return s.touches(at) && (!s.isEdge(other) || s.forms[other] == "-" || s.forms[other] == "/")
	}
	quoted := s.touches(first) && s.touches(m.end) && strings.Contains(`"'`, s.form(first-1)) && strings.Contains(`"'`, s.form(m.end))
	if joined(first, first-1) || joined(m.end, m.end) || quoted {
		return false
	}
	for i := first + 1; i <= last; i++ { // emphasis or a link that opens or closes inside the phrase would be lost
		if strings.TrimSpace(s.source[s.tokens[i-1].End:s.tokens[i].Start]) != "" {
			return false
		}
	}
	sameStart, sameEnd := m.from[0] == m.to[0], m.from[len(m.from)-1] == m.to[len(m.to)-1]
	if !sameEnd && s.isNoun(last) && (s.isNoun(m.end) && s.plays(last, "compound") || s.form(m.end) == "and" && s.head(s.head(m.end)) == last && s.isNoun(s.head(m.end))) {
		return false
	}
	// "very quickly" cannot become "very at speed", nor "a free port of call" lose its noun.
	if !sameStart && s.head(first-1) == first && !s.isVerb(first) && s.plays(first-1, "amod", "compound") ||
		!sameStart && s.is(first-1, []string{"very", "so", "too", "more", "most", "less", "quite", "as", "how", "pretty", "rather"}) && s.is(first, []string{"ADV", "ADJ"}) && len(m.from)+len(m.to) > 2 {
		return false
	}
	return (m.verb == none || s.verbIsFree(m)) && !p.inIdiom(s, m)
}

// verbIsFree reports whether the new verb can take the old one's place among its auxiliaries, particles and objects.
func (s *sentence) verbIsFree(m *match) bool {
	verb := m.verb
	if particle := s.dependent(verb, "compound:prt"); particle != none && !m.holds(particle) || s.plays(verb, "amod", "compound") {
		return false
	}
	at := slices.IndexFunc(m.to, func(w phrase.Word) bool { return w.Tag == phrase.Verb })
	if at < 0 {
		return false
	}
	rest := m.to[at+1:]
	if s.isPassive(verb) && (len(rest) > 1 || len(rest) == 1 && !isParticle(rest[0].Text) || len(m.fillers) > 0 || m.to[at].Text == "be" || m.to[at].Text == "have" ||
		m.to[at].Text == "get" || s.dependent(verb, "aux:pass") == none || len(m.from) > 1 && !isParticle(m.from[len(m.from)-1].Text)) {
		return false
	}
	// "put off it"; "carry out and check the plan"
	if len(rest) == 1 && isParticle(rest[0].Text) && s.is(m.end, []string{"PRP"}) || len(m.from) != len(m.to) && s.is(m.end, []string{"CC"}) && s.isVerb(m.end+1) && s.dependent(m.end+1, "obj") != none {
		return false
	}
	// An object that stands before its verb would strand the new words: "which town did they pay a visit to?"
	if object := s.dependent(verb, "obj"); object != none && object < verb && len(rest) > 1 {
		return false
	}
	if s.token(verb).XPOS == "VBG" && s.is(verb-1, []string{"DT", "PRP$", "JJ", "POS"}) {
		return false
	}
	if wasBe, isBe := s.lemmas[verb] == "be", m.to[at].Text == "be"; wasBe != isBe {
		// "Be" takes no "do" and no progressive, and stands before "not", adverbs and a question's subject.
		supported := s.is(s.dependent(verb, "aux"), []string{"do", "be"})
		// "the author" cannot be said of "they".
		agreement, _ := s.agreement(s.subject(verb))
		singular := isBe && len(rest) > 0 && slices.Contains([]string{"the", "a", "an"}, rest[0].Text)
		return !supported && (!singular || !agreement.Plural) && s.token(verb).XPOS != "VBG" && !s.is(verb-1, []string{"RB", "EX"}) && s.subject(verb) < verb
	}
	return true
}

func isParticle(word string) bool {
	return slices.Contains([]string{"up", "down", "off", "out", "away", "back", "over", "aside", "together", "forward", "in", "on"}, word)
}

// inIdiom reports whether the lexicon has an expression that runs across an edge of the match.
func (p *paraphraser) inIdiom(s *sentence, m *match) bool {
	const reach = 3
	for from := max(0, m.start-reach); from < m.end; from++ {
		words := s.forms[from]
		if s.isVerb(from) {
			words = s.lemmas[from]
		}
		for to := from + 1; to < len(s.tokens) && p.lex.StartsPhrase(words); to++ {
			words += " " + s.forms[to]
			breaksStart := from < m.start && to >= m.start && m.from[0] != m.to[0]
			breaksEnd := to >= m.end && m.from[len(m.from)-1] != m.to[len(m.to)-1]
			// Any verb may be followed by a preposition that it also makes an idiom with.
			loose := to == from+1 && s.isVerb(from) && s.is(to, []string{"IN", "TO"}) && (from < m.start || m.rule.Constraints != "")
			if (breaksStart || breaksEnd) && !loose && slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return p.lex.Has(words, pos) }) {
				return true
			}
		}
	}
	return false
}
