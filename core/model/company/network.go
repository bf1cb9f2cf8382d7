package company

import "math"

// MaxOrder is the length of the longest path. Nearly every word is within it of every other.
const MaxOrder = 3

const levelsPerDoubling = 4

// TScoreLevel rounds a positive t-score for a Table, to within a tenth of itself.
func TScoreLevel(t float64) int8 { return level(math.Log2(t) * levelsPerDoubling) }

// Paths are the ways through the co-occurrence network that end at the words
// around a slot. They are followed backwards once, so that a candidate costs
// only a pass over its own links. Paths are for one goroutine.
type Paths struct {
	model   *Model
	around  []Word
	tScores [1 << 8]float32 // by level
	tails   []tail          // the first is unused, so that 0 means none
	latest  []int32         // by word, the last tail that starts at it
	best    []arrival       // by word of the context
}

// tail is the best path of one length from a candidate's neighbour to one word of the context.
type tail struct {
	start   Word
	sum     float32 // Σ t/i, over the links after the candidate's own
	earlier int32   // another tail with the same start
	via     Word    // the word after start, on a path of three links
	goal    int32   // place in the context
	length  int32   // of the whole path, from the candidate
}

type arrival struct {
	tail, length int32
	sum          float32
}

// Paths finds the paths of up to order links, from 1 to MaxOrder, to the words around a slot.
func (m *Model) Paths(around []Word, order int) *Paths {
	p, _ := m.paths.Get().(*Paths)
	if p == nil {
		p = &Paths{model: m, latest: make([]int32, m.words.Len()), tails: make([]tail, 1)}
		for i := range p.tScores {
			p.tScores[i] = float32(math.Exp2(float64(int8(i)) / levelsPerDoubling))
		}
	}
	p.around, p.best = around, append(p.best[:0], make([]arrival, len(around))...)
	for goal, word := range around {
		p.add(tail{start: word, goal: int32(goal), length: 1})
		if order > 1 {
			p.extend(tail{via: word, goal: int32(goal), length: 2})
		}
		if order > 2 && word >= m.contents.StopWords {
			neighbours, levels := m.contents.Network.row(word)
			for i, via := range neighbours {
				p.extend(tail{via: via, goal: int32(goal), length: 3, sum: p.tScores[uint8(levels[i])] / 3})
			}
		}
	}
	return p
}

// extend adds each way to reach rest.via by a path's second link.
func (p *Paths) extend(rest tail) {
	if rest.via < p.model.contents.StopWords {
		return
	}
	neighbours, levels := p.model.contents.Network.row(rest.via)
	for i, start := range neighbours {
		if start < p.model.contents.StopWords {
			continue
		}
		t := rest
		t.start, t.sum = start, rest.sum+p.tScores[uint8(levels[i])]/2
		p.add(t)
	}
}

// add relies on the tails of one goal coming together, shortest first.
func (p *Paths) add(t tail) {
	t.earlier = p.latest[t.start]
	switch old := &p.tails[t.earlier]; {
	case t.earlier == 0 || old.goal != t.goal:
		p.latest[t.start], p.tails = int32(len(p.tails)), append(p.tails, t)
	case old.length == t.length && old.sum < t.sum:
		old.sum, old.via = t.sum, t.via
	}
}

// Release lets the model use the memory again. Do not use p afterwards.
func (p *Paths) Release() {
	for _, t := range p.tails[1:] {
		p.latest[t.start] = 0
	}
	p.tails = p.tails[:1]
	p.model.paths.Put(p)
}

// Significance is Σ sig(word, w) over the words w around the slot (Edmonds 1997). For the
// most significant of the shortest paths between two words, whose d links have the t-scores t_i,
//
//	sig = (t_1/1 + … + t_d/d) / d³
//
// A word is no evidence for itself. Stop words are linked to nearly everything, so a longer
// path may only start at one. The terms are appended to why, unless it is nil.
func (p *Paths) Significance(word Word, why *[]Term) (sum float64) {
	neighbours, levels := p.model.contents.Network.row(word)
	for i, neighbour := range neighbours {
		for at := p.latest[neighbour]; at != 0; at = p.tails[at].earlier {
			t := &p.tails[at]
			total, best := p.tScores[uint8(levels[i])]+t.sum, &p.best[t.goal]
			if best.tail == 0 || t.length < best.length || t.length == best.length && total > best.sum {
				*best = arrival{at, t.length, total}
			}
		}
	}
	for goal, best := range p.best {
		if best.tail == 0 || p.around[goal] == word {
			continue
		}
		significance := float64(best.sum) / float64(best.length*best.length*best.length)
		if sum += significance; why != nil {
			t := p.tails[best.tail]
			path := [MaxOrder]Word{t.start, t.via}
			path[t.length-1] = p.around[goal]
			*why = append(*why, p.model.term(significance, path[:t.length]...))
		}
	}
	clear(p.best)
	return sum
}
