// Package sp paraphrases with the words and phrases that fill the same slots in remembered sentences.
//
// Such words are often opposites or siblings, so by default a filler is offered only if
//
//   - a chooser vouches for its meaning here (package swap), or
//   - it shares many of the phrase's slots, and is not known to be opposed to it.
//
// With vet = false, every filler of a slot is offered, and scores P(filler | slot).
//
// See Dennis (2004), "An unsupervised method for the extraction of propositional information from text".
package sp

import (
	"context"
	"math"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	params := []sdk.Param{
		{Name: "vet", Type: sdk.Bool, Default: true, Summary: "offer only the fillers that keep the meaning; false for the pure model"},
		{Name: "min_slots", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 1000}, Default: 3, Summary: "the slots that two phrases must share if no chooser vouches for them"},
		{Name: "min_likeness", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: 0.05, Summary: "how near as neighbours they must then be, in a memory of up to 10,000 tokens; each tenfold more adds as much again"},
	}
	params = slices.Concat(params, swap.Params(), swap.ComposerParams())
	params[slices.IndexFunc(params, func(p sdk.Param) bool { return p.Name == "min_confidence" })].Default = 0.6
	return spplugin.WithTraining(sdk.ParaphrasePlugin(spplugin.Describe(sdk.Description{
		Name:     "sp",
		Version:  "1.0.0",
		Summary:  "Replaces words and phrases with those that fill the same slots in remembered sentences",
		Citation: "Dennis 2004, An unsupervised method for the extraction of propositional information from text",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsTags,
		Params:   params,
	}), open))
}

// wordsAsked is how many words of a sentence the chooser is asked about, if it has a sure swap among them.
const wordsAsked = 2

// cached is how many phrases, and how many pairs, keep what memory says of them.
const cached = 1 << 16

type paraphraser struct {
	*slot.Reader
	memory    *memory.Memory
	slots     *paradigm.Index
	finder    *swap.Finder
	composer  swap.Composer
	guards    *guard.Guards
	relations *relation.Model

	partners *lru.Cache[phrase, []partner]
	overlaps *lru.Cache[[2]phrase, paradigm.Overlap]

	vet                        bool
	minSlots                   int
	minLikeness, minConfidence float64
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	m, err := spplugin.Open(ctx, setup)
	if err != nil {
		return nil, err
	}
	finder, err := swap.Open(setup)
	if err != nil {
		return nil, err
	}
	path, err := setup.AnalysisModel("relations")
	if err != nil {
		return nil, err
	}
	params := setup.Params
	p := &paraphraser{
		Reader: finder.Reader(), memory: m, slots: paradigm.New(m), finder: finder, composer: swap.NewComposer(params),
		guards: guard.New(finder.Reader().Lexicon, nil),
		vet:    params.Bool("vet"), minSlots: params.Int("min_slots"),
		minLikeness: params.Float("min_likeness") * chanceFactor(m), minConfidence: params.Float("min_confidence"),
	}
	p.partners, _ = lru.New[phrase, []partner](cached) // fails only for a size below 1
	p.overlaps, _ = lru.New[[2]phrase, paradigm.Overlap](cached)
	p.relations, err = relation.Open(path)
	return p, err
}

// chanceFactor asks more of a larger memory, where more phrases share slots by chance or in boilerplate.
func chanceFactor(m *memory.Memory) float64 { return max(1, math.Log10(float64(m.Tokens()))-3) }

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) (_ []sdk.ParaphraseResult, err error) {
	var vouched []swap.Found
	if p.vet {
		if vouched, err = p.finder.Find(ctx, docs, opts, wordsAsked); err != nil {
			return nil, err
		}
	}
	return parallel.Times(ctx, len(docs), func(i int) sdk.ParaphraseResult {
		doc := docs[i]
		sentences := make([]sentence, len(doc.Sentences))
		var proposals []swap.Proposal
		for n, s := range doc.Sentences {
			sentences[n] = sentence{s, n, p.memory.Encode(s.Tokens), opts.Explain}
			if ctx.Err() == nil {
				proposals = append(proposals, p.propose(sentences[n])...)
			}
		}
		var found swap.Found
		if p.vet {
			found = vouched[i]
			found.Swaps = p.attested(sentences, found.Swaps)
		} else {
			found = p.finder.Dialect(doc, opts)
		}
		p.finder.Adopt(doc, &found, proposals, opts)
		return p.composer.Result(doc, found, opts)
	})
}

// sentence is one to paraphrase, with its words as memory numbers them.
type sentence struct {
	sdk.Sentence
	number  int
	words   []uint32
	explain bool
}
