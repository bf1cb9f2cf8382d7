package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

// essence returns a clause without a last remark on what is merely typical: "run very fast, usually for a short distance".
func essence(clause string) (_ string, hedged bool) {
	for _, opener := range [...]string{", usually ", ", typically ", ", often ", " (usually ", " (typically ", " (often "} {
		if before, after, found := strings.Cut(clause, opener); found && (opener[0] == ',' || strings.Index(after, ")") == len(after)-1) {
			return before, true
		}
	}
	return clause, false
}

// shorter returns a definition without words that go without saying, or nil if it has none.
func (p phrases) shorter(words []string, concept ontology.ID) []string {
	o := p.lex.Ontology()
	switch {
	case o.Class(concept) == "noun.animal":
		// The plain name of an animal is that of the domestic one, and the "young of a cat" is a young cat.
		rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "domestic" || word == "domesticated" })
		if of := slices.Index(rest, "of"); of > 0 && text.Among(ageOrSex, rest[of-1]) {
			rest = slices.DeleteFunc(rest, func(word string) bool { return word == "of" || text.Among(articles, word) })
		}
		if len(rest) < len(words) {
			return rest
		}
	case o.POS(concept) == ontology.Adjective && len(words) > 3 && words[2] == "in" && p.scaleOf(words[1], words[3]):
		return words[:2] // "extremely large in size or extent"
	case o.POS(concept) == ontology.Verb:
		// A phrase that mentions no aim still fits "walk leisurely and with no apparent aim".
		and := slices.Index(words, "and")
		if rest := strings.Join(words[and+1:], " "); and > 1 && (strings.HasPrefix(rest, "with no ") || strings.HasPrefix(rest, "without ")) {
			return words[:and]
		}
	}
	return nil
}

func (p phrases) scaleOf(adjective, noun string) bool {
	for _, s := range p.lex.Senses(adjective, ontology.Adjective) {
		for scale := range p.lex.Ontology().Related(p.lex.Concept(s), ontology.Attribute) {
			if p.lex.Synonymous(p.lex.Members(scale), p.lex.Senses(noun, ontology.Noun)) {
				return true
			}
		}
	}
	return false
}
