package spplugin

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// ExamplesName is the name of the default memory.
const ExamplesName = "WordNet's example sentences"

// Examples opens the memory of the lexicon's examples, which is trained into the cache on first use.
func Examples(ctx context.Context, cache string, lex *lexicon.Lexicon) (*memory.Memory, error) {
	return cached(ctx, cache, "sp-examples", lex.Digest(), func(out string) error {
		var traces memory.Builder
		concepts, seen := lex.Ontology(), map[string]bool{}
		for id := range ontology.ID(concepts.Len()) {
			for _, example := range concepts.Examples(id) {
				if !seen[example] {
					seen[example] = true
					traces.AddLine(example)
				}
			}
		}
		return Train(ctx, &traces, out, Options{Name: ExamplesName})
	})
}

// Corpus opens the memory of files and folders, which is trained into the cache once for their contents.
func Corpus(ctx context.Context, cache string, paths []string, report progress.Func) (*memory.Memory, error) {
	texts, err := corpus.Open(paths...)
	if err != nil {
		return nil, err
	}
	sources, err := texts.Sources()
	if err != nil {
		return nil, err
	}
	return cached(ctx, cache, "sp-corpus", fmt.Sprint(sources), func(out string) error { return trainCorpus(ctx, texts, sources, out, report) })
}

func cached(ctx context.Context, cache, name, key string, train func(out string) error) (*memory.Memory, error) {
	path, err := derived.Ensure(ctx, cache, name, []string{version, key}, train)
	if err != nil {
		return nil, err
	}
	return memory.Open(path)
}

func trainCorpus(ctx context.Context, texts *corpus.Corpus, sources []pack.Source, out string, report progress.Func) error {
	var traces memory.Builder
	if err := traces.AddDocuments(ctx, texts.Documents(), report); err != nil {
		return err
	}
	name := sources[0].Name
	if len(sources) > 1 {
		name += fmt.Sprintf(" and %d more", len(sources)-1)
	}
	return Train(ctx, &traces, out, Options{Name: name, Sources: sources, Progress: report})
}
