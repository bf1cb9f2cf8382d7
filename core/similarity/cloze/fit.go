package cloze

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	commonShare = 0.0003 // a word this common weighs a half
	gapsAtOnce  = 32     // enough for the parser to find sentences of like length
)

// Models lends what a Blend reads. An eval.Env is one.
type Models interface {
	Ngram(ctx context.Context, model string) (*ngram.Model, error)
	Assoc(ctx context.Context, model string) (*assoc.Model, error)
	Parser(ctx context.Context) (*parse.Parser, error)
	Analyse(ctx context.Context, docs []text.Document, level text.Level) error
}

// fit is how well an option goes into its sentence.
type fit struct {
	log10   float64 // of the sentence's probability, against the best option's
	triples []scoredTriple
}

type scoredTriple struct {
	assoc.Triple
	score float64
}

func (f fit) terms(s Settings, explain bool) (terms []sdk.Explanation) {
	if s.Method == Blend && s.Ngram != 0 {
		terms = append(terms, sdk.Explanation{Feature: "n-gram fit", Value: f.log10, Weight: s.Ngram})
	}
	if s.Method == Blend && s.Syntax != 0 {
		syntax := sdk.Explanation{Feature: "syntax fit", Weight: s.Syntax}
		for _, t := range f.triples {
			if syntax.Value += t.score; explain {
				syntax.Children = append(syntax.Children, sdk.Explanation{Feature: t.Head + " " + t.Relation + " " + t.Dependent, Value: t.score, Weight: 1})
			}
		}
		terms = append(terms, syntax)
	}
	return terms
}

// filled is the sentence that holds an option.
type filled struct {
	text.Span
	fit *fit
}

func (t *Test) fit(ctx context.Context, models Models) error {
	model, err := models.Ngram(ctx, "starter:ngram")
	if err != nil {
		return err
	}
	failures, err := parallel.Map(ctx, slices.Collect(slices.Chunk(t.gaps, gapsAtOnce)), func(gaps []gap) error {
		var sentences []filled
		for _, g := range gaps {
			sentences = append(sentences, g.weigh(model)...)
		}
		if t.settings.Syntax == 0 {
			return nil
		}
		return findTriples(ctx, models, sentences)
	})
	return cmp.Or(err, cmp.Or(failures...))
}

// weigh sets the clues' weights and the options' n-gram fit.
func (g gap) weigh(model *ngram.Model) (sentences []filled) {
	for c, clue := range g.clues {
		var share float64
		if word := model.Word(clue.word); word != ngram.Unknown {
			share = math.Pow(10, float64(model.Frequency(word)))
		}
		g.weights[c] = commonShare / (commonShare + share) / math.Cbrt(float64(clue.distance))
	}
	blank, best := sentenceOf(g.blank), math.Inf(-1)
	for o, option := range g.options {
		sentence := filled{blank.With(option), &g.fits[o]}
		var words []string
		words = append(words, text.Forms(sentence.Text)...)
		sentence.fit.log10 = model.Score(words).LogProb
		sentences, best = append(sentences, sentence), max(best, sentence.fit.log10)
	}
	for o := range g.fits {
		g.fits[o].log10 -= best
	}
	return sentences
}

// sentenceOf cuts a text down to the sentence with the blank, which is then the same for every option.
func sentenceOf(blank text.Span) text.Span {
	span := blank.With("Something")
	for _, s := range text.Split(span.Text).Sentences {
		if start, end := s.Tokens[0].Start, s.Tokens[len(s.Tokens)-1].End; start <= span.Start && span.End <= end {
			return text.Span{Text: span.Text[start:end], Start: span.Start - start, End: span.End - start}
		}
	}
	return blank
}

func findTriples(ctx context.Context, models Models, all []filled) error {
	counts, err := models.Assoc(ctx, "starter:assoc")
	if err != nil {
		return err
	}
	parser, err := models.Parser(ctx)
	if err != nil {
		return err
	}
	docs := make([]text.Document, len(all))
	for i, f := range all {
		docs[i].Text = f.Text
	}
	if err := models.Analyse(ctx, docs, text.Tags); err != nil {
		return err
	}
	var sentences []*text.Sentence
	for _, doc := range docs {
		for s := range doc.Sentences {
			sentences = append(sentences, &doc.Sentences[s])
		}
	}
	parser.ParseAll(sentences, 1)
	for i, f := range all {
		for _, s := range docs[i].Sentences {
			f.addTriples(counts, s)
		}
	}
	return nil
}

func (f filled) addTriples(counts *assoc.Model, s text.Sentence) {
	if len(s.Parses) == 0 {
		return
	}
	var own []string
	for i, token := range s.Tokens {
		if token.Start < f.End && f.Start < token.End {
			own = append(own, assoc.Word(s.Tokens, i))
		}
	}
	for _, t := range assoc.Triples(nil, s.Tokens, s.Parses[0]) {
		if slices.Contains(own, t.Head) || slices.Contains(own, t.Dependent) {
			if score, known := counts.Score(t.Relation, t.Head, t.Dependent); known {
				f.fit.triples = append(f.fit.triples, scoredTriple{t, score})
			}
		}
	}
}
