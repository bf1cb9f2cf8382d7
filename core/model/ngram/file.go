package ngram

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

var format = pack.Format{Kind: "n-gram model", Version: 1, Remedy: "make one with `motjuste train ngram`"}

type meta struct {
	Order int `json:"order"`
	Traits
	Hashes []hashing `json:"hashes,omitzero"` // absent from a sorted model
}

// Open maps a pack, which is quick, or reads an ARPA file, which may be
// compressed with gzip or zstd.
func Open(path string) (*Model, error) {
	file, err := pack.Open(path, format)
	if errors.Is(err, pack.ErrNotPack) {
		return readARPA(path, compressed.Lines(path, maxARPALine))
	}
	if err != nil {
		return nil, err
	}
	var settings meta
	file.Meta(&settings)
	vocabulary := file.Strings("vocabulary")
	frequencies := pack.Get[float32](file, "frequencies")
	if settings.Order < 1 || settings.Order > MaxOrder {
		file.Failf("its order is %d", settings.Order)
		settings.Order = 0
	}
	m := assemble(vocabulary, nil, settings.Traits)
	m.file, m.frequencies = file, frequencies
	if settings.Hashes != nil {
		m.mapHashes(settings.Hashes)
	} else {
		m.levels = make([]Level, settings.Order)
	}
	size := vocabulary.Len()
	for k := range m.levels {
		m.levels[k], size = mapLevel(file, k+1, settings.Order, size)
	}
	if err := file.Err(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return m, nil
}

func (m *Model) mapHashes(shapes []hashing) {
	m.unigrams = pack.Get[entry](m.file, "1.entries")
	whole := len(m.unigrams) == m.vocabulary.Len() && len(shapes) < MaxOrder
	for k, shape := range shapes {
		prefix := strconv.Itoa(k + 2)
		h := hashed{shape, pack.Get[uint16](m.file, prefix+".pilots"), pack.Get[entry](m.file, prefix+".entries")}
		whole = whole && len(h.pilots) > 0 && uint64(len(h.entries)) == h.Places+h.Window
		m.hashes = append(m.hashes, h)
	}
	if !whole {
		m.file.Failf("its n-grams are damaged")
	}
}

// mapLevel checks that the n-grams number size, and returns the size of the next level.
func mapLevel(file *pack.File, n, order, size int) (level Level, nextSize int) {
	prefix := strconv.Itoa(n)
	level.Log10 = pack.Get[float32](file, prefix+".log10")
	whole := len(level.Log10) == size
	if n > 1 {
		level.Words = pack.Get[Word](file, prefix+".words")
		whole = whole && len(level.Words) == size
	}
	if n < order {
		level.Backoff = pack.Get[float32](file, prefix+".backoff")
		level.Children = pack.Get[uint32](file, prefix+".children")
		if whole = whole && len(level.Backoff) == size && len(level.Children) == size+1; whole {
			nextSize = int(level.Children[size])
		}
	}
	if !whole {
		file.Failf("its %d-grams are damaged", n)
	}
	return level, nextSize
}

// Close releases a mapped model. It must not be used afterwards.
func (m *Model) Close() error {
	if m.file == nil {
		return nil
	}
	return m.file.Close()
}

// IsARPA reports whether Save writes an ARPA file to path.
func IsARPA(path string) bool {
	return slices.ContainsFunc([]string{".arpa", ".arpa.gz", ".arpa.zst"}, func(end string) bool { return strings.HasSuffix(strings.ToLower(path), end) })
}

// Save writes the model atomically: as an ARPA file if path ends in .arpa,
// .arpa.gz or .arpa.zst, and otherwise as a pack, which records its provenance.
func (m *Model) Save(path string, provenance pack.Provenance) error {
	switch name := strings.ToLower(filepath.Base(path)); {
	case strings.HasSuffix(name, ".arpa"):
		return atomicfile.Write(path, m.WriteARPA)
	case strings.HasSuffix(name, ".arpa.gz"):
		return atomicfile.Write(path, func(out io.Writer) error { return m.writeAndClose(gzip.NewWriter(out)) })
	case strings.HasSuffix(name, ".arpa.zst"):
		return atomicfile.Write(path, func(out io.Writer) error {
			encoder, err := zstd.NewWriter(out, zstd.WithEncoderConcurrency(1))
			if err != nil {
				return err
			}
			return m.writeAndClose(encoder)
		})
	}
	w := pack.NewWriter(format)
	settings := meta{Order: m.Order(), Traits: m.traits}
	words := make([]string, m.vocabulary.Len())
	for i := range words {
		words[i] = m.vocabulary.At(i)
	}
	w.PutStrings("vocabulary", words)
	pack.Put(w, "frequencies", m.frequencies)
	for k, level := range m.levels {
		prefix := strconv.Itoa(k + 1)
		pack.Put(w, prefix+".log10", level.Log10)
		if k > 0 {
			pack.Put(w, prefix+".words", level.Words)
		}
		if k+1 < m.Order() {
			pack.Put(w, prefix+".backoff", level.Backoff)
			pack.Put(w, prefix+".children", level.Children)
		}
	}
	if m.levels == nil {
		pack.Put(w, "1.entries", m.unigrams)
		settings.Hashes = []hashing{}
	}
	for k, h := range m.hashes {
		pack.Put(w, strconv.Itoa(k+2)+".pilots", h.pilots)
		pack.Put(w, strconv.Itoa(k+2)+".entries", h.entries)
		settings.Hashes = append(settings.Hashes, h.hashing)
	}
	w.Provenance, w.Meta = provenance, settings
	return w.Save(path)
}

func (m *Model) writeAndClose(out io.WriteCloser) error {
	return errors.Join(m.WriteARPA(out), out.Close())
}

// Convert saves the model in one file to another, in the format that Save
// chooses. It compiles an ARPA file to a pack, exports a pack as ARPA, and hashes a sorted pack.
func Convert(from, to string) error {
	m, err := Open(from)
	if err != nil {
		return err
	}
	defer m.Close()
	sources, err := pack.Sources(from)
	if err != nil {
		return err
	}
	m.Hash()
	return m.Save(to, pack.Provenance{Sources: sources})
}

// Expand is pack.Expand for a model that was shipped sorted: it writes the model hashed.
func Expand(compressed []byte, path string) error {
	sorted := path + ".partial-sorted" // atomicfile.Ensure clears away such a name after a kill
	if err := pack.Expand(compressed, sorted); err != nil {
		return err
	}
	defer os.Remove(sorted)
	m, err := Open(sorted)
	if err != nil {
		return err
	}
	defer m.Close()
	m.Hash()
	return m.Save(path, m.file.Provenance())
}
