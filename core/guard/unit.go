package guard

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// unit protects signs such as $ and %, and the measure that follows a quantity. Its spelling may change.
func (c *change) unit() string {
	lost, gained := c.differ("unit", c.statedUnit)
	return describe("unit", lost, gained)
}

func (s *Source) statedUnit(w *wording, i int) fact {
	word, written := strings.TrimSuffix(w.folded[i], "."), strings.TrimSuffix(w.tokens[i].Text, ".")
	if word == "percent" || word == "cent" && w.at(i-1) == "per" {
		return fact{"%", written}
	}
	if first, _ := utf8.DecodeRuneInString(word); unicode.Is(unicode.Sc, first) || first == '%' || first == '°' {
		return fact{word, written}
	}
	if numerator, _, rate := strings.Cut(word, "/"); rate && numerator != "" && numberValue(w.at(i-1)) != "" {
		return fact{word, written} // "km/h"
	}

	start, power := i, ""
	switch before := w.at(i - 1); before {
	case "square", "cubic":
		start, power = i-1, before
	case "-", "°", "more":
		start = i - 1
	}
	quantity := w.at(start - 1)
	counted := numberValue(quantity) != "" || quantity == "per" || quantity == "/"
	if !counted && !slices.Contains([]string{"a", "an", "several", "few", "many", "numerous", "countless", "some", "every", "each"}, quantity) &&
		(quantity != "of" || !slices.Contains([]string{"number", "lot", "couple"}, w.at(start-2))) {
		return fact{}
	}
	known := s.measures.Get(word, func(word string) measures { return measures{s.measure(word, true), s.measure(word, false)} })
	measure := known.uncounted
	if counted {
		measure = known.counted
	}
	if measure == "" {
		return fact{}
	}
	if len(written) <= 2 && written != word {
		measure = written // "Mb" is not "MB"
	}
	if power != "" {
		written = w.span(start, i)
	}
	return fact{power + measure, written}
}

// measures are what a word measures after a number, and elsewhere.
type measures struct{ counted, uncounted string }

// measure returns the same value for every name of a unit, and "" for any other word.
// After a number, a rarer sense of the word is a unit too: "3 feet".
func (g *Guards) measure(word string, counted bool) string {
	switch word {
	case "in", "as", "at", "a", "are", "am", "or", "us": // WordNet has them as inch, attosecond and the like
		return ""
	case "dollar", "dollars":
		return "$"
	case "euro", "euros":
		return "€"
	case "kph", "mph", "kmh", "hrs", "mins", "secs", "ms", "kwh", "usd", "eur", "gbp", "tsp", "tbsp":
		return word
	}
	for _, lemma := range g.inflect.Lemmas(word, ontology.Noun) {
		switch lemma {
		case "week", "fortnight", "month", "year", "decade", "century", "millennium", "degree": // not units to WordNet, or only rarely
			return lemma
		}
		senses := g.lex.Senses(lemma, ontology.Noun)
		if senses = senses[:min(len(senses), 3)]; !counted {
			senses = senses[:1]
		}
		for _, sense := range senses {
			above := g.lex.Ontology().Closure(g.lex.Concept(sense), ontology.Hypernym)
			if slices.ContainsFunc(above, func(id ontology.ID) bool { return slices.Contains(g.units, id) }) {
				return fmt.Sprint(g.lex.Concept(sense))
			}
		}
	}
	return ""
}

// unitConcepts returns the concepts that all units descend from.
func unitConcepts(lex *lexicon.Lexicon) (ids []ontology.ID) {
	for _, lemma := range []string{"unit of measurement", "time unit", "containerful"} {
		for _, sense := range lex.Senses(lemma, ontology.Noun) {
			ids = append(ids, lex.Concept(sense))
		}
	}
	return ids
}
