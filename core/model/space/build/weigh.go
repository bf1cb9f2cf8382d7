package build

import (
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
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

// counter returns, for each word, how much of each token is in one set of its contexts.
type counter func(context.Context) ([]linalg.SparseRow, error)

// contexts are the sets that describe the words. Each is counted at most once, and in this order.
type contexts struct {
	topic             counter
	adjacent, content [2]counter // before and after
	joined            coordination
}

// associations returns the PPMI matrix: a row for each word, and a set of columns for each sort of context.
func associations(ctx context.Context, c contexts, s *windows.Source, opts Options) (linalg.Sparse, error) {
	type set struct {
		count  counter
		weight float64
	}
	sets := []set{{c.topic, 1}}
	if opts.Order > 0 {
		sets = append(sets, set{c.adjacent[0], opts.Order}, set{c.adjacent[1], opts.Order})
		if functionWords(s) > 0 {
			sets = append(sets, set{c.content[0], opts.Order * contentShare}, set{c.content[1], opts.Order * contentShare})
		}
		sets = append(sets, set{c.joined.counts, opts.Order * coordinatedShare})
	}
	matrix := linalg.Sparse{Rows: make([]linalg.SparseRow, len(s.Words))}
	for _, set := range sets {
		opts.Progress.Step("counting contexts", 0, 0)
		counts, err := set.count(ctx)
		if err == nil {
			err = appendPPMI(ctx, &matrix, counts, opts.Smoothing, set.weight)
		}
		if err != nil {
			return matrix, err
		}
	}
	return matrix, nil
}

// functionWords says how many of the commonest words are taken for function words.
func functionWords(s *windows.Source) (n uint32) {
	for int(n) < len(s.Words) && float64(s.Words[n].Count) > max(functionShare*float64(s.Tokens), commonCount) {
		n++
	}
	return n
}

// thinning gives each token's chance of staying in the text: only words do, and only some occurrences of
// common ones, so that a window reaches past "of the" (subsampling: Mikolov and others 2013).
func thinning(s *windows.Source) []float32 {
	chances := make([]float32, len(s.Words)+cooc.Classes)
	common := max(commonShare*float64(s.Tokens), commonCount)
	for id, word := range s.Words {
		chances[id] = min(1, float32(math.Sqrt(common/float64(word.Count))))
	}
	return chances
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
