package search

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/internal/parallel"
)

// Baseline is the name of plain tf-idf, which needs no strategy.
const Baseline = "tfidf"

// DefaultExact is the usual value of Options.Exact.
const DefaultExact = 0.2

const reranked = 100 // documents

// Searcher searches an index with one strategy.
type Searcher struct {
	Index    *Index
	Comparer sdk.Comparer // nil for tf-idf alone
	Vectors  *Vectors     // the Comparer's; nil if it gives none
}

// Options are the wishes of one search.
type Options struct {
	N       int     // the most hits
	Exact   float64 // the least share of tf-idf beside a strategy's vectors
	Expand  bool
	Explain bool
}

// Result answers a query.
type Result struct {
	Known bool     `json:"known"`           // the collection or the strategy has one of its words
	Added []string `json:"added,omitempty"` // by expansion
	Hits  []Hit    `json:"hits"`
}

// Hit is a document, with its best passage as its Text.
type Hit struct {
	Document
	Score       float64          `json:"score"`
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// scores are a query's with each passage. They are used again for the next query.
type scores struct {
	words, meaning, total []float32
	dots                  []int32
	ofWords, ofMeaning    float32 // their weights in total
}

// Search returns the documents that score above 0 for each query, best first.
func (s Searcher) Search(ctx context.Context, texts []string, opts Options) ([]Result, error) {
	queries := make([]query, len(texts))
	for i, text := range texts {
		queries[i] = query{text: text, terms: s.Index.weigh(text)}
	}
	var err error
	if s.Vectors != nil {
		err = s.embed(ctx, queries)
	} else if s.Comparer != nil && opts.Expand {
		err = s.addNeighbours(ctx, queries)
	}
	if err != nil {
		return nil, err
	}
	n := s.Index.Passages()
	spare := sync.Pool{New: func() any {
		return &scores{words: make([]float32, n), meaning: make([]float32, n), total: make([]float32, n), dots: make([]int32, n)}
	}}
	reranks, wanted := s.Comparer != nil && s.Vectors == nil, opts.N
	if reranks {
		opts.N = max(opts.N, reranked)
	}
	results, err := parallel.Map(ctx, queries, func(q query) Result {
		sc := spare.Get().(*scores)
		defer spare.Put(sc)
		return s.answer(&q, sc, opts)
	})
	if err != nil || !reranks {
		return results, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for i := range results {
		hits := results[i].Hits
		results[i].Hits = hits[:min(wanted, len(hits))]
		group.Go(func() error { return s.rerank(ctx, texts[i], hits[:min(reranked, len(hits))]) })
	}
	return results, group.Wait()
}

func (s Searcher) answer(q *query, sc *scores, opts Options) Result {
	result := Result{Known: q.terms != nil || q.vector != nil, Hits: []Hit{}}
	s.score(q, sc, opts)
	if opts.Expand {
		s.feedBack(q, s.Index.best(sc.total, feedbackPassages))
		s.score(q, sc, opts)
	}
	for _, t := range q.terms {
		if t.added {
			result.Added = append(result.Added, t.form)
		}
	}
	x := s.Index
	for _, passage := range x.best(sc.total, opts.N) {
		owner := int(x.owners[passage])
		// A hit outlives the mapped file.
		hit := Hit{Document: Document{strings.Clone(x.ids.At(owner)), strings.Clone(x.titles.At(owner)), strings.Clone(x.passages.At(passage))}, Score: float64(sc.total[passage])}
		if opts.Explain {
			hit.Explanation = s.explain(q, sc, passage)
		}
		result.Hits = append(result.Hits, hit)
	}
	return result
}

func (s Searcher) score(q *query, sc *scores, opts Options) {
	clear(sc.words)
	whole := length(q.terms)
	for _, t := range q.terms {
		weight := t.weight / whole
		for _, p := range s.Index.postingsOf(t.stem) {
			sc.words[p.Passage] += weight * p.Weight
		}
	}
	if q.vector == nil {
		copy(sc.total, sc.words)
		return
	}
	s.Vectors.cosines(sc.meaning, sc.dots, q.vector)
	// Where tf-idf stands in for the vectors, it is raised to their scale.
	scale := float32(1)
	if best := largest(sc.words); best > 0 {
		scale = max(1, largest(sc.meaning)/best)
	}
	sc.ofMeaning = float32(1-opts.Exact) * (1 - q.lacking)
	sc.ofWords = float32(opts.Exact) + float32(1-opts.Exact)*q.lacking*scale
	for i, words := range sc.words {
		sc.total[i] = sc.ofWords*words + sc.ofMeaning*sc.meaning[i]
	}
}

// largest is slices.Max without its care for NaN, which makes it several times slower.
func largest(scores []float32) (most float32) {
	for _, score := range scores {
		if score > most {
			most = score
		}
	}
	return most
}

// best returns the best passage of each of the n best documents. Of equals the earlier wins.
func (x *Index) best(scores []float32, n int) []int {
	var kept []int
	var floor float32
	prune := func() {
		slices.SortFunc(kept, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
		if len(kept) >= n {
			kept, floor = kept[:n], scores[kept[n-1]]
		}
	}
	for passage, score := range scores {
		if score <= floor {
			continue
		}
		// A document's passages follow each other, so it is pruned only once they have all been seen.
		if last := len(kept) - 1; last >= 0 && x.owners[kept[last]] == x.owners[passage] {
			if score > scores[kept[last]] {
				kept[last] = passage
			}
			continue
		}
		if len(kept) >= 2*n {
			prune()
		}
		kept = append(kept, passage)
	}
	prune()
	return kept
}

func (s Searcher) explain(q *query, sc *scores, passage int) *sdk.Explanation {
	words := sdk.Explanation{Feature: "shared words, by tf-idf", Value: float64(sc.words[passage])}
	whole := length(q.terms)
	for _, t := range q.terms {
		postings := s.Index.postingsOf(t.stem)
		if at, ok := slices.BinarySearchFunc(postings, passage, func(p posting, passage int) int { return int(p.Passage) - passage }); ok {
			words.Children = append(words.Children, sdk.Explanation{Feature: t.form, Value: float64(postings[at].Weight), Weight: float64(t.weight / whole)})
		}
	}
	if q.vector == nil {
		return &words
	}
	why := &sdk.Explanation{Feature: "score", Value: float64(sc.total[passage])}
	if sc.ofMeaning > 0 {
		why.Children = append(why.Children, sdk.Explanation{Feature: "cosine of the vectors", Value: float64(sc.meaning[passage]), Weight: float64(sc.ofMeaning)})
	}
	if words.Weight = float64(sc.ofWords); sc.ofWords > 0 {
		why.Children = append(why.Children, words)
	}
	return why
}

// rerank gives each hit the mean of its score and the strategy's, which is first stretched
// over the range of the hits' own. So its scale does not matter, and no hit falls below those that were left out.
func (s Searcher) rerank(ctx context.Context, query string, hits []Hit) error {
	if len(hits) == 0 {
		return nil
	}
	passages := make([]string, len(hits))
	for i, hit := range hits {
		passages[i] = hit.Text
	}
	rows, err := grid.Scores(ctx, s.Comparer, []string{query}, passages)
	if err != nil {
		return err
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, score := range rows[0] {
		if !math.IsNaN(float64(score)) {
			low, high = min(low, float64(score)), max(high, float64(score))
		}
	}
	bottom := hits[len(hits)-1].Score
	if len(hits) < reranked { // none was left out
		bottom = 0
	}
	span := hits[0].Score - bottom
	for i, score := range rows[0] {
		stretched := bottom + span*(float64(score)-low)/(high-low)
		if math.IsNaN(stretched) {
			continue
		}
		hit := &hits[i]
		if hit.Score = (hit.Score + stretched) / 2; hit.Explanation != nil {
			hit.Explanation.Weight = 0.5
			similarity := []sdk.Explanation{{Feature: "similarity", Value: float64(score)}}
			hit.Explanation = &sdk.Explanation{Feature: "score", Value: hit.Score, Children: []sdk.Explanation{
				{Feature: "similarity, on the scale of tf-idf", Value: stretched, Weight: 0.5, Children: similarity}, *hit.Explanation,
			}}
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.Score, a.Score) })
	return nil
}
