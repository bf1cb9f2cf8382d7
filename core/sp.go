package core

import (
	"context"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
)

// SPSource says what the Syntagmatic Paradigmatic model remembers: one of its
// fields, or with none of them WordNet's example sentences. JSON gives no paths.
type SPSource struct {
	Corpus []string `json:"-"`      // files and folders, whose memory is cached by their contents
	Memory string   `json:"-"`      // a trained memory
	Text   string   `json:"corpus"` // a corpus itself, as a text file would hold it; it is not kept
}

// withMemory calls use with the memory of a source, and closes it afterwards.
func (w *Workbench) withMemory(ctx context.Context, source SPSource, use func(*memory.Memory) error) error {
	if len(source.Corpus) > 0 && source.Memory != "" || source.Text != "" && (len(source.Corpus) > 0 || source.Memory != "") {
		return wrongRequest("give a corpus or a trained memory, not both")
	}
	if source.Text != "" {
		dir, err := os.MkdirTemp("", "motjuste-sp-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		source.Memory = filepath.Join(dir, "memory.pack")
		if err := rememberText(ctx, source.Text, source.Memory); err != nil {
			return err
		}
	}
	m, err := w.openMemory(ctx, source)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	return use(m)
}

func rememberText(ctx context.Context, text, out string) error {
	const name = "the given corpus"
	var traces memory.Builder
	if traces.AddDocument(corpus.Document{Text: text, File: name}); traces.Len() == 0 {
		return wrongRequest("the corpus is blank; give some sentences, or leave it out to use %s", spplugin.ExamplesName)
	}
	return spplugin.Train(ctx, &traces, out, spplugin.Options{Name: name})
}

func (w *Workbench) openMemory(ctx context.Context, source SPSource) (*memory.Memory, error) {
	cache := filepath.Join(w.home, "cache")
	switch {
	case source.Memory != "":
		return memory.Open(source.Memory)
	case len(source.Corpus) > 0:
		return spplugin.Corpus(ctx, cache, source.Corpus, w.report)
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return nil, err
	}
	return spplugin.Examples(ctx, cache, lex)
}
