package lexicon

import (
	"encoding/json"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/motjuste/motjuste/internal/pack"
)

// sparse holds a value for a few senses or concepts. Each is decoded when first asked for.
type sparse[V any] struct {
	keys    []uint32
	texts   pack.Texts
	decoded []atomic.Pointer[V]
}

func putSparse[K ~uint32, V any](w *pack.Writer, name string, values map[K]*V) {
	keys, texts := make([]uint32, 0, len(values)), make([]string, 0, len(values))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text, _ := json.Marshal(values[key]) // plain data with finite numbers
		keys, texts = append(keys, uint32(key)), append(texts, string(text))
	}
	pack.Put(w, name+".keys", keys)
	w.PutTexts(name, texts)
}

func getSparse[V any](f *pack.File, name string) sparse[V] {
	keys := pack.Get[uint32](f, name+".keys")
	return sparse[V]{keys, f.Texts(name), make([]atomic.Pointer[V], len(keys))}
}

func (m *sparse[V]) find(key uint32) *V {
	i, ok := slices.BinarySearch(m.keys, key)
	if !ok {
		return nil
	}
	if m.decoded[i].Load() == nil {
		m.decoded[i].CompareAndSwap(nil, m.decode(i))
	}
	return m.decoded[i].Load()
}

func (m *sparse[V]) decode(i int) *V {
	value := new(V)
	_ = json.Unmarshal([]byte(m.texts.At(i)), value) // the pack's checksum vouches for it
	return value
}

// copies yields values that the caller may change.
func (m *sparse[V]) copies(yield func(uint32, *V) bool) {
	for i, key := range m.keys {
		if !yield(key, m.decode(i)) {
			return
		}
	}
}
