package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/parse/internal/model"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

// randomHeads may cross.
func randomHeads(random *rand.Rand, n int) []int {
	heads, order := make([]int, n), random.Perm(n)
	for i, token := range order[1:] {
		heads[token] = order[random.IntN(i+1)] + 1
	}
	return heads
}

func TestLiftingMovesOnlyTheCrossingArc(t *testing.T) {
	// A letter came about rent
	if got, want := projective([]int{2, 3, 0, 5, 2}), []int{1, 2, 5, 4, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDerivationsBuildTheirTrees(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 20).Draw(t, "words")
		want := projective(randomHeads(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), n))
		got, sentence := make([]int, n), model.Sentence{Len: n}
		for _, d := range derive(want) {
			switch {
			case !sentence.Allows(d.focus, d.move):
				t.Fatalf("%v is not allowed on the way to %v", d, want)
			case d.move == model.Left:
				got[d.focus.S0] = d.focus.B0
			case d.move == model.Right:
				got[d.focus.S0] = d.focus.S1
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSlopesMatchTheChangeInTheLoss(t *testing.T) {
	random, data := rand.New(rand.NewPCG(1, 0)), treebank{lemmas: pack.NewStrings(nil)}
	for _, n := range []int{1, 7, 4} {
		tokens, gold := make([]text.Token, n), text.Parse{Heads: randomHeads(random, n)}
		for i := range tokens {
			name := string(rune('a' + random.IntN(3)))
			tokens[i], gold.Relations = text.Token{Text: name, UPOS: name, XPOS: name}, append(gold.Relations, name)
		}
		data.trees = append(data.trees, tree{tokens: tokens, predicted: tokens, gold: gold})
	}
	l, err := data.newLearner(1)
	if err != nil {
		t.Fatal(err)
	}
	var batch []*example
	for _, tree := range slices.Repeat(data.trees, shards) {
		batch = append(batch, newExample(l.model, tree))
	}
	l.deal(batch)
	for shard := range shards {
		l.transpose(shard)
	}
	s := l.shards[0]
	loss := func() float64 {
		s.random, s.slopes = rand.New(rand.NewPCG(2, 0)), model.NewNetwork(make([]float32, model.Size))
		return s.run()
	}
	loss()
	l.collect(s)

	parts := func(n *model.Network, embeddings linalg.Rows) [][]float32 {
		all := [][]float32{embeddings.Data, n.Project.Weights.Data, n.Project.Bias, n.Absent, n.Distances.Data, n.Moves.Data, n.Labels.Weights.Data, n.Labels.Bias}
		for _, layer := range n.Layers {
			all = append(all, layer.Input.Weights.Data, layer.Input.Bias, layer.Recurrent[0].Data, layer.Recurrent[1].Data)
		}
		return all
	}
	allWeights := parts(l.model.Network, l.model.Embeddings)
	for i, slopes := range parts(s.slopes, l.embeddingSlopes) {
		const step = 0.001
		weights, direction := allWeights[i], make([]float32, len(slopes))
		length := math.Sqrt(float64(linalg.Dot(slopes, slopes)))
		// Along the slopes, which shows one too large, and also at random, which shows one left out.
		for j, slope := range slopes {
			direction[j] = slope/float32(length) + float32(random.NormFloat64()/2)
		}
		linalg.AddScaled(weights, step, direction)
		above := loss()
		linalg.AddScaled(weights, -2*step, direction)
		below := loss()
		linalg.AddScaled(weights, step, direction)
		if got, want := float64(linalg.Dot(slopes, direction)), (above-below)/(2*step); !(math.Abs(got-want) < 0.01*length) {
			t.Errorf("part %d: the slope is %v, and the loss changes by %v", i, got, want)
		}
	}
}
