// Package wordnet is the similarity strategy that compares words by their
// places in the lexicon's hierarchy of concepts. [ontology.Measure] gives the
// formula and source of each of its six measures.
//
// Two words score as their most alike senses. Two texts score as the mean, taken in
// both directions, of each word's best match in the other text, with rare words
// weighing more (Mihalcea, Corley and Strapparava 2006).
package wordnet

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:      "wordnet",
		Version:   "1",
		Summary:   "Compares words, senses and texts by their places in WordNet's hierarchy.",
		Citation:  "Budanitsky and Hirst (2006), Evaluating WordNet-based Measures of Lexical Semantic Relatedness",
		Inputs:    []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:     sdk.NeedsText,
		Knowledge: "WordNet",
		Params: []sdk.Param{
			{Name: "measure", Type: sdk.String, Default: ontology.Lin.String(), Choices: measureNames(), Summary: "how two concepts are scored"},
			{Name: "model", Type: sdk.Model, Default: "", Summary: "counts for resnik, jiang-conrath and lin: trained, or one of NLTK's ic-*.dat; empty for WordNet's own"},
		},
	}, open).WithTraining(trainingParams(), train)
}

func measureNames() (names []string) {
	for m := range ontology.Measures {
		names = append(names, m.String())
	}
	return names
}

type comparer struct {
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	measure   ontology.Measure
	content   *ontology.Content // nil if the measure uses none
	scorer    *ontology.Scorer
	recent    [1 << 16]atomic.Pointer[reading] // by hash of the input
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	c := &comparer{lex: lex, inflector: inflect.New(lex)}
	c.measure = ontology.Measure(slices.Index(measureNames(), setup.Params.String("measure")))
	if c.measure.UsesContent() {
		if c.content, err = openContent(lex, setup.Params.String("model")); err != nil {
			return nil, err
		}
	}
	c.scorer = lex.Ontology().Scorer(c.measure, c.content)
	return c, nil
}

// Compare scores each pair. It is unknown if no sense on one side can be compared with any on the other.
func (c *comparer) Compare(ctx context.Context, items []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, items, func(pair sdk.Pair) (result sdk.PairResult) {
		a, b := c.read(pair.A), c.read(pair.B)
		if result.Error = a.fault; result.Error == "" {
			result.Error = b.fault
		}
		result.Score, result.Known = c.compare(a, b)
		if opts.Explain {
			result.Explanation = c.explain(a, b)
		}
		return result
	})
}
