package build

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	// A word is common, and thinned, above both commonShare of the corpus and commonCount.
	// Above functionShare too it is taken for a function word.
	commonShare   = 1e-4
	functionShare = 2e-3
	commonCount   = 1000

	// discount weakens the PMI of a pair seen n times by n/(n+discount): rare pairs overrate it.
	discount = 0.5

	// contextWords is how many of the commonest words serve as contexts.
	contextWords = 20_000

	// Weights of the contexts that tell a word's role, as shares of the adjacent tokens' weight.
	contentShare     = 0.7
	coordinatedShare = 1.4
)

// associations returns the PPMI matrix: a row for each word, and a set of columns for each sort of context.
func associations(ctx context.Context, text *corpus.Encoded, words cooc.Vocabulary, joined coordination, opts Options) (linalg.Sparse, error) {
	matrix := linalg.Sparse{Rows: make([]linalg.SparseRow, len(words.Words))}
	add := func(keep func(id uint32) bool, weight float64, reach int, sets ...[]int) error {
		opts.Progress.Step("counting contexts", 0, 0)
		stream := cooc.NewStream(text, words, keep)
		for _, sides := range sets {
			counts, err := stream.Count(ctx, reach, sides...)
			if err != nil {
				return err
			}
			if err := appendPPMI(ctx, &matrix, counts, opts.Smoothing, weight); err != nil {
				return err
			}
		}
		return nil
	}
	if err := add(thinner(text, words, opts.Seed), 1, opts.Window, []int{-1, 1}); err != nil || opts.Order == 0 {
		return matrix, err
	}
	before, after := []int{-1}, []int{1}
	if err := add(nil, opts.Order, 1, before, after); err != nil {
		return matrix, err
	}
	if function := functionWords(text, words); function > 0 {
		if err := add(func(id uint32) bool { return id >= function }, opts.Order*contentShare, 1, before, after); err != nil {
			return matrix, err
		}
	}
	return matrix, appendPPMI(ctx, &matrix, joined.counts(), opts.Smoothing, opts.Order*coordinatedShare)
}

// functionWords says how many of the commonest words are taken for function words.
func functionWords(text *corpus.Encoded, words cooc.Vocabulary) (n uint32) {
	for int(n) < len(words.Words) && float64(words.Words[n].Count) > max(functionShare*float64(len(text.IDs)), commonCount) {
		n++
	}
	return n
}

// thinner keeps only words, and only some occurrences of common ones, so that a
// window reaches past "of the" (subsampling: Mikolov and others 2013).
func thinner(text *corpus.Encoded, words cooc.Vocabulary, seed int64) func(id uint32) bool {
	chances := make([]float32, len(words.Words)+cooc.Classes)
	common := max(commonShare*float64(len(text.IDs)), commonCount)
	for id, word := range words.Words {
		chances[id] = float32(math.Sqrt(common / float64(word.Count)))
	}
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	return func(id uint32) bool { return random.Float32() < chances[id] }
}

// appendPPMI adds the discounted PPMI of counts, times weight, to matrix as further
// columns: one for each of the commonest words and each class of token. It uses counts up.
func appendPPMI(ctx context.Context, matrix *linalg.Sparse, counts []linalg.SparseRow, smoothing, weight float64) error {
	contexts := make([]float64, len(counts)+cooc.Classes)
	for _, row := range counts {
		for i, c := range row.Index {
			contexts[c] += float64(row.Values[i])
		}
	}
	var total float64
	for c, count := range contexts {
		contexts[c] = math.Pow(count, smoothing)
		total += contexts[c]
	}
	words, kept := uint32(len(counts)), uint32(min(len(counts), contextWords))
	rows, err := parallel.Times(ctx, len(counts), func(word int) linalg.SparseRow {
		var own float64
		for _, count := range counts[word].Values {
			own += float64(count)
		}
		row := linalg.SparseRow{Index: counts[word].Index[:0], Values: counts[word].Values[:0]}
		for i, c := range counts[word].Index {
			n := float64(counts[word].Values[i])
			ratio := n * total / (own * contexts[c])
			if ratio <= 1 || kept <= c && c < words {
				continue
			}
			if c >= words {
				c -= words - kept
			}
			row.Index = append(row.Index, uint32(matrix.Cols)+c)
			row.Values = append(row.Values, float32(weight*math.Log(ratio)*n/(n+discount)))
		}
		before := matrix.Rows[word]
		matrix.Rows[word], counts[word] = linalg.SparseRow{}, linalg.SparseRow{} // frees them a row at a time
		return linalg.SparseRow{Index: slices.Concat(before.Index, row.Index), Values: slices.Concat(before.Values, row.Values)}
	})
	matrix.Rows, matrix.Cols = rows, matrix.Cols+int(kept)+cooc.Classes
	return err
}
