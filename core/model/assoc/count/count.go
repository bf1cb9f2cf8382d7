// Package count counts the dependency triples of a corpus, for package assoc.
//
//	err := count.Train(ctx, []string{"books"}, "all.pack", count.Options{Tagger: tagger, Parser: parser})
//	err = count.Train(ctx, []string{"all.pack"}, "small.pack", count.Defaults())
//
// An input is text, which is tagged and parsed; a CoNLL-U file, whose trees are
// taken as they are; the counts that [Kind] makes; or an earlier model. So a corpus
// need be parsed only once, and may be parsed in parts.
package count

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// Options say how to read text and what to keep. A limit of 0 is no limit.
type Options struct {
	Tagger     *tag.Tagger   // needed for text, and for CoNLL-U without tags or lemmas
	Parser     *parse.Parser // needed for text
	MinCount   int           // occurrences that earn a triple its place
	MaxTriples int           // the commonest are kept
	Vocabulary int           // most words kept; other names are counted together
	Progress   progress.Func
}

// Defaults are the limits of the starter model.
func Defaults() Options { return Options{MinCount: 1, MaxTriples: 4_000_000, Vocabulary: 60_000} }

// Train counts the triples of the files and folders at paths, and writes a model to out.
// The result does not depend on the number of cores.
func Train(ctx context.Context, paths []string, out string, opts Options) error {
	all, err := Read(ctx, paths, out, opts)
	if err != nil {
		return err
	}
	return all.Save(out)
}

// Read is Train for a caller that will write its own model to out.
func Read(ctx context.Context, paths []string, out string, opts Options) (*assoc.Counts, error) {
	if _, err := corpus.OpenFor(out, paths...); err != nil {
		return nil, err
	}
	var parts []*assoc.Counts
	var corpora, counted []string
	for i, path := range paths {
		switch {
		case slices.Contains(paths[:i], path):
		case counts.Is(path):
			counted = append(counted, path)
		case isPack(path):
			model, err := assoc.Open(path)
			if err != nil {
				return nil, err
			}
			defer model.Close()
			parts = append(parts, model.Counts())
		default:
			corpora = append(corpora, path)
		}
	}
	if len(counted) > 0 {
		opts.Progress.Step("reading counts", 0, 0)
		part, err := readCounted(ctx, counted)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	c := newCounter()
	var err error
	if c.sources, err = Walk(ctx, corpora, opts, c.add); err != nil {
		return nil, err
	}
	opts.Progress.Step("sorting triples", 0, 0)
	all, err := merge(ctx, append(parts, c.counts()), opts.Vocabulary)
	if err != nil {
		return nil, err
	}
	if len(all.Relations) == 0 {
		return nil, errors.New("the corpus has no two related words; give files that hold whole sentences")
	}
	prune(all, opts.MinCount, opts.MaxTriples)
	all.Provenance.Settings = map[string]string{
		"min_count": strconv.Itoa(opts.MinCount), "max_triples": strconv.Itoa(opts.MaxTriples), "vocabulary": strconv.Itoa(opts.Vocabulary),
	}
	return all, nil
}

// isPack is true of a damaged pack too, which must not be read as text.
func isPack(path string) bool {
	if info, err := os.Stat(path); err != nil || info.IsDir() || info.Size() == 0 {
		return false
	}
	_, err := pack.Check(path)
	return !errors.Is(err, pack.ErrNotPack)
}
