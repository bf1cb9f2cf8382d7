// Package blend paraphrases by combining word swaps with the changes that other strategies propose.
//
// Each strategy is asked for its changes one by one, with the probability p that each is right.
// A beam search then combines them sentence by sentence, widest first, so that a small
// change can ride inside words that a wide one has moved. A combination scores
//
//	logistic(a + b Σ ln p + c fluency + d novelty + e style)
//
// where fluency is the n-gram model's gain over the source, and novelty is the share of words
// changed plus the share moved, each up to the wished distance. The list is picked by maximal marginal relevance
// from the combinations that the guards accept.
//
// See Zhao, Lan, Liu and Li (2009), "Application-driven Statistical Paraphrase Generation",
// and Carbonell and Goldstein (1998), "The Use of MMR, Diversity-Based Reranking for Reordering Documents and Producing Summaries".
package blend

import (
	"cmp"
	"context"
	"sync"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "blend",
		Version:  "1.0.0",
		Summary:  "Combines word swaps with other strategies' changes of phrase and structure",
		Citation: "Zhao, Lan, Liu and Li 2009, Application-driven Statistical Paraphrase Generation",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsParses,
		Params: append([]sdk.Param{
			{Name: "distance", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: 0.45, Summary: "the share of words to change, and to move, where that is safe; more also takes more risk"},
			{Name: "strategies", Type: sdk.Strategies, Kind: sdk.Paraphrase, Default: "phrasal,syntactic", Summary: "propose the changes other than word swaps"},
		}, swap.Params()...),
	}, open)
}

type blender struct {
	finder   *swap.Finder
	model    *ngram.Model
	guards   *guard.Guards
	host     sdk.Host
	members  []string
	distance float64
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	finder, err := swap.Open(setup)
	if err != nil {
		return nil, err
	}
	guards, err := openGuards(setup)
	return &blender{
		finder: finder, model: finder.Model(), guards: guards, host: setup.Host,
		members: setup.Params.Strings("strategies"), distance: setup.Params.Float("distance"),
	}, err
}

// openGuards opens the host's checks that need no parse, so that no place in the list goes to what they would reject.
func openGuards(setup *sdk.Setup) (*guard.Guards, error) {
	lex, lexErr := setup.Lexicon()
	path, pathErr := setup.AnalysisModel("tagger")
	if err := cmp.Or(lexErr, pathErr); err != nil {
		return nil, err
	}
	tagger, err := tag.Open(path, lex)
	return guard.New(lex, tagger), err
}

const defaultCandidates = 5

// A longer list, or a greater distance, needs more words of a sentence to be tried.
const (
	slotsPerCandidate = 0.4
	slotsPerDistance  = 16
)

// request is what holds for every document of one call.
type request struct {
	*blender
	sdk.Options
	keep text.Phrases
}

func (b *blender) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	opts.N, opts.Distance = cmp.Or(opts.N, defaultCandidates), cmp.Or(opts.Distance, b.distance)
	r := &request{b, opts, text.NewPhrases(opts.Keep)}
	answers := make([][]answer, len(b.members))
	var asking sync.WaitGroup
	if !swap.OnlyDialect(opts.Style) {
		for i, name := range b.members {
			asking.Go(func() { answers[i] = r.ask(ctx, name, docs) })
		}
	}
	found, err := b.finder.Find(ctx, docs, opts, max(1, int(slotsPerCandidate*float64(opts.N)), int(slotsPerDistance*opts.Distance*opts.Distance)))
	asking.Wait()
	if err != nil {
		return nil, err
	}
	return parallel.Times(ctx, len(docs), func(i int) (result sdk.ParaphraseResult) {
		proposals, failure := swaps(docs[i], found[i]), found[i].Failure
		for m, member := range answers {
			if member != nil {
				proposals = append(proposals, proposed(docs[i], b.members[m], member[i], found[i].Dialect)...)
				failure = cmp.Or(failure, member[i].Error)
			}
		}
		// A failure is told only where it may be why there is no answer.
		if result.Candidates = r.rewrite(ctx, docs[i], proposals); len(result.Candidates) == 0 {
			result.Error = failure
		}
		return result
	})
}
