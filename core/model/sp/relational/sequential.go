package relational

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

const (
	keyHole = edit.Slot - 1 // in a pattern, the place of a key

	maxAligned = 256 // traces aligned with a question
	maxCrossed = 12  // readings so few that what each two share is tried too
)

func isHole(word uint32) bool { return word >= keyHole }

// reading is a question taken as a form with its keys.
type reading struct {
	*form
	keys []phrase
}

// resolve picks the reading of a question whose form is best borne out by its examples. Whether
// the question itself can then be answered plays no part: a worse form would give a guess.
func (m *Memory) resolve(q sentence) (best reading, ok bool) {
	for _, kept := range slices.Backward(m.sharedWords(q)) { // of equals, the one that keeps most wins
		pattern, keys := m.abstract(q, kept)
		if len(keys) == 0 || ok && float64(len(m.havingRarest(pattern))) < best.support {
			continue
		}
		if slices.ContainsFunc(keys, func(key phrase) bool { return len(m.mentioning(key)) == 0 && !key.isName() }) {
			continue
		}
		f := m.forms.get(pattern, func() *form { return m.newForm(pattern) })
		if f.support > 0 && f.accepts(keys) && (!ok || f.support >= best.support) {
			best, ok = reading{f, keys}, true
		}
	}
	return best, ok
}

// sharedWords lists the sets of a question's words that align with the same words of some trace, largest first.
func (m *Memory) sharedWords(q sentence) []uint64 {
	slot := slices.Index(q.words, edit.Slot)
	var needed, names uint64
	for i, kind := range q.shapes[:len(q.words)] {
		if kind == mark && (i == slot-1 || i == slot+1) {
			needed |= 1 << i
		} else if kind == capital && i > 0 {
			names |= 1 << i
		}
	}
	sets := map[uint64]bool{}
	var aligner edit.Aligner
	for _, trace := range m.retrieve(q, needed) {
		kept := alignedWords(&aligner, q.words, m.traces.Trace(int(trace)))
		sets[kept], sets[kept&^names] = true, true
	}
	if few := slices.Collect(maps.Keys(sets)); len(few) <= maxCrossed {
		for _, a := range few {
			for _, b := range few {
				sets[a&b] = true
			}
		}
	}
	maps.DeleteFunc(sets, func(kept uint64, _ bool) bool { return kept == 0 || kept&needed != needed })
	return slices.SortedFunc(maps.Keys(sets), largestFirst)
}

func largestFirst(a, b uint64) int {
	return cmp.Or(cmp.Compare(bits.OnesCount64(b), bits.OnesCount64(a)), cmp.Compare(a, b))
}

// retrieve gives the first and last trace for each set of the question's words that traces have. The
// likeliest traces would not do: they are those with the same rare keys, and seldom of the same form.
func (m *Memory) retrieve(q sentence, needed uint64) (traces []int32) {
	shared := make([]uint64, m.traces.Len())
	for i, word := range q.words {
		for _, trace := range m.having(word) {
			shared[trace] |= 1 << i
		}
	}
	ends := map[uint64][2]int32{}
	for trace, set := range shared {
		if set != 0 && set&needed == needed {
			pair, seen := ends[set]
			if pair[1] = int32(trace); !seen {
				pair[0] = pair[1]
			}
			ends[set] = pair
		}
	}
	for _, set := range slices.SortedFunc(maps.Keys(ends), largestFirst) {
		if pair := ends[set]; len(traces) < maxAligned {
			traces = append(traces, slices.Compact(pair[:])...)
		}
	}
	return traces
}

// alignedWords is the set of the question's words that the best alignment matches.
func alignedWords(aligner *edit.Aligner, question, trace []uint32) (kept uint64) {
	const match, change, gap = 100, 1, 0.5
	weights := aligner.Reset(len(question), len(trace), edit.Gaps{Delete: gap, Insert: gap, Open: gap})
	for i, a := range question {
		for j, b := range trace {
			if weights[i*len(trace)+j] = change; a == b {
				weights[i*len(trace)+j] = match
			}
		}
	}
	for _, step := range aligner.Best(1)[0].Steps {
		if step.Source != edit.Empty && step.Target != edit.Empty && question[step.Source] == trace[step.Target] {
			kept |= 1 << step.Source
		}
	}
	return kept
}

// abstract keeps some words of a question, and makes each run of the others a key.
func (m *Memory) abstract(q sentence, kept uint64) (pattern []uint32, keys []phrase) {
	stays := func(i int) bool { return kept>>i&1 == 1 || q.words[i] == edit.Slot }
	for i := 0; i < len(q.words); {
		if stays(i) {
			pattern, i = append(pattern, q.words[i]), i+1
			continue
		}
		from := i
		for i < len(q.words) && !stays(i) {
			i++
		}
		if at := q.trim(span{from, i}); at.from < at.to {
			pattern, keys = append(pattern, keyHole), append(keys, m.phrase(q, at))
		}
	}
	return pattern, keys
}
