package core

import (
	"context"
	"errors"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/review"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/core/store"
	"github.com/motjuste/motjuste/core/study"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet"
)

// resources are what the host's own process reads, each installed and opened on first use.
type resources struct {
	home     string
	analysis config.Analysis
	report   progress.Func
	words    config.Lexicon

	lexiconPath lazy[string]
	glossary    lazy[*glossary.Rules]
	lexicon     lazy[*lexicon.Lexicon]
	taggers     lazyMap[*tag.Tagger]
	parser      lazy[*parse.Parser]
	guards      lazy[*guard.Guards]
	relations   lazy[*relation.Model]
	styles      lazy[*style.Model]
	reader      lazy[*slot.Reader]
	store       lazy[*store.Store]
	reviews     lazy[*review.Store]
	scratch     lazy[scratchFolder]
	studies     lazy[*study.Store]
	starters    lazyMap[string]
	assocs      lazyMap[*assoc.Model]
	memories    lazyMap[*memory.Memory] // lent to tasks
	ngrams      lazyMap[*ngram.Model]
	scales      lazyMap[relation.Scale] // by strategy
}

func newResources(home string, cfg *config.Config, report progress.Func) *resources {
	r := &resources{home: home, analysis: cfg.Analysis, report: report, words: cfg.Lexicon}
	r.store.load = r.openStore
	r.reviews.load = r.openReviews
	r.scratch.load = newScratchFolder
	r.studies.load = r.openStudies
	r.lexiconPath.load = func(ctx context.Context) (string, error) { return r.installLexicon(ctx, r.words.Glossary) }
	r.glossary.load = r.loadGlossary
	r.lexicon.load = func(ctx context.Context) (*lexicon.Lexicon, error) {
		path, err := r.lexiconPath.get(ctx)
		if err != nil {
			return nil, err
		}
		return lexicon.Open(path)
	}
	r.parser.load = opener(r, r.analysis.Parser, parse.Open)
	r.relations.load = opener(r, r.analysis.Relations, relation.Open)
	r.styles.load = lexiconOpener(r, r.analysis.Style, style.Open)
	r.reader.load = func(ctx context.Context) (*slot.Reader, error) {
		lex, err := r.lexicon.get(ctx)
		if err != nil {
			return nil, err
		}
		reader := slot.NewReader(lex)
		reader.Style, err = r.styles.get(ctx)
		return reader, err
	}
	r.guards.load = func(ctx context.Context) (*guard.Guards, error) {
		tagger, err := r.tagger(ctx)
		if err != nil {
			return nil, err
		}
		parser, err := r.parser.get(ctx)
		if err != nil {
			return nil, err
		}
		lex, err := r.lexicon.get(ctx)
		return guard.New(lex, tagger).WithParser(parser), err
	}
	return r
}

// Library finds and downloads the catalogue's data sets.
func (r *resources) Library() data.Library { return data.Library{Home: r.home, Progress: r.report} }

// modelPath resolves a model as a config file names it.
func (r *resources) modelPath(ctx context.Context, model string) (string, error) {
	if name, ok := strings.CutPrefix(model, config.StarterPrefix); ok {
		return r.starterPath(ctx, name)
	}
	return model, nil
}

// opener loads a model that needs nothing but its file.
func opener[M any](r *resources, model string, open func(path string) (*M, error)) func(context.Context) (*M, error) {
	return func(ctx context.Context) (*M, error) {
		path, err := r.modelPath(ctx, model)
		if err != nil {
			return nil, err
		}
		return open(path)
	}
}

// lexiconOpener loads a model that also reads the lexicon.
func lexiconOpener[M any](r *resources, model string, open func(string, *lexicon.Lexicon) (*M, error)) func(context.Context) (*M, error) {
	return func(ctx context.Context) (*M, error) {
		lex, err := r.lexicon.get(ctx)
		if err != nil {
			return nil, err
		}
		return opener(r, model, func(path string) (*M, error) { return open(path, lex) })(ctx)
	}
}

func (r *resources) starterPath(ctx context.Context, name string) (string, error) {
	return r.starters.get(ctx, name, func(ctx context.Context) (string, error) { return starter.Path(ctx, r.home, name, r.report) })
}

// tagger is the one that analyses every text.
func (r *resources) tagger(ctx context.Context) (*tag.Tagger, error) {
	return r.taggerModel(ctx, r.analysis.Tagger)
}

func (r *resources) taggerModel(ctx context.Context, model string) (*tag.Tagger, error) {
	return r.taggers.get(ctx, model, lexiconOpener(r, model, tag.Open))
}

func (r *resources) ngramModel(ctx context.Context, model string) (*ngram.Model, error) {
	return r.ngrams.get(ctx, model, opener(r, model, ngram.Open))
}

func (r *resources) close() error {
	defer func() { wordnet.Release(r.lexiconPath.take()) }()
	return errors.Join(r.scratch.close(), r.store.close(), r.studies.close(), r.reviews.close(), r.memories.close(), r.assocs.close(), r.ngrams.close(), r.relations.close(), r.reader.close(), r.styles.close(), r.guards.close(), r.parser.close(), r.taggers.close(), r.lexicon.close(), r.lexiconPath.close())
}
