package search

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/similarity/terms"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/pack"
)

// Bytes of text, about...
const (
	bytesPerCell = 8   // for each distinct stem of a passage
	bytesPerStem = 100 // for each of some thousands of passages
)

// numbering gives each stem a number, and stems each word once.
type numbering struct {
	stems  []string
	byStem map[string]uint32
	short  map[uint64]uint32 // by the bytes of a form that has at most eight, as most have: far faster than by a string
	long   map[string]uint32
}

func newNumbering(stems int) *numbering {
	return &numbering{byStem: make(map[string]uint32, stems), short: make(map[uint64]uint32, stems), long: make(map[string]uint32, stems/2)}
}

func (n *numbering) ofStem(stem string) uint32 {
	id, seen := n.byStem[stem]
	if !seen {
		id, n.stems = uint32(len(n.stems)), append(n.stems, stem)
		n.byStem[stem] = id
	}
	return id
}

func (n *numbering) ofForm(form string) uint32 {
	if len(form) > 8 {
		id, seen := n.long[form]
		if !seen {
			id = n.ofNewForm(form)
			n.long[strings.Clone(form)] = id // keys that lie together are compared faster
		}
		return id
	}
	var key uint64
	for i := range len(form) {
		key = key<<8 | uint64(form[i])
	}
	id, seen := n.short[key]
	if !seen {
		id = n.ofNewForm(form)
		n.short[key] = id
	}
	return id
}

func (n *numbering) ofNewForm(form string) uint32 {
	if lower := strings.ToLower(form); lower != form && len(lower) == utf8.RuneCountInString(form) {
		return n.ofForm(lower)
	}
	return n.ofStem(terms.Stem(text.Fold(form)))
}

// counted is the stems of some passages, numbered on their own.
type counted struct {
	*numbering
	cells []cell
	ends  []int // of each passage's cells
}

type cell struct{ stem, count uint32 }

func count(passages []string) (c counted) {
	var latest []int // each stem's last cell
	size := 0
	for _, passage := range passages {
		size += len(passage)
	}
	c.numbering, c.cells = newNumbering(size/bytesPerStem), make([]cell, 0, size/bytesPerCell)
	for _, passage := range passages {
		start := len(c.cells)
		for form := range terms.Written(passage) {
			id := c.ofForm(form)
			if int(id) == len(latest) {
				latest = append(latest, -1)
			}
			if latest[id] < start {
				latest[id], c.cells = len(c.cells), append(c.cells, cell{stem: id})
			}
			c.cells[latest[id]].count++
		}
		c.ends = append(c.ends, len(c.cells))
	}
	c.short, c.long = nil, nil // a large collection has many chunks
	return c
}

func (x *Index) invert(chunks []counted) {
	all := chunks[0].numbering
	for _, c := range chunks[1:] {
		ids := generic.Map(c.stems, all.ofStem)
		for i := range c.cells {
			c.cells[i].stem = ids[c.cells[i].stem]
		}
	}
	stems := all.stems
	x.starts = make([]uint32, len(stems)+1)
	for _, c := range chunks {
		for _, cell := range c.cells {
			x.starts[cell.stem+1]++
		}
	}
	idf := make([]float32, len(stems))
	for i := range stems {
		x.starts[i+1] += x.starts[i]
		idf[i] = x.idf(i)
	}
	x.stems, x.postings = pack.NewStrings(stems), make([]posting, x.starts[len(stems)])
	next, passage := slices.Clone(x.starts), uint32(0)
	for _, c := range chunks {
		start := 0
		for _, end := range c.ends {
			var squares float32
			for _, cell := range c.cells[start:end] {
				weight := logCount(int(cell.count)) * idf[cell.stem]
				squares += weight * weight
			}
			length := sqrt(squares)
			for _, cell := range c.cells[start:end] {
				x.postings[next[cell.stem]] = posting{passage, logCount(int(cell.count)) * idf[cell.stem] / length}
				next[cell.stem]++
			}
			start, passage = end, passage+1
		}
	}
}
