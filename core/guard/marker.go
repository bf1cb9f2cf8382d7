package guard

import (
	"fmt"
	"slices"
)

// force is the set of things that a modal or a quantifier can mean.
type force uint32

const (
	able force = 1 << iota
	allowed
	possible
	probable
	certain
	advised
	required
	future
	conditional

	all
	most
	many
	some
	few
	more
	less
	only
	always
	usually
	often
	sometimes

	// loose marks a word that can stand for a modal or a quantifier, but need not be one.
	loose
)

func modal(s *side, i int) force {
	verb, infinitive := s.tokens[i].XPOS == "MD", s.at(i+1) == "to"
	when := func(holds bool, f force) force {
		if holds {
			return f
		}
		return 0
	}
	switch s.folded[i] {
	case "can", "ca", "cannot":
		return when(!s.is(i, "NOUN"), able|allowed)
	case "could":
		return able | allowed | possible
	case "may":
		return when(verb, possible|allowed)
	case "might":
		return when(verb, possible)
	case "perhaps", "maybe", "possibly":
		return possible
	case "probably":
		return probable
	case "certainly", "definitely", "surely", "undoubtedly":
		return certain
	case "must":
		return required | certain
	case "should", "ought":
		return advised
	case "would":
		return conditional
	case "'d":
		return conditional | advised | loose
	case "will", "wo", "'ll":
		return when(!s.is(i, "NOUN", "PROPN"), future)
	case "shall", "sha":
		return future | required
	case "have", "has", "had", "need", "needs", "needed", "got":
		return when(infinitive, required)
	case "able", "unable":
		return able
	case "capable", "ability", "manage", "managed":
		return able | loose
	case "possible", "impossible", "possibility", "chance":
		return able | possible | loose
	case "allowed", "permitted":
		return allowed | loose
	case "likely", "expected", "presumably", "probable":
		return probable | when(infinitive, future) | loose
	case "required", "obliged", "necessary", "forced", "essential":
		return required | loose
	case "supposed", "better", "advisable":
		return advised | loose
	case "going", "gon", "about", "set", "due", "is", "are":
		return when(infinitive, future|loose)
	case "used":
		return when(infinitive, conditional|loose)
	}
	return 0
}

func quantifier(s *side, i int) force {
	before, after := s.at(i-1), s.at(i+1)
	switch s.folded[i] {
	case "all":
		if slices.Contains([]string{"at", "after", "above", "of"}, before) || after == "right" || after == "over" {
			return all | loose
		}
		return all
	case "every", "everyone", "everybody", "everything", "everywhere":
		return all
	case "each", "both", "any", "whole", "entire", "anyone", "anybody", "anything":
		return all | loose
	case "most":
		if before == "at" {
			return less
		} else if s.is(i+1, "ADJ", "ADV") && s.is(i, "ADV") || after == "of" && s.at(i+2) == "all" {
			return most | loose
		}
		return most
	case "majority", "mostly", "mainly", "largely":
		return most | usually | loose
	case "many", "much", "numerous":
		if before == "as" && after == "as" {
			return many | less | loose
		}
		return many
	case "lot", "lots", "plenty", "countless", "deal", "far":
		return many | loose
	case "some", "several", "someone", "somebody", "something", "somewhere":
		return some
	case "number":
		return some | many | loose
	case "various", "certain", "couple", "handful", "about", "around", "roughly", "approximately":
		return some | loose
	case "few":
		if before == "a" || s.is(i-1, "ADJ") {
			return some
		}
		return few
	case "little":
		return few | some | loose
	case "more":
		if s.is(i+1, "ADJ", "ADV") || before == "once" {
			return more | loose
		}
		return more
	case "less", "fewer":
		return less
	case "least":
		if before == "at" {
			return more
		} else if before == "the" && s.at(i-2) == "in" {
			return all | loose
		}
		return less
	case "over", "above", "additional", "further", "extra", "longer":
		return more | loose
	case "under", "below", "up":
		return less | loose
	case "only":
		return only
	case "just", "merely", "solely", "simply", "alone", "sole", "but":
		return only | loose
	case "always":
		return always
	case "usually":
		return usually
	case "generally", "normally", "typically", "commonly":
		return usually | often | loose
	case "often", "frequently":
		return often
	case "sometimes", "occasionally":
		return sometimes
	case "times":
		return sometimes | often | always | loose
	}
	return 0
}

// unmatched returns the first marker whose force the other side has nowhere, or -1.
func (s *side) unmatched(other *side, mark func(*side, int) force) int {
	var theirs force
	for j := range other.tokens {
		theirs |= mark(other, j)
	}
	for i := range s.tokens {
		if f := mark(s, i); f != 0 && f&loose == 0 && f&theirs == 0 && !other.hasUnmarked(s.keys[i], mark) {
			return i
		}
	}
	return -1
}

// hasUnmarked reports whether a word, or its synonym, is there but not taken for a marker.
func (s *side) hasUnmarked(key string, mark func(*side, int) force) bool {
	j := slices.Index(s.keys, key)
	return j >= 0 && key != "have" && mark(s, j) == 0
}

// markers rejects one force for another, and a force that comes or goes with no other words that could carry it.
func (p *passage) markers(mark func(*side, int) force) string {
	i, j := p.before.unmatched(p.after, mark), p.after.unmatched(p.before, mark)
	switch {
	case i >= 0 && j >= 0:
		return fmt.Sprintf("changes “%s” to “%s”", p.before.tokens[i].Text, p.after.tokens[j].Text)
	case i >= 0 && len(p.after.only(p.before)) == 0:
		return fmt.Sprintf("drops “%s”", p.before.tokens[i].Text)
	case j >= 0 && len(p.before.only(p.after)) == 0:
		return fmt.Sprintf("adds “%s”", p.after.tokens[j].Text)
	}
	return ""
}

func (p *passage) modality() string { return p.markers(modal) }
func (p *passage) quantity() string { return p.markers(quantifier) }
