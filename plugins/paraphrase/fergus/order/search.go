package order

import (
	"math"
	"slices"
)

// Penalties that put an order behind all others, yet leave one when the demands conflict.
const (
	barPenalty    = 1e3
	forbidPenalty = 1e6
)

// Scores holds a Pair for each ordered pair of a group's items.
type Scores struct {
	group *Group
	side  int
	pairs []Pair
}

// NewScores returns zeros for a group.
func NewScores(g *Group) Scores {
	return Scores{g, len(g.items), make([]Pair, len(g.items)*len(g.items))}
}

// At is the pair for item a before item b.
func (s Scores) At(a, b int) *Pair { return &s.pairs[a*s.side+b] }

// Terms calls visit with each output that counts toward the score of an order.
func (s Scores) Terms(items []int, visit func(value *float32)) {
	ends := s.side - 1
	previous, touches := ends, TouchesLeft
	for i, a := range items {
		visit(&s.At(previous, a)[touches])
		for _, b := range items[i+1:] {
			visit(&s.At(a, b)[Precedes])
		}
		if previous = a; a == 0 {
			touches = TouchesRight
		}
	}
	visit(&s.At(previous, ends)[touches])
}

// Order is one arrangement of a group's items.
type Order struct {
	Items []int
	Score float64 // a log probability, up to a constant for the group
}

// partial is the start of an order: an item after the partial at from in the step before.
type partial struct {
	score               float64
	from, item, touches int
}

// Best returns up to width orders, best first, none further than margin behind.
// If mayPrecede is not nil, it says which nodes may come before which.
func (s Scores) Best(width int, margin float64, mayPrecede func(a, b int) bool) []Order {
	n := s.side - 1
	regret := s.regrets(mayPrecede)
	due := s.dues(regret)
	// For each partial, what each item would lose by preceding all that are still unplaced; positive once placed.
	space := make([]float64, 2*width*n)
	ahead, next := space[:width*n], space[width*n:]
	for i, lost := range regret {
		ahead[i/n] += lost
	}
	const placed = 1e30
	partials := make([]partial, 1, 1+n*width)
	partials[0] = partial{item: n, touches: TouchesLeft}
	start := 0
	for step := range n {
		end := len(partials)
		for from := start; from < end; from++ {
			p := partials[from]
			for item, lost := range ahead[(from-start)*n:][:n] {
				if lost > placed/2 {
					continue
				}
				longer := partial{p.score + lost + float64(s.At(p.item, item)[p.touches]) - due[item], from, item, p.touches}
				if item == 0 {
					longer.touches = TouchesRight
				}
				if step == n-1 {
					longer.score += float64(s.At(item, n)[TouchesRight])
				}
				partials = admit(partials, end, width, longer)
			}
		}
		for i, p := range partials[end:] {
			for item := range n {
				next[i*n+item] = ahead[(p.from-start)*n+item] - regret[item*n+p.item]
			}
			next[i*n+p.item] = placed
		}
		start, ahead, next = end, next, ahead
	}
	var orders []Order
	for _, p := range partials[start:] {
		if p.score < partials[start].score-margin {
			break
		}
		o := Order{make([]int, n), p.score}
		for i := n - 1; i >= 0; i-- {
			o.Items[i], p = p.item, partials[p.from]
		}
		orders = append(orders, o)
	}
	return orders
}

// regrets gives for each pair what that order of it loses against the better one, so that
// partial orders which have decided different pairs can be compared.
func (s Scores) regrets(mayPrecede func(a, b int) bool) []float64 {
	n := s.side - 1
	regret := make([]float64, n*n)
	for a := range n {
		for b := range n {
			switch {
			case a == b:
			case mayPrecede != nil && !mayPrecede(s.group.Nodes[a], s.group.Nodes[b]):
				regret[a*n+b] = -forbidPenalty
			case s.group.barred(a, b):
				regret[a*n+b] = -barPenalty
			default:
				regret[a*n+b] = float64(s.At(a, b)[Precedes])
			}
		}
	}
	for a := range n {
		for b := range a {
			better := max(regret[a*n+b], regret[b*n+a])
			regret[a*n+b] -= better
			regret[b*n+a] -= better
		}
	}
	return regret
}

// dues gives for each item the most that it can expect from the one before it. Charging that when
// the item is placed changes no ranking of whole orders, and stops the beam from spending the best joints first.
func (s Scores) dues(regret []float64) []float64 {
	n := s.side - 1
	joint := func(a, b int) float64 {
		p := s.At(a, b)
		left, right := float64(p[TouchesLeft]), float64(p[TouchesRight])
		switch {
		case a == n || b == 0:
			right = math.Inf(-1)
		case a == 0 || b == n:
			left = math.Inf(-1)
		}
		for _, item := range [2]int{a, b} {
			if item < n {
				left, right = left+regret[item*n]/2, right+regret[item]/2
			}
		}
		if a < n && b < n {
			return max(left, right) + regret[a*n+b]
		}
		return max(left, right)
	}
	due := make([]float64, n)
	for b := range n {
		due[b] = math.Inf(-1)
		for a := range s.side {
			if a != b {
				due[b] = max(due[b], joint(a, b))
			}
		}
		due[b] = max(due[b], -barPenalty/10)
	}
	return due
}

// admit keeps partials[start:] sorted and no longer than width.
func admit(partials []partial, start, width int, p partial) []partial {
	if len(partials)-start == width {
		if p.score <= partials[len(partials)-1].score {
			return partials
		}
		partials = partials[:len(partials)-1]
	}
	at := len(partials)
	for at > start && partials[at-1].score < p.score {
		at--
	}
	return slices.Insert(partials, at, p)
}
