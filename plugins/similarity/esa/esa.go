// Package esa is the similarity strategy of explicit semantic analysis (Gabrilovich and
// Markovitch 2007). A word is a vector of the concepts whose texts mention it, weighted by
// tf-idf; a text is the weighted sum of its words; a score is the cosine of two such vectors.
//
// Without a model the concepts are the lexicon's, which are worked out on first use and
// cached. Training makes concepts of a corpus's documents or passages.
package esa

import (
	"context"

	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/core/model/sparse/build"
	"github.com/motjuste/motjuste/core/model/sparse/sparseplugin"
	"github.com/motjuste/motjuste/core/model/terms"
	"github.com/motjuste/motjuste/core/sdk"
)

// version is part of the cache's key: raise it when the lexicon's concepts would change.
const version = "1"

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{
		Name:      "esa",
		Version:   version,
		Summary:   "Compares words and texts by the named concepts that mention them: WordNet's synsets, or a corpus's documents.",
		Citation:  "Gabrilovich and Markovitch (2007), Computing Semantic Relatedness using Wikipedia-based Explicit Semantic Analysis",
		Inputs:    []sdk.Input{sdk.InputWord, sdk.InputText},
		Needs:     sdk.NeedsText,
		Knowledge: "WordNet glosses and links",
		Params:    []sdk.Param{{Name: "model", Type: sdk.Model, Default: "", Summary: "the concepts; empty for WordNet's synsets"}},
	}, open).WithTraining(append(terms.Params(400), build.Params(build.ConceptDefaults())...), train)
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
	path := setup.Params.String("model")
	if path == "" {
		var err error
		if path, err = glosses(ctx, setup); err != nil {
			return nil, err
		}
	}
	return sparseplugin.Open(setup, path)
}

func glosses(ctx context.Context, setup *sdk.Setup) (string, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return "", err
	}
	dir, err := setup.CacheDir()
	if err != nil {
		return "", err
	}
	return derived.Ensure(ctx, dir, "esa", []string{version, lex.Digest()}, func(out string) error { return build.Glosses(ctx, lex, out) })
}

func train(ctx context.Context, t *sdk.Training) error {
	c, opts, err := build.ForPlugin(t)
	if err != nil {
		return err
	}
	return build.Concepts(ctx, c, terms.CuttingOf(t), t.Out, opts)
}
