package syntactic

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/capital"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// english is what the rules know of words.
type english struct {
	lex      *lexicon.Lexicon
	inflect  *inflect.Inflector
	realiser *realize.Realiser
	capitals capital.Judge
	// The sets that the check of scope reads.
	negative, quantifier, polarity wordSet
	describing                     wordSet // words that are no part of a name that they precede
}

// property returns the test that is=NAME names, or nil.
func property(name string) test {
	switch name {
	case "person":
		return (*tree).isPerson
	case "time":
		return (*tree).isTime
	case "name":
		return func(t *tree, i int) bool { return t.tokens[i].UPOS == "PROPN" }
	case "pronoun":
		return (*tree).isPronoun
	case "plural":
		return func(t *tree, i int) bool { return t.agreement(i).Plural }
	case "definite":
		return (*tree).isDefinite
	case "indefinite":
		return (*tree).isIndefinite
	case "finite":
		return (*tree).isFinite
	case "negated":
		return func(t *tree, i int) bool {
			return t.child(i, func(c int) bool { return t.negative.has(t.words[c].folded) }) != absent
		}
	case "question":
		return (*tree).isQuestion
	case "quoted":
		return (*tree).isQuoted
	case "capital":
		return func(t *tree, i int) bool { return text.Capitalised(t.tokens[i].Text) }
	case "set-off":
		return func(t *tree, i int) bool { return t.is(t.extent[i].From-1, ",") }
	case "fixed":
		return (*tree).isFixed
	}
	return nil
}

func (t *tree) isPronoun(i int) bool {
	_, personal := realize.PronounAgreement(t.words[i].folded)
	return personal && t.tokens[i].UPOS == "PRON"
}

func (t *tree) class(i int) string { return t.lex.NounClass(t.words[i].lemma) }

func (t *tree) isPerson(i int) bool {
	switch lemma := t.words[i].lemma; t.tokens[i].UPOS {
	case "PRON":
		return t.isPronoun(i) && !strings.HasPrefix(lemma, "it") || strings.HasSuffix(lemma, "body") || strings.HasSuffix(lemma, "one")
	case "PROPN": // an unknown name with no article is most often a person's
		class := t.class(i)
		return class == "noun.person" || (class == "" || t.has(i, "flat")) && class != "noun.location" && !t.has(i, "det")
	case "NOUN":
		return t.class(i) == "noun.person" || lemma == "person" || lemma == "people" || lemma == "police"
	}
	return false
}

func (t *tree) isTime(i int) bool {
	token := t.tokens[i]
	if token.UPOS == "NUM" {
		year := len(token.Text) == len("1999") && (token.Text[0] == '1' || token.Text[0] == '2')
		return year || strings.Contains(token.Text, ":")
	}
	return (token.UPOS == "NOUN" || token.UPOS == "PROPN") && (t.class(i) == "noun.time" || t.words[i].lemma == "time")
}

// isKind reports whether a noun's commonest sense lies under any of the concepts.
func (t *tree) isKind(i int, kinds []ontology.ID) bool {
	senses := t.lex.Senses(t.words[i].lemma, ontology.Noun)
	return len(senses) > 0 && slices.ContainsFunc(kinds, func(kind ontology.ID) bool {
		return t.lex.Ontology().Subsumes(kind, t.lex.Concept(senses[0]))
	})
}

// commonSenses is how many of a verb's senses lend it their frames.
const commonSenses = 3

func (t *tree) frames(i int) (frames lexicon.Frames) {
	senses := t.lex.Senses(t.words[i].lemma, ontology.Verb)
	for _, sense := range senses[:min(len(senses), commonSenses)] {
		frames |= t.lex.Frames(sense)
	}
	return frames
}

// agreement is what the phrase that i heads asks of its verb.
func (t *tree) agreement(i int) realize.Agreement {
	if t.coordinated(i) {
		return realize.Agreement{Plural: true}
	}
	if agreement, ok := realize.PronounAgreement(t.words[i].folded); ok && t.tokens[i].UPOS == "PRON" {
		return agreement
	}
	switch t.words[i].folded {
	case "these", "those", "many", "several", "both", "few", "people", "police":
		return realize.Agreement{Plural: true}
	case "some", "most", "all", "half", "lot", "rest", "percent", "cent", "%", "majority", "couple", "plenty":
		if whole := t.childBy(i, "nmod"); whole > i {
			return t.agreement(whole)
		}
	case "number":
		return realize.Agreement{Plural: t.has(i, "nmod") && t.isIndefinite(i)}
	case "one", "1":
		return realize.Agreement{}
	}
	tag := t.tokens[i].XPOS
	return realize.Agreement{Plural: tag == "NNS" || tag == "NNPS" || tag == "CD"}
}

// eitherNumber reports whether a phrase's form does not show its number: "the United States", "Marks and Spencer", "staff".
func (t *tree) eitherNumber(i int) bool {
	switch t.words[i].folded {
	case "staff", "crew", "sheep", "fish", "deer", "aircraft", "series", "species", "data", "media", "means", "headquarters":
		return true
	}
	return t.tokens[i].UPOS == "PROPN" && !t.isPerson(i) && t.agreement(i).Plural
}

// coordinated reports whether "and" joins i to another phrase.
func (t *tree) coordinated(i int) bool {
	return t.child(i, func(c int) bool { return t.rel(c) == "conj" && t.is(t.childBy(c, "cc"), "and") }) != absent
}

func (t *tree) isDefinite(i int) bool {
	return t.tokens[i].UPOS == "PROPN" && !t.isIndefinite(i) || t.isPronoun(i) || t.child(i, func(c int) bool {
		return t.rel(c) == "nmod:poss" || t.rel(c) == "det" && strings.HasPrefix(t.words[c].folded, "th")
	}) != absent
}

func (t *tree) isIndefinite(i int) bool {
	if det := t.childBy(i, "det"); det != absent {
		return t.is(det, "a") || t.is(det, "an") || t.is(det, "some") || t.is(det, "another")
	}
	return t.tokens[i].UPOS == "NOUN" && t.child(i, func(c int) bool { return t.rel(c) == "nmod:poss" }) == absent
}

func (t *tree) isFinite(i int) bool {
	tag := t.tokens[t.operator(i)].XPOS
	return tag == "VBD" || tag == "VBZ" || tag == "VBP" || tag == "MD"
}

// isQuestion reports whether i's subject follows its auxiliary, or the next stop is a question mark.
func (t *tree) isQuestion(i int) bool {
	if first := t.operator(i); first < i && t.childBy(i, "nsubj") > first {
		return true
	}
	for i < len(t.words) && !text.IsStop(t.words[i].folded) {
		i++
	}
	return t.is(i, "?")
}

func (t *tree) isQuoted(i int) bool {
	for j, w := range t.words {
		if isQuote(w.folded) && (w.opens && j < i && (w.mate > i || w.mate == absent) || w.closes && j > i && w.mate == absent) {
			return true
		}
	}
	return false
}

// longestEntry bounds the words of an entry that isFixed looks for.
const longestEntry = 5

func (t *tree) isFixed(i int) bool {
	for from := max(0, i-longestEntry+1); from <= i; from++ {
		for _, phrase := range slices.Compact([]string{t.words[from].folded, t.words[from].lemma}) {
			for to := from + 1; to < len(t.words) && t.lex.StartsPhrase(phrase); to++ {
				if to >= i && (t.listed(phrase+" "+t.words[to].folded) || t.listed(phrase+" "+t.words[to].lemma)) {
					return true
				}
				phrase += " " + t.words[to].folded
			}
		}
	}
	return false
}

// isIdiom reports whether WordNet lists two words together, with or without an article between.
func (t *tree) isIdiom(a, b int) bool {
	first := t.words[a].lemma
	return t.lex.StartsPhrase(first) && slices.ContainsFunc([]string{" ", " a ", " the ", " one's "}, func(between string) bool {
		return t.listed(first+between+t.words[b].folded) || t.listed(first+between+t.words[b].lemma)
	})
}

func (en *english) listed(phrase string) bool {
	return slices.ContainsFunc([]ontology.POS{ontology.Noun, ontology.Verb, ontology.Adjective, ontology.Adverb},
		func(pos ontology.POS) bool { return en.lex.Has(phrase, pos) })
}
