package specificity

import (
	"slices"
	"sort"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// mention is a noun or verb of the text.
type mention struct {
	lemma    string
	senses   []lexicon.Sense
	sentence int
	from, to int // tokens
	opening  opening
	before   bool // it comes before the slot
}

// opening is what a noun phrase's first words say about its referent.
type opening uint8

const (
	bare       opening = iota // collies
	indefinite                // a collie: new to the reader
	definite                  // the collie, my collie: known
	further                   // another collie, the second collie: not the one already named
	predicated                // is a collie: says more of something already named
)

// discourse reads each sentence of a document at most once, however many slots there are.
type discourse struct {
	*chooser
	read map[int][]mention
}

const (
	recalled  = 8   // sentences in which a reader still has things in mind
	mostNoted = 100 // mentions on each side of a slot, for texts without sentence breaks
)

// around returns the mentions that a reader has in mind at a slot, and those that come soon after, in order.
func (d discourse) around(s *slot.Slot) (near []mention) {
	sentences := s.Document.Sentences
	for i := max(0, s.Sentence-max(recalled, d.memory)); i <= s.Sentence+1 && i < len(sentences); i++ {
		if _, ok := d.read[i]; !ok {
			d.read[i] = d.mentions(sentences[i].Tokens, i)
		}
		all := d.read[i]
		before := sort.Search(len(all), func(j int) bool { return i > s.Sentence || i == s.Sentence && all[j].to > s.From })
		after := sort.Search(len(all), func(j int) bool { return i > s.Sentence || i == s.Sentence && all[j].from >= s.To })
		for _, m := range all[max(0, before-mostNoted):before] {
			m.before = true
			near = append(near, m)
		}
		near = append(near, all[after:min(len(all), after+mostNoted)]...)
	}
	return near
}

func (c *chooser) mentions(tokens []sdk.Token, sentence int) (found []mention) {
	for i := 0; i < len(tokens); i++ {
		m := mention{sentence: sentence, from: i}
		if m.lemma, m.to = c.nounAt(tokens, i); m.lemma != "" {
			m.senses, m.opening = c.lex.Senses(m.lemma, ontology.Noun), openingOf(tokens[:i])
		} else if tokens[i].UPOS == "VERB" {
			m.lemma, m.to = lexicon.Fold(tokens[i].Lemma), i+1
			m.senses = c.lex.Senses(m.lemma, ontology.Verb)
		}
		if len(m.senses) > 0 {
			found, i = append(found, m), m.to-1
		}
	}
	return found
}

// nounAt finds the longest noun of the lexicon that starts at a token, and where it ends.
func (c *chooser) nounAt(tokens []sdk.Token, start int) (lemma string, end int) {
	phrase := ""
	for i := start; i < len(tokens); i++ {
		phrase += lexicon.Fold(tokens[i].Text)
		if c.mayBeNoun(tokens, i) {
			if lemmas := c.reader.Inflector.Lemmas(phrase, ontology.Noun); len(lemmas) > 0 {
				lemma, end = lemmas[0], i+1
			}
		}
		if !c.lex.StartsPhrase(phrase) {
			break
		}
		phrase += " "
	}
	return lemma, end
}

// mayBeNoun allows for the tagger, which takes many a rare noun for something else: "a terrier and".
func (c *chooser) mayBeNoun(tokens []sdk.Token, i int) bool {
	if isNoun(tokens[i]) {
		return true
	}
	word := lexicon.Fold(tokens[i].Text)
	switch tokens[i].UPOS {
	case "ADJ", "VERB", "ADV", "X":
		onlyNoun := !slices.ContainsFunc(ontology.PartsOfSpeech[1:], func(pos ontology.POS) bool { return len(c.reader.Inflector.Lemmas(word, pos)) > 0 })
		return onlyNoun || i > 0 && among(tokens[i-1], "a an the") && (i+1 == len(tokens) || !isNoun(tokens[i+1]) && tokens[i+1].UPOS != "ADJ")
	}
	return false
}

func isNoun(token sdk.Token) bool { return token.UPOS == "NOUN" || token.UPOS == "PROPN" }

// among reports whether a token is one of some words with spaces between them.
func among(token sdk.Token, words string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if strings.EqualFold(word, token.Text) {
			return true
		}
	}
	return false
}

// openingOf reads back from a noun over its modifiers.
func openingOf(before []sdk.Token) opening {
	const mostModifiers = 6
	for i := len(before) - 1; i >= max(0, len(before)-mostModifiers); i-- {
		switch token := before[i]; {
		case among(token, "another other second third different"):
			return further
		case among(token, "a an") && i > 0 && before[i-1].Lemma == "be" && (i < 2 || !among(before[i-2], "there here")):
			return predicated
		case among(token, "a an some any no several many") || token.UPOS == "NUM" && (i == 0 || !among(before[i-1], "the")):
			return indefinite
		case among(token, "the this that these those my your his her its our their") || token.XPOS == "POS":
			return definite
		case !isNoun(token) && token.UPOS != "ADJ" && token.UPOS != "NUM" && token.XPOS != "VBN" && token.XPOS != "HYPH":
			return bare
		}
	}
	return bare
}
