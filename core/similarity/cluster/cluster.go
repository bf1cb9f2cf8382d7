// Package cluster sorts words into groups by agglomerative clustering, in time and memory
// that grow with the square of their number (the nearest-neighbour chain: Müllner 2011).
//
// It works on similarities, whatever their scale. When clusters a and b join, the similarity to
// another is that of the nearer (Single), of the further (Complete), their mean by size (Average),
// or follows the Lance-Williams formula for Ward's method, which for cosines joins the two clusters
// that least raise the variance of the unit vectors.
package cluster

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
)

// MaxWords is the most words that are sorted at once.
const MaxWords = 5000

// The linkages.
const (
	Ward     = "ward"
	Average  = "average"
	Complete = "complete"
	Single   = "single"
)

// Linkages lists the linkages.
func Linkages() []string { return []string{Ward, Average, Complete, Single} }

// Settings say how words are grouped.
type Settings struct {
	K       int    `json:"k"`       // clusters; 0 to choose by the silhouette
	Linkage string `json:"linkage"` // empty for the one that suits K
}

// Method is the linkage to use. Average sets outliers apart, which suits a free number of
// clusters but wastes a fixed one; Ward makes clusters of like size.
func (s Settings) Method() string {
	if s.K == 0 {
		return cmp.Or(s.Linkage, Average)
	}
	return cmp.Or(s.Linkage, Ward)
}

// Check says what is wrong with sorting so many words in this way.
func (s Settings) Check(words int) error {
	switch {
	case s.Linkage != "" && !slices.Contains(Linkages(), s.Linkage):
		return fmt.Errorf("there is no linkage %q; give one of %s", s.Linkage, strings.Join(Linkages(), ", "))
	case words < 2 || words > MaxWords:
		return fmt.Errorf("give from 2 to %d different words, not %d", MaxWords, words)
	case s.K < 0 || s.K > words:
		return fmt.Errorf("%d words cannot make %d clusters; ask for 1 to %d", words, s.K, words)
	}
	return nil
}

// Merge joins two nodes. The words are nodes 0 to n−1, and merge i is node n+i, as in SciPy.
type Merge struct {
	A     int     `json:"a"`
	B     int     `json:"b"`
	Level float32 `json:"level"` // the similarity of the two, by the linkage
	Size  int     `json:"size"`
}

// Tree is a dendrogram, cut into clusters.
type Tree struct {
	Clusters [][]string `json:"clusters"` // in the dendrogram's order
	Unknown  []string   `json:"unknown"`  // words that the strategy does not know, and so are left out
	Leaves   []string   `json:"leaves"`   // the other words, as given
	Merges   []Merge    `json:"merges"`   // most alike first
}

// Distinct keeps the first of each word, with its white space tidied.
func Distinct(words []string) (distinct []string) {
	seen := map[string]bool{}
	for _, word := range words {
		if word = strings.Join(strings.Fields(word), " "); !seen[word] {
			seen[word], distinct = true, append(distinct, word)
		}
	}
	return distinct
}

// Sort clusters distinct words. There are fewer clusters than asked for if fewer words are known.
func Sort(ctx context.Context, comparer sdk.Comparer, words []string, settings Settings) (Tree, error) {
	scores, err := grid.Scores(ctx, comparer, words, words)
	if err != nil {
		return empty(), err
	}
	return fromScores(ctx, words, scores, settings)
}

// fromScores is Sort for a square matrix, with NaN for unknown, which it overwrites.
func fromScores(ctx context.Context, words []string, scores [][]float32, settings Settings) (Tree, error) {
	t := empty()
	var known []int
	for i, row := range scores {
		if slices.ContainsFunc(row, func(s float32) bool { return !isNaN(s) }) {
			known, t.Leaves = append(known, i), append(t.Leaves, words[i])
		} else {
			t.Unknown = append(t.Unknown, words[i])
		}
	}
	if len(known) == 0 {
		return t, nil
	}
	scores, top := complete(scores, known)
	var err error
	if t.Merges, err = agglomerate(ctx, scores, settings.Method()); err != nil {
		return empty(), err
	}
	k := min(settings.K, len(known))
	if k == 0 {
		k = t.bestCut(scores, top)
	}
	for _, root := range t.cut(k) {
		var members []string
		for _, leaf := range t.appendLeaves(nil, root) {
			members = append(members, t.Leaves[leaf])
		}
		t.Clusters = append(t.Clusters, members)
	}
	return t, nil
}

// empty keeps null out of JSON.
func empty() Tree {
	return Tree{Clusters: [][]string{}, Unknown: []string{}, Leaves: []string{}, Merges: []Merge{}}
}

func isNaN(s float32) bool { return math.IsNaN(float64(s)) }

// boundless is a score that stands for infinity, as some measures give for equal concepts.
const boundless = 1e20

// complete keeps the known words, and makes their scores symmetric and finite: an unknown pair
// gets the lowest score. It also returns the highest, which stands for a distance of 0.
func complete(scores [][]float32, known []int) (kept [][]float32, top float32) {
	low, top := float32(boundless), float32(-boundless)
	for _, i := range known {
		row := scores[i][:len(known)]
		for at, j := range known {
			s := scores[i][j]
			if row[at] = s; s < low && s > -boundless {
				low = s
			}
			if s > top && s < boundless {
				top = s
			}
		}
		kept = append(kept, row)
	}
	if low > top {
		low, top = 0, 1
	}
	bounded := func(s float32) float32 {
		if s > top {
			return top
		} else if s > low {
			return s
		}
		return low
	}
	const tile = 64 // keeps the mirrored reads in the cache
	for from := 0; from < len(kept); from += tile {
		for i := from; i < len(kept); i++ {
			for j := from; j < min(from+tile, i); j++ {
				mean := (bounded(kept[i][j]) + bounded(kept[j][i])) / 2
				kept[i][j], kept[j][i] = mean, mean
			}
		}
	}
	return kept, top
}
