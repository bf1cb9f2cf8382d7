package count

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
)

const batchSentences = 256

// Walk gives visit the sentences of texts and CoNLL-U files, each with one parse, and returns the files' hashes.
// It leaves out held-out documents, and calls visit from several goroutines. The limits in opts play no part.
func Walk(ctx context.Context, paths []string, opts Options, visit func([]text.Sentence)) ([]pack.Source, error) {
	w := walker{visit: visit}
	var texts []string
	for _, path := range paths {
		if !conllu.IsFile(path) {
			texts = append(texts, path)
		} else if err := w.readTreebank(ctx, path, opts); err != nil {
			return nil, err
		}
	}
	err := w.readTexts(ctx, texts, opts)
	return w.sources, err
}

type walker struct {
	visit   func([]text.Sentence)
	sources []pack.Source
}

func (w *walker) readTreebank(ctx context.Context, path string, opts Options) error {
	var trees, faults int
	var firstFault error
	err := conllu.Each(ctx, opts.Progress, path, func(sentence conllu.Sentence) {
		parsed, err := withTree(sentence, opts.Tagger)
		if err != nil {
			faults, firstFault = faults+1, cmp.Or(firstFault, err)
			return
		}
		trees++
		w.visit(parsed)
	})
	switch {
	case err != nil:
		return err
	case trees == 0:
		return noTrees(path, firstFault)
	case faults > 0:
		opts.Progress.Warn("%s: left out %d sentences that have no tree; the first: %v", path, faults, firstFault)
	}
	sources, err := pack.Sources(path)
	w.sources = append(w.sources, sources...)
	return err
}

func noTrees(path string, fault error) error {
	return fmt.Errorf("%s has no trees: %w; parse it first, or give its text", path, fault)
}

// withTree takes a sentence's tree as its parse, and tags it if need be.
func withTree(sentence conllu.Sentence, tagger *tag.Tagger) ([]text.Sentence, error) {
	tree, err := conllu.Tree(sentence)
	if err != nil {
		return nil, err
	}
	doc := conllu.Document(sentence)
	if doc.Level < text.Tags && tagger != nil {
		tagger.Tag(&doc)
	}
	doc.Sentences[0].Parses = []text.Parse{tree}
	return doc.Sentences, nil
}

// analyse tags and parses a batch.
func analyse(batch []text.Sentence, opts Options) {
	opts.Tagger.Tag(&text.Document{Level: text.Tokens, Sentences: batch})
	sentences := make([]*text.Sentence, len(batch))
	for i := range sentences {
		sentences[i] = &batch[i]
	}
	opts.Parser.ParseAll(sentences, 1)
}

func (w *walker) readTexts(ctx context.Context, paths []string, opts Options) error {
	if len(paths) == 0 {
		return nil
	}
	if opts.Tagger == nil || opts.Parser == nil {
		return errors.New("parsing " + paths[0] + " needs a tagger and a parser; train them first, or give a .conllu file")
	}
	texts, err := corpus.Open(paths...)
	if err != nil {
		return err
	}
	sources, err := texts.Sources()
	if err != nil {
		return err
	}
	w.sources = append(w.sources, sources...)
	// A first pass finds a bad line now, and not after an hour of parsing.
	var documents, heldOut, size int64
	for doc, err := range texts.Documents() {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if documents++; doc.HeldOut {
			heldOut++
		} else {
			size += int64(len(doc.Text))
		}
	}
	corpus.WarnHeldOut(opts.Progress, heldOut, documents)
	return w.parseAll(ctx, texts, size, opts)
}

func (w *walker) parseAll(ctx context.Context, texts *corpus.Corpus, size int64, opts Options) error {
	const progressSteps = 1000
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	defer workers.Wait() //nolint:errcheck // no worker fails
	var batch []text.Sentence
	flush := func() {
		sentences := batch
		batch = nil
		workers.Go(func() error {
			analyse(sentences, opts)
			w.visit(sentences)
			return nil
		})
	}
	var done, reported int64
	for doc, err := range texts.Documents() {
		if err != nil {
			return err
		}
		if doc.HeldOut {
			continue
		}
		for tokens := range doc.Sentences() {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if batch = append(batch, text.Sentence{Tokens: tokens}); len(batch) == batchSentences {
				flush()
			}
		}
		if done += int64(len(doc.Text)); done-reported > size/progressSteps || done == size {
			opts.Progress.Step("parsing text", done, size)
			reported = done
		}
	}
	flush()
	return nil
}
