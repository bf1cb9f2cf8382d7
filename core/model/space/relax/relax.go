// Package relax moves word vectors so that some pairs grow alike and others
// unlike, while each stays near where it began. It minimises, over unit vectors x,
//
//	Σ (1 − xᵢ·x⁰ᵢ) + Σ w (1 − xₐ·xᵦ) + Σ ½ w max(0, xₐ·xᵦ − ceiling)²
//
// The second sum, over links that attract, is retrofitting (Faruqui and others 2015).
// The third, over links that repel, is after counter-fitting (Mrkšić and others 2016).
package relax

import (
	"context"
	"math"

	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	rounds  = 15
	damping = 0.5 // all words move at once, so whole steps would overshoot
	lanes   = 8   // the kernels are vectorised for multiples of this length
)

// Link joins two words, by their places among the vectors.
type Link struct {
	A, B    int
	Weight  float32 // a word's tie to its own first vector weighs 1
	Repels  bool
	Ceiling float32 // the cosine below which it stops repelling
}

// Vectors returns the new unit vector of each word that has a link. It asks first for
// those words' vectors, which must not be zero. The number of cores does not affect the result.
func Vectors(ctx context.Context, links []Link, first func(word int) []float32) (map[int][]float32, error) {
	var g graph
	places := map[int]int{}
	place := func(word int) int {
		if _, seen := places[word]; !seen {
			places[word] = len(g.links)
			g.add(first(word))
		}
		return places[word]
	}
	for _, link := range links {
		link.A, link.B = place(link.A), place(link.B)
		g.links[link.A] = append(g.links[link.A], link)
		link.A, link.B = link.B, link.A
		g.links[link.A] = append(g.links[link.A], link)
	}
	now := g.first
	for range rounds {
		var err error
		if now, err = parallel.Times(ctx, len(now), func(i int) []float32 { return g.step(now, i) }); err != nil {
			return nil, err
		}
	}
	moved := make(map[int][]float32, len(places))
	for word, i := range places {
		moved[word] = now[i][:g.dimensions]
	}
	return moved, nil
}

// graph holds the linked words, each with the links of which it is A.
type graph struct {
	dimensions int
	first      [][]float32
	links      [][]Link
}

func (g *graph) add(vector []float32) {
	g.dimensions = len(vector)
	padded := make([]float32, (len(vector)+lanes-1)/lanes*lanes)
	copy(padded, vector)
	g.first, g.links = append(g.first, normalised(padded)), append(g.links, nil)
}

// step returns word i after one step of gradient descent along the sphere.
func (g *graph) step(now [][]float32, i int) []float32 {
	next := append([]float32(nil), g.first[i]...)
	stiffness := float32(1)
	for _, link := range g.links[i] {
		force := link.Weight
		if link.Repels {
			force *= min(0, link.Ceiling-linalg.Dot(now[i], now[link.B]))
		}
		if force != 0 {
			linalg.AddScaled(next, force, now[link.B])
			stiffness += link.Weight
		}
	}
	linalg.AddScaled(next, stiffness/damping-linalg.Dot(next, now[i]), now[i])
	return normalised(next)
}

func normalised(vector []float32) []float32 {
	shrink := float32(1 / math.Sqrt(float64(linalg.Dot(vector, vector))))
	for i := range vector {
		vector[i] *= shrink
	}
	return vector
}
