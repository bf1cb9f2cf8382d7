package grade

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/terms"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// A strategy finds opposites, and names or numbers of one kind, very much alike. So they are told apart here, by the lexicon.

const (
	ownWords    = 3 // so many in an answer, and it is no longer a mere reversal of the correct one
	usualSenses = 3 // of a word; "make" is the antonym only of a rare sense of "break"
)

// claim is a word of a correct answer, with what would contradict it.
type claim struct {
	mention
	weight   float64
	antonyms []string // stems
	isName   bool
	isNumber bool
}

// standard is a correct answer as a list of claims.
type standard struct {
	statement
	claims []claim
}

func (c *class) standard(correct string) standard {
	s := standard{statement: c.statement(correct)}
	for _, m := range s.mentions {
		cl := claim{mention: m, weight: c.rarity(m.form), isNumber: isNumber(m.form)}
		senses := c.senses(m.form)
		cl.isName = c.isName(m) || len(senses) == 0 && m.capital && !m.opens
		for _, sense := range senses {
			for antonym := range c.Lexicon.Antonyms(sense) {
				if c.Lexicon.Number(sense) <= usualSenses {
					cl.antonyms = append(cl.antonyms, c.stem(text.Fold(c.Lexicon.Lemma(antonym))))
				}
			}
		}
		s.claims = append(s.claims, cl)
	}
	return s
}

// conflict is the share of its marks that an answer loses: the root of the share of the claims that it contradicts.
// With each further word of its own it is likelier to be speaking of something else, and loses less.
func (c *class) conflict(s standard, answer statement) sdk.Explanation {
	why, rivals := sdk.Explanation{Feature: "share lost by contradiction"}, map[string]bool{}
	var lost, total float64
	for i, cl := range s.claims {
		switch by := c.contradiction(s, i, answer); {
		case by != nil:
			lost, total = lost+cl.weight, total+cl.weight
			why.Children = append(why.Children, sdk.Explanation{Feature: cl.form + " by " + strings.Join(by, ", "), Value: cl.weight})
			for _, form := range by {
				rivals[c.stem(form)] = true
			}
		case c.asked[cl.stem]:
			total += askedWeight * cl.weight
		default:
			total += cl.weight
		}
	}
	if lost == 0 {
		return why
	}
	own := 0.0
	for stem := range answer.stances {
		switch {
		case s.stances[stem] != 0 || rivals[stem]:
		case !c.asked[stem]:
			own++
		case c.contrasts: // it names the other thing
			return sdk.Explanation{}
		}
	}
	why.Value = math.Sqrt(lost/total) * max(0, 1-own/ownWords)
	return why
}

// asksForContrast reports whether a question sets things against each other, so that an answer may rightly say the opposite of the other one.
func asksForContrast(question string) bool {
	return slices.ContainsFunc(terms.Words(question), func(word string) bool {
		return slices.Contains([]string{"differ", "compar", "contrast", "advantag", "disadvantag", "than", "versus", "vs"}, terms.Stem(word))
	})
}

// contradiction says what in an answer goes against a claim, if anything.
func (c *class) contradiction(s standard, i int, answer statement) (by []string) {
	cl := s.claims[i]
	stance := s.stances[cl.stem]
	if own, said := answer.stances[cl.stem]; said {
		switch {
		case stance == affirmed && own == denied:
			return []string{"its negation"}
		case stance == denied && own == affirmed:
			return []string{"the lack of a negation"}
		}
		return nil
	}
	// One part of a name is enough: "Curie" for "Marie Curie".
	lacksName := cl.isName && !slices.ContainsFunc(s.claims[max(0, i-1):min(i+2, len(s.claims))], func(other claim) bool {
		return other.isName && max(other.at-cl.at, cl.at-other.at) == 1 && answer.stances[other.stem] != 0
	})
	if stance == unsure || !lacksName && !cl.isNumber && cl.antonyms == nil {
		return nil
	}
	for _, m := range answer.mentions {
		switch {
		case !lacksName && !cl.isNumber && !slices.Contains(cl.antonyms, m.stem):
		case answer.stances[m.stem] != stance || s.stances[m.stem] != 0:
		case slices.Contains(cl.antonyms, m.stem):
			return []string{m.form}
		case c.asked[m.stem]:
		case cl.isNumber && isNumber(m.form):
			return []string{m.form}
		case lacksName && c.areSynonyms(cl.form, m.form):
			return nil
		case lacksName && c.isName(m):
			by = append(by, m.form)
		}
	}
	return by
}

func (c *class) senses(form string) []lexicon.Sense {
	senses, seen := c.sensesOf[form]
	if !seen {
		senses = c.inflector.Senses(form)
		c.sensesOf[form] = senses
	}
	return senses
}

// isName reports whether the lexicon always gives a word a capital, or has it as an individual and the writer gave it one.
func (c *class) isName(m mention) bool {
	senses, capitals := c.senses(m.form), 0
	for _, sense := range senses {
		if !hasCapital(c.Lexicon.Lemma(sense)) {
			continue
		}
		capitals++
		for range c.Lexicon.Ontology().Related(c.Lexicon.Concept(sense), ontology.InstanceHypernym) {
			if m.capital && !m.opens {
				return true
			}
		}
	}
	return capitals > 0 && capitals == len(senses)
}

func (c *class) areSynonyms(a, b string) bool {
	return c.Lexicon.Synonymous(c.senses(a), c.senses(b))
}

func hasCapital(word string) bool { return strings.ContainsFunc(word, unicode.IsUpper) }
