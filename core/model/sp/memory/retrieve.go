package memory

import (
	"cmp"
	"math"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/generic"
)

// How many traces are aligned. Estimates grow rougher as the probe grows longer.
const (
	listedPerHit  = 5
	listedPerWord = 40
	mostWords     = 32
	mostCells     = 5_500_000 // of all their tables, which bounds the time for the longest probes
)

// Query says which traces to retrieve.
type Query struct {
	K      int                  // the most traces
	Length int                  // when above 0, only traces of so many tokens
	Skip   func(trace int) bool // when set, leaves traces out
	Rough  bool                 // faster, and misses more of the best
}

// Hit is a retrieved trace.
type Hit struct {
	Trace       int
	LogScore    float64 // ln odds of editing it into the probe, over all alignments
	Probability float64 // its share among the hits
}

// Retriever retrieves for one probe after another, fastest if they are of one length. It is not safe for concurrent use.
type Retriever struct {
	*Memory
	target *edit.Target

	blank     []float64 // the odds of an unrelated word against each of the latest probe's
	unrelated [MaxLength + 1]*unrelated
	aligner   edit.Aligner
	factors   []float64 // for each trace of one length; 1 between lengths
}

// Retriever is valid while the memory's Edits stay the same.
func (m *Memory) Retriever() *Retriever { return &Retriever{Memory: m, target: m.Edits.Target(nil)} }

// Retrieve returns the traces likeliest to be edited into the probe, best first and the earlier
// of equals first. It aligns only those that the index finds promising, so it may miss a few.
func (r *Retriever) Retrieve(probe []uint32, q Query) []Hit {
	if q.K <= 0 || len(probe) == 0 {
		return nil
	}
	size := listedPerHit * min(q.K, r.Len())
	if !q.Rough {
		size += listedPerWord * min(len(probe)+1, mostWords, mostCells/(len(probe)*len(probe))/listedPerWord)
	}
	if len(r.eligible(q)) <= 2*size {
		return r.Scan(probe, q)
	}
	return r.rank(probe, r.shortlist(probe, q, size), q)
}

// Scan is Retrieve without the index: it aligns every trace, and misses none.
func (r *Retriever) Scan(probe []uint32, q Query) []Hit { return r.rank(probe, r.eligible(q), q) }

func (m *Memory) eligible(q Query) []uint32 {
	if q.Length > 0 {
		return m.OfLength(q.Length)
	}
	return m.byLength
}

// rank aligns the probe with each trace, and keeps the best.
func (r *Retriever) rank(probe, traces []uint32, q Query) []Hit {
	if q.K <= 0 || len(probe) == 0 {
		return nil
	}
	r.target.Reset(probe)
	var hits []Hit
	for _, trace := range traces {
		if q.Skip != nil && q.Skip(int(trace)) {
			continue
		}
		hit := Hit{Trace: int(trace), LogScore: r.target.Align(r.Trace(int(trace))).LogSum()}
		if !math.IsInf(hit.LogScore, -1) {
			hits = generic.KeepBest(hits, hit, q.K, better)
		}
	}
	shares := generic.Map(hits, func(hit Hit) float64 { return hit.LogScore })
	evidence.Softmax(shares)
	for i, share := range shares {
		hits[i].Probability = share
	}
	return hits
}

func better(a, b Hit) int {
	return cmp.Or(cmp.Compare(b.LogScore, a.LogScore), cmp.Compare(a.Trace, b.Trace))
}
