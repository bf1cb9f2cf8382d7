package sp

import (
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

const (
	usualSenses  = 3
	siblingLinks = 4    // between concepts that are told apart, as a cat and a dog are
	rareWord     = -5.0 // log10 of its share of English
	likelyRivals = 0.5  // by the relation model
)

// isName reports whether a filler has a digit, or a capital that its place does not explain.
func (p *paraphraser) isName(filler paradigm.Filler) bool {
	return strings.ContainsFunc(filler.Text, unicode.IsDigit) || !slices.ContainsFunc(filler.Examples, func(s paradigm.Stretch) bool {
		if s.From == 0 && p.Lexicon.Has(p.Inflector.Base(p.memory.Word(filler.Words[0])), ontology.Adverb) {
			s.From++
		}
		return !strings.ContainsFunc(p.memory.Phrase(s.Trace, s.From, s.To), unicode.IsUpper)
	})
}

// comparable reports whether a partner can be the same kind of phrase. One that shares its first or last
// word is left to a shorter span, which is judged by the words that change.
func (p *paraphraser) comparable(ph, other phrase) bool {
	words, others := strings.Fields(ph.words), strings.Fields(other.words)
	if words[0] == others[0] || words[len(words)-1] == others[len(others)-1] && ph.inflects && ph.pos == ontology.Noun {
		return false
	}
	head := others[ph.head(others)]
	switch {
	case other.inflects:
		return true
	case !ph.inflects && (len(words) > 1 || p.Lexicon.Has(other.words, ph.pos)):
		return true
	}
	return p.isJargon(head)
}

// isJargon reports whether a word is unknown to the lexicon, and too rare to be a function word.
func (p *paraphraser) isJargon(word string) bool {
	known := func(pos ontology.POS) bool { return len(p.Inflector.Lemmas(word, pos)) > 0 }
	return !slices.ContainsFunc(ontology.PartsOfSpeech[:], known) && slot.Frequency(p.finder.Model(), word) < rareWord
}

// differ reports whether anything says that a partner means something else: memory has its neighbours
// the other way round, or the words that it changes are opposites or siblings.
func (p *paraphraser) differ(ph phrase, other partner) bool {
	if other.overlap.Reversed > 2*other.overlap.Frames {
		return true
	}
	if other.synonym {
		return false
	}
	lost, gained := without(ph.words, other.words), without(other.words, ph.words)
	for _, a := range slices.Concat(lost, []string{ph.words}) {
		for _, b := range slices.Concat(gained, []string{other.words}) {
			if p.opposed(a, b, ph.pos) {
				return true
			}
		}
	}
	if len(lost) == 0 || len(gained) == 0 {
		return true // it only adds, drops or moves words
	}
	if ph.pos == ontology.Verb && len(lost)+len(gained) > 2 {
		return false // "take" says little of "take care of"
	}
	return p.rivals(lost[ph.head(lost)], gained[ph.head(gained)], ph.pos)
}

func without(words, others string) []string {
	return slices.DeleteFunc(strings.Fields(words), func(word string) bool { return slices.Contains(strings.Fields(others), word) })
}

// substitutes are a lemma and the words that the thesaurus puts closest to it.
func substitutes(lemma string, pos ontology.POS) []string {
	words := []string{lemma}
	for _, sense := range thesaurus.Of(pos).Senses(lemma) {
		words = append(words, sense.Substitutes[:sense.Close]...)
	}
	return words
}

// alike reports whether the thesaurus or the lexicon has two lemmas as synonyms.
func (p *paraphraser) alike(a, b string, pos ontology.POS) bool {
	return slices.Contains(substitutes(a, pos), b) || slices.Contains(substitutes(b, pos), a) || p.Lexicon.Synonymous(p.usual(a, pos), p.usual(b, pos))
}

func (p *paraphraser) usual(lemma string, pos ontology.POS) []lexicon.Sense {
	senses := p.Lexicon.Senses(lemma, pos)
	return senses[:min(len(senses), usualSenses)]
}

// opposed reports whether one word is the opposite of the other, or of something that the other implies: to beat is to win, and so not to lose.
func (p *paraphraser) opposed(a, b string, pos ontology.POS) bool {
	opposes := func(a, b string) bool {
		return slices.ContainsFunc(p.implied(a, pos), func(word string) bool { return p.guards.Opposed(word, b) })
	}
	return opposes(a, b) || opposes(b, a)
}

// implied lists a lemma, its close substitutes, and the words for what they are a kind of or entail.
func (p *paraphraser) implied(lemma string, pos ontology.POS) []string {
	near := substitutes(lemma, pos)
	if senses := p.usual(lemma, pos); len(senses) > 0 && strings.Contains(lemma, " ") { // the thesaurus has few phrases
		for _, member := range p.Lexicon.Members(p.Lexicon.Concept(senses[0])) {
			near = append(near, substitutes(lexicon.Fold(p.Lexicon.Lemma(member)), pos)...)
		}
	}
	implied := slices.Clone(near)
	for _, word := range near {
		senses := p.usual(word, pos)
		if word != lemma {
			senses = senses[:min(len(senses), 1)]
		}
		for _, sense := range senses {
			for _, link := range p.Lexicon.Ontology().Links(p.Lexicon.Concept(sense)) {
				if link.Relation == ontology.Hypernym || link.Relation == ontology.Entailment {
					implied = append(implied, lexicon.Fold(p.Lexicon.Lemma(p.Lexicon.Members(link.Target)[0])))
				}
			}
		}
	}
	return implied
}

// spread vetoes the partners that go with a known rival: a verb that is built like it ("fall to", "lose to"),
// and any noun or adjective, since the slot then names things of a kind. Known synonyms are spared.
func (p *paraphraser) spread(ph phrase, partners []partner) {
	for i, other := range partners {
		goesWith := func(o partner) bool {
			_, rivalRest, _ := strings.Cut(o.words, " ")
			_, rest, _ := strings.Cut(other.words, " ")
			return o.rival && (ph.pos != ontology.Verb || rest != "" && rest == rivalRest)
		}
		partners[i].vetoed = other.vetoed || !other.synonym && slices.ContainsFunc(partners, goesWith)
	}
}

// rivals reports whether two words name different things of one kind, by the ontology or the relation model.
func (p *paraphraser) rivals(a, b string, pos ontology.POS) bool {
	if p.alike(a, b, pos) {
		return false
	}
	concepts, siblings := p.Lexicon.Ontology(), false
	for i, x := range p.usual(a, pos) {
		for j, y := range p.usual(b, pos) {
			first, second := p.Lexicon.Concept(x), p.Lexicon.Concept(y)
			links, turn, ok := concepts.Distance(first, second)
			if ok && links == 1 {
				return false
			}
			natural := i+j == 0 && isNaturalKind(concepts.Class(first)) && isNaturalKind(concepts.Class(second))
			siblings = siblings || pos == ontology.Noun && (natural || ok && links <= siblingLinks && turn != first && turn != second)
		}
	}
	if siblings {
		return true
	}
	first, known := p.relations.Lookup(a, p.Inflector.Base)
	second, knownToo := p.relations.Lookup(b, p.Inflector.Base)
	if !known || !knownToo {
		return false
	}
	kinds := p.relations.Classify(p.relations.Pair(first, second))
	return kinds[relation.Antonym]+kinds[relation.CoHyponym] > likelyRivals
}

// isNaturalKind reports whether the nouns of a class of WordNet's stand for one another only if it says so.
func isNaturalKind(class string) bool {
	return slices.Contains([]string{"noun.animal", "noun.plant", "noun.food", "noun.body", "noun.substance", "noun.object", "noun.time", "noun.quantity"}, class)
}

// suits reports whether a span stands where its partner can: "beat" has an object in memory, but none in "my heart beat fast".
func (p *paraphraser) suits(s sentence, sp span, other partner) bool {
	if !other.inflects && other.of != sp.written {
		return false
	}
	// Memory may have the partner in another form than the one needed here.
	left, right := false, false
	for _, tag := range other.tags() {
		if words := p.encode(p.form(other.phrase, tag)); words != nil {
			before, after := p.slots.Beside(s.words, sp.From, sp.To, words)
			left, right = left || before, right || after
		}
	}
	if sp.POS != ontology.Verb {
		return left || right
	}
	passive := sp.XPOS == "VBN" && !slices.ContainsFunc([]int{-1, -2}, func(at int) bool { return sp.Token(at).Lemma == "have" })
	if passive {
		return left && right || sp.To == sp.From+1 && !strings.Contains(other.words, " ") && sp.Word(1) == "by" && p.takesObject(other)
	}
	return right || hasObject(sp) && p.takesObject(other)
}

func hasObject(sp span) bool {
	at := 1
	for sp.Token(at).UPOS == "ADJ" {
		at++
	}
	return slices.Contains([]string{"PROPN", "NOUN", "PRON", "DET", "NUM"}, sp.Token(at).UPOS)
}

// takesObject reports whether a shared slot has a name, a noun or an article after it.
func (p *paraphraser) takesObject(other partner) bool {
	return slices.ContainsFunc(other.overlap.Examples, func(pair [2]paradigm.Stretch) bool {
		s := pair[1]
		if s.To == len(p.memory.Trace(s.Trace)) {
			return false
		}
		next := p.memory.Phrase(s.Trace, s.To, s.To+1)
		return strings.ContainsFunc(next, unicode.IsUpper) || next == "the" || next == "a" || next == "an" || len(next) > 2 && len(p.Inflector.Lemmas(next, ontology.Noun)) > 0
	})
}
