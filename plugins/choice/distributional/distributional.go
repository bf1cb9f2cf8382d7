// Package distributional proposes a word's neighbours in any similarity strategy, and needs no
// thesaurus. A neighbour c of the word t has the log odds
//
//	a + b × likeness(c, t) + d × (fit(c) − fit(t)) + e ln P(c is a synonym, hypernym or hyponym of t)
//
// where likeness is c's score as a share of the nearest neighbour's, fit is that of package cloze,
// and P is from package relation. Those that it takes for antonyms or co-hyponyms are left out,
// unless the lexicon has them as synonyms. In a gap, a word's share is proportional to P(word) × exp(fit).
// See Melamud, Levy and Dagan (2015), "A Simple Word Embedding Model for Lexical Substitution".
package distributional

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/cloze/train"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{
		Name:     "distributional",
		Version:  "1.0.0",
		Summary:  "The word's neighbours that fit the context and are not its opposites",
		Citation: "Melamud, Levy and Dagan 2015, A Simple Word Embedding Model for Lexical Substitution",
		Inputs:   []sdk.Input{sdk.InputText, sdk.InputWord},
		Needs:    sdk.NeedsTags,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:contexts", Summary: "vectors of words and of their contexts"},
			{Name: "similarity", Type: sdk.Strategy, Kind: sdk.Similarity, Default: "default", Summary: "gives the neighbours"},
			{Name: "neighbours", Type: sdk.Int, Default: 40, Range: &sdk.Range{Min: 1, Max: 1000}, Summary: "how many of them to consider"},
			{Name: "filter", Type: sdk.Bool, Default: true, Summary: "judge how each is related to the word"},
		},
	}, open).WithTraining([]sdk.Param{
		{Name: "vocabulary", Type: sdk.Int, Default: 14_000, Range: &sdk.Range{Min: 2, Max: 200_000}, Summary: "most lemmas kept"},
		{Name: "passes", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: 100}, Summary: "times through the text; 0 for four, or more if it is short"},
		{Name: "seed", Type: sdk.Int, Default: 0, Summary: "the source of chance"},
	}, func(ctx context.Context, t *sdk.Training) error {
		texts, err := counts.OpenText("a model of contexts learns from all the words around each use together", t.Corpus...)
		if err != nil {
			return err
		}
		lex, err := t.Lexicon()
		if err != nil {
			return err
		}
		return train.Train(ctx, texts, lex, t.Out, train.Options{
			Vocabulary: t.Settings.Int("vocabulary"), Passes: t.Settings.Int("passes"), Seed: uint64(t.Settings.Int("seed")), Progress: t.Progress,
		})
	})
}

func open(_ context.Context, setup *sdk.Setup) (_ sdk.Chooser, err error) {
	c := &chooser{similarity: setup.Host.Comparer(setup.Params.String("similarity")), neighbours: setup.Params.Int("neighbours")}
	if c.Reader, err = slot.Open(setup); err != nil {
		return nil, err
	}
	if c.contexts, err = cloze.Open(setup.Params.String("model")); err != nil || !setup.Params.Bool("filter") {
		return c, err
	}
	path, err := setup.AnalysisModel("relations")
	if err != nil {
		return nil, err
	}
	c.relations, err = relation.Open(path)
	return c, err
}
