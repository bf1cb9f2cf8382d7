package guard

import (
	"fmt"
	"slices"
	"strings"
)

// count is a grammatical number, or 0 where either will do.
type count int

const (
	singular count = iota + 1
	plural
)

func clash(a, b count) bool { return a != 0 && b != 0 && a != b }

// nounCount is 0 for names, for groups ("the team are") and for amounts ("a lot are", "ten years is").
func (g *Guards) nounCount(s *side, i int) count {
	switch word := s.folded[i]; {
	case slices.Contains([]string{"he", "she", "it"}, word):
		return singular
	case slices.Contains([]string{"we", "they", "you", "these", "those"}, word):
		return plural
	case !s.is(i, "NOUN") || s.at(i+1) == "of" && quantifier(s, i) != 0:
		return 0
	}
	entry := g.lookUp(s.folded[i])
	if len(entry.senses) == 0 {
		return 0
	}
	switch class := g.lex.Ontology().Class(g.lex.Concept(entry.senses[0])); {
	case s.tokens[i].XPOS == "NNS":
		if entry.base != s.folded[i] && !strings.HasSuffix(s.folded[i], "ics") && class != "noun.time" && class != "noun.quantity" && s.folded[i] != "data" && s.folded[i] != "media" {
			return plural
		}
	case class != "noun.group" && class != "noun.quantity" && class != "noun.relation" && entry.base == s.folded[i]:
		if form, _ := g.inflect.Inflect(entry.base, "NNS"); form != entry.base {
			return singular
		}
	}
	return 0
}

func (g *Guards) verbCount(s *side, i int) count {
	switch tag, word := s.tokens[i].XPOS, s.folded[i]; {
	case word == "'s":
		return 0
	case tag == "VBZ" || word == "was":
		return singular
	case tag == "VBP" && !g.sameInThePast(word), word == "were" && s.counts["if"]+s.counts["though"]+s.counts["wish"] == 0:
		return plural
	}
	return 0
}

func determinerCount(word string) count {
	switch word {
	case "a", "an", "this", "another", "each", "every":
		return singular
	case "these", "those", "many", "several":
		return plural
	}
	return 0
}

// suspect reports whether a passage has new neighbours that seem to disagree, and so is worth parsing though nothing moved.
func (p *passage) suspect() bool {
	s := p.after
	for i, word := range s.folded {
		if p.before.counts[word] >= s.counts[word] {
			continue
		}
		// A new word that inflects as the one that it replaces breaks nothing.
		if n := slices.IndexFunc(p.reworded, func(pair [2]int) bool { return pair[1] == i }); n >= 0 && p.before.tokens[p.reworded[n][0]].XPOS == s.tokens[i].XPOS {
			continue
		}
		if p.verbCount(s, i) != 0 || determinerCount(word) != 0 && word != "a" && word != "an" || s.is(i, "NOUN", "PRON") {
			return true
		}
	}
	return false
}

// couldDisagree reports whether some tree would give the candidate a disagreement of its own. Tags tell that, and cost far less.
func (p *passage) couldDisagree() bool {
	const longest = 200 // tokens; beyond it, trying each pair costs more than parsing
	s := p.after
	if len(s.tokens) > longest {
		return true
	}
	for j := range s.tokens {
		if j > 0 && (p.determinerClashes(s, j-1) || s.caseClashes(j-1)) && p.isNew(j-1, j) {
			return true
		}
		for i := 0; i < len(s.tokens) && s.finite(j); i++ {
			if i != j && p.subjectClashes(s, i, j) && p.isNew(i, j) {
				return true
			}
		}
	}
	return false
}

// isNew reports whether the source lacks the candidate's words from one token to another.
func (p *passage) isNew(a, b int) bool {
	return p.before.occurrences(p.after.folded[min(a, b):max(a, b)+1]) == 0
}

// disagreements lists the pairs of tokens that do not agree.
func (g *Guards) disagreements(s *side) (pairs [][2]int) {
	for i, head := range s.heads {
		switch relation := s.rels[i]; {
		case relation == "nsubj" || relation == "nsubj:pass":
			verb := s.child(head, "aux", "aux:pass", "cop")
			if verb < 0 {
				verb = head
			}
			if s.finite(verb) && g.subjectClashes(s, i, verb) {
				pairs = append(pairs, [2]int{i, verb})
			}
		case head != i+1:
		case (relation == "det" || relation == "amod") && g.determinerClashes(s, i), relation == "case" && s.caseClashes(i):
			pairs = append(pairs, [2]int{i, head})
		}
	}
	return pairs
}

// subjectClashes reports whether token i cannot be the subject of a finite verb.
func (g *Guards) subjectClashes(s *side, i, verb int) bool {
	existential := s.at(verb-1) == "there" && s.child(i, "conj") < 0 && s.at(i+1) != "of"
	if verb < i && !existential || s.joined(i, verb) {
		return false
	}
	wrongCase := slices.Contains([]string{"me", "him", "us", "them", "Me", "Him", "Them"}, s.tokens[i].Text)
	return wrongCase && (i == 0 || s.is(i-1, "PUNCT")) || clash(g.nounCount(s, i), g.verbCount(s, verb)) && (verb < i || !s.partOfAnother(i))
}

// determinerClashes reports whether token i cannot be the determiner of the next.
func (g *Guards) determinerClashes(s *side, i int) bool {
	number := determinerCount(s.folded[i])
	return number != 0 && s.is(i+1, "NOUN") && !s.is(i+2, "NOUN", "PART") && s.at(i+2) != "-" && s.at(i+2) != "and" && clash(number, g.nounCount(s, i+1))
}

// caseClashes reports whether token i is a preposition before a subject's pronoun: "by he".
func (s *side) caseClashes(i int) bool {
	next := s.at(i + 1)
	return (s.folded[i] == "by" || s.folded[i] == "to") && isPronoun(next) && next != "it" && next != "you"
}

// joined reports whether a subject may be one of several, or the verb another clause's.
func (s *side) joined(subject, verb int) bool {
	for i := subject + 1; i < verb; i++ {
		if s.is(i, "CCONJ") || s.finite(i) || isRelative(s.folded[i]) {
			return true
		}
	}
	return false
}

// partOfAnother reports whether a seeming subject follows a word that can make it part of a longer one.
func (s *side) partOfAnother(subject int) bool {
	i := subject - 1
	for s.is(i, "DET", "ADJ", "NOUN", "PROPN", "NUM") || i >= 0 && s.tokens[i].XPOS == "PRP$" {
		i--
	}
	return s.is(subject, "NOUN") && s.is(i, "CCONJ", "ADP", "VERB") && s.at(i) != "but" && s.at(i-1) != ","
}

// agreement rejects a disagreement that the source does not have too.
func (p *passage) agreement() string {
	if p.after.heads == nil || p.before.heads == nil {
		return ""
	}
	old := p.disagreements(p.before)
	for _, pair := range p.disagreements(p.after) {
		a, b := pair[0], pair[1]
		inSource := slices.ContainsFunc(old, func(o [2]int) bool {
			return p.before.keys[o[0]] == p.after.keys[a] || p.before.keys[o[1]] == p.after.keys[b]
		})
		if !inSource && p.isNew(a, b) {
			return fmt.Sprintf("has “%s” with “%s”, which do not agree", p.after.tokens[a].Text, p.after.tokens[b].Text)
		}
	}
	return ""
}
