package lattice

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/ngram"
)

// The second pass is an A* search from left to right. The first pass tells it
// exactly how well each beginning can end, so it walks only the paths that it
// returns. Beginnings with the same tokens and the same parts to come are merged.

// stack names a list of parts that are still to be said; 0 is the empty list.
type stack int32

type frame struct {
	part Part
	rest stack
}

// item is the beginning of a sentence, up to an option that it takes.
type item struct {
	part   Part
	rest   stack
	state  exits
	parent int32
	score  score
	tokens uint64 // a hash of those said
}

// waiting is an item with the best score that it can end with.
type waiting struct {
	bound score
	item  int32
}

// before puts the newest first among equals, so that a tie is followed to its end.
func (w waiting) before(other waiting) bool {
	return w.bound > other.bound || w.bound == other.bound && w.item > other.item
}

type agenda struct {
	items   []item
	queue   []waiting // a heap; container/heap would allocate for each entry
	frames  []frame
	stacks  table[stack]
	futures table[score] // by stack and way in
	seen    table[struct{}]
	path    []int32
}

func (a *agenda) reset() {
	a.items, a.queue, a.frames = a.items[:0], a.queue[:0], zeroed(a.frames, 1)
	a.stacks.reset()
	a.futures.reset()
	a.seen.reset()
}

func (s *search) enumerate(root Part, start exits, n int) []Sentence {
	var found []Sentence
	s.consider(item{part: root, state: start})
	for len(found) < n && len(s.queue) > 0 && !s.spent() {
		if at := s.pop(); s.advance(at) {
			found = append(found, s.sentence(root, at))
		}
	}
	return found
}

// advance takes an item to its next choice, or to the end. It reports whether that makes a new sentence.
func (s *search) advance(at int32) bool {
	it := s.items[at]
	for !s.spent() {
		s.work += 8
		if it.part == Empty {
			if it.rest == 0 {
				return s.isNew(it.tokens)
			}
			it.part, it.rest = s.frames[it.rest].part, s.frames[it.rest].rest
		}
		switch n := s.node(it.part); n.kind {
		case leaf:
			said := s.say(n.a, it.state)
			it.part, it.state, it.score = Empty, said.exits, it.score+said.score
			for _, t := range s.spelling(n.a).tokens {
				it.tokens = mix(it.tokens, t.hash)
			}
		case sequence:
			it.part, it.rest = Part(n.a), s.push(Part(n.b), it.rest)
		case choice:
			if s.isNew(mix(mix(it.tokens, uint64(it.state)), pair(it.part, it.rest))) {
				for _, option := range slices.Backward(s.options[n.a:n.b]) {
					it.part, it.parent = option, at
					s.consider(it)
				}
			}
			return false
		}
	}
	return false
}

func (a *agenda) isNew(hash uint64) bool {
	if a.seen.find(hash|1).key != 0 {
		return false
	}
	a.seen.put(hash|1, struct{}{})
	return true
}

func (a *agenda) push(p Part, rest stack) stack {
	key := pair(p, rest)
	if known := a.stacks.find(key); known.key != 0 {
		return known.value
	}
	a.frames = append(a.frames, frame{p, rest})
	a.stacks.put(key, stack(len(a.frames)-1))
	return stack(len(a.frames) - 1)
}

// future is the best score of saying the parts of a stack and ending the sentence.
func (s *search) future(rest stack, in outcome) score {
	if in.exits == noExit {
		return impossible
	}
	key := pair(rest, in.exits)
	if known := s.futures.find(key); known.key != 0 {
		return in.score + known.value
	}
	best := impossible
	switch top := s.frames[rest]; {
	case rest != 0:
		best = s.future(top.rest, s.through(top.part, in.exits))
	case in.exits > 0:
		best = s.ending(in.exits)
	default:
		for _, member := range s.members(in.exits) {
			best = max(best, member.score+s.ending(member.exits))
		}
	}
	s.futures.put(key, best)
	return in.score + best
}

// ending is the score of the end marker. An article with no word after it is "a".
func (s *search) ending(in exits) score {
	if s.states[in].demand == vowel {
		return impossible
	}
	return s.step(in, ngram.End, silent).score
}

// consider queues an item, if it can end.
func (s *search) consider(it item) {
	bound := it.score + s.future(it.rest, s.through(it.part, it.state))
	if bound < impossible/2 {
		return
	}
	w := waiting{bound, int32(len(s.items))}
	s.items, s.queue = append(s.items, it), append(s.queue, w)
	i := len(s.queue) - 1
	for ; i > 0 && w.before(s.queue[(i-1)/2]); i = (i - 1) / 2 {
		s.queue[i] = s.queue[(i-1)/2]
	}
	s.queue[i] = w
}

func (a *agenda) pop() int32 {
	size := len(a.queue) - 1
	top, last, i := a.queue[0], a.queue[size], 0
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && a.queue[child+1].before(a.queue[child]) {
			child++
		}
		if last.before(a.queue[child]) {
			break
		}
		a.queue[i] = a.queue[child]
	}
	a.queue[i] = last
	a.queue = a.queue[:size]
	return top.item
}
