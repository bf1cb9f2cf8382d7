package relax

import (
	"math"
	"testing"

	"github.com/motjuste/motjuste/internal/linalg"
)

func TestTwoWordsSettleAtTheLeastCost(t *testing.T) {
	const apart = 1.0 // radians
	first := [][]float32{{2, 0, 0}, {0, 0, 1}, {float32(math.Cos(apart)), float32(math.Sin(apart)), 0}}
	for _, link := range []Link{{Weight: 0.5}, {Weight: 3}, {Weight: 3, Repels: true}, {Weight: 3, Repels: true, Ceiling: 0.9}} {
		link.B = 2
		least, want := math.Inf(1), 0.0
		for angle := 0.0; angle < math.Pi; angle += 1e-3 {
			cost := 1 - math.Cos(angle)
			if link.Repels {
				cost = math.Pow(max(0, math.Cos(angle)-float64(link.Ceiling)), 2) / 2
			}
			if cost = cost*float64(link.Weight) + 2*(1-math.Cos((angle-apart)/2)); cost < least {
				least, want = cost, math.Cos(angle)
			}
		}
		moved, err := Vectors(t.Context(), []Link{link}, func(word int) []float32 { return first[word] })
		if err != nil || len(moved) != 2 || len(moved[0]) != 3 {
			t.Fatalf("got %v, %v", moved, err)
		}
		if got := float64(linalg.Dot(moved[0], moved[2])); math.Abs(got-want) > 0.02 {
			t.Errorf("%+v: the cosine is %g, want %g", link, got, want)
		}
	}
}
