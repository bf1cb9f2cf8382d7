package memory

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	leastFactor = 2  // a word that adds less to a trace's odds is passed over
	fewestCues  = 12 // and so is one that would not lift a trace onto the list even if it had so many like it
)

// A shortlist finds the traces worth aligning. For a trace t of n words, and a probe p, it estimates
//
//	odds(t, p) ≈ Z(n) Π_i (1 + Σ_j gain(t_i, p_j) chance(i, j | n)^¾)
//
// where Z is the odds of an unrelated trace, chance is the posterior with which such a trace's
// position i is aligned with j, and gain is how much likelier a match or a learned partner is
// than an unrelated word. With the power 1 this is exact for one related word; the lower
// power allows for several being shifted by one gap.
type shortlist struct {
	*Retriever
	probe []uint32
	skip  func(trace int) bool
	size  int

	cues    []cue
	ceiling float64 // ln of about the most that the cues can add to a trace

	traces    []uint32
	estimates []float64 // ln odds of each of traces
	bar       float64   // the estimate to beat
}

// A cue is a word that is related to some of the probe's.
type cue struct {
	places []uint32
	links  []link
}

type link struct {
	at   int // in the probe
	gain float64
}

// factor is what the cue multiplies a trace's odds by, given its chance of meeting each word of the probe.
func (c cue) factor(chances []float64) float64 {
	factor := 1.0
	for _, l := range c.links {
		factor += l.gain * chances[l.at]
	}
	return factor
}

// shortlist returns the size traces with the best estimates.
func (r *Retriever) shortlist(probe []uint32, q Query, size int) []uint32 {
	blank := generic.Map(probe, func(word uint32) float64 { return generic.If(word == edit.Slot, 1, 1-r.Edits.Match) })
	if !slices.Equal(blank, r.blank) {
		r.blank = blank
		clear(r.unrelated[:])
	}
	s := shortlist{Retriever: r, probe: probe, skip: q.Skip, size: size, bar: math.Inf(-1)}
	s.findCues()
	if q.Length > 0 {
		s.visit(q.Length)
	} else { // outwards from the probe's length, which raises the bar soonest
		longer, shorter := true, true
		for away, middle := 0, min(len(probe), MaxLength); longer || shorter; away++ {
			shorter = shorter && middle-away > 0 && s.visit(middle-away)
			longer = longer && middle+away < MaxLength && s.visit(middle+away+1)
		}
	}
	s.prune()
	return s.traces
}

func (s *shortlist) findCues() {
	numbers := map[uint32]int{}
	for at, word := range s.probe {
		if !s.Known(word) {
			continue
		}
		best := 0.0
		match := edit.Partner{Word: word, Odds: float32(s.Edits.Odds(word, word))}
		for _, related := range append(slices.Clip(s.Edits.Partners(word)), match) {
			number, ok := numbers[related.Word]
			if !ok {
				number, numbers[related.Word] = len(s.cues), len(s.cues)
				s.cues = append(s.cues, cue{places: s.placesOf(related.Word)})
			}
			gain := float64(related.Odds) / (1 - s.Edits.Match)
			s.cues[number].links, best = append(s.cues[number].links, link{at, gain}), max(best, gain)
		}
		s.ceiling += math.Log1p(best)
	}
}

// visit lists the traces of n tokens that beat the bar. It reports false if none could have.
func (s *shortlist) visit(n int) bool {
	traces := s.OfLength(n)
	if len(traces) == 0 {
		return true
	}
	if s.unrelated[n] == nil {
		s.unrelated[n] = s.alignUnrelated(n)
	}
	unrelated := s.unrelated[n].logOdds
	if unrelated+s.ceiling < s.bar {
		return false
	}
	if missing := len(traces) - len(s.factors); missing > 0 {
		s.factors = append(s.factors, slices.Repeat([]float64{1}, missing)...)
	}
	factors := s.factors[:len(traces)]
	s.multiply(factors, n, max(leastFactor, math.Exp((s.bar-unrelated)/fewestCues)))
	needed := math.Exp(s.bar - unrelated)
	for r, factor := range factors {
		factors[r] = 1
		if factor <= needed || s.skip != nil && s.skip(int(traces[r])) {
			continue
		}
		s.traces, s.estimates = append(s.traces, traces[r]), append(s.estimates, unrelated+math.Log(factor))
		if len(s.traces) == 2*s.size {
			s.prune()
			needed = math.Exp(s.bar - unrelated)
		}
	}
	return true
}

// unrelated is how a trace of n words, none of them a cue, aligns with the probe.
type unrelated struct {
	chances []float64 // chance(i, j | n)^¾
	best    []float64 // the greatest of those for each j
	logOdds float64   // ln Z(n)
}

func (r *Retriever) alignUnrelated(n int) *unrelated {
	for row := range slices.Chunk(r.aligner.Reset(n, len(r.blank), r.Edits.Gaps), len(r.blank)) {
		copy(row, r.blank)
	}
	posteriors, logOdds := r.aligner.Posteriors()
	u := &unrelated{generic.Map(posteriors, func(p float64) float64 { return math.Sqrt(p * math.Sqrt(p)) }), make([]float64, len(r.blank)), logOdds}
	for row := range slices.Chunk(u.chances, len(u.best)) {
		for j, chance := range row {
			u.best[j] = max(u.best[j], chance)
		}
	}
	return u
}

// multiply applies to the traces of n tokens each of their words' factors that reaches least.
func (s *shortlist) multiply(factors []float64, n int, least float64) {
	chances, best := s.unrelated[n].chances, s.unrelated[n].best
	start, count := s.firstPlace(n), uint32(len(factors))
	for _, c := range s.cues {
		if c.factor(best) < least {
			continue
		}
		from, _ := slices.BinarySearch(c.places, start)
		for places := c.places[from:]; len(places) > 0 && places[0] < start+uint32(n)*count; {
			i := (places[0] - start) / count
			column, factor := start+i*count, c.factor(chances[int(i)*len(best):])
			if factor < least {
				places = places[below(places, column+count):]
				continue
			}
			for ; len(places) > 0 && places[0]-column < count; places = places[1:] {
				factors[places[0]-column] *= factor
			}
		}
	}
}

// prune keeps the best of the list, and the first listed of equals.
func (s *shortlist) prune() {
	if len(s.traces) <= s.size {
		return
	}
	sorted := slices.Clone(s.estimates)
	slices.Sort(sorted)
	sorted = sorted[len(sorted)-s.size:]
	s.bar = sorted[0]
	kept, ties := 0, 1
	for ties < s.size && sorted[ties] == s.bar {
		ties++
	}
	for i, estimate := range s.estimates {
		if estimate == s.bar {
			ties--
		}
		if estimate > s.bar || estimate == s.bar && ties >= 0 {
			s.traces[kept], s.estimates[kept] = s.traces[i], estimate
			kept++
		}
	}
	s.traces, s.estimates = s.traces[:kept], s.estimates[:kept]
}
