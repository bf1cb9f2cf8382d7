package gap

import (
	"errors"

	"github.com/motjuste/motjuste/internal/pack"
)

// Put adds the model to a memory's pack.
func (m *Model) Put(w *pack.Writer) {
	w.PutStrings("gap.symbols", listed(m.symbols.Texts))
	w.PutTexts("gap.exemplars", listed(m.exemplars))
	pack.Put(w, "gap.before", m.sides[0])
	pack.Put(w, "gap.after", m.sides[1])
	pack.Put(w, "gap.counts", m.counts)
	pack.Put(w, "gap.gaps", m.gaps)
}

func listed(texts pack.Texts) []string {
	list := make([]string, texts.Len())
	for i := range list {
		list[i] = texts.At(i)
	}
	return list
}

// Read returns the model that Put added. It is valid until the pack is closed.
func Read(f *pack.File) (*Model, error) {
	if f == nil {
		return nil, errors.New("the memory has not been trained")
	}
	m := &Model{
		symbols: f.Strings("gap.symbols"), exemplars: f.Texts("gap.exemplars"),
		sides:  [2][]float32{pack.Get[float32](f, "gap.before"), pack.Get[float32](f, "gap.after")},
		counts: pack.Get[uint32](f, "gap.counts"), gaps: pack.Get[uint8](f, "gap.gaps"),
	}
	if err := f.Err(); err != nil {
		return nil, err
	}
	m.aspects = len(m.sides[0]) / max(1, m.symbols.Len())
	m.sumAspects()
	return m, nil
}
