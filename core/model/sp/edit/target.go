package edit

import "slices"

// Target aligns many sources with one target. It is not safe for concurrent use.
type Target struct {
	model   *Model
	words   []uint32
	slots   []int
	aligner Aligner

	related []uint32  // the known words that match, or are partners of, a word of the target
	rowOf   []int32   // for each known word, its place in related from 1, or 0
	rows    []float64 // for each of related, its odds against each word of the target, less rest(a)
}

// Target prepares to align sources with words. It allocates 4 bytes for each word of the vocabulary; Reset does not.
func (m *Model) Target(words []uint32) *Target {
	t := &Target{model: m, rowOf: make([]int32, len(m.counts))}
	t.Reset(words)
	return t
}

// Reset changes the target.
func (t *Target) Reset(words []uint32) {
	for _, word := range t.related {
		t.rowOf[word] = 0
	}
	t.words, t.slots, t.related, t.rows = words, t.slots[:0], t.related[:0], t.rows[:0]
	for j, word := range words {
		if word == Slot {
			t.slots = append(t.slots, j)
		} else if word < uint32(len(t.rowOf)) {
			t.row(word)[j] = t.model.Match / t.model.Background(word)
			for _, partner := range t.model.Partners(word) {
				t.row(partner.Word)[j] = float64(partner.Odds)
			}
		}
	}
}

func (t *Target) row(word uint32) []float64 {
	m := len(t.words)
	if t.rowOf[word] == 0 {
		t.related = append(t.related, word)
		t.rowOf[word] = int32(len(t.related))
		t.rows = slices.Grow(t.rows, m)[:len(t.rows)+m]
		clear(t.rows[len(t.rows)-m:])
	}
	return t.rows[int(t.rowOf[word]-1)*m:][:m]
}

// Align returns an aligner set to a source and the target, until the next call. Its LogSum is
// ln P(target|source) less a constant of the target.
func (t *Target) Align(source []uint32) *Aligner {
	m := len(t.words)
	weights := t.aligner.Reset(len(source), m, t.model.Gaps)
	for i, word := range source {
		row, rest := weights[i*m:][:m], t.model.unrelated(word)
		switch {
		case word >= uint32(len(t.rowOf)):
			t.model.fill(row, word, t.words)
		case t.rowOf[word] == 0:
			for j := range row {
				row[j] = rest
			}
		default:
			for j, odds := range t.rows[int(t.rowOf[word]-1)*m:][:m] {
				row[j] = rest + odds
			}
		}
		for _, j := range t.slots {
			row[j] = 1
		}
	}
	return &t.aligner
}
