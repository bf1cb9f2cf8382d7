package sparse

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/internal/pack"
)

const (
	// Blank marks the place of the filler in a pattern.
	Blank = "{}"
)

// Word is a lemma that has a vector.
type Word struct {
	Lemma string
	Form  string // stands for it if the lemma itself would be read as another word; otherwise empty
	Count int64  // its occurrences, or the concepts that mention it
}

// Text returns a form for which Lookup gives this word: nearly always the lemma.
func (w Word) Text() string { return cmp.Or(w.Form, w.Lemma) }

// Entry is a feature of a word. The feature is a pattern with a filler: "object of {}" and "drink".
type Entry struct {
	Filler  uint32
	Pattern uint16
	Weight  uint16 // above 0
}

func (e Entry) key() uint64 { return uint64(e.Pattern)<<32 | uint64(e.Filler) }

// Draft is a model as plain values.
type Draft struct {
	Header
	Words      []Word
	Rows       [][]Entry // for each word, its distinct features in any order
	Patterns   []string
	Fillers    []string
	Provenance pack.Provenance
}

// Save writes the model, without the words that have no feature and the fillers
// that no word has. Equal drafts give equal bytes.
func (d *Draft) Save(path string) error {
	a := arrays{starts: []uint32{0}}
	var lemmas, forms []string
	for i, word := range d.Words {
		if len(d.Rows[i]) > 0 {
			lemmas, forms, a.counts = append(lemmas, word.Lemma), append(forms, word.Form), append(a.counts, uint32(word.Count))
		}
	}
	numbers, labels := d.numberFeatures(&a, pack.NewStrings(lemmas))
	var sorted []uint64
	for _, row := range d.Rows {
		if len(row) == 0 {
			continue
		}
		sorted = sorted[:0]
		for _, entry := range row {
			sorted = append(sorted, uint64(numbers[entry.key()])<<16|uint64(entry.Weight))
		}
		slices.Sort(sorted)
		for _, both := range sorted {
			a.features, a.weights = append(a.features, uint32(both>>16)), append(a.weights, uint16(both))
		}
		a.starts = append(a.starts, uint32(len(a.features)))
	}

	w := pack.NewWriter(Format)
	w.Provenance, w.Meta = d.Provenance, d.Header
	w.PutStrings("lemmas", lemmas)
	w.PutTexts("forms", forms)
	w.PutTexts("patterns", d.Patterns)
	w.PutTexts("labels", labels)
	pack.Put(w, "counts", a.counts)
	pack.Put(w, "starts", a.starts)
	pack.Put(w, "features", a.features)
	pack.Put(w, "weights", a.weights)
	pack.Put(w, "features.patterns", a.patternOf)
	pack.Put(w, "features.fillers", a.filler)
	return w.Save(path)
}

// numberFeatures lists the features in use by pattern and filler, which keeps the
// gaps between one word's features small. Fillers that are not lemmas become labels.
func (d *Draft) numberFeatures(a *arrays, lemmas pack.Strings) (numbers map[uint64]uint32, labels []string) {
	numbers = map[uint64]uint32{}
	var used []Entry
	for _, row := range d.Rows {
		for _, entry := range row {
			if _, seen := numbers[entry.key()]; !seen {
				numbers[entry.key()], used = 0, append(used, entry)
			}
		}
	}
	slices.SortFunc(used, func(a, b Entry) int { return cmp.Compare(a.key(), b.key()) })
	labelOf := map[uint32]int{}
	for number, entry := range used {
		filler, known := lemmas.Find(d.Fillers[entry.Filler])
		if !known {
			filler, known = labelOf[entry.Filler]
		}
		if !known {
			filler = lemmas.Len() + len(labels)
			labelOf[entry.Filler], labels = filler, append(labels, d.Fillers[entry.Filler])
		}
		numbers[entry.key()] = uint32(number)
		a.patternOf, a.filler = append(a.patternOf, uint32(entry.Pattern)), append(a.filler, uint32(filler))
	}
	return numbers, labels
}
