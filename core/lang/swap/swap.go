// Package swap finds the words of a text that another word can replace, with any chooser.
//
// It finds the words that are free to change (not names, and not part of an
// idiom or a fixed term), asks the chooser for replacements, drops
// those that would break the grammar around them, and gives each of the rest the
// confidence
//
//	logistic(a + b logit(chooser's score) + c similarity − d collocation lost + e vetting)
//
// where vetting comes from vetted.txt, a model-labelled list of safe synonyms for common words.
// With wishes for a style, no swap moves away from them.
//
// See Bolshakov and Gelbukh (2004), "Synonymous Paraphrasing Using WordNet and
// Internet", for synonyms held in check by collocation statistics.
package swap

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

// Params declares the parameters that Open reads.
func Params() []sdk.Param {
	return []sdk.Param{
		{Name: "choice", Type: sdk.Strategy, Kind: sdk.Choice, Default: "default", Summary: "proposes the replacements"},
		{Name: "choice_weight", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 10}, Default: 0.55, Summary: "the weight of the chooser's log odds; raise it for one with calibrated scores"},
		{Name: "similarity", Type: sdk.Strategy, Kind: sdk.Similarity, Default: "default", Optional: true, Summary: `checks that a replacement is used as the word is; "" for no check`},
		{Name: "model", Type: sdk.Model, Default: "starter:ngram", Summary: "the n-gram model that tells which words belong together"},
		{Name: "vetted", Type: sdk.Bool, Default: true, Summary: "weigh common words' synonyms by a model-labelled list of those that are safe"},
		{Name: "min_confidence", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: 0.3, Summary: "an edit below this is never made"},
	}
}

// Swap is one word proposed for one target.
type Swap struct {
	*target
	word       sdk.Word // its Score runs from 0 to 1
	similarity sdk.PairResult
	gain       float64 // log odds by which the wishes favour the word over the target
	synonym    bool    // in the sense that is probably meant; known only with wishes
	sure       bool    // listed in sure.txt for this place
	barred     bool    // listed there as wrong in this place
	clustered  bool    // with the target, in a written cluster; likewise
	settled    bool    // its Confidence is the caller's, and is its Reliability too

	Confidence  float64 // that it is grammatical and keeps the meaning
	Explanation *sdk.Explanation
}

// Sentence is the number of the sentence whose tokens From and To count.
func (s *Swap) Sentence() int { return s.sentence }

// Edit makes the swap, but leaves capitals and "a" or "an" to realize.Replace.
func (s *Swap) Edit() sdk.Edit { return sdk.Edit{Start: s.start(), End: s.end(), Text: s.word.Text} }

// NewLemma is the dictionary form of the word that comes in.
func (s *Swap) NewLemma() string { return s.word.Lemma }

// Found is what can change in one document.
type Found struct {
	Dialect []sdk.Edit // what the wished dialect changes, in order; every paraphrase makes them
	Swaps   []Swap     // in text order, and none where the dialect has an edit
	Failure string     // why a strategy that was asked gave no answer
}

// Finder finds swaps. It is safe for concurrent use.
type Finder struct {
	reader   *slot.Reader
	lex      *lexicon.Lexicon
	inflect  *inflect.Inflector
	model    *ngram.Model
	chooser  sdk.Chooser
	comparer sdk.Comparer // nil for none

	choiceWeight, minConfidence float64
	vetted                      bool
}

// Model is the n-gram model that the parameters name.
func (f *Finder) Model() *ngram.Model { return f.model }

// Open returns the finder of a plugin that declares Params.
func Open(setup *sdk.Setup) (*Finder, error) {
	reader, err := slot.Open(setup)
	if err != nil {
		return nil, err
	}
	params := setup.Params
	model, err := ngram.Open(params.String("model"))
	if err != nil {
		return nil, err
	}
	f := &Finder{
		reader: reader, lex: reader.Lexicon, inflect: reader.Inflector, model: model,
		chooser:       setup.Host.Chooser(params.String("choice")),
		choiceWeight:  params.Float("choice_weight"),
		minConfidence: params.Float("min_confidence"),
		vetted:        params.Bool("vetted"),
	}
	if name := params.String("similarity"); name != "" {
		f.comparer = setup.Host.Comparer(name)
	}
	return f, nil
}

// Reader is the reader of slots, with the lexicon.
func (f *Finder) Reader() *slot.Reader { return f.reader }

// wordsPerTarget is how many words the chooser is asked for. Those past it are hardly ever good enough.
const wordsPerTarget = 10

// wordsPerStyledTarget is more, since the words in a wished style are seldom the likeliest.
const wordsPerStyledTarget = 25

// draft is one document on its way to swaps.
type draft struct {
	doc     sdk.Document
	local   []sdk.Edit // what the wished dialect changes
	targets []target
	swaps   []Swap
	failure string
}

// item is the draft's targets as a chooser is asked about them.
func (d *draft) item() sdk.ChoiceItem {
	item := sdk.ChoiceItem{Document: d.doc}
	for _, t := range d.targets {
		item.Slots = append(item.Slots, sdk.Slot{Start: t.start(), End: t.end(), Lemma: t.Lemma, XPOS: t.XPOS})
	}
	return item
}

// Find returns the swaps of each tagged document. Asking the chooser takes most of the time, so unless a style is wished,
// it asks about a sentence's words that have sure swaps, and about others only until it has enough.
func (f *Finder) Find(ctx context.Context, docs []sdk.Document, opts sdk.Options, enough int) ([]Found, error) {
	keep := text.NewPhrases(opts.Keep)
	drafts, err := sdk.Each(ctx, docs, func(doc sdk.Document) *draft {
		d := &draft{doc: doc, local: f.reader.Dialects.Edits(doc, localise.Wished(opts.Style), keep)}
		if !OnlyDialect(opts.Style) {
			d.targets = without(f.targets(doc, keep), d.local)
		}
		if f.vetted && len(opts.Style) == 0 {
			d.targets = promising(slices.DeleteFunc(d.targets, irreplaceable), enough)
		}
		if opts.MaxEdits > 0 {
			d.local = d.local[:min(len(d.local), opts.MaxEdits)]
		}
		return d
	})
	if err != nil {
		return nil, err
	}
	if err := f.propose(ctx, drafts, opts); err != nil {
		return nil, err
	}
	if err := f.compare(ctx, drafts); err != nil {
		return nil, err
	}
	return sdk.Each(ctx, drafts, func(d *draft) Found {
		if d.failure != "" {
			return Found{Failure: d.failure}
		}
		return Found{Dialect: d.local, Swaps: f.judge(d, opts.Explain)}
	})
}

// propose asks the chooser for every target at once, and keeps the words that are grammatical in their place.
func (f *Finder) propose(ctx context.Context, drafts []*draft, opts sdk.Options) error {
	items := make([]sdk.ChoiceItem, len(drafts))
	for i, d := range drafts {
		items[i] = d.item()
	}
	if !slices.ContainsFunc(drafts, func(d *draft) bool { return len(d.targets) > 0 }) {
		return nil
	}
	asked := sdk.Options{N: wordsPerTarget, Seed: opts.Seed, Style: faint(opts.Style), Explain: opts.Explain}
	if len(opts.Style) > 0 {
		asked.N = wordsPerStyledTarget
	}
	answers, err := f.chooser.Choose(ctx, items, asked)
	if err != nil {
		return err
	}
	_, err = parallel.Times(ctx, len(drafts), func(i int) *draft {
		d := drafts[i]
		d.failure = answers[i].Error
		for j, words := range answers[i].Slots {
			d.swaps = append(d.swaps, f.grammatical(&d.targets[j], words)...)
		}
		f.steer(d, items[i], opts.Style)
		return d
	})
	return err
}

// compare asks the similarity strategy about every swap of one word for another.
func (f *Finder) compare(ctx context.Context, drafts []*draft) error {
	if f.comparer == nil {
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
	answers, err := f.comparer.Compare(ctx, pairs, sdk.Options{})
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
