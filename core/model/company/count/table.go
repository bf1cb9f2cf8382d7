package count

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	// Added to an observed and an expected count, to draw their ratio towards 1.
	windowSmoothing   = 1.0
	documentSmoothing = 2.0

	leastDeviance = 3.84 // χ² at 5%
	leastCount    = 2    // observed or expected; one meeting shows nothing
	contextOnly   = 0.3  // the worth left to a pair whose rarer word is never a candidate
	rowsAtOnce    = 512
)

// observer adds to counts how often each of the commonest words meets a word, and returns how often any token does.
type observer func(word int, counts []uint32) (total int)

// measure says how to fill one table.
type measure struct {
	stage    string
	table    *company.Table
	observe  observer
	margins  []uint32 // by word; its share of their total gives its expected count
	total    int
	judge    judge
	mirrored bool
}

// judge gives a pair its level, and its worth against others; at 0 it is left out.
type judge func(observed, expected float64) (level int8, worth float64)

type pair struct {
	row, column company.Word
	worth       float32
	level       int8
}

// pmi keeps the pairs that are furthest from chance, either way, by their Poisson deviance.
func pmi(smoothing float64) judge {
	return func(observed, expected float64) (int8, float64) {
		if 2*(observed-expected)*(observed-expected) < leastDeviance*expected { // an upper bound, with no logarithm
			return 0, 0
		}
		deviance := 2 * (expected - observed)
		if observed > 0 {
			deviance += 2 * observed * math.Log(observed/expected)
		}
		level := company.PMILevel(math.Log((observed + smoothing) / (expected + smoothing)))
		if level == 0 || deviance < leastDeviance {
			return 0, 0
		}
		return level, deviance
	}
}

// link keeps the pairs that pass both of Church and Hanks's tests.
func (k *counter) link(observed, expected float64) (int8, float64) {
	if observed <= expected {
		return 0, 0
	}
	t := (observed - expected) / math.Sqrt(observed)
	if t < k.MinT || math.Log2(observed/expected) < k.MinMI {
		return 0, 0
	}
	return company.TScoreLevel(t), t
}

// fill prunes as it goes, so that memory stays within a few times that of the table.
func (k *counter) fill(ctx context.Context, m measure) error {
	most := k.MaxPairs
	if m.mirrored {
		most /= 2
	}
	var pairs []pair
	var floor float32
	for start := 0; start < len(k.lemmas); start += rowsAtOnce {
		batch := make([]int, min(rowsAtOnce, len(k.lemmas)-start))
		for i := range batch {
			batch[i] = start + i
		}
		rows, err := parallel.Map(ctx, batch, func(word int) []pair { return k.row(m, word, floor) })
		if err != nil {
			return err
		}
		done := start + len(batch)
		if pairs = append(pairs, slices.Concat(rows...)...); len(pairs) > 2*most || len(pairs) > most && done == len(k.lemmas) {
			pairs, floor = prune(pairs, most)
		}
		k.Progress.Step(m.stage, int64(done), int64(len(k.lemmas)))
	}
	if m.mirrored {
		for _, p := range pairs {
			if int(p.row) < k.singles { // a phrase is never part of the context
				pairs = append(pairs, pair{row: p.column, column: p.row, level: p.level})
			}
		}
		slices.SortFunc(pairs, func(a, b pair) int { return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.column, b.column)) })
	}
	t := m.table
	t.Starts = make([]uint32, len(k.lemmas)+1)
	for _, p := range pairs {
		t.Columns, t.Levels = append(t.Columns, p.column), append(t.Levels, p.level)
		t.Starts[p.row+1]++
	}
	for row := range k.lemmas {
		t.Starts[row+1] += t.Starts[row]
	}
	return nil
}

// row returns the pairs of a word with commoner ones that are worth more than floor.
func (k *counter) row(m measure, word int, floor float32) (pairs []pair) {
	counts := make([]uint32, min(word, k.singles))
	share := float64(m.observe(word, counts)) / float64(max(m.total, 1))
	weight := 1.0
	if !k.synonyms[word] {
		weight = contextOnly
	}
	for other, observed := range counts {
		expected := share * float64(m.margins[other])
		if observed < leastCount && expected < leastCount {
			continue
		}
		if level, worth := m.judge(float64(observed), expected); float32(worth*weight) > floor {
			pairs = append(pairs, pair{company.Word(word), company.Word(other), float32(worth * weight), level})
		}
	}
	return pairs
}

// prune keeps at most so many pairs, and returns the worth that they all exceed.
func prune(pairs []pair, most int) ([]pair, float32) {
	worths := make([]float32, len(pairs))
	for i, p := range pairs {
		worths[i] = p.worth
	}
	slices.Sort(worths)
	floor := worths[len(worths)-most-1]
	return slices.DeleteFunc(pairs, func(p pair) bool { return p.worth <= floor }), floor
}
