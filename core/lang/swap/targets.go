package swap

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// target is a word, or a verb with its particle, that is free to change.
type target struct {
	slot.Slot
	sentence int
}

func (t *target) start() int { return t.Tokens[t.From].Start }
func (t *target) end() int   { return t.Tokens[t.To-1].End }

func (f *Finder) targets(doc sdk.Document, keep text.Phrases) (targets []target) {
	for n, sentence := range doc.Sentences {
		tokens := sentence.Tokens
		frozen := make([]bool, len(tokens))
		for _, run := range slices.Concat(keep.Find(tokens), f.idioms(tokens)) {
			for i := run.From; i < run.To; i++ {
				frozen[i] = true
			}
		}
		for i, token := range tokens {
			pos, inflects := inflect.POS(token.XPOS)
			if frozen[i] || !inflects || !isContent(token) || sentence.IsName(i) {
				continue
			}
			t := target{slot.Slot{Tokens: tokens, From: i, To: i + 1, Lemma: text.Fold(token.Lemma), XPOS: token.XPOS, POS: pos}, n}
			if f.isPhrasal(tokens, i) && !frozen[i+1] {
				t.To, t.Lemma = i+2, t.Lemma+" "+t.Word(1)
			}
			if f.lex.Has(t.Lemma, pos) && !isFunctional(t.Lemma, pos) && f.standsFree(&t) && !f.reader.NamesGroup(&t.Slot) {
				targets = append(targets, t)
			}
		}
	}
	return targets
}

func isContent(token text.Token) bool {
	return (token.UPOS == "NOUN" || token.UPOS == "VERB" || token.UPOS == "ADJ" || token.UPOS == "ADV") &&
		len(token.Text) > 2 && text.ShapeOf(token.Text) == text.Word && !strings.Contains(token.Text, ".")
}

// termBond is how much likelier, in log10, one noun must make the next for the two to be a term, such as "customer service".
const termBond = 1.0

// standsFree reports whether the words around a target leave it open to change.
func (f *Finder) standsFree(t *target) bool {
	before, after := t.Token(-1), t.Token(1)
	joinsBefore := t.From > 0 && before.End == t.start() && !strings.ContainsAny(t.Word(-1), `"'([*_—–`) && t.Word(-1) != "--"
	joinsAfter := after.Start == t.end() && (after.XPOS == "HYPH" || after.Text == "-" || after.Text == "/" || after.Text == "(" || after.Text == "=" || after.UPOS == "PART" && after.XPOS != "POS")
	mentioned := isQuote(t.Word(-1)) && (isQuote(t.Word(1)) || after.UPOS == "PUNCT" && isQuote(t.Word(2))) ||
		t.Word(-1) == "word" || t.Word(-1) == "term" || t.Word(-1) == "called" && t.POS != ontology.Adverb
	if joinsBefore || joinsAfter || mentioned {
		return false
	}
	switch t.POS {
	case ontology.Noun:
		// A noun before another names its kind, or is an adjective that the tagger missed.
		modifier := after.UPOS == "NOUN" || after.UPOS == "PROPN"
		term := before.XPOS == "HYPH" || before.UPOS == "NOUN" && f.bond(before.Text, t.Word(0)) > termBond
		labelled := after.UPOS == "NUM" || before.UPOS == "NUM" && f.isMeasure(t.Lemma) // "section 3", "3 kilos"
		return !modifier && !term && !labelled
	case ontology.Verb:
		// Straight after the auxiliary that opens a question stands its subject, whatever the tagger says.
		subject := t.From == 1 && before.UPOS == "AUX" && t.Tokens[len(t.Tokens)-1].Text == "?"
		// WordNet's frames cannot say which synonyms keep a second complement, or the sense of "help yourself".
		bound := t.Complement()&^(slot.TwoObjects|slot.ObjectVerb|slot.ObjectComplement) == 0 || strings.HasSuffix(t.Word(1), "self") || strings.HasSuffix(t.Word(1), "selves")
		return !subject && !bound && !f.adjectiveFollowsObject(t) && !particleFollows(t) && (t.XPOS != "VBG" || !isPreposition(t.Word(0)))
	case ontology.Adjective:
		if t.Lemma == "many" { // "many people", not "how many" or "many of"
			return (after.UPOS == "NOUN" || after.UPOS == "ADJ") && before.UPOS != "ADV" && before.UPOS != "ADJ" && t.Word(-1) != "as"
		}
		if t.Lemma == "little" { // "the little house", not "little time" or "a little hope"
			return t.Word(-1) == "the" || before.XPOS == "PRP$" || before.UPOS == "ADJ" || before.UPOS == "NUM"
		}
		return before.UPOS != "VERB" || t.Attributive() || isLinking(before.Lemma) // "drives fast" is an adverb
	case ontology.Adverb:
		if t.Lemma == "about" || t.Lemma == "around" { // "about ten", not "get around"
			return after.UPOS == "NUM" || after.UPOS == "SYM" || t.Word(1) == "half" || t.Word(1) == "a"
		}
	}
	return true
}

func (f *Finder) isMeasure(noun string) bool {
	senses := f.lex.Senses(noun, ontology.Noun)
	return slices.ContainsFunc(senses[:min(len(senses), 2)], func(s lexicon.Sense) bool {
		return f.lex.Ontology().Class(f.lex.Concept(s)) == "noun.quantity"
	})
}

// adjectiveFollowsObject catches "found the man guilty" where the tagger took "man guilty" for a compound.
func (f *Finder) adjectiveFollowsObject(t *target) bool {
	for at := 2; t.Token(at).UPOS == "NOUN" || t.Token(at).UPOS == "ADJ"; at++ {
		if word := t.Word(at); t.Token(at-1).UPOS == "NOUN" && f.lex.Has(word, ontology.Adjective) && !f.lex.Has(word, ontology.Noun) {
			return true
		}
	}
	return false
}

func isLinking(verb string) bool {
	return slices.Contains([]string{"be", "seem", "appear", "become", "get", "feel", "look", "sound", "taste", "smell", "remain", "stay", "prove"}, verb)
}

// isPreposition reports whether a verb's -ing form mostly works as a preposition.
func isPreposition(word string) bool {
	return slices.Contains([]string{"according", "concerning", "considering", "following", "including", "regarding"}, word)
}

func isQuote(word string) bool { return word == `"` || word == "'" }

// particleFollows reports whether a particle belongs to the verb, as in "put the vote off".
func particleFollows(t *target) bool {
	for at := 1; at <= 6; at++ {
		token := t.Token(at)
		if token.XPOS == "RP" || isParticle(t.Word(at)) && token.UPOS == "ADV" {
			return true
		}
		if token.UPOS == "VERB" || token.UPOS == "PUNCT" {
			break
		}
	}
	return false
}
