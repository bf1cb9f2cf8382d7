package memory

import (
	"cmp"
	"math"
	"slices"
)

// Query says which traces to retrieve.
type Query struct {
	K      int                  // the most traces
	Length int                  // when above 0, only traces of so many tokens
	Skip   func(trace int) bool // when set, leaves traces out
}

// Hit is a retrieved trace.
type Hit struct {
	Trace       int
	LogScore    float64 // ln odds of editing it into the probe, over all alignments
	Probability float64 // its share among the hits
}

// Retrieve returns the traces likeliest to be edited into the probe, best first and the earlier of equals first.
func (m *Memory) Retrieve(probe []uint32, q Query) []Hit { return m.Scan(probe, q) }

// Scan is Retrieve by aligning every trace.
func (m *Memory) Scan(probe []uint32, q Query) []Hit {
	traces := m.byLength
	if q.Length > 0 {
		traces = m.OfLength(q.Length)
	}
	return m.rank(probe, traces, q)
}

// rank aligns the probe with each trace, and keeps the best.
func (m *Memory) rank(probe, traces []uint32, q Query) []Hit {
	if q.K <= 0 || len(probe) == 0 {
		return nil
	}
	target := m.Edits.Target(probe)
	var hits []Hit
	for _, trace := range traces {
		if q.Skip != nil && q.Skip(int(trace)) {
			continue
		}
		hit := Hit{Trace: int(trace), LogScore: target.Align(m.Trace(int(trace))).LogSum()}
		if len(hits) == q.K && better(hit, hits[q.K-1]) > 0 || math.IsInf(hit.LogScore, -1) {
			continue
		}
		at, _ := slices.BinarySearchFunc(hits, hit, better)
		hits = slices.Insert(hits[:min(len(hits), q.K-1)], at, hit)
	}
	sum := 0.0
	for i := range hits {
		hits[i].Probability = math.Exp(hits[i].LogScore - hits[0].LogScore)
		sum += hits[i].Probability
	}
	for i := range hits {
		hits[i].Probability /= sum
	}
	return hits
}

func better(a, b Hit) int {
	return cmp.Or(cmp.Compare(b.LogScore, a.LogScore), cmp.Compare(a.Trace, b.Trace))
}
