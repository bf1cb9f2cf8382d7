// Package slot is what lexical choosers share: it reads the place that a word
// must fill, works out which senses the word there may have, and lists the
// lexicon's words for those senses. A chooser adds only its score:
//
//	reader, err := slot.Open(setup)
//	chooser := reader.Chooser(func(s *slot.Slot, options []slot.Option, sums []evidence.Sum) { ... })
//
// One with its own candidates or scores calls Reader.Each, and in it whichever
// of Options, Option, WeighSenses, WeighStyle, Words and Best it needs.
//
// A word is taken in sense s with probability proportional to
// (count(s) + 1/rank(s)) × fit(s), where fit is 1 if the verb frames or
// adjective position of the sense suit the sentence, and small if not.
package slot

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Slot is a place in a tagged sentence, and what is asked about it.
type Slot struct {
	Tokens   []text.Token // of the whole sentence
	From, To int          // the tokens in the slot; equal for a gap
	Lemma    string       // folded; empty for a gap, and when a concept is to be named
	XPOS     string       // the form that a word takes here; empty if it does not inflect or is not known
	POS      ontology.POS // of XPOS

	Document *text.Document
	Sentence int         // its index in the document
	Parse    *text.Parse // the sentence's best; nil unless the plugin needs parses
	Written  string      // what stands in the slot

	HasConcept bool
	Concept    ontology.ID // the meaning to be named, if HasConcept
	Readings   []Reading   // the senses that may be meant, in the lexicon's order
	Among      []string    // when set, the only lemmas to rank
	Request    sdk.Options
	Dialect    dialect.Dialect // the one wished for, or else that of the text's spelling

	frames  lexicon.Frames
	phrasal string   // the verb with its particle, where that stands outside the slot
	local   string   // the wished dialect's word for Lemma, if it has another
	options []Option // the lexicon's, once listed
	group   bool     // its word NamesGroup
	listed  bool
}

// Reading is a sense that may be meant. A chooser that knows better may change the chances before it asks for options.
type Reading struct {
	Sense  lexicon.Sense
	Chance float64
}

// Word returns the folded token at an offset from the slot: -1 is the one before it, 0 its first, 1 the one after.
func (s *Slot) Word(offset int) string { return text.Fold(s.Token(offset).Text) }

// Token is as Word, and the zero Token beyond the sentence.
func (s *Slot) Token(offset int) text.Token {
	i := s.From + offset
	if offset > 0 {
		i = s.To + offset - 1
	}
	if i < 0 || i >= len(s.Tokens) {
		return text.Token{}
	}
	return s.Tokens[i]
}

// Alone reports whether there is no sentence around the slot.
func (s *Slot) Alone() bool { return s.To-s.From == len(s.Tokens) }

// Head returns the index of the slot's token that the parse attaches to the rest, or -1 for a gap or without a parse.
func (s *Slot) Head() int {
	for i := s.From; i < s.To && s.Parse != nil; i++ {
		if head := s.Parse.Heads[i] - 1; head < s.From || head >= s.To {
			return i
		}
	}
	return -1
}

// Slots finds an item's slots in its document.
func (r *Reader) Slots(item sdk.ChoiceItem, opts sdk.Options) ([]*Slot, error) {
	slots := make([]*Slot, len(item.Slots))
	in := r.Dialects.For(&item.Document, opts.Style)
	for i, asked := range item.Slots {
		s, err := r.resolve(&item.Document, asked)
		if err != nil {
			return nil, err
		}
		s.Request, s.Dialect, slots[i] = opts, in, s
		if localise.Wished(opts.Style) != dialect.Any && s.Lemma != "" && s.From < s.To {
			if local := r.Dialects.Lemma(s.Tokens, text.Run{From: s.From, To: s.To}, s.Lemma, s.POS, in); local != s.Lemma {
				s.local = local
			}
		}
	}
	return slots, nil
}

func (r *Reader) resolve(doc *text.Document, asked sdk.Slot) (*Slot, error) {
	if asked.Start < 0 || asked.Start > asked.End || asked.End > len(doc.Text) {
		return nil, fmt.Errorf("the slot from byte %d to %d is not in the text", asked.Start, asked.End)
	}
	s := locate(doc, asked.Start, asked.End)
	s.Document, s.Written, s.Among = doc, doc.Text[asked.Start:asked.End], asked.Among
	s.Lemma, s.XPOS = lexicon.Fold(asked.Lemma), asked.XPOS
	if s.XPOS != "" {
		if _, err := r.Inflector.Inflect("word", s.XPOS); err != nil {
			return nil, err
		}
	}
	written := lexicon.Fold(strings.Join(strings.Fields(s.Written), " "))
	if written != "" && (s.Lemma == "" || s.XPOS == "") {
		lemma, xpos := r.lookUp(s, written)
		s.Lemma, s.XPOS = cmp.Or(s.Lemma, lemma), cmp.Or(s.XPOS, xpos)
	}
	if asked.Concept != "" {
		if err := r.aim(s, asked.Concept, written); err != nil {
			return nil, err
		}
	}
	if s.POS, _ = inflect.POS(s.XPOS); s.POS == ontology.Verb {
		s.frames = s.Complement()
		if particle := s.particle(); particle != "" && r.Lexicon.Has(s.Lemma+" "+particle, ontology.Verb) {
			s.phrasal = s.Lemma + " " + particle
		}
	}
	if !s.HasConcept && s.XPOS != "" {
		s.Readings, s.group = r.readings(s, s.Lemma), r.NamesGroup(s)
	}
	return s, nil
}

// aim makes a slot ask for the meaning of a sense key. The word there, if any, gives only the form.
func (r *Reader) aim(s *Slot, key, written string) error {
	sense, ok := r.Lexicon.SenseByKey(key)
	if !ok {
		return fmt.Errorf("the lexicon has no sense with the key %q", key)
	}
	s.HasConcept, s.Concept, s.Lemma, s.Readings = true, r.Lexicon.Concept(sense), "", []Reading{{sense, 1}}
	pos := r.Lexicon.Ontology().POS(s.Concept)
	if has, inflects := inflect.POS(s.XPOS); inflects && has == pos {
		return nil
	}
	if lemmas := r.Inflector.Lemmas(written, pos); len(lemmas) > 0 {
		s.XPOS = r.formOf(lemmas[0], pos, written)
	} else {
		s.XPOS = s.gapForm(pos)
	}
	return nil
}

// locate finds the tokens that overlap a span, in the sentence where it starts.
func locate(doc *text.Document, start, end int) *Slot {
	if len(doc.Sentences) == 0 {
		return &Slot{}
	}
	i := sort.Search(len(doc.Sentences)-1, func(i int) bool {
		tokens := doc.Sentences[i].Tokens
		return tokens[len(tokens)-1].End > start
	})
	tokens := doc.Sentences[i].Tokens
	from := sort.Search(len(tokens), func(i int) bool { return tokens[i].End > start })
	to := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= end })
	if start == end {
		to = from
	}
	s := &Slot{Tokens: tokens, From: from, To: max(from, to), Sentence: i}
	if parses := doc.Sentences[i].Parses; len(parses) > 0 {
		s.Parse = &parses[0]
	}
	return s
}

// lookUp finds the lemma and form of what is written in the slot. It trusts the
// tagger where the lexicon agrees, and otherwise takes the commonest reading.
func (r *Reader) lookUp(s *Slot, written string) (lemma, xpos string) {
	if s.From == s.To {
		return written, ""
	}
	for _, token := range []text.Token{s.Tokens[s.From], s.Tokens[s.To-1]} {
		pos, inflects := inflect.POS(token.XPOS)
		if !inflects && s.To-s.From == 1 && !s.Alone() && token.UPOS != "X" {
			return written, "" // "or" is not Oregon
		}
		if lemmas := r.Inflector.Lemmas(written, pos); inflects && len(lemmas) > 0 && !s.Alone() {
			if own := lexicon.Fold(token.Lemma); s.To-s.From == 1 && r.Lexicon.Has(own, pos) {
				return own, token.XPOS
			}
			if s.To-s.From == 1 || pos == ontology.Verb {
				return lemmas[0], token.XPOS
			}
		}
	}
	lemma, most := written, 0.0
	for _, pos := range ontology.PartsOfSpeech {
		for _, candidate := range r.Inflector.Lemmas(written, pos) {
			if uses := r.uses(candidate, pos); uses > most {
				lemma, xpos, most = candidate, r.formOf(candidate, pos, written), uses
			}
		}
	}
	return lemma, xpos
}

func (r *Reader) formOf(lemma string, pos ontology.POS, written string) string {
	for _, xpos := range inflect.Tags(pos) {
		if form, _ := r.Inflector.Inflect(lemma, xpos); form == written {
			return xpos
		}
	}
	return inflect.Tags(pos)[0]
}
