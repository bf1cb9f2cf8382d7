// Package lexical paraphrases by replacing content words, with any chooser.
//
// It finds the words that are free to change (not names, and not part of an
// idiom or a fixed term), asks the chooser for replacements, drops
// those that would break the grammar around them, and gives each of the rest the
// confidence
//
//	logistic(a + b logit(chooser's score) + c similarity − d collocation lost + e vetting)
//
// where vetting comes from vetted.txt, a model-labelled list of safe synonyms for common words.
// Edits below min_confidence are never made. A paraphrase scores the sum of its
// edits' confidences, less edit_cost for each edit after the first in a sentence.
//
// With wishes for a style, it makes no edit that moves away from them, and prefers those that move toward them.
// A wished dialect's changes are in every paraphrase; wished alone, they are the only ones.
//
// See Bolshakov and Gelbukh (2004), "Synonymous Paraphrasing Using WordNet and
// Internet", for synonyms held in check by collocation statistics.
package lexical

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	unit := &sdk.Range{Min: 0, Max: 1}
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "lexical",
		Version:  "1.0.0",
		Summary:  "Replaces content words with synonyms in the right sense and form",
		Citation: "Bolshakov and Gelbukh 2004, Synonymous Paraphrasing Using WordNet and Internet",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsTags,
		Params: []sdk.Param{
			{Name: "choice", Type: sdk.Strategy, Kind: sdk.Choice, Default: "default", Summary: "proposes the replacements"},
			{Name: "choice_weight", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 10}, Default: 0.55, Summary: "the weight of the chooser's log odds; raise it for one with calibrated scores"},
			{Name: "similarity", Type: sdk.Strategy, Kind: sdk.Similarity, Default: "default", Optional: true, Summary: `checks that a replacement is used as the word is; "" for no check`},
			{Name: "model", Type: sdk.Model, Default: "starter:ngram", Summary: "the n-gram model that tells which words belong together"},
			{Name: "vetted", Type: sdk.Bool, Default: true, Summary: "weigh common words' synonyms by a model-labelled list of those that are safe"},
			{Name: "min_confidence", Type: sdk.Float, Range: unit, Default: 0.3, Summary: "an edit below this is never made"},
			{Name: "edit_cost", Type: sdk.Float, Range: unit, Default: 0.85, Summary: "the confidence that a second edit in a sentence must pass"},
			{Name: "sentence_edits", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 100}, Default: 3, Summary: "the most edits in one sentence"},
		},
	}, open)
}

type paraphraser struct {
	reader   *slot.Reader
	lex      *lexicon.Lexicon
	inflect  *inflect.Inflector
	model    *ngram.Model
	chooser  sdk.Chooser
	comparer sdk.Comparer // nil for none

	choiceWeight, minConfidence, editCost float64
	sentenceEdits                         int
	vetted                                bool
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	reader, err := slot.Open(setup)
	if err != nil {
		return nil, err
	}
	params := setup.Params
	model, err := ngram.Open(params.String("model"))
	if err != nil {
		return nil, err
	}
	p := &paraphraser{
		reader: reader, lex: reader.Lexicon, inflect: reader.Inflector, model: model,
		chooser:       setup.Host.Chooser(params.String("choice")),
		choiceWeight:  params.Float("choice_weight"),
		minConfidence: params.Float("min_confidence"),
		editCost:      params.Float("edit_cost"),
		vetted:        params.Bool("vetted"),
		sentenceEdits: params.Int("sentence_edits"),
	}
	if name := params.String("similarity"); name != "" {
		p.comparer = setup.Host.Comparer(name)
	}
	return p, nil
}

// wordsPerTarget is how many words the chooser is asked for. Those past it are hardly ever good enough.
const wordsPerTarget = 10

// wordsPerStyledTarget is more, since the words in a wished style are seldom the likeliest.
const wordsPerStyledTarget = 25

// draft is one document on its way to paraphrases.
type draft struct {
	doc     sdk.Document
	local   []sdk.Edit // what the wished dialect changes
	targets []target
	swaps   []swap
	failure string
}

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	keep := text.NewPhrases(opts.Keep)
	drafts, err := sdk.Each(ctx, docs, func(doc sdk.Document) *draft {
		d := &draft{doc: doc, local: p.reader.Dialects.Edits(doc, localise.Wished(opts.Style), keep)}
		if !onlyDialect(opts.Style) {
			d.targets = without(p.targets(doc, keep), d.local)
		}
		if p.vetted && len(opts.Style) == 0 {
			d.targets = slices.DeleteFunc(d.targets, irreplaceable)
		}
		return d
	})
	if err != nil {
		return nil, err
	}
	if err := p.propose(ctx, drafts, opts); err != nil {
		return nil, err
	}
	if err := p.compare(ctx, drafts); err != nil {
		return nil, err
	}
	return sdk.Each(ctx, drafts, func(d *draft) sdk.ParaphraseResult {
		if d.failure != "" {
			return sdk.ParaphraseResult{Error: d.failure}
		}
		return sdk.ParaphraseResult{Candidates: p.compose(d, p.judge(d, opts.Explain), opts)}
	})
}

// propose asks the chooser for every target at once, and keeps the words that are grammatical in their place.
func (p *paraphraser) propose(ctx context.Context, drafts []*draft, opts sdk.Options) error {
	items := make([]sdk.ChoiceItem, len(drafts))
	for i, d := range drafts {
		items[i].Document = d.doc
		for _, t := range d.targets {
			items[i].Slots = append(items[i].Slots, sdk.Slot{Start: t.start(), End: t.end(), Lemma: t.Lemma, XPOS: t.XPOS})
		}
	}
	if !slices.ContainsFunc(drafts, func(d *draft) bool { return len(d.targets) > 0 }) {
		return nil
	}
	asked := sdk.Options{N: wordsPerTarget, Seed: opts.Seed, Style: faint(opts.Style), Explain: opts.Explain}
	if len(opts.Style) > 0 {
		asked.N = wordsPerStyledTarget
	}
	answers, err := p.chooser.Choose(ctx, items, asked)
	if err != nil {
		return err
	}
	_, err = parallel.Times(ctx, len(drafts), func(i int) *draft {
		d := drafts[i]
		d.failure = answers[i].Error
		for j, words := range answers[i].Slots {
			d.swaps = append(d.swaps, p.grammatical(&d.targets[j], words)...)
		}
		p.steer(d, items[i], opts.Style)
		return d
	})
	return err
}

// compare asks the similarity strategy about every swap of one word for another.
func (p *paraphraser) compare(ctx context.Context, drafts []*draft) error {
	if p.comparer == nil {
		return nil
	}
	var pairs []sdk.Pair
	for _, d := range drafts {
		for _, s := range d.swaps {
			pairs = append(pairs, sdk.Pair{A: s.Lemma, B: s.word.Lemma})
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	answers, err := p.comparer.Compare(ctx, pairs, sdk.Options{})
	if err != nil {
		return err
	}
	for _, d := range drafts {
		for i := range d.swaps {
			d.swaps[i].similarity, answers = answers[0], answers[1:]
			d.failure = cmp.Or(d.failure, d.swaps[i].similarity.Error)
		}
	}
	return nil
}
