package sp

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// phrase is folded words between spaces. If it inflects, its head is a lemma: a verb that comes first, or a noun that comes last.
type phrase struct {
	words    string
	pos      ontology.POS
	inflects bool
}

func (ph phrase) head(words []string) int {
	if ph.pos == ontology.Verb {
		return 0
	}
	return len(words) - 1
}

func (ph phrase) tags() []string {
	if !ph.inflects {
		return []string{""}
	}
	return inflect.Tags(ph.pos)
}

// form writes a phrase as a tag needs it.
func (p *paraphraser) form(ph phrase, tag string) string {
	if !ph.inflects {
		return ph.words
	}
	words := strings.Fields(ph.words)
	if form, err := p.Inflector.Inflect(words[ph.head(words)], tag); err == nil {
		words[ph.head(words)] = form
	}
	return strings.Join(words, " ")
}

// encode numbers a phrase's words, or gives nil if memory lacks one.
func (p *paraphraser) encode(words string) (numbers []uint32) {
	for word := range strings.FieldsSeq(words) {
		number, known := p.memory.Find(word)
		if !known {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// read takes a filler as a phrase like the one that it stands for, if its head is inflected as that
// one's form is. "beat" may be past or present, so "saw" beside it is read as the commoner verb.
func (p *paraphraser) read(filler []uint32, like phrase, form string) phrase {
	words := make([]string, len(filler))
	for i, word := range filler {
		words[i] = p.memory.Word(word)
	}
	read, head, most := phrase{words: strings.Join(words, " "), pos: like.pos}, like.head(words), -1
	if !like.inflects {
		return read
	}
	written := read.words
	for _, lemma := range p.Inflector.Lemmas(words[head], like.pos) {
		words[head] = lemma
		reading, uses := phrase{strings.Join(words, " "), like.pos, true}, 0
		for _, sense := range p.Lexicon.Senses(lemma, like.pos) {
			uses += p.Lexicon.Count(sense)
		}
		agrees := func(tag string) bool { return p.form(like, tag) == form && p.form(reading, tag) == written }
		if uses > most && slices.ContainsFunc(like.tags(), agrees) {
			read, most = reading, uses
		}
	}
	return read
}

// span is a phrase where it stands.
type span struct {
	slot.Slot
	phrase  phrase
	written string // folded
}

// spans lists, shortest first, the runs of plain words that may be replaced as one.
func (s sentence) spans() (spans []span) {
	for from := range s.Tokens {
		for to := from + 1; to <= min(from+paradigm.Longest, len(s.Tokens)) && s.isPlain(to-1); to++ {
			if isPhrase(s.Tokens[from:to]) {
				spans = append(spans, s.span(from, to))
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int { return a.To - a.From - (b.To - b.From) })
	return spans
}

// isPlain reports whether a token is a whole word that is neither a name nor a number.
func (s sentence) isPlain(i int) bool {
	token := s.Tokens[i]
	joined := func(j int) bool {
		return j > 0 && j < len(s.Tokens) && s.Tokens[j-1].End == s.Tokens[j].Start && s.Tokens[j-1].UPOS != "PUNCT" && s.Tokens[j].UPOS != "PUNCT"
	}
	return text.ShapeOf(token.Text) == text.Word && token.UPOS != "PUNCT" && token.UPOS != "NUM" && !s.IsName(i) && !joined(i) && !joined(i+1)
}

// isPhrase reports whether tokens are a content word, a verb with what follows it, a noun
// with its modifiers, or a phrase such as "in spite of".
func isPhrase(tokens []text.Token) bool {
	first, last := tokens[0], tokens[len(tokens)-1]
	has := func(tokens []text.Token, tags ...string) bool {
		return slices.ContainsFunc(tokens, func(t text.Token) bool { return slices.Contains(tags, t.UPOS) })
	}
	switch {
	case len(tokens) == 1:
		return isContent(first)
	case has(tokens[1:], "VERB", "AUX", "PRON", "CCONJ") || last.UPOS == "DET":
		return false
	case first.UPOS == "VERB":
		return true
	case first.UPOS == "ADP":
		return last.UPOS == "ADP" && slices.ContainsFunc(tokens, isContent)
	}
	return last.UPOS == "NOUN" && !slices.ContainsFunc(tokens, func(t text.Token) bool { return t.UPOS != "NOUN" && t.UPOS != "ADJ" })
}

func isContent(token text.Token) bool {
	return token.UPOS == "NOUN" || token.UPOS == "VERB" || token.UPOS == "ADJ" || token.UPOS == "ADV"
}

func (s sentence) span(from, to int) span {
	tokens, words := s.Tokens[from:to], make([]string, to-from)
	for i, token := range tokens {
		words[i] = text.Fold(token.Text)
	}
	sp := span{Slot: slot.Slot{Tokens: s.Tokens, Sentence: s.number, From: from, To: to}, written: strings.Join(words, " ")}
	head := len(tokens) - 1
	if tokens[0].UPOS == "VERB" {
		head = 0
	}
	if pos, open := inflect.POS(tokens[head].XPOS); open && (pos != ontology.Verb || head == 0) {
		sp.XPOS, sp.POS, sp.phrase.pos = tokens[head].XPOS, pos, pos
		if sp.phrase.inflects = pos == ontology.Verb || pos == ontology.Noun; sp.phrase.inflects {
			words[head] = text.Fold(tokens[head].Lemma)
		}
	}
	sp.phrase.words = strings.Join(words, " ")
	sp.Lemma = sp.phrase.words
	return sp
}
