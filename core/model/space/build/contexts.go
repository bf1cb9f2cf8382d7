package build

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/internal/linalg"
)

// weightParts is what a pair of adjacent words adds to the sums of the topic, which are whole numbers.
const weightParts = 256

func contextsOf(ctx context.Context, s *windows.Source, opts Options) (contexts, error) {
	if s.Text != nil {
		return contextsInText(s, opts), nil
	}
	return contextsInCounts(ctx, s, opts)
}

func contextsInText(s *windows.Source, opts Options) contexts {
	beside := func(keep func(id uint32) bool) [2]counter {
		var stream *cooc.Stream
		return [2]counter{func(ctx context.Context) ([]linalg.SparseRow, error) {
			stream = cooc.NewStream(s.Text, s.Vocabulary, keep)
			return stream.Count(ctx, 1, -1)
		}, func(ctx context.Context) ([]linalg.SparseRow, error) {
			defer func() { stream = nil }() // it is as large as the text
			return stream.Count(ctx, 1, 1)
		}}
	}
	chances, random, function := thinning(s), rand.New(rand.NewPCG(uint64(opts.Seed), 1)), functionWords(s)
	return contexts{
		topic: func(ctx context.Context) ([]linalg.SparseRow, error) {
			return cooc.NewStream(s.Text, s.Vocabulary, func(id uint32) bool { return random.Float32() < chances[id] }).Count(ctx, opts.Window, -1, 1)
		},
		adjacent: beside(nil),
		content:  beside(func(id uint32) bool { return id >= function }),
		joined:   coordinate(s.Text, s.Vocabulary),
	}
}

// contextsInCounts gives the adjacent and coordinated words exactly. Counted text cannot be thinned, so a pair gets the
// weight that thinning would leave it on average; and the function words that are skipped are those of package windows.
func contextsInCounts(ctx context.Context, s *windows.Source, opts Options) (contexts, error) {
	size, function, chances := len(s.Words), functionWords(s), thinning(s)
	var staying float64
	for id, word := range s.Words {
		staying += float64(chances[id]) * float64(word.Count) / float64(s.Tokens)
	}
	weights := thinnedWeights(opts.Window, staying)
	topic, joined := cooc.NewSums(size), make(coordination, size)
	adjacent, content := [2]*cooc.Sums{cooc.NewSums(size), cooc.NewSums(size)}, [2]*cooc.Sums{cooc.NewSums(size), cooc.NewSums(size)}
	err := s.Pairs(ctx, opts.Window, func(link windows.Link, a, b uint32, count uint64) {
		if link == windows.Joined || link == windows.Framed {
			joined.add(a, b, count, link == windows.Framed)
		}
		if link > 0 && weights[link] > 0 && int(max(a, b)) < size {
			topic.Add(max(a, b), min(a, b), count*weights[link])
		}
		if link == 1 {
			adjacent[0].Add(b, a, count)
			adjacent[1].Add(a, b, count)
		}
		if (link == 1 || link == windows.Bridged) && min(a, b) >= function {
			content[0].Add(b, a, count)
			content[1].Add(a, b, count)
		}
	}, nil)
	return contexts{
		topic: func(ctx context.Context) ([]linalg.SparseRow, error) {
			half, err := topic.Drain(ctx)
			return thinnedBothWays(half, chances), err
		},
		adjacent: [2]counter{adjacent[0].Drain, adjacent[1].Drain},
		content:  [2]counter{content[0].Drain, content[1].Drain},
		joined:   joined.merged(),
	}, err
}

// thinnedWeights gives, by distance, the mean weight of a pair in a window when each token between the two stays by chance.
func thinnedWeights(window int, staying float64) (weights [windows.MaxWindow + 1]uint64) {
	between := make([]float64, window) // the chance that so many stay
	between[0] = 1
	for distance := 1; distance < len(weights); distance++ {
		var mean float64
		for n := window - 1; n >= 0; n-- {
			mean += between[n] * float64(window-n) / float64(window)
			if between[n] *= 1 - staying; n > 0 {
				between[n] += between[n-1] * staying
			}
		}
		weights[distance] = uint64(math.Round(mean * weightParts))
	}
	return weights
}

// thinnedBothWays scales each pair of a lower triangle by the chance that both its words stay, and mirrors it. It uses half up.
func thinnedBothWays(half []linalg.SparseRow, chances []float32) []linalg.SparseRow {
	sizes, rows := make([]int, len(half)), make([]linalg.SparseRow, len(half))
	for _, row := range half {
		for _, other := range row.Index {
			sizes[other]++
		}
	}
	put := func(row int, column uint32, value float32) {
		rows[row].Index, rows[row].Values = append(rows[row].Index, column), append(rows[row].Values, value)
	}
	for word, row := range half {
		size := sizes[word] + len(row.Index)
		rows[word], half[word] = linalg.SparseRow{Index: make([]uint32, 0, size), Values: make([]float32, 0, size)}, linalg.SparseRow{}
		for i, other := range row.Index {
			value := row.Values[i] * chances[word] * chances[other] / weightParts
			if int(other) == word {
				put(word, other, 2*value)
			} else {
				put(word, other, value)
				put(int(other), uint32(word), value)
			}
		}
	}
	return rows
}
