package cluster

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// agglomerate follows nearest neighbours until two are each other's, and joins those.
func agglomerate(ctx context.Context, scores [][]float32, linkage string) ([]Merge, error) {
	n := len(scores)
	rows, sizes, live := make([][]float32, n), make([]float32, n), make([]int, n)
	levels := slices.Repeat([]float32{math.MaxFloat32}, n)
	for i := range rows {
		rows[i], sizes[i], live[i] = slices.Clone(scores[i]), 1, i
	}
	merges := make([]Merge, 0, n)
	var chain []int
	for len(live) > 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(chain) == 0 {
			chain = append(chain, live[0])
		}
		a, previous, level := chain[len(chain)-1], -1, float32(math.Inf(-1))
		if len(chain) > 1 { // it wins ties, or the chain could go round
			previous = chain[len(chain)-2]
			level = rows[a][previous]
		}
		b, row := previous, rows[a]
		for _, c := range live {
			if row[c] > level && c != a {
				b, level = c, row[c]
			}
		}
		if b != previous {
			chain = append(chain, b)
			continue
		}
		chain, a, b = chain[:len(chain)-2], min(a, b), max(a, b)
		at, _ := slices.BinarySearch(live, b)
		live = slices.Delete(live, at, at+1)
		join(rows, sizes, live, a, b, linkage)
		levels[a] = min(level, levels[a], levels[b]) // rounding must not put a parent before its child
		merges = append(merges, Merge{A: a, B: b, Level: levels[a], Size: int(sizes[a])})
	}
	slices.SortStableFunc(merges, func(x, y Merge) int { return cmp.Compare(y.Level, x.Level) })
	nodes := make([]int, n) // of the cluster that each row stands for
	for i := range nodes {
		nodes[i] = i
	}
	for i, m := range merges {
		merges[i].A, merges[i].B, nodes[m.A] = nodes[m.A], nodes[m.B], n+i
	}
	return merges, nil
}

// join makes row a stand for clusters a and b together.
func join(rows [][]float32, sizes []float32, live []int, a, b int, linkage string) {
	rowA, rowB, sizeA, sizeB, between := rows[a], rows[b], sizes[a], sizes[b], rows[a][b]
	var update func(x, y, size float32) float32
	switch linkage {
	case Single:
		update = func(x, y, _ float32) float32 { return max(x, y) }
	case Complete:
		update = func(x, y, _ float32) float32 { return min(x, y) }
	case Average:
		update = func(x, y, _ float32) float32 { return (sizeA*x + sizeB*y) / (sizeA + sizeB) }
	default:
		update = func(x, y, size float32) float32 {
			return ((sizeA+size)*x + (sizeB+size)*y - size*between) / (sizeA + sizeB + size)
		}
	}
	for _, c := range live {
		if c != a {
			rowA[c] = update(rowA[c], rowB[c], sizes[c])
			rows[c][a] = rowA[c]
		}
	}
	sizes[a] += sizeB
}
