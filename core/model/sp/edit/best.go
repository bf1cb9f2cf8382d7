package edit

import (
	"container/heap"
	"math"
	"slices"
)

// Empty is the place of the empty word.
const Empty = -1

// Step aligns a place in the source with one in the target. A deletion's Target is Empty, and an insertion's Source.
type Step struct {
	Source, Target int
}

// Alignment is one way to edit the source into the target.
type Alignment struct {
	Steps       []Step
	LogWeight   float64
	Probability float64 // its share of the weight of all alignments
}

// Best returns the k heaviest alignments, heaviest first, or all that have any weight if those are fewer.
func (a *Aligner) Best(k int) []Alignment {
	logSum := a.LogSum()
	s := search{a, math.Log(a.gaps.Delete), math.Log(a.gaps.Insert), math.Log(a.gaps.Open), sized(&a.after, 2*(a.n+1)*(a.m+1))}
	s.fill()
	// Each alignment follows an earlier one for a while, turns off, and ends in the best way from there.
	var found []Alignment
	queue := &turns{{logWeight: s.best[0]}}
	for len(found) < k && queue.Len() > 0 && !math.IsInf(logSum, -1) {
		t := heap.Pop(queue).(turn)
		steps, at := slices.Clone(t.shared), t.move.to
		if len(found) > 0 {
			steps = append(steps, t.move.step)
		}
		steps = slices.Grow(steps, a.n-at.i+a.m-at.j)
		for at.i < a.n || at.j < a.m {
			moves, best := s.moves(at)
			for i, other := range moves {
				if len(found)+1 < k && i != best && !math.IsInf(other.rest, -1) {
					heap.Push(queue, turn{steps, other, t.logWeight - (moves[best].rest - other.rest)})
				}
			}
			steps, at = append(steps, moves[best].step), moves[best].to
		}
		found = append(found, Alignment{steps, t.logWeight, min(1, math.Exp(t.logWeight-logSum))})
	}
	return found
}

// state is how much of each sequence is aligned, with inGap 1 after a deletion or insertion.
type state struct{ i, j, inGap int }

type move struct {
	step Step
	to   state
	rest float64 // ln weight of the step and of the best way on from it
}

type search struct {
	*Aligner
	del, ins, opening float64
	best              []float64 // ln weight of the best way from each state to the end; two for each cell
}

// fill finds the best of each state's moves, without listing them.
func (s *search) fill() {
	width, none := 2*(s.m+1), math.Inf(-1)
	for i := s.n; i >= 0; i-- {
		for j := s.m; j >= 0; j-- {
			at, substituted, deleted, inserted := i*width+2*j, none, none, none
			switch {
			case i == s.n && j == s.m:
				substituted = 0
			case i < s.n && j < s.m && s.best[at+width+2] > none:
				substituted = math.Log(s.weights[i*s.m+j]) + s.best[at+width+2]
			}
			if i < s.n {
				deleted = s.best[at+width+1]
			}
			if j < s.m {
				inserted = s.best[at+3]
			}
			s.best[at] = max(substituted, s.opening+s.del+deleted, s.opening+s.ins+inserted)
			s.best[at+1] = max(substituted, s.del+deleted, s.ins+inserted)
		}
	}
}

// moves lists the substitution, deletion and insertion from a state, and says which is best.
func (s *search) moves(at state) (moves [3]move, best int) {
	to := func(step Step, next state, logWeight float64) move {
		return move{step, next, logWeight + s.best[2*(next.i*(s.m+1)+next.j)+next.inGap]}
	}
	none, opening := move{rest: math.Inf(-1)}, s.opening*float64(1-at.inGap)
	moves = [3]move{none, none, none}
	if at.i < s.n && at.j < s.m {
		moves[0] = to(Step{at.i, at.j}, state{at.i + 1, at.j + 1, 0}, math.Log(s.weights[at.i*s.m+at.j]))
	}
	if at.i < s.n {
		moves[1] = to(Step{at.i, Empty}, state{at.i + 1, at.j, 1}, opening+s.del)
	}
	if at.j < s.m {
		moves[2] = to(Step{Empty, at.j}, state{at.i, at.j + 1, 1}, opening+s.ins)
	}
	for i := range moves {
		if moves[i].rest > moves[best].rest {
			best = i
		}
	}
	return moves, best
}

type turn struct {
	shared    []Step
	move      move
	logWeight float64
}

// turns is a heap, heaviest first.
type turns []turn

func (t turns) Len() int           { return len(t) }
func (t turns) Less(i, j int) bool { return t[i].logWeight > t[j].logWeight }
func (t turns) Swap(i, j int)      { t[i], t[j] = t[j], t[i] }
func (t *turns) Push(x any)        { *t = append(*t, x.(turn)) }

func (t *turns) Pop() any {
	last := (*t)[len(*t)-1]
	*t = (*t)[:len(*t)-1]
	return last
}
