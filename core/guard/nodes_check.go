package guard

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
)

// Structure checks sentences against the nodes of one graph or tree.
type Structure struct {
	*Guards
	keep      text.Phrases
	words     map[string]bool // the pieces of its lemmas, concepts and constants
	names     []string
	numbers   []amount
	negations []negated

	rewords        bool // a sentence may say a node with another word
	anyPreposition bool // the prepositions are the generator's to choose

	AllowOffence bool // the user has asked to allow offensive words
}

// amount is a number that a sentence must state.
type amount struct {
	written string
	also    string // other words that state it
}

// negated is a negative word, or a concept that is denied.
type negated struct {
	word, concept string
	shared        bool // it needs no negative word of its own
}

func (g *Guards) newStructure(keep text.Phrases) *Structure {
	return &Structure{Guards: g, keep: keep, words: map[string]bool{}}
}

// allow notes that the structure has some folded words.
func (s *Structure) allow(words string) {
	for _, piece := range pieces(words) {
		s.words[piece] = true
	}
}

// mention notes the digits in a label, which a sentence may then have too.
func (s *Structure) mention(label string) {
	s.allow(strings.Join(strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsDigit(r) }), " "))
}

// pieces cuts text into runs of letters and runs of digits. Nodes and sentences
// are compared by these, since no tokeniser cuts as every treebank does.
func pieces(folded string) (parts []string) {
	start, digits := -1, false
	for i, r := range folded + " " {
		digit := unicode.IsDigit(r)
		inWord := digit || unicode.IsLetter(r)
		if start >= 0 && (!inWord || digit != digits) {
			parts, start = append(parts, folded[start:i]), -1
		}
		if inWord && start < 0 {
			start, digits = i, digit
		}
	}
	return parts
}

// sentence is one candidate beside its structure.
type sentence struct {
	*Structure
	*wording
	pieces []string
	joined string // the pieces, with a space before and after each
}

// CheckAll judges sentences. One that passes has the zero Verdict.
func (s *Structure) CheckAll(candidates []Candidate) []Verdict {
	verdicts := make([]Verdict, len(candidates))
	for i, candidate := range candidates {
		c := sentence{Structure: s, wording: read(text.Split(candidate.Text)), pieces: pieces(text.Fold(candidate.Text))}
		c.joined = " " + strings.Join(c.pieces, " ") + " "
		for _, check := range []struct {
			guard string
			run   func() string
		}{{"empty", c.emptied}, {"keep", c.keptWord}, {"number", c.number}, {"name", c.name}, {"negation", c.negation}, {"offensive", c.offence}} {
			if reason := check.run(); reason != "" {
				verdicts[i] = Verdict{check.guard, reason}
				break
			}
		}
	}
	return verdicts
}

func (c sentence) emptied() string {
	if len(c.pieces) == 0 && len(c.words) > 0 && (c.rewords || len(c.tokens) == 0) {
		return "has no words"
	}
	return ""
}

// sameWord reports whether form is the lemma or one of its forms.
func (g *Guards) sameWord(form, lemma string) bool {
	if form == lemma || strings.TrimSuffix(form, "s") == lemma || strings.TrimSuffix(form, "es") == lemma || form == strings.TrimSuffix(lemma, "y")+"ies" {
		return true
	}
	return slices.ContainsFunc(g.senses(form), func(s lexicon.Sense) bool { return strings.EqualFold(g.lex.Lemma(s), lemma) })
}

// has reports whether the sentence has some folded words in a row, in any of their forms.
func (c sentence) has(words []string) bool {
	if len(words) == 0 || strings.Contains(c.joined, " "+strings.Join(words, " ")+" ") {
		return true
	}
	for i := range len(c.pieces) - len(words) + 1 {
		if slices.EqualFunc(c.pieces[i:i+len(words)], words, c.sameWord) {
			return true
		}
	}
	return false
}

// given reports whether a word is one of the structure's, in any form.
func (s *Structure) given(form string) bool {
	if s.words[form] || s.words[strings.TrimSuffix(form, "s")] {
		return true
	}
	return slices.ContainsFunc(s.senses(form), func(sense lexicon.Sense) bool { return s.words[text.Fold(s.lex.Lemma(sense))] })
}

func (c sentence) keptWord() string {
	var lost []string
	for _, phrases := range c.keep {
		for _, phrase := range phrases {
			if slices.Contains(phrase, ",") {
				continue // a list, whose members are kept one by one
			}
			words := pieces(strings.Join(phrase, " "))
			lemmas := make([]string, len(words))
			for i, word := range words {
				lemmas[i] = c.lookUp(word).base
			}
			if !slices.ContainsFunc(words, func(word string) bool { return !c.given(word) }) && !c.has(words) && !c.has(lemmas) {
				lost = append(lost, strings.Join(phrase, " "))
			}
		}
	}
	if len(lost) == 0 {
		return ""
	}
	return fmt.Sprintf("lacks the kept word “%s”", slices.Min(lost))
}

func (c sentence) name() string {
	for _, name := range c.names {
		words := pieces(text.Fold(name))
		if !c.has(words) && !c.runTogether(words) && !c.shortens(words) && !c.adjectiveOf(name) {
			return fmt.Sprintf("lacks the name “%s”", name)
		}
	}
	return ""
}

// shortens finds "Sept" for "September".
func (c sentence) shortens(name []string) bool {
	return len(name) == 1 && (slices.Contains(months, name[0]) || slices.Contains(weekdays, name[0])) &&
		slices.ContainsFunc(c.pieces, func(word string) bool { return len(word) >= 3 && strings.HasPrefix(name[0], word) })
}

// runTogether finds "US" for "U.S.", and the reverse.
func (c sentence) runTogether(words []string) bool {
	whole := strings.Join(words, "")
	for i := range c.pieces {
		rest, ok := whole, true
		for j := i; ok && rest != "" && j < len(c.pieces); j++ {
			rest, ok = strings.CutPrefix(rest, c.pieces[j])
		}
		if rest == "" {
			return true
		}
	}
	return false
}

// adjectiveOf finds "Chinese" for "China".
func (c sentence) adjectiveOf(name string) bool {
	pertains := func(s lexicon.Sense) bool { return concept.Pertains(c.lex, s, name) }
	for i, word := range c.pieces {
		pair := strings.Join(c.pieces[i:min(i+2, len(c.pieces))], " ") // "North Korean"
		if c.rewords && slices.ContainsFunc(slices.Concat(c.senses(word), c.senses(pair)), pertains) {
			return true
		}
	}
	return false
}

func (c sentence) offence() string {
	for _, word := range c.pieces {
		if !c.AllowOffence && !c.given(word) && c.offensiveWord(word) {
			return describe("offensive word", "", word)
		}
	}
	return ""
}
