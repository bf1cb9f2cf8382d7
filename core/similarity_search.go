package core

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/search"
)

// The files of a saved index. Those of a strategy begin with the collection's digest.
const (
	indexFile     = "documents.pack"
	modelSuffix   = ".search-model"
	vectorsSuffix = ".search-vectors"
)

// searchStrategy is the default for a search, being made for it.
const searchStrategy = "lsa"

// SearchOptions say what to search, and how.
type SearchOptions struct {
	Documents  []search.Document `json:"documents"` // nil to open the index in Folder
	Folder     string            `json:"-"`         // where the index is kept; empty to keep none
	OwnModel   bool              `json:"-"`         // train no strategy on the collection
	Dimensions int               `json:"-"`         // of a model of the collection; 0 fits them to its size
	Exact      *float64          `json:"exact"`     // the least share of tf-idf in a score; nil for the default
	Expand     bool              `json:"expand"`    // add related words to each query
}

// Collection is indexed documents. Close it before the workbench.
type Collection struct {
	*search.Index
	w         *Workbench
	opts      SearchOptions
	searchers lazyMap[searcher]
}

type searcher struct {
	search.Searcher
	Outcome
}

func (s searcher) Close() error {
	if s.Vectors == nil {
		return nil
	}
	return s.Vectors.Close()
}

// Hits are every strategy's documents for one query.
type Hits struct {
	Query   string         `json:"query"`
	Results []SearchResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (h Hits) Failures() []string { return failures(h.Results) }

// SearchResult is one strategy's documents, best first.
type SearchResult struct {
	Outcome
	search.Result
}

// OpenCollection indexes documents, or opens a saved index.
func (w *Workbench) OpenCollection(ctx context.Context, opts SearchOptions) (c *Collection, err error) {
	if opts.Exact == nil {
		opts.Exact = new(search.DefaultExact)
	}
	switch exact := *opts.Exact; {
	case !(exact >= 0 && exact <= 1):
		return nil, wrongRequest("the share of exact matches is %g; give one from 0 to 1", exact)
	case len(opts.Documents) == 0 && opts.Folder == "":
		return nil, wrongRequest("there are no documents to search")
	case opts.Folder != "":
		if opts.Folder, err = filepath.Abs(opts.Folder); err != nil {
			return nil, err
		}
		if info, err := os.Stat(opts.Folder); err == nil && !info.IsDir() {
			return nil, wrongRequest("%s is a file; an index is a folder", opts.Folder)
		}
	}
	documents := opts.Documents
	opts.Documents = nil
	c = &Collection{w: w, opts: opts}
	if len(documents) == 0 {
		if c.Index, err = search.Open(filepath.Join(opts.Folder, indexFile)); errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%s holds no index; give the documents too, to make one", opts.Folder)
		}
	} else if c.Index, err = search.Build(ctx, documents); err != nil && ctx.Err() == nil {
		err = RequestError{err}
	} else if err == nil && opts.Folder != "" {
		err = c.save()
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// save writes the index, and removes what was derived from the documents that it replaces.
func (c *Collection) save() error {
	if err := c.Save(filepath.Join(c.opts.Folder, indexFile)); err != nil {
		return err
	}
	entries, err := os.ReadDir(c.opts.Folder)
	for _, entry := range entries {
		if name := entry.Name(); (filepath.Ext(name) == modelSuffix || filepath.Ext(name) == vectorsSuffix) && !strings.HasPrefix(name, c.prefix()) {
			_ = os.Remove(filepath.Join(c.opts.Folder, name)) // it may be in use, and does no harm
		}
	}
	return err
}

func (c *Collection) prefix() string { return fmt.Sprintf("%016x-", c.Digest()) }

// Close releases the index.
func (c *Collection) Close() error { return errors.Join(c.searchers.close(), c.Index.Close()) }

// pick is Workbench.pick, with tf-idf among the strategies.
func (c *Collection) pick(ctx context.Context, req Request) (names []string, err error) {
	if len(req.Params) > 0 {
		return nil, wrongRequest("a search takes no params, since it keeps an index for each strategy; save the clone under a name")
	}
	with := req.With
	if len(with) == 0 {
		with = []string{searchStrategy}
	}
	for _, name := range with {
		picked := []string{search.Baseline}
		if name = strings.TrimSpace(name); name != search.Baseline && name != "tf-idf" {
			if picked, err = c.w.pick(ctx, sdk.Similarity, []string{name}); err != nil {
				return nil, fmt.Errorf("%w; or %s", err, search.Baseline)
			}
		}
		if name == All {
			picked = append(picked, search.Baseline)
		}
		names = append(names, picked...)
	}
	return distinctWords(names), nil
}

// Prepare trains the strategies and has them place the passages, which the first search otherwise does.
func (c *Collection) Prepare(ctx context.Context, req Request) error {
	names, err := c.pick(ctx, req)
	for _, name := range names {
		s, err := c.searcher(ctx, name)
		if err != nil {
			return err
		}
		if s.Error != "" {
			return errors.New(s.Error)
		}
	}
	return err
}

// Search answers each query with each strategy: by default lsa, and "tfidf" for the baseline.
func (c *Collection) Search(ctx context.Context, queries []string, req Request) ([]Hits, error) {
	opts, err := req.options(10, MaxWords)
	if err != nil {
		return nil, err
	}
	names, err := c.pick(ctx, req)
	if err != nil || len(queries) == 0 {
		return nil, err
	}
	out, asked := make([]Hits, len(queries)), slices.Clone(queries)
	for i, query := range queries {
		if out[i].Query = query; CheckSize(query) != nil {
			asked[i] = ""
		}
	}
	for _, name := range names {
		s, err := c.searcher(ctx, name)
		if err != nil {
			return nil, err
		}
		var results []search.Result
		if start := time.Now(); s.Error == "" {
			results, err = s.Search(ctx, asked, search.Options{N: opts.N, Exact: *c.opts.Exact, Expand: c.opts.Expand, Explain: req.Explain})
			if s.Error = message(err); req.Timed {
				s.Milliseconds = millisecondsSince(start)
			}
		}
		for i, query := range queries {
			result := SearchResult{s.Outcome, search.Result{Hits: []search.Hit{}}}
			if err := CheckSize(query); err != nil {
				result.Error = err.Error()
			} else if s.Error == "" {
				result.Result = results[i]
			}
			out[i].Results = append(out[i].Results, result)
		}
	}
	return out, ctx.Err()
}

// searcher makes a strategy ready once. Its failure is kept in its outcome.
func (c *Collection) searcher(ctx context.Context, name string) (searcher, error) {
	return c.searchers.get(ctx, name, func(ctx context.Context) (searcher, error) {
		s := searcher{search.Searcher{Index: c.Index}, Outcome{Strategy: name}}
		if name == search.Baseline {
			return s, nil
		}
		if _, err := c.w.lexiconPath.get(ctx); err != nil {
			return s, err
		}
		s.Outcome = c.w.outcome(ctx, sdk.Similarity, name)
		s.Error = message(c.load(ctx, &s))
		return s, ctx.Err()
	})
}

// load gives a searcher its strategy and vectors, from the index's folder where they are there.
func (c *Collection) load(ctx context.Context, s *searcher) error {
	name := s.Strategy
	desc, err := c.w.Env().Describe(ctx, sdk.Similarity, name)
	if s.Comparer = c.w.host.Comparer(name); err != nil || !desc.Embeds {
		return err
	}
	var settings map[string]string
	if !c.opts.OwnModel {
		settings = c.Training(desc, c.opts.Dimensions)
	}
	path := filepath.Join(c.opts.Folder, fmt.Sprintf("%s%016x", c.prefix(), xxhash.Sum64String(fmt.Sprint(name, settings))))
	if settings != nil {
		if name, err = c.trained(ctx, name, desc, settings, path+modelSuffix); err != nil {
			return fmt.Errorf("%w; to search without training, use the strategy's own model", err)
		}
		s.Comparer, s.Model = c.w.host.Comparer(name), "trained on the collection"
	}
	if c.opts.Folder != "" {
		if saved, err := search.OpenVectors(path + vectorsSuffix); err == nil {
			if saved.Fits(ctx, c.Index, s.Comparer) {
				s.Vectors = saved
				return nil
			}
			_ = saved.Close()
		}
	}
	s.Vectors, err = c.Embed(ctx, s.Comparer, c.w.report.In(ctx))
	switch {
	case c.opts.Folder == "" || ctx.Err() != nil:
		return err
	case err == nil:
		return s.Vectors.Save(path + vectorsSuffix)
	case os.Remove(path+modelSuffix) == nil: // it may be damaged
		return fmt.Errorf("%w; the next search trains the index's model again", err)
	}
	return err
}

// trained names a variant of a strategy with a model of the collection, which is kept at path if the index is.
func (c *Collection) trained(ctx context.Context, name string, desc sdk.Description, settings map[string]string, path string) (variant string, err error) {
	if c.opts.Folder == "" {
		err = c.AsCorpus(func(corpus []string) error {
			variant, err = c.w.Env().Train(ctx, sdk.Similarity, name, corpus, settings)
			return err
		})
		return variant, err
	}
	if _, err := os.Stat(path); err != nil {
		err = c.AsCorpus(func(corpus []string) error {
			return c.w.host.Train(ctx, sdk.Similarity, name, corpus, path, settings, c.w.report.In(ctx))
		})
		if err != nil {
			return "", err
		}
	}
	param, _ := desc.TrainedParam()
	return c.w.host.Vary(ctx, host.Variant{Kind: sdk.Similarity, Base: name, Models: map[string]string{param: path}})
}
