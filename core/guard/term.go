package guard

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// term is a word of a text, or a phrase that the lexicon or the table of everyday phrases has.
type term struct {
	from, to     int
	form, lemmas string // folded; each word in its base form
	senses       []lexicon.Sense
	substitutes  []string
}

// everydayPhrases gives the other sides of each side of a rule, in base forms.
func (g *Guards) everydayPhrases() map[string][]string {
	table, _ := phrase.OpenEveryday() // built in, and read by its own tests
	lemmas := func(side string) string {
		var words []string
		for _, word := range phrase.Words(side) {
			if !word.IsSlot() {
				words = append(words, g.lookUp(word.Text).base)
			}
		}
		return strings.Join(words, " ")
	}
	others := map[string][]string{"accord to": {"say"}, "say": {"accord to"}}
	for rule := range table.All() {
		from, to := lemmas(rule.From), lemmas(rule.To)
		others[from], others[to] = append(others[from], to), append(others[to], from)
	}
	return others
}

// terms lists, longest first, the words and phrases of a side that hold a marked word.
func (g *Guards) terms(s *side, marked []bool) (terms []term) {
	const longest = 5
	bases := make([]string, len(s.folded))
	for i, word := range s.folded {
		bases[i] = g.lookUp(word).base
	}
	for n := longest; n > 0; n-- {
		for i := 0; i+n <= len(s.tokens); i++ {
			if !slices.Contains(marked[i:i+n], true) {
				continue
			}
			t := term{from: i, to: i + n - 1, form: strings.Join(s.folded[i:i+n], " "), lemmas: strings.Join(bases[i:i+n], " ")}
			names := []string{t.form, t.lemmas}
			if n == 1 {
				names = append(names, s.tokens[i].Lemma)
			}
			for j := i + 2; n == 1 && s.is(i, "VERB") && j < min(i+6, len(s.tokens)); j++ {
				if s.tokens[j].XPOS == "RP" { // "put it off"
					names = append(names, bases[i]+" "+s.folded[j])
				}
			}
			for _, name := range slices.Compact(names) {
				t.senses = append(t.senses, g.senses(name)...)
				t.substitutes = slices.Concat(t.substitutes, g.everyday()[name], closeSubstitutes(name))
			}
			if n == 1 || len(t.senses)+len(t.substitutes) > 0 {
				terms = append(terms, t)
			}
		}
	}
	return terms
}

func closeSubstitutes(lemma string) (words []string) {
	for _, pos := range ontology.PartsOfSpeech {
		for _, sense := range thesaurus.Of(pos).Senses(lemma) {
			words = append(words, sense.Substitutes[:sense.Close]...)
		}
	}
	return words
}

// alike says why two terms can mean the same, or "" if they cannot.
func (g *Guards) alike(a, b term) string {
	lists := func(a, b term) bool {
		return slices.Contains(a.substitutes, b.lemmas) || slices.Contains(a.substitutes, b.form)
	}
	switch why := g.kinship(a.senses, b.senses); {
	case a.lemmas == b.lemmas:
		return ""
	case g.dialects.Respell(a.form, dialect.US) == g.dialects.Respell(b.form, dialect.US):
		return "they are spellings of one word"
	case isPair(converses, a.lemmas, b.lemmas):
		return "they tell of one event from its two ends"
	case why == "" && (lists(a, b) || lists(b, a)):
		return "the thesaurus or the table of phrases has one for the other"
	default:
		return why
	}
}

// kinship says how two terms are alike, or "" if they are not. One of them must be in a usual sense.
func (g *Guards) kinship(a, b []lexicon.Sense) string {
	concepts := g.lex.Ontology()
	for _, x := range a {
		for _, y := range b {
			one, other := g.lex.Concept(x), g.lex.Concept(y)
			linked := func(relation ontology.Relation) bool {
				return slices.Contains(concepts.Links(one), ontology.Link{Relation: relation, Target: other})
			}
			derives := func(from, to lexicon.Sense) bool {
				return slices.ContainsFunc(g.lex.SenseLinks(from), func(l lexicon.SenseLink) bool {
					return (l.Relation == ontology.Derivation || l.Relation == ontology.Pertainym) && g.lex.Concept(l.Target) == g.lex.Concept(to)
				})
			}
			switch {
			case !g.lex.Usual(x) && !g.lex.Usual(y):
			case one == other:
				return "both can mean: " + concepts.Gloss(one)
			case derives(x, y) || derives(y, x):
				return "one is formed from the other"
			case g.lex.Usual(x) && g.lex.Usual(y) && (linked(ontology.SimilarTo) || linked(ontology.VerbGroup)):
				return "the lexicon has them as near in meaning"
			}
		}
	}
	return ""
}
