package guard

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
)

// passage is the fewest whole sentences of a source that become whole sentences of a candidate.
type passage struct {
	*Guards
	before, after *side
	reworded      [][2]int // a word of before, and the like word that after has for it
	moved         bool
}

// side is the sentences of one half of a passage, as one run of tokens.
type side struct {
	*wording
	keys  []string       // equal for the forms of a word, and for a word and the one that it replaces
	tally map[string]int // of keys
	heads []int          // -1 for a root; nil until parsed
	rels  []string
}

// passages cuts a change where a sentence starts in both texts, and leaves out what is the same.
func (c *change) passages() []*passage {
	if c.cut != nil {
		return c.cut
	}
	c.cut = []*passage{}
	old, fresh := c.before.doc.Sentences, c.after.doc.Sentences
	add := func(from, to int, fresh []text.Sentence) {
		if !slices.EqualFunc(old[from:to], fresh, func(a, b text.Sentence) bool {
			return slices.EqualFunc(a.Tokens, b.Tokens, func(x, y text.Token) bool { return x.Text == y.Text })
		}) {
			c.cut = append(c.cut, c.newPassage(c.sourceSide(from, to), c.candidateSide(fresh)))
		}
	}
	var oldFrom, freshFrom, j, e, shift int
	for i := 1; i < len(old); i++ {
		start := old[i].Tokens[0].Start
		for ; e < len(c.edits) && c.edits[e].End <= start && c.edits[e].Start < start; e++ {
			shift += len(c.edits[e].Text) - (c.edits[e].End - c.edits[e].Start)
		}
		for j < len(fresh) && fresh[j].Tokens[0].Start < start+shift {
			j++
		}
		insideEdit := e < len(c.edits) && c.edits[e].Start < start
		if !insideEdit && j > freshFrom && j < len(fresh) && fresh[j].Tokens[0].Start == start+shift {
			add(oldFrom, i, fresh[freshFrom:j])
			oldFrom, freshFrom = i, j
		}
	}
	add(oldFrom, len(old), fresh[freshFrom:])
	return c.cut
}

// sourceSide returns some of the source's sentences, with no trees yet.
func (c *change) sourceSide(from, to int) *side {
	s, known := c.sides[[2]int{from, to}]
	if !known {
		s = *c.newSide(c.before.part(c.before.doc.Sentences[from:to]))
		c.sides[[2]int{from, to}] = s
	}
	return &s
}

func (c *change) candidateSide(sentences []text.Sentence) *side {
	c.tagger.Tag(&text.Document{Text: c.after.doc.Text, Level: text.Tokens, Sentences: sentences})
	return c.newSide(c.after.part(sentences))
}

func (g *Guards) newPassage(before, after *side) *passage {
	p := &passage{Guards: g, before: before, after: after}
	p.pairWords()
	p.moved = !slices.EqualFunc(p.before.shared(p.after), p.after.shared(p.before), func(i, j int) bool { return p.before.keys[i] == p.after.keys[j] }) ||
		slices.ContainsFunc([]string{"by", "'s", "from"}, func(marker string) bool { return p.before.counts[marker] != p.after.counts[marker] })
	return p
}

func (g *Guards) newSide(w *wording) *side {
	s := &side{wording: w, keys: make([]string, len(w.tokens)), tally: make(map[string]int, len(w.tokens))}
	for i, word := range s.folded {
		switch token := s.tokens[i]; {
		case token.UPOS == "PRON":
			s.keys[i] = subjectForm(word)
		case numberValue(word) != "":
			s.keys[i] = numberValue(word)
		case token.UPOS == "AUX" || token.UPOS == "PART":
			s.keys[i] = text.Fold(token.Lemma)
		case s.content(i):
			s.keys[i] = g.lookUp(word).base // not the lemma, which changes with the tagger's mind
		default:
			s.keys[i] = word
		}
		s.tally[s.keys[i]]++
	}
	return s
}

func subjectForm(pronoun string) string {
	switch pronoun {
	case "me", "my":
		return "i"
	case "him", "his":
		return "he"
	case "her":
		return "she"
	case "us", "our":
		return "we"
	case "them", "their":
		return "they"
	case "your":
		return "you"
	case "its":
		return "it"
	case "whom":
		return "who"
	}
	return pronoun
}

// is reports whether token i exists and has one of the universal parts of speech.
func (s *side) is(i int, upos ...string) bool {
	return 0 <= i && i < len(s.tokens) && slices.Contains(upos, s.tokens[i].UPOS)
}

func (s *side) content(i int) bool { return s.is(i, "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM") }

// shared lists, in order, the words that the other side has as often.
func (s *side) shared(other *side) (positions []int) {
	for i, key := range s.keys {
		if s.tally[key] == other.tally[key] && key != "" && text.ShapeOf(key) != text.Punctuation {
			positions = append(positions, i)
		}
	}
	return positions
}

// only lists the content words that the other side lacks.
func (s *side) only(other *side) (positions []int) {
	for i, key := range s.keys {
		if s.content(i) && other.tally[key] == 0 && other.counts[s.folded[i]] == 0 {
			positions = append(positions, i)
		}
	}
	return positions
}

// maxPaired bounds the new words that one lost word is compared with.
const maxPaired = 64

// pairWords gives each new word the key of a lost word of like meaning.
func (p *passage) pairWords() {
	gained := p.after.only(p.before)
	for _, i := range p.before.only(p.after) {
		n := slices.IndexFunc(gained[:min(len(gained), maxPaired)], func(j int) bool {
			return !isPair(converses, p.before.keys[i], p.after.keys[j]) && p.lex.Synonymous(p.senses(p.before.folded[i]), p.senses(p.after.folded[j]))
		})
		if n >= 0 {
			p.after.tally[p.after.keys[gained[n]]]--
			p.after.keys[gained[n]] = p.before.keys[i]
			p.after.tally[p.before.keys[i]]++
			p.reworded = append(p.reworded, [2]int{i, gained[n]})
			gained = slices.Delete(gained, n, n+1)
		}
	}
}

// parse gives trees to both sides of the passages. The source's are made once, and by the
// same search as a candidate's, so that the parser tends to make the same mistakes in both.
func (s *Source) parse(passages []*passage) {
	if s.parser == nil || len(passages) == 0 {
		return
	}
	var batch []*text.Sentence
	trees := map[*side][]*text.Sentence{}
	for _, p := range passages {
		for _, sentence := range p.before.doc.Sentences {
			start := sentence.Tokens[0].Start
			if s.parsed[start] == nil {
				s.parsed[start] = &text.Sentence{Tokens: sentence.Tokens}
				batch = append(batch, s.parsed[start])
			}
			trees[p.before] = append(trees[p.before], s.parsed[start])
		}
		for _, sentence := range p.after.doc.Sentences {
			trees[p.after] = append(trees[p.after], &sentence)
		}
		batch = append(batch, trees[p.after]...)
	}
	s.parser.ParseAll(batch, 1)
	for side, sentences := range trees {
		for _, sentence := range sentences {
			offset := len(side.heads)
			for _, head := range sentence.Parses[0].Heads {
				if head == 0 {
					side.heads = append(side.heads, -1)
				} else {
					side.heads = append(side.heads, offset+head-1)
				}
			}
			side.rels = append(side.rels, sentence.Parses[0].Relations...)
		}
	}
}

// child returns the first dependent of a token in one of the relations, or -1.
func (s *side) child(head int, relations ...string) int {
	const reach = 60 // keeps the time linear in a sentence without end
	for i := max(0, head-reach); i < min(len(s.heads), head+reach); i++ {
		if s.heads[i] == head && slices.Contains(relations, s.rels[i]) {
			return i
		}
	}
	return -1
}

// inPassages makes a check of one passage into a check of them all.
func inPassages(check func(*passage) string) func(*change) string {
	return func(c *change) string {
		for _, p := range c.passages() {
			if reason := check(p); reason != "" {
				return reason
			}
		}
		return ""
	}
}
