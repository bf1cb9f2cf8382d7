package gap

import (
	"errors"

	"github.com/motjuste/motjuste/internal/pack"
)

// Put adds the model to a memory's pack.
func (m *Model) Put(w *pack.Writer) {
	w.PutStrings("gap.symbols", m.symbols.List())
	w.PutTexts("gap.exemplars", m.exemplars.List())
	for _, a := range m.arrays() {
		pack.Put(w, a.name, *a.values)
	}
	pack.Put(w, "gap.counts", m.counts)
	pack.Put(w, "gap.records", m.records)
}

type array struct {
	name   string
	values *[]float32
}

func (m *Model) arrays() []array {
	return []array{
		{"gap.before", &m.sides[0]}, {"gap.after", &m.sides[1]}, {"gap.through", &m.through},
		{"gap.commonness.before", &m.commonness[0]}, {"gap.commonness.after", &m.commonness[1]},
		{"gap.edginess.before", &m.edginess[0]}, {"gap.edginess.after", &m.edginess[1]},
	}
}

// Read returns the model that Put added. It is valid until the pack is closed.
func Read(f *pack.File) (*Model, error) {
	if f == nil {
		return nil, errors.New("the memory has not been trained")
	}
	m := &Model{
		symbols: f.Strings("gap.symbols"), exemplars: f.Texts("gap.exemplars"),
		counts: pack.Get[uint32](f, "gap.counts"), records: pack.Get[uint8](f, "gap.records"),
	}
	for _, a := range m.arrays() {
		*a.values = pack.Get[float32](f, a.name)
	}
	m.aspects = len(m.commonness[0])
	if !m.isWhole() {
		f.Failf("the parts of its gap model do not agree")
	}
	if err := f.Err(); err != nil {
		return nil, err
	}
	m.sumAspects()
	return m, nil
}

func (m *Model) isWhole() bool {
	k, exemplars, bytes := m.aspects, 0, 0
	for length, count := range m.counts {
		exemplars, bytes = exemplars+int(count), bytes+int(count)*recordSize(length)
	}
	whole := k > 0 && m.symbols.Len() > anyWord && len(m.through) == k*k && exemplars == m.exemplars.Len() && bytes == len(m.records)
	for side := range 2 {
		whole = whole && len(m.sides[side]) == k*m.symbols.Len() && len(m.commonness[side]) == k && len(m.edginess[side]) == k
	}
	return whole
}
