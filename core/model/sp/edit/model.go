package edit

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/internal/pack"
)

// Slot is the word of an empty slot. Any word may stand for it, at odds of 1.
const Slot = math.MaxUint32

// Model is the probability of editing one sentence into another. Words are numbers; those
// past the end of the counts are unknown, and match only themselves. A word a is substituted by b with
//
//	P(b|a) = Match [a = b] + learned(b|a) + rest(a) P(b)
//
// where P(b) is b's share of the corpus, from which inserted words are drawn too. Weights are
// odds against drawing the whole target by P(b), so unrelated sentences score near or below 1.
// A Model is safe for concurrent use.
type Model struct {
	Gaps  Gaps    // relative to a substitution
	Match float64 // the probability that a substitution keeps the word

	counts []uint32
	total  float64

	// What Train learns; empty before.
	rest     []float32 // for each word
	starts   []uint32  // where each target word's partners start, and the last's end
	partners []Partner // in the order of their words
}

// Partner is a word of a source that was learned to be substituted by some word of a target.
type Partner struct {
	Word uint32
	Odds float32 // learned(b|Word) / P(b)
}

// Untrained is the model that knows only how often each word occurs: it aligns by shared words. Counts may be nil.
func Untrained(counts []uint32) *Model {
	// The extra tokens keep a match worth something in a corpus of a few lines.
	m := &Model{Gaps: Gaps{Delete: 0.3, Insert: 0.3, Open: 0.2}, Match: 0.5, counts: counts, total: 100}
	for _, count := range counts {
		m.total += float64(count)
	}
	return m
}

// Put adds the model to a pack, as arrays named edit_*. The counts are the caller's to keep.
func (m *Model) Put(w *pack.Writer) {
	pack.Put(w, "edit_settings", []float64{m.Gaps.Delete, m.Gaps.Insert, m.Gaps.Open, m.Match, m.total})
	pack.Put(w, "edit_rest", m.rest)
	pack.Put(w, "edit_starts", m.starts)
	pack.Put(w, "edit_partners", m.partners)
}

// Get reads what Put added, in place, given the same counts. Faults are left in f.Err.
func Get(f *pack.File, counts []uint32) *Model {
	m := &Model{
		counts: counts, rest: pack.Get[float32](f, "edit_rest"),
		starts: pack.Get[uint32](f, "edit_starts"), partners: pack.Get[Partner](f, "edit_partners"),
	}
	s := pack.Get[float64](f, "edit_settings")
	if len(s) != 5 || len(m.rest) > 0 && (len(m.rest) != len(counts) || len(m.starts) != len(counts)+1) {
		f.Failf("its edit probabilities do not fit its words")
		return Untrained(counts)
	}
	m.Gaps, m.Match, m.total = Gaps{s[0], s[1], s[2]}, s[3], s[4]
	return m
}

// Background is P(word). An unknown word counts as seen once.
func (m *Model) Background(word uint32) float64 {
	if word < uint32(len(m.counts)) {
		return float64(max(1, m.counts[word])) / m.total
	}
	return 1 / m.total
}

// Partners lists the words that a word was learned to be substituted for. Do not change the list.
func (m *Model) Partners(target uint32) []Partner {
	if target >= uint32(len(m.rest)) {
		return nil
	}
	return m.partners[m.starts[target]:m.starts[target+1]]
}

// unrelated is rest(a): the odds of a word that has nothing to do with the source word.
func (m *Model) unrelated(source uint32) float64 {
	if source < uint32(len(m.rest)) {
		return float64(m.rest[source])
	}
	return 1 - m.Match
}

// Odds is P(target|source) / P(target), the weight of a substitution.
func (m *Model) Odds(source, target uint32) float64 {
	switch {
	case source == Slot || target == Slot:
		return 1
	case source == target:
		return m.unrelated(source) + m.Match/m.Background(target)
	}
	return m.unrelated(source) + m.learned(source, target)
}

func (m *Model) learned(source, target uint32) float64 {
	partners := m.Partners(target)
	at, ok := slices.BinarySearchFunc(partners, source, func(p Partner, word uint32) int { return int(p.Word) - int(word) })
	if !ok {
		return 0
	}
	return float64(partners[at].Odds)
}

// Align resets an aligner to a pair, and returns it. For many sources and one target, Target is faster.
func (m *Model) Align(a *Aligner, source, target []uint32) *Aligner {
	weights := a.Reset(len(source), len(target), m.Gaps)
	for i, word := range source {
		m.fill(weights[i*len(target):], word, target)
	}
	return a
}

func (m *Model) fill(row []float64, source uint32, target []uint32) {
	for j, word := range target {
		row[j] = m.Odds(source, word)
	}
}
