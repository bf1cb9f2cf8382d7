package core

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Env is what evaluation tasks are lent, for a program that runs a task of its own.
func (w *Workbench) Env() eval.Env { return env{w.host, w} }

type env struct {
	sdk.Host
	w *Workbench
}

func (e env) Library() data.Library   { return e.w.Library() }
func (e env) Progress() progress.Func { return e.w.report }

func (e env) Lexicon(ctx context.Context) (*lexicon.Lexicon, error) { return e.w.lexicon.get(ctx) }
func (e env) Parser(ctx context.Context) (*parse.Parser, error)     { return e.w.parser.get(ctx) }
func (e env) Style(ctx context.Context) (*style.Model, error)       { return e.w.styles.get(ctx) }
func (e env) Guards(ctx context.Context) (*guard.Guards, error)     { return e.w.guards.get(ctx) }

func (e env) Relations(ctx context.Context) (*relation.Model, error) { return e.w.relations.get(ctx) }

func (e env) Tagger(ctx context.Context, model string) (*tag.Tagger, error) {
	return e.w.taggerModel(ctx, model)
}

func (e env) Ngram(ctx context.Context, model string) (*ngram.Model, error) {
	return e.w.ngramModel(ctx, model)
}

func (e env) Assoc(ctx context.Context, model string) (*assoc.Model, error) {
	return e.w.assocs.get(ctx, model, opener(e.w.resources, model, assoc.Open))
}

func (e env) Memory(ctx context.Context, corpus []string, trained string) (*memory.Memory, error) {
	if len(corpus) > 0 && trained != "" {
		return nil, wrongRequest("give a corpus or a trained memory, not both")
	}
	// No two calls share a memory, since a corpus may change between runs.
	return e.w.memories.get(ctx, rand.Text(), func(ctx context.Context) (*memory.Memory, error) {
		return e.w.openMemory(ctx, SPSource{Corpus: corpus, Memory: trained})
	})
}

func (e env) Analyse(ctx context.Context, docs []text.Document, level text.Level) error {
	return e.w.analyse(ctx, docs, level)
}

func (e env) Describe(ctx context.Context, kind Kind, name string) (sdk.Description, error) {
	info, err := e.w.host.Describe(ctx, kind, name)
	return info.Description, err
}

func (e env) Train(ctx context.Context, kind Kind, name string, corpus []string, settings map[string]string) (string, error) {
	desc, err := e.Describe(ctx, kind, name)
	if err != nil {
		return "", err
	}
	param, ok := desc.TrainedParam()
	if !ok {
		return "", wrongRequest("%s.%s cannot be trained", kind, name)
	}
	scratch, err := e.w.scratch.get(ctx)
	if err != nil {
		return "", err
	}
	// Plugins remember a model by its path, so each has a folder of its own.
	dir, err := os.MkdirTemp(string(scratch), "")
	if err != nil {
		return "", err
	}
	model := filepath.Join(dir, "trained for this run")
	if err := e.w.host.Train(ctx, kind, name, corpus, model, settings, e.w.report); err != nil {
		return "", err
	}
	return e.w.host.Vary(ctx, host.Variant{Kind: kind, Base: name, Models: map[string]string{param: model}})
}

// scratchFolder holds temporary models until it is closed.
type scratchFolder string

func newScratchFolder(context.Context) (scratchFolder, error) {
	dir, err := os.MkdirTemp("", "motjuste-models-")
	return scratchFolder(dir), err
}

func (f scratchFolder) Close() error { return os.RemoveAll(string(f)) }
