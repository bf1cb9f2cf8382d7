package cluster

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/internal/linalg"
)

const nearBest = 0.92

func (t Tree) root() int { return len(t.Leaves) + len(t.Merges) - 1 }

// cut returns the nodes that are left when the last k−1 merges are undone, in the dendrogram's order.
func (t Tree) cut(k int) (roots []int) {
	var visit func(node int)
	visit = func(node int) {
		if node <= t.root()-(k-1) {
			roots = append(roots, node)
			return
		}
		visit(t.Merges[node-len(t.Leaves)].A)
		visit(t.Merges[node-len(t.Leaves)].B)
	}
	visit(t.root())
	return roots
}

func (t Tree) appendLeaves(leaves []int, node int) []int {
	if node < len(t.Leaves) {
		return append(leaves, node)
	}
	m := t.Merges[node-len(t.Leaves)]
	return t.appendLeaves(t.appendLeaves(leaves, m.A), m.B)
}

// group is a cluster with each word's summed similarity to its members.
type group struct {
	node    int
	members []int
	sums    []float32
}

// bestCut returns the fewest clusters whose mean silhouette (Rousseeuw 1987) is near the best,
// which by itself splits too finely. A distance is top less the similarity.
// It tries up to 4√n, which keeps the time quadratic.
func (t Tree) bestCut(scores [][]float32, top float32) int {
	n := len(t.Leaves)
	most := min(n-1, int(4*math.Sqrt(float64(n))))
	if most < 2 {
		return 1
	}
	var groups []group
	for _, node := range t.cut(most) {
		g := group{node, t.appendLeaves(nil, node), make([]float32, n)}
		for _, member := range g.members {
			scores[member][member] = top
			linalg.AddScaled(g.sums, 1, scores[member])
		}
		groups = append(groups, g)
	}
	best, highest := 1, 0.0
	rivals, m := make([]rival, n), Merge{} // at first every rival is to be found
	for k := most; k >= 2; k-- {
		if s := silhouette(groups, rivals, m, top); s >= nearBest*highest && s > 0 {
			best, highest = k, max(highest, s)
		}
		// The two halves of a merge are neighbours in the dendrogram's order.
		m = t.Merges[n-k]
		a := slices.IndexFunc(groups, func(g group) bool { return g.node == m.A })
		linalg.AddScaled(groups[a].sums, 1, groups[a+1].sums)
		groups[a].node, groups[a].members = 2*n-k, append(groups[a].members, groups[a+1].members...)
		groups = slices.Delete(groups, a+1, a+2)
	}
	return best
}

// rival is the cluster, other than its own, that is nearest to a word on average.
type rival struct {
	node     int
	distance float32
}

// silhouette sums, over words, how much nearer each is to its own cluster than to its rival. A word alone adds 0.
// It finds again only the rivals that a merge ended, since a merged cluster is no nearer than its nearer half.
func silhouette(groups []group, rivals []rival, merged Merge, top float32) (sum float64) {
	for _, own := range groups {
		size := float32(len(own.members))
		for _, word := range own.members {
			r := &rivals[word]
			if r.node == merged.A || r.node == merged.B {
				r.distance = math.MaxFloat32
				for _, other := range groups {
					if distance := top - other.sums[word]/float32(len(other.members)); distance < r.distance && other.node != own.node {
						*r = rival{other.node, distance}
					}
				}
			}
			if within := (size*top - own.sums[word]) / (size - 1); size > 1 && max(within, r.distance) > 0 {
				sum += float64((r.distance - within) / max(within, r.distance))
			}
		}
	}
	return sum
}
