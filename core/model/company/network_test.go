package company

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

const size = 8

// graph holds the t-score of each link, or 0.
type graph [size][size]float64

func (g *graph) model(stopWords Word) *Model {
	var lemmas []string
	network := Table{Starts: []uint32{0}}
	for word, row := range g {
		for other, t := range row {
			if t > 0 {
				network.Columns, network.Levels = append(network.Columns, Word(other)), append(network.Levels, TScoreLevel(t))
			}
		}
		lemmas, network.Starts = append(lemmas, strconv.Itoa(word)), append(network.Starts, uint32(len(network.Columns)))
	}
	return &Model{words: pack.NewStrings(lemmas), contents: Contents{Network: network, StopWords: stopWords}}
}

// best tries every way to go on from link i of a path of the given length. It is -Inf if there is none.
func (g *graph) best(from, to, stopWords Word, i, length int) float64 {
	best := math.Inf(-1)
	for next, t := range g[from] {
		switch {
		case t == 0, length > 1 && Word(next) < stopWords:
		case i < length:
			best = max(best, t/float64(i)+g.best(Word(next), to, stopWords, i+1, length))
		case Word(next) == to:
			best = t / float64(i)
		}
	}
	return best
}

func TestSignificanceIsThatOfTheBestShortestPaths(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		var g graph
		word := rapid.Map(rapid.IntRange(0, size-1), func(i int) Word { return Word(i) })
		for range rapid.IntRange(5, 14).Draw(t, "links") {
			if a, b := word.Draw(t, "a"), word.Draw(t, "b"); a != b {
				g[a][b] = math.Exp2(float64(rapid.IntRange(1, 5).Draw(t, "log t")))
				g[b][a] = g[a][b]
			}
		}
		stopWords := Word(rapid.IntRange(0, 2).Draw(t, "stop words"))
		m := g.model(stopWords)
		for order := MaxOrder; order > 0; order-- { // each reuses the memory of the last
			around := rapid.SliceOfDistinct(word, rapid.ID).Draw(t, "around")
			paths := m.Paths(around, order)
			for root := range Word(size) {
				want := 0.0
				for _, goal := range around {
					for length := 1; length <= order && goal != root; length++ {
						if sum := g.best(root, goal, stopWords, 1, length); sum > 0 {
							want += sum / math.Pow(float64(length), 3)
							break
						}
					}
				}
				var why []Term
				got, explained := paths.Significance(root, &why), 0.0
				for _, term := range why {
					explained += g.along(root, term.Path)
				}
				if math.Abs(got-want) > 1e-4 || !(math.Abs(explained-want) < 1e-4) {
					t.Fatalf("order %d from %d: got %g by %v, want %g", order, root, got, why, want)
				}
			}
			paths.Release()
		}
	})
}

// along is the significance of a path as an explanation gives it.
func (g *graph) along(from Word, path []string) (sum float64) {
	for i, name := range path {
		next, _ := strconv.Atoi(name)
		sum, from = sum+g[from][next]/float64(i+1), Word(next)
	}
	return sum / math.Pow(float64(len(path)), 3)
}
