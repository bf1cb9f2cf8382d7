// Package ensemble ranks words by all the evidence that the other choosers use, with weights learnt from judgements.
//
// Candidates come from WordNet, the near-synonym clusters, the thesaurus, the word space and any further
// choosers. The most promising are described by their links to the sense that the context suggests, their
// likeness to the word, their fit to the context, their frequency and their style. A small network (package
// learn) turns that into the probability that a reader would accept the word in place of the writer's, and
// the list stops at a cut-off chosen in training. Package usage then vetoes what breaks selection,
// collocation or subcategorisation. In a gap, a log-linear model of the fits shares the probability out.
//
// See Szarvas, Biemann and Gurevych (2013), "Supervised All-Words Lexical Substitution using Delexicalized Features".
package ensemble

import (
	"context"
	"runtime/debug"

	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{
		Name:     "ensemble",
		Version:  "1.0.0",
		Summary:  "The words that a reader would accept, by a trained ranker over all the evidence",
		Citation: "Szarvas, Biemann and Gurevych 2013, Supervised All-Words Lexical Substitution using Delexicalized Features",
		Inputs:   []sdk.Input{sdk.InputText, sdk.InputWord},
		Needs:    sdk.NeedsTags,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:ensemble", Summary: "the ranker's weights"},
			{Name: "cutoff", Type: sdk.Float, Default: 1.0, Range: &sdk.Range{Max: 10}, Summary: "multiplies the trained probability at which a list stops; 0 lists every candidate"},
			{Name: "choosers", Type: sdk.Strategies, Kind: sdk.Choice, Default: "", Summary: "further choosers, whose words and scores are evidence"},
			{Name: "thesaurus", Type: sdk.Bool, Default: true, Summary: "use the model-labelled thesaurus; retrain after changing this"},
			{Name: "ngram", Type: sdk.Model, Default: "starter:ngram", Summary: "an n-gram model"},
			{Name: "contexts", Type: sdk.Model, Default: "starter:contexts", Summary: "a model of choice.distributional"},
			{Name: "company", Type: sdk.Model, Default: "starter:cooc", Summary: "a model of choice.pmi"},
			{Name: "triples", Type: sdk.Model, Default: "starter:assoc", Summary: "dependency triples"},
			{Name: "space", Type: sdk.Model, Default: "starter:ppmi", Summary: "a model of similarity.ppmi"},
			{Name: "lin", Type: sdk.Model, Default: "starter:lin", Summary: "a model of similarity.lin"},
		},
	}, open).WithTraining([]sdk.Param{
		{
			Name: "start", Type: sdk.String, Default: auto, Choices: []string{auto, fromModel, afresh},
			Summary: "adjust the strategy's model, or learn afresh; auto learns afresh from 3,000 judgements or more",
		},
		{Name: "seed", Type: sdk.Int, Default: 0, Summary: "the source of chance"},
	}, train)
}

func open(_ context.Context, setup *sdk.Setup) (_ sdk.Chooser, err error) {
	debug.SetGCPercent(300) // the heap is a bounded cache, and at the default a tenth of the time goes on tracing it
	c := &chooser{panel: panel{setup.Host, setup.Params.Strings("choosers")}}
	if c.model, err = openModel(setup.Params.String("model")); err != nil {
		return nil, err
	}
	c.cutoff = c.Cutoff * setup.Params.Float("cutoff")
	c.sources, err = openSources(setup)
	return c, err
}
