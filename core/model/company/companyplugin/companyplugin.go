// Package companyplugin is the plugin around a chooser that rests on a model of package company.
//
// With T(c) the method's typicality of a word c in its context, and P(c) its frequency,
// the shares of a gap or a concept are proportional to P(c)^prior exp(a T(c)), times what
// package slot makes of c's senses and style. A word c replaces a word t with log odds
//
//	(senses and style) + b min(T(c) - T(t), most) + d min(ln P(c) - common, 0) + e
package companyplugin

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
)

// Method is one measure of how typical a word is of a context.
type Method struct {
	Feature string  // its name in explanations
	Reach   int     // tokens of context on either side
	Weight  float64 // in nats of a gap's shares
	// Read prepares for one slot. It calls use with the typicality of any word there.
	Read func(m *company.Model, around []company.Word, use func(Typicality))
}

// Typicality scores a word, and appends its terms to why unless that is nil.
type Typicality func(word company.Word, why *[]company.Term) float64

// New makes a trainable choice plugin of a method, which reads the parameters of desc.
func New(desc sdk.Description, method func(sdk.Params) Method) sdk.Plugin {
	desc.Inputs, desc.Needs = []sdk.Input{sdk.InputText, sdk.InputWord}, sdk.NeedsTags
	desc.Params = slices.Concat(
		[]sdk.Param{{Name: "model", Type: sdk.Model, Default: "starter:cooc", Summary: "the counts of words that occur together"}},
		desc.Params,
		[]sdk.Param{{Name: "prior", Type: sdk.Float, Default: 1.0, Range: &sdk.Range{Max: 10}, Summary: "how much a word's own frequency counts; 0 is the method as published"}},
	)
	return sdk.ChoicePlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Chooser, error) {
		reader, err := slot.Open(setup)
		if err != nil {
			return nil, err
		}
		model, err := company.Open(setup.Params.String("model"), reader.Lexicon)
		if err != nil {
			return nil, err
		}
		return &chooser{method(setup.Params), reader, model, setup.Params.Float("prior")}, nil
	}).WithTraining(settings(), train)
}

// Weights, in natural log odds, for a slot that holds a word.
const (
	replacement     = 1.6
	changeShare     = 0.5 // of Method.Weight: a word can be right without being typical
	mostGain        = 1.0 // nats; a word far more typical than the writer's says something else
	frequencyWeight = 0.3
	common          = -9.2 // ln of 1 in 10,000; a word that is commoner still is only vaguer
)

type chooser struct {
	Method
	reader *slot.Reader
	model  *company.Model
	prior  float64
}

func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return c.reader.Each(ctx, items, opts, c.choose)
}

func (c *chooser) choose(s *slot.Slot) []sdk.Word {
	options := c.reader.Options(s)
	sums := s.Sums(len(options))
	var unknown []int
	c.Read(c.model, c.model.Around(s.Tokens, s.From, s.To, c.Reach), func(typicality Typicality) {
		written := 0.0
		if word, known := c.model.Find(s.Lemma); known {
			written = typicality(word, nil)
		}
		for i, option := range options {
			c.reader.WeighSenses(s, option, &sums[i])
			word, known := c.model.Find(option.Lemma)
			frequency, typical := c.model.LogFrequencyOfUnknown(), 0.0
			var terms []company.Term
			switch {
			case !known:
				unknown = append(unknown, i)
			case sums[i].Explain:
				frequency, typical = c.model.LogFrequency(word), typicality(word, &terms)
			default:
				frequency, typical = c.model.LogFrequency(word), typicality(word, nil)
			}
			c.weigh(s, &sums[i], frequency, typical, written, terms)
		}
	})
	if len(unknown) == len(options) && s.Lemma == "" && !s.HasConcept {
		return nil // equal shares would pass for a judgement
	}
	words := c.reader.Words(s, options, sums)
	for _, i := range unknown {
		words[i].Note = strings.TrimPrefix(words[i].Note+"; too rare in the corpus to judge its context", "; ")
	}
	return words
}

func (c *chooser) weigh(s *slot.Slot, sum *evidence.Sum, frequency, typical, written float64, terms []company.Term) {
	if s.Lemma == "" {
		sum.Add("log frequency", frequency, c.prior)
		sum.Add(c.Feature, typical, c.Weight)
	} else {
		sum.Add("prior", 1, replacement)
		sum.Add("log frequency, below that of a common word", min(frequency-common, 0), frequencyWeight*c.prior)
		sum.Add("gain in typicality, up to a limit", min(typical-written, mostGain/c.Weight), changeShare*c.Weight)
	}
	if !sum.Explain {
		return
	}
	details := make([]sdk.Explanation, len(terms))
	for i, term := range terms {
		details[i] = sdk.Explanation{Feature: "with " + strings.Join(term.Path, " → "), Value: term.Value, Weight: 1}
	}
	if s.Lemma != "" {
		details = []sdk.Explanation{
			{Feature: c.Feature, Value: typical, Weight: 1, Children: details},
			{Feature: "the same for “" + s.Lemma + "”", Value: written, Weight: -1},
		}
	}
	sum.Detail(details...)
}
