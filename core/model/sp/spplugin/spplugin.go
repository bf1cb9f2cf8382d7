// Package spplugin is what the strategies and commands of the Syntagmatic Paradigmatic
// model share: one memory, how it is trained, and WordNet's examples as the default.
package spplugin

import (
	"context"

	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/sdk"
)

// Describe completes a plugin's description with the memory parameter and what stands in for it.
func Describe(desc sdk.Description) sdk.Description {
	param := sdk.Param{Name: "memory", Type: sdk.Model, Default: "", Summary: "the remembered sentences; empty for WordNet's examples"}
	desc.Params, desc.Knowledge = append([]sdk.Param{param}, desc.Params...), ExamplesName
	return desc
}

// Open opens the memory of a plugin that Describe described.
func Open(ctx context.Context, setup *sdk.Setup) (*memory.Memory, error) {
	if path := setup.Params.String("memory"); path != "" {
		return memory.Open(path)
	}
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	cache, err := setup.CacheDir()
	if err != nil {
		return nil, err
	}
	return Examples(ctx, cache, lex)
}

// WithTraining gives a plugin the trainer of memories.
func WithTraining(plugin sdk.Plugin) sdk.Plugin {
	return plugin.WithTraining(nil, func(ctx context.Context, t *sdk.Training) error {
		texts, err := counts.OpenText("a memory keeps whole sentences", t.Corpus...)
		if err != nil {
			return err
		}
		if err := texts.CheckOutput(t.Out); err != nil {
			return err
		}
		sources, err := texts.Sources()
		if err != nil {
			return err
		}
		return trainCorpus(ctx, texts, sources, t.Out, t.Progress)
	})
}
