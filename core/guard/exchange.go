package guard

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
)

// exchanged returns two words of the source that have traded places while all around them stayed.
// It needs no right parse, only the absence of a sign that their order is free.
func (p *passage) exchanged() (i, j int, ok bool) {
	old, fresh := p.before.shared(p.after), p.after.shared(p.before)
	var differing []int
	for n := range old {
		if p.before.keys[old[n]] != p.after.keys[fresh[n]] {
			differing = append(differing, n)
		}
	}
	if len(differing) != 2 {
		return 0, 0, false
	}
	for _, n := range differing {
		for _, step := range []int{-1, 1} {
			if p.before.keyAt(old[n]+step) != p.after.keyAt(fresh[n]+step) {
				return 0, 0, false
			}
		}
	}
	i, j = old[differing[0]], old[differing[1]]
	// A new word between them may turn the sentence round, as "shorter" does for "taller".
	turned := slices.ContainsFunc(p.before.only(p.after), func(lost int) bool { return i < lost && lost < j })
	return i, j, !turned && !p.nearSynonyms(i, j) && !p.before.freeOrder(i, j) && !p.after.freeOrder(fresh[differing[0]], fresh[differing[1]])
}

// nearSynonyms reports whether two common words of the source share a usual sense, so that each may just be reworded.
func (p *passage) nearSynonyms(i, j int) bool {
	usual := func(i int) []lexicon.Sense {
		return slices.DeleteFunc(slices.Clone(p.senses(p.before.folded[i])), func(s lexicon.Sense) bool { return !p.lex.Usual(s) })
	}
	return !p.before.is(i, "PROPN") && p.lex.Synonymous(usual(i), usual(j))
}

func (s *side) keyAt(i int) string {
	if i < 0 || i >= len(s.keys) {
		return ""
	}
	return s.keys[i]
}

// freeOrder reports whether two words are adverbs, conjuncts, the two sides of "is", or in one role.
func (s *side) freeOrder(i, j int) bool {
	listed := !slices.ContainsFunc(s.tokens[i+1:j], func(t text.Token) bool {
		return !slices.Contains([]string{"PUNCT", "CCONJ", "DET", "ADV", "SYM"}, t.UPOS)
	})
	if listed || !s.content(i) || !s.content(j) || s.is(i, "ADV") || s.is(j, "ADV") {
		return true
	}
	a, b := s.firstConjunct(i), s.firstConjunct(j)
	switch {
	case a == b:
		return s.child(j, "nsubj", "nsubj:pass") < 0
	case s.heads[a] == b:
		return !directed(s.roleName(a))
	case s.heads[b] == a:
		return !directed(s.roleName(b))
	}
	sameHead := s.heads[a] == s.heads[b] || s.heads[a] >= 0 && s.heads[b] >= 0 && s.keys[s.heads[a]] == s.keys[s.heads[b]]
	return sameHead && s.roleName(a) == s.roleName(b)
}

// firstConjunct returns the word whose role a conjunct, an apposition or a later part of a name shares.
func (s *side) firstConjunct(i int) int {
	for s.heads[i] >= 0 && slices.Contains([]string{"conj", "appos", "flat"}, s.rels[i]) {
		i = s.heads[i]
	}
	return i
}
