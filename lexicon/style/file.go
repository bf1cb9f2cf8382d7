package style

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
)

var format = pack.Format{Kind: "style model", Version: 1, Remedy: "make one with `motjuste train style`"}

const (
	steps        = 40 // of a stored value, to a unit of its scale
	sourceBits   = 3  // of a stored basis; the rest is the confidence in tenths
	hashBits     = 40 // enough to tell a few hundred thousand keys apart
	genreColumn  = columns
	storedFields = columns + 1
)

// hash stands for a sense key, which is the same under any overlay and in any copy of WordNet.
func hash(key string) uint64 { return xxhash.Sum64String(key) >> (64 - hashBits) }

func basis(source Source, confidence float64) uint8 {
	return uint8(source) | uint8(math.Round(10*confidence))<<sourceBits
}

// Save writes a model that has a profile for each sense of a lexicon, in order.
func Save(path string, lex *lexicon.Lexicon, profiles []Profile, provenance pack.Provenance) error {
	hashes, order := make([]uint64, len(profiles)), make([]int, len(profiles))
	for s := range profiles {
		hashes[s], order[s] = hash(lex.Key(lexicon.Sense(s))), s
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(hashes[a], hashes[b]), a-b) })
	slices.Sort(hashes)
	w := pack.NewWriter(format)
	w.Provenance = provenance
	pack.Put(w, "keys", hashes)
	for c := range storedFields {
		values, bases := make([]int8, len(order)), make([]uint8, len(order))
		for row, s := range order {
			if p := &profiles[s]; c == genreColumn {
				values[row], bases[row] = int8(max(slices.Index(genres[:], p.Genre.Name), 0)), basis(p.Genre.Source, p.Genre.Confidence)
			} else {
				v := p.column(c)
				values[row], bases[row] = int8(math.Round(v.Value*steps)), basis(v.Source, v.Confidence)
			}
		}
		pack.Put(w, fmt.Sprint("values", c), values)
		pack.Put(w, fmt.Sprint("bases", c), bases)
	}
	return w.Save(path)
}

// Open maps a model, to be read through a lexicon that need not be the one it was trained on.
func Open(path string, lex *lexicon.Lexicon) (*Model, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	m := &Model{file: f, lex: lex, keys: pack.Get[uint64](f, "keys")}
	for c := range storedFields {
		m.values[c], m.bases[c] = pack.Get[int8](f, fmt.Sprint("values", c)), pack.Get[uint8](f, fmt.Sprint("bases", c))
		if len(m.values[c]) != len(m.keys) || len(m.bases[c]) != len(m.keys) {
			f.Failf("its columns differ in length")
		}
	}
	if err := f.Err(); err != nil {
		_ = f.Close()
		return nil, err
	}
	return m, nil
}

// Close unmaps the model. It leaves the lexicon open.
func (m *Model) Close() error { return m.file.Close() }

// stored returns the profile that training gave a sense.
func (m *Model) stored(s lexicon.Sense) (p Profile, ok bool) {
	row, ok := slices.BinarySearch(m.keys, hash(m.lex.Key(s)))
	if !ok {
		return p, false
	}
	read := func(c int) (Source, float64) {
		b := m.bases[c][row]
		return min(Source(b&(1<<sourceBits-1)), Written), float64(b>>sourceBits) / 10
	}
	for c := range columns {
		v := p.column(c)
		v.Value = float64(m.values[c][row]) / steps
		v.Source, v.Confidence = read(c)
	}
	p.Genre.Name = genres[int(uint8(m.values[genreColumn][row]))%len(genres)]
	p.Genre.Source, p.Genre.Confidence = read(genreColumn)
	return p, true
}
