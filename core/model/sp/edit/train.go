package edit

import (
	"cmp"
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	batchSize      = 128  // examples whose counts are summed together, at any number of threads
	leastPosterior = 0.1  // below it, a substitution counts only towards its words' totals
	discount       = 2.0  // taken from each pair's count: two sentences that retrieve each other prove nothing
	mostPartners   = 64   // of one word
	priorSteps     = 1000 // how many observed edits the starting gap and match probabilities are worth
)

// Example is a sentence with the others that it may be an edit of, such as its retrieved neighbours.
type Example struct {
	Target  []uint32
	Sources [][]uint32
}

// Train returns the model after some rounds of expectation maximisation; three are enough. Words
// that fill the same slots become partners, so that sentences align even if they share no word.
// The result is the same at any number of threads.
func Train(ctx context.Context, start *Model, examples []Example, rounds int) (*Model, error) {
	model, batches := start, slices.Collect(slices.Chunk(examples, batchSize))
	for range rounds {
		expected, err := parallel.Map(ctx, batches, model.expect)
		if err != nil {
			return nil, err
		}
		model = &Model{counts: start.counts, total: start.total}
		model.fitSteps(start, expected)
		model.fitPartners(expected)
	}
	return model, nil
}

// expectation is the expected number of each edit.
type expectation struct {
	pairs, substitutions, matches, deletions, insertions, gaps float64

	changes []change
}

// change counts substitutions between two words; b is Slot for those of a with any word too faint to list.
type change struct {
	a, b  uint32
	count float32
}

func (m *Model) expect(examples []Example) (e expectation) {
	target := m.Target(nil)
	for _, example := range examples {
		target.Reset(example.Target)
		for _, source := range example.Sources {
			a := target.Align(source)
			posteriors, logOdds := a.Posteriors()
			related := evidence.Logistic(logOdds) // the other account is that the target was drawn afresh
			if related < 0.01 {
				continue
			}
			substitutions := e.addWords(m, source, example.Target, posteriors, related)
			e.pairs += related
			e.substitutions += related * substitutions
			e.deletions += related * (float64(len(source)) - substitutions)
			e.insertions += related * (float64(len(example.Target)) - substitutions)
			// The expected number of gaps is the slope of LogSum in ln Open.
			const nudge = 1e-4
			a.gaps.Open *= 1 + nudge
			e.gaps += related * (a.LogSum() - logOdds) / nudge
		}
	}
	return e
}

// addWords counts the matches and changes of one pair, and returns its expected number of substitutions.
func (e *expectation) addWords(m *Model, source, target []uint32, posteriors []float64, weight float64) (substitutions float64) {
	known := uint32(len(m.counts))
	for i, a := range source {
		faint := 0.0
		for j, b := range target {
			p := posteriors[i*len(target)+j]
			substitutions += p
			switch {
			case a == b:
				e.matches += weight * p
			case weight*p < leastPosterior || a >= known || b >= known:
				faint += weight * p
			default:
				e.changes = append(e.changes, change{a, b, float32(weight * p)})
			}
		}
		if a < known && faint > 0.01 {
			e.changes = append(e.changes, change{a, Slot, float32(2 * faint)}) // as the others count in both directions
		}
	}
	return substitutions
}

// fitSteps estimates a chain in which a gap opens with one probability and goes on with another,
// and writes it as Gaps, which are relative to a substitution.
func (m *Model) fitSteps(start *Model, expected []expectation) {
	var sum expectation
	for _, e := range expected {
		sum.pairs, sum.substitutions, sum.matches = sum.pairs+e.pairs, sum.substitutions+e.substitutions, sum.matches+e.matches
		sum.deletions, sum.insertions, sum.gaps = sum.deletions+e.deletions, sum.insertions+e.insertions, sum.gaps+e.gaps
	}
	smoothed := func(count, of, prior float64) float64 { return (count + priorSteps*prior) / (of + priorSteps) }
	g, gapped := start.Gaps, sum.deletions+sum.insertions
	step := g.Delete + g.Insert
	opens := smoothed(sum.gaps, sum.substitutions+sum.pairs, g.Open*step/(1-step+g.Open*step))
	goesOn := smoothed(gapped-sum.gaps, gapped, step)
	// Deletions and insertions are as likely as each other, since either sentence could be the target.
	m.Gaps = Gaps{Delete: goesOn / 2, Insert: goesOn / 2 / (1 - opens), Open: opens * (1 - goesOn) / (goesOn * (1 - opens))}
	m.Match = smoothed(sum.matches, sum.substitutions, start.Match)
}

// fitPartners estimates learned(b|a) by absolute discounting; what is taken or pruned goes to rest(a).
func (m *Model) fitPartners(expected []expectation) {
	words := len(m.counts)
	seen, totals := make([][]Partner, words), make([]float64, words)
	for _, e := range expected {
		for _, c := range e.changes {
			totals[c.a] += float64(c.count)
			if c.b != Slot {
				totals[c.b] += float64(c.count)
				seen[c.a], seen[c.b] = append(seen[c.a], Partner{c.b, c.count}), append(seen[c.b], Partner{c.a, c.count})
			}
		}
	}
	m.rest, m.starts = slices.Repeat([]float32{float32(1 - m.Match)}, words), make([]uint32, 1, words+1)
	counts := make([]float32, words)
	for b, list := range seen {
		for _, p := range list {
			counts[p.Word] += p.Odds
		}
		kept := list[:0]
		for _, p := range list {
			if count := counts[p.Word]; count > discount {
				kept = append(kept, Partner{p.Word, count - discount})
			}
			counts[p.Word] = 0
		}
		slices.SortStableFunc(kept, func(x, y Partner) int { return cmp.Compare(y.Odds, x.Odds) })
		kept = kept[:min(len(kept), mostPartners)]
		slices.SortFunc(kept, func(x, y Partner) int { return cmp.Compare(x.Word, y.Word) })
		for _, p := range kept {
			learned := (1 - m.Match) * float64(p.Odds) / (1.05*totals[p.Word] + discount) // a twentieth is always left for new words
			m.rest[p.Word] -= float32(learned)
			m.partners = append(m.partners, Partner{p.Word, float32(learned / m.Background(uint32(b)))})
		}
		m.starts = append(m.starts, uint32(len(m.partners)))
	}
}
