package slot

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Reader reads the slots of tagged documents. It is safe for concurrent use; a Slot is not.
type Reader struct {
	Lexicon   *lexicon.Lexicon
	Inflector *inflect.Inflector
	Dialects  *localise.Localiser
	Style     *style.Model // nil where wishes play no part, as in training
}

// NewReader returns a reader with no style model.
func NewReader(lex *lexicon.Lexicon) *Reader {
	return &Reader{Lexicon: lex, Inflector: inflect.New(lex), Dialects: localise.New(lex)}
}

// Open returns a reader over the host's lexicon and style model.
func Open(setup *sdk.Setup) (*Reader, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	path, err := setup.AnalysisModel("style")
	if err != nil {
		return nil, err
	}
	r := NewReader(lex)
	r.Style, err = style.Open(path, lex)
	return r, err
}

// Each answers every slot of a batch with the Best of the words that choose gives for it.
func (r *Reader) Each(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options, choose func(*Slot) []sdk.Word) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) sdk.ChoiceResult {
		slots, err := r.Slots(item, opts)
		if err != nil {
			return sdk.ChoiceResult{Error: err.Error()}
		}
		result := sdk.ChoiceResult{Slots: make([][]sdk.Word, len(slots))}
		for i, s := range slots {
			result.Slots[i] = r.Best(s, choose(s))
		}
		return result
	})
}

// Best orders inflected words by score, keeps as many as were asked for, and spells and capitalises them for the slot.
func (r *Reader) Best(s *Slot, words []sdk.Word) []sdk.Word {
	slices.SortStableFunc(words, func(a, b sdk.Word) int { return cmp.Compare(b.Score, a.Score) })
	words = r.respell(s, r.withParticle(s, words))
	if s.Request.N > 0 {
		words = words[:min(s.Request.N, len(words))]
	}
	model := s.Written
	if model == "" && !s.Alone() && !slices.ContainsFunc(s.Tokens[:s.From], isWord) {
		model = "Capital" // a gap that opens its sentence
	}
	for i := range words {
		words[i].Text = realize.MatchCase(model, words[i].Text)
	}
	return words
}

func isWord(token sdk.Token) bool { return token.UPOS != "PUNCT" }

// Sums returns an empty sum for each of n options.
func (s *Slot) Sums(n int) []evidence.Sum {
	sums := make([]evidence.Sum, n)
	for i := range sums {
		sums[i].Explain = s.Request.Explain
	}
	return sums
}

// Words adds WeighStyle to each option's log odds and turns them into scores, in the options' order.
// Where the slot holds a word, a score is the confidence that an option can replace it.
// For a gap or a concept, the scores sum to 1.
func (r *Reader) Words(s *Slot, options []Option, sums []evidence.Sum) []sdk.Word {
	scores, meaning := make([]float64, len(options)), "confidence, from the log odds below"
	for i, o := range options {
		r.WeighStyle(s, o, &sums[i])
		if scores[i] = sums[i].Total; s.Lemma != "" {
			scores[i] = evidence.Logistic(scores[i])
		}
	}
	if s.Lemma == "" {
		evidence.Softmax(scores)
		meaning = "share among the words, from the log scores below"
	}
	words := make([]sdk.Word, len(options))
	for i, o := range options {
		words[i] = sdk.Word{Lemma: o.Lemma, Text: o.Form, Score: scores[i], Explanation: sums[i].Explanation(meaning, scores[i])}
	}
	return words
}

// Weigh adds a method's evidence for each option to its sum, in natural log odds.
type Weigh func(s *Slot, options []Option, sums []evidence.Sum)

// Chooser returns a chooser that ranks the Options by their senses, their style and one more method.
func (r *Reader) Chooser(weigh Weigh) sdk.Chooser { return chooser{r, weigh} }

type chooser struct {
	*Reader
	weigh Weigh
}

func (c chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return c.Each(ctx, items, opts, func(s *Slot) []sdk.Word {
		options := c.Options(s)
		sums := s.Sums(len(options))
		for i, o := range options {
			c.WeighSenses(s, o, &sums[i])
		}
		c.weigh(s, options, sums)
		return c.Words(s, options, sums)
	})
}
