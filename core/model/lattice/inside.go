package lattice

import (
	"math"

	"github.com/motjuste/motjuste/core/model/ngram"
)

// The first pass finds, for each part and each state that it is entered in, the
// best score of every state that it can be left in. Such a set of exits is kept
// with its best score at 0, and once only: an n-gram model soon forgets, so most
// entries to a part share one set, and whatever follows is worked out once for it.

// score is in fixed point, so that sums do not depend on their order and ties are exact.
type score int64

const (
	scoreUnit        = 1 << 24
	impossible score = math.MinInt64 / 4
	maxTerm          = 1e4 // the most that one cost or weighted probability counts for
)

func fixed(x float64) score { return score(max(-maxTerm, min(x, maxTerm)) * scoreUnit) }

// exits names a set of states with scores: if positive, that one state; if negative, sets[^exits].
type exits int32

const noExit exits = 0

// state is all that a path's future depends on.
type state struct {
	history ngram.State
	demand  sound
}

// outcome is a set of exits with an amount added to each score.
type outcome struct {
	score score
	exits exits
}

// gathered is the best score of a state in the merge that is under way.
type gathered struct {
	score score
	merge int32
}

func (s *search) stateNumber(st state) exits {
	number, ok := s.numbers[st]
	if !ok {
		number = exits(len(s.states))
		s.numbers[st] = number
		s.states, s.gathered = append(s.states, st), append(s.gathered, gathered{})
	}
	return number
}

// members lists the states of a set that has several.
func (s *search) members(set exits) []outcome { return s.elements[s.sets[^set]:s.sets[^set+1]] }

// countEntrances finds the parts that may be entered twice in the same state, whose
// outcomes alone are worth keeping: those that are shared, or that follow another.
func (s *search) countEntrances() {
	s.entrances = zeroed(s.entrances, int(Empty)+1+len(s.nodes))
	for _, n := range s.nodes {
		if n.kind == sequence {
			s.entrances[n.a]++
			s.entrances[n.b] += 2
		}
	}
	for _, option := range s.options {
		s.entrances[option]++
	}
}

// through returns the ways out of p for the ways in.
func (s *search) through(p Part, in exits) outcome {
	if in == noExit || p == Empty {
		return outcome{0, in}
	}
	n := s.node(p)
	if in > 0 && n.kind == leaf {
		return s.say(n.a, in)
	}
	key, kept := pair(p, in), s.entrances[p] > 1
	if kept {
		if known := s.outcomes.find(key); known.key != 0 {
			return known.value
		}
	}
	if s.spent() {
		return outcome{}
	}
	var out outcome
	switch base := len(s.pending); {
	case in < 0:
		for _, member := range s.members(in) {
			s.offer(base, member.score, s.through(p, member.exits))
		}
		out = s.merge(base)
	case n.kind == sequence:
		first := s.through(Part(n.a), in)
		out = s.through(Part(n.b), first.exits)
		out.score += first.score
	default:
		for _, option := range s.options[n.a:n.b] {
			s.offer(base, 0, s.through(option, in))
		}
		out = s.merge(base)
	}
	if kept {
		s.outcomes.put(key, out)
	}
	return out
}

// say returns the outcome of words[i] in one state.
func (s *search) say(i int32, in exits) outcome {
	w, spelled := &s.words[i], s.spelling(i)
	out := outcome{-fixed(w.Cost), in}
	if len(spelled.tokens) == 0 {
		return out
	}
	demand := s.states[in].demand
	if spelled.opens != silent {
		if demand != silent && demand != spelled.opens {
			return outcome{}
		}
		demand = w.demand
	}
	last := len(spelled.tokens) - 1
	for _, t := range spelled.tokens[:last] {
		step := s.step(out.exits, t.word, silent)
		out = outcome{out.score + step.score + s.reward, step.exits}
	}
	step := s.step(out.exits, spelled.tokens[last].word, demand)
	return outcome{out.score + step.score + s.reward, step.exits}
}

// step asks the model, once for each question.
func (s *search) step(in exits, w ngram.Word, demand sound) outcome {
	key := pair(in<<2|exits(demand), w)
	if known := s.steps.find(key); known.key != 0 {
		return known.value
	}
	history, step := s.Model.Next(s.states[in].history, w)
	out := outcome{fixed(s.Weight * float64(step.Log10)), s.stateNumber(state{history, demand})}
	s.steps.put(key, out)
	return out
}

// offer adds an outcome to those pending from base on.
func (s *search) offer(base int, before score, o outcome) {
	s.work++
	if o.exits == noExit {
		return
	}
	o.score += before
	if last := len(s.pending) - 1; last >= base && s.pending[last].exits == o.exits {
		s.pending[last].score = max(s.pending[last].score, o.score)
		return
	}
	s.pending = append(s.pending, o)
}

// merge replaces the outcomes pending from base on by the best of them for each state.
func (s *search) merge(base int) outcome {
	offers := s.pending[base:]
	s.pending = s.pending[:base]
	switch len(offers) {
	case 0:
		return outcome{}
	case 1:
		return offers[0]
	}
	s.merges++
	start, best := len(s.elements), impossible
	for _, o := range offers {
		best = max(best, o.score)
		if o.exits > 0 {
			s.gather(o.exits, o.score)
			continue
		}
		members := s.members(o.exits)
		s.work += len(members) / 8
		for _, member := range members {
			s.gather(member.exits, o.score+member.score)
		}
	}
	return outcome{best, s.intern(start, best)}
}

func (s *search) gather(st exits, value score) {
	if g := &s.gathered[st]; g.merge == s.merges {
		g.score = max(g.score, value)
	} else {
		*g = gathered{value, s.merges}
		s.elements = append(s.elements, outcome{exits: st})
	}
}

// intern names the set of the states gathered in elements from start on.
func (s *search) intern(start int, best score) exits {
	members := s.elements[start:]
	if len(members) == 1 {
		s.elements = s.elements[:start]
		return members[0].exits
	}
	var hash uint64
	for i := range members {
		m := &members[i]
		m.score = s.gathered[m.exits].score - best
		hash += mix(uint64(m.exits), uint64(m.score))
	}
	for hash |= 1; ; hash += 2 {
		known := s.setNumbers.find(hash)
		if known.key == 0 {
			break
		}
		if other := s.members(known.value); len(other) == len(members) && s.areGathered(other, best) {
			s.elements = s.elements[:start]
			return known.value
		}
	}
	set := ^exits(len(s.sets) - 1)
	s.sets = append(s.sets, int32(len(s.elements)))
	s.setNumbers.put(hash, set)
	return set
}

func (s *search) areGathered(members []outcome, best score) bool {
	for _, m := range members {
		if s.gathered[m.exits] != (gathered{m.score + best, s.merges}) {
			return false
		}
	}
	return true
}
