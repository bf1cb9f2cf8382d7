package cluster

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAMapRecoversAPlaneOnAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var x, y [40]float64
	for i := range x {
		x[i], y[i] = random.Float64(), random.Float64()
	}
	var first []Point
	for _, scale := range []func(float64) float64{func(d float64) float64 { return -d }, func(d float64) float64 { return 50 * math.Exp(-9*d) }} {
		words, scores := matrix(len(x), func(i, j int) float32 { return float32(scale(math.Hypot(x[i]-x[j], y[i]-y[j]))) })
		m, err := project(t.Context(), words, scores)
		if err != nil || *m.Fit < 0.98 {
			t.Fatal(err, *m.Fit)
		}
		if first != nil && !slices.EqualFunc(first, m.Points, func(a, b Point) bool { return a.X == b.X && a.Y == b.Y }) {
			t.Error("the scale moved the points")
		}
		first = m.Points
	}
}

func TestAnyScoresGiveAMap(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		score := rapid.SampledFrom([]float32{0, 0, 1, -3, 0.5, float32(math.NaN()), float32(math.Inf(1))})
		words, scores := matrix(rapid.IntRange(1, 8).Draw(r, "n"), func(int, int) float32 { return score.Draw(r, "score") })
		m, err := project(t.Context(), words, scores)
		if err != nil || len(m.Points)+len(m.Unknown) != len(words) || m.Fit != nil && !(math.Abs(*m.Fit) <= 1+tiny) {
			r.Fatal(err, m)
		}
		for _, p := range m.Points {
			if !(p.X >= 0 && p.X <= 1 && p.Y >= 0 && p.Y <= 1) || p.Group < 1 {
				r.Fatal(p)
			}
		}
	})
}
