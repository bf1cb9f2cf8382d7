package services

import (
	"cmp"
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/slot"
)

// Articles implements wire.LanguageServer.
func (s *Server) Articles(ctx context.Context, request *wire.NamesRequest) (*wire.TextsReply, error) {
	articles, err := each(ctx, request.Names, func(next []byte) ([]byte, error) { return []byte(realize.Article(string(next))), nil })
	return &wire.TextsReply{Texts: articles}, err
}

// Realise implements wire.LanguageServer.
func (s *Server) Realise(ctx context.Context, request *wire.RealiseRequest) (*wire.TextsReply, error) {
	write := (*realize.Realiser).Phrase
	if request.Sentence {
		write = (*realize.Realiser).Sentence
	}
	texts, err := eachWith(ctx, s, request.Phrases, func(r *slot.Reader, encoded *wire.Phrase) ([]byte, error) {
		if size := proto.Size(encoded); size > MaxPhraseBytes {
			return nil, fmt.Errorf("the phrase has %d bytes, and the limit is %d; realise a sentence at a time", size, MaxPhraseBytes)
		}
		var d phraseDecoder
		phrase := d.phrase(encoded)
		if d.err != nil {
			return nil, d.err
		}
		return []byte(write(realize.New(r.Inflector), phrase)), nil
	})
	return &wire.TextsReply{Texts: texts}, err
}

// phraseDecoder keeps the first fault that it finds.
type phraseDecoder struct {
	depth int
	err   error
}

// choice reads a field in which empty means the first value.
func (d *phraseDecoder) choice(what, name string, valid ...string) int {
	i, err := pick(what, cmp.Or(name, valid[0]), valid...)
	d.err = cmp.Or(d.err, err)
	return i
}

func (d *phraseDecoder) phrases(encoded []*wire.Phrase) (phrases []realize.Phrase) {
	for _, one := range encoded {
		if phrase := d.phrase(one); phrase != nil {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

func (d *phraseDecoder) phrase(encoded *wire.Phrase) realize.Phrase {
	if encoded.GetKind() == nil {
		return nil
	}
	d.depth++
	defer func() { d.depth-- }()
	if d.depth > MaxPhraseDepth {
		d.err = cmp.Or(d.err, fmt.Errorf("phrases may nest %d deep at most", MaxPhraseDepth))
		return nil
	}
	switch kind := encoded.Kind.(type) {
	case *wire.Phrase_Words:
		return realize.Words(kind.Words)
	case *wire.Phrase_Noun_:
		return d.noun(kind.Noun)
	case *wire.Phrase_Clause_:
		return d.clause(kind.Clause)
	case *wire.Phrase_Adjective_:
		a := kind.Adjective
		return realize.Adjective{
			Head: string(a.Head), Adverb: string(a.Adverb), Complement: d.phrase(a.Complement),
			Degree: realize.Degree(d.choice("degree", a.Degree, "positive", "comparative", "superlative")),
		}
	case *wire.Phrase_Prepositional_:
		return realize.Prepositional{Preposition: string(kind.Prepositional.Preposition), Object: d.phrase(kind.Prepositional.Object)}
	case *wire.Phrase_Coordination_:
		c := kind.Coordination
		return realize.Coordination{Parts: d.phrases(c.Parts), Conjunction: string(c.Conjunction), Correlative: c.Correlative, NoSerialComma: c.NoSerialComma}
	}
	return realize.Gap{}
}

func (d *phraseDecoder) noun(n *wire.Phrase_Noun) realize.Noun {
	noun := realize.Noun{
		Head: string(n.Head), Determiner: string(n.Determiner), Quantifier: string(n.Quantifier), Plural: n.Plural,
		Modifiers: d.phrases(n.Modifiers), After: d.phrases(n.After), Owner: d.phrase(n.Owner), Apposition: d.phrase(n.Apposition),
		NonRestrictive: n.NonRestrictive, Human: n.Human,
	}
	if n.Relative != nil {
		noun.Relative = new(d.clause(n.Relative))
	}
	return noun
}

func (d *phraseDecoder) clause(c *wire.Phrase_Clause) realize.Clause {
	v := cmp.Or(c.Verb, &wire.Phrase_Verb{})
	return realize.Clause{
		Subject: d.phrase(c.Subject), Object: d.phrase(c.Object), IndirectObject: d.phrase(c.IndirectObject),
		Complements: d.phrases(c.Complements), Front: d.phrases(c.Front),
		Particle: string(c.Particle), Conjunction: string(c.Conjunction), Question: c.Question,
		Verb: realize.Verb{
			Lemma: string(v.Lemma), Modal: string(v.Modal), Adverb: string(v.Adverb),
			Tense:   realize.Tense(d.choice("tense", v.Tense, "present", "past", "future")),
			Form:    realize.Form(d.choice("form", v.Form, "finite", "infinitive", "bare", "gerund", "past_participle", "imperative")),
			Perfect: v.Perfect, Progressive: v.Progressive, Passive: v.Passive,
			Negated: v.Negated, Contracted: v.Contracted, Emphatic: v.Emphatic,
		},
	}
}
