package sp

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

// block is a run of words that both texts have.
type block struct {
	at     [2]int // where it starts in each
	length int
}

// chunk is a block, or all the words between two blocks.
type chunk struct {
	from, to int
	block    int // its number, or unshared
}

const (
	unshared   = -1
	leastBlock = 0.4 // of the sum of its words' weights and their posteriors
)

// blocks covers two texts with the runs that they share, the longest first (Wise 1993), and
// of equals the likeliest to be aligned. A common word alone is a block only if it is
// aligned, or stands between blocks in both texts, as "to" does when two rare words change sides.
func (c *comparer) blocks(aligner *edit.Aligner, a, b side) (blocks []block) {
	posteriors, _ := c.memory.Edits.Align(aligner, a.Words, b.Words).Posteriors()
	m := len(b.Words)
	free := make([]bool, len(posteriors))
	var cells [][2]int
	for i := range a.Words {
		for j := range b.Words {
			// Forms of a word stand for each other only if they must: "Serbia" and "Serbian" can change places too.
			if a.Words[i] == b.Words[j] || sameStem(a.folded[i], b.folded[j]) && !slices.Contains(b.Words, a.Words[i]) && !slices.Contains(a.Words, b.Words[j]) {
				cells, free[i*m+j] = append(cells, [2]int{i, j}), true
			}
		}
	}
	for {
		best, bestWorth := block{}, 0.0
		for _, cell := range cells {
			i, j := cell[0], cell[1]
			if i > 0 && j > 0 && free[(i-1)*m+j-1] {
				continue
			}
			run, worth, weight := block{at: cell}, 0.0, 0.0
			for ; i < len(a.Words) && j < m && free[i*m+j]; i, j = i+1, j+1 {
				run.length, worth, weight = run.length+1, worth+1+posteriors[i*m+j], weight+a.weights[i]
			}
			if worth > bestWorth && (worth-float64(run.length)+weight > leastBlock || run.between(blocks)) {
				best, bestWorth = run, worth
			}
		}
		if best.length == 0 {
			return blocks
		}
		blocks = append(blocks, best)
		cells = slices.DeleteFunc(cells, func(cell [2]int) bool {
			taken := best.covers(0, cell[0]) || best.covers(1, cell[1])
			free[cell[0]*m+cell[1]] = !taken
			return taken
		})
	}
}

func (b block) covers(text, place int) bool {
	return place >= b.at[text] && place < b.at[text]+b.length
}

func covered(blocks []block, text, place int) bool {
	return slices.ContainsFunc(blocks, func(b block) bool { return b.covers(text, place) })
}

func (b block) between(blocks []block) bool {
	for text, at := range b.at {
		if !covered(blocks, text, at-1) || !covered(blocks, text, at+b.length) {
			return false
		}
	}
	return true
}

// chunks cuts one of the texts at the edges of the blocks, and says which chunk each block is.
func chunks(blocks []block, text, length int) (all []chunk, places []int) {
	owners := slices.Repeat([]int{unshared}, length)
	for number, b := range blocks {
		for i := range b.length {
			owners[b.at[text]+i] = number
		}
	}
	places = make([]int, len(blocks))
	for i, owner := range owners {
		if i == 0 || owner != owners[i-1] {
			all = append(all, chunk{from: i, block: owner})
		}
		if all[len(all)-1].to = i + 1; owner != unshared {
			places[owner] = len(all) - 1
		}
	}
	return all, places
}
