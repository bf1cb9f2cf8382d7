// Package grid compares many texts with many, by any similarity strategy.
package grid

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

// pairsAtOnce bounds the memory of a grid that is asked for pair by pair.
const pairsAtOnce = 1 << 16

// rowsAtOnce stay in the cache while the columns pass.
const rowsAtOnce = 16

// Scores returns the similarity of each row with each column, and NaN where the strategy
// does not know. Its error may be the strategy's failure on one of the texts.
func Scores(ctx context.Context, c sdk.Comparer, rows, columns []string) ([][]float32, error) {
	texts := rows
	if !slices.Equal(rows, columns) {
		texts = slices.Concat(rows, columns)
	}
	vectors, ok, err := Vectors(ctx, c, texts)
	if err != nil {
		return nil, err
	}
	if !ok {
		return byPairs(ctx, c, rows, columns)
	}
	blocks, err := parallel.Map(ctx, slices.Collect(slices.Chunk(vectors[:len(rows)], rowsAtOnce)), func(block [][]float32) [][]float32 {
		scores := make([][]float32, len(block))
		for i := range scores {
			scores[i] = make([]float32, len(columns))
		}
		for j, column := range vectors[len(texts)-len(columns):] {
			for i, row := range block {
				scores[i][j] = Cosine(row, column)
			}
		}
		return scores
	})
	return slices.Concat(blocks...), err
}

// Cosine compares two of the results of Vectors. It is NaN if either is unknown.
func Cosine(a, b []float32) float32 {
	if len(a) == 0 || len(b) == 0 {
		return float32(math.NaN())
	}
	return max(-1, min(1, linalg.Dot(a, b)))
}

// Vectors returns each text's unit vector, or nil if the strategy does not know the text.
// It reports false for a strategy that only compares.
func Vectors(ctx context.Context, c sdk.Comparer, texts []string) (vectors [][]float32, ok bool, err error) {
	embedder, ok := c.(sdk.Embedder)
	if !ok {
		return nil, false, nil
	}
	embeddings, err := embedder.Embed(ctx, texts, sdk.Options{})
	if errors.Is(err, sdk.ErrNoVectors) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	vectors = make([][]float32, len(texts))
	dimensions := 0
	for i, embedding := range embeddings {
		switch n := len(embedding.Vector); {
		case embedding.Error != "":
			return nil, false, errors.New(embedding.Error)
		case n == 0:
		case dimensions != 0 && n != dimensions:
			return nil, false, fmt.Errorf("the strategy gave vectors of both %d and %d dimensions", dimensions, n)
		default:
			vectors[i], dimensions = embedding.Vector, n
		}
	}
	return vectors, true, nil
}

func byPairs(ctx context.Context, c sdk.Comparer, rows, columns []string) ([][]float32, error) {
	flat := make([]float32, len(rows)*len(columns))
	var pairs []sdk.Pair
	for from := 0; from < len(flat); from += len(pairs) {
		pairs = pairs[:0]
		for cell := from; cell < min(from+pairsAtOnce, len(flat)); cell++ {
			pairs = append(pairs, sdk.Pair{A: rows[cell/len(columns)], B: columns[cell%len(columns)]})
		}
		results, err := c.Compare(ctx, pairs, sdk.Options{})
		if err != nil {
			return nil, err
		}
		for i, result := range results {
			if result.Error != "" {
				return nil, errors.New(result.Error)
			}
			if flat[from+i] = float32(result.Score); !result.Known {
				flat[from+i] = float32(math.NaN())
			}
		}
	}
	scores := make([][]float32, len(rows))
	for i := range scores {
		scores[i] = flat[i*len(columns):][:len(columns):len(columns)]
	}
	return scores, nil
}
