package space

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

// A group of queries reads each block of words while it is in the cache.
const (
	groupQueries = 16
	blockWords   = 64
)

// Query asks for the words nearest to a vector.
type Query struct {
	Vector Vector
	Except []ID // words to leave out
}

// Neighbour is a word with its cosine to a query.
type Neighbour struct {
	ID     ID
	Cosine float64
}

// Nearest returns for each query its n nearest words, nearest first and lower
// ID first among equals. The search is exact. A zero vector has no neighbours.
func (s *Space) Nearest(ctx context.Context, queries []Query, n int) ([][]Neighbour, error) {
	groups, err := parallel.Map(ctx, slices.Collect(slices.Chunk(queries, groupQueries)), func(group []Query) [][]Neighbour {
		return s.scan(group, min(n, s.Len()))
	})
	return slices.Concat(groups...), err
}

func (s *Space) scan(queries []Query, n int) [][]Neighbour {
	lists := make([]shortlist, len(queries))
	for i, query := range queries {
		lists[i] = shortlist{n: n, except: slices.Sorted(slices.Values(query.Except)), floor: float32(math.Inf(-1))}
		lists[i].slack = 1e-6 + s.Rounding + query.Vector.rounding()
	}
	var dots [blockWords]int32
	for first := 0; first < s.Len() && n > 0; first += blockWords {
		scales := s.scales[first:min(first+blockWords, s.Len())]
		codes := s.codes[first*s.Stride():][:len(scales)*s.Stride()]
		for i, query := range queries {
			if query.Vector.IsZero() {
				continue
			}
			linalg.DotsInt8(dots[:len(scales)], query.Vector.codes, codes)
			list, own := &lists[i], query.Vector.scale
			for j, scale := range scales {
				if float32(dots[j])*scale*own >= list.floor && scale != 0 {
					list.add(Neighbour{ID(first + j), query.Vector.Cosine(s.Vector(ID(first + j)))})
				}
			}
		}
	}
	results := make([][]Neighbour, len(queries))
	for i := range lists {
		lists[i].trim()
		results[i] = lists[i].best
	}
	return results
}

// shortlist keeps the n best of the neighbours that it is given.
type shortlist struct {
	n      int
	except []ID // sorted
	best   []Neighbour
	slack  float32 // the most by which a cosine of codes is too low
	floor  float32 // no lower cosine of codes can be among the best
}

func (l *shortlist) add(neighbour Neighbour) {
	if _, excepted := slices.BinarySearch(l.except, neighbour.ID); excepted {
		return
	}
	if l.best = append(l.best, neighbour); len(l.best) == 2*l.n {
		l.trim()
		l.floor = float32(l.best[l.n-1].Cosine) - l.slack
	}
}

func (l *shortlist) trim() {
	slices.SortFunc(l.best, func(a, b Neighbour) int {
		return cmp.Or(cmp.Compare(b.Cosine, a.Cosine), cmp.Compare(a.ID, b.ID))
	})
	l.best = l.best[:min(l.n, len(l.best))]
}
