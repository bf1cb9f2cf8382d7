package pack

import (
	"math/bits"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// Texts is a list of strings, read by position.
type Texts struct {
	bytes []byte
	ends  []uint32 // one more than there are strings; ends[0] is 0
}

// Strings is a list of distinct strings that can also be searched in constant time.
type Strings struct {
	Texts
	slots []uint32 // open addressing; position + 1, or 0 for empty
}

// NewTexts copies values into a list in memory.
func NewTexts(values []string) Texts {
	t := Texts{ends: make([]uint32, 1, len(values)+1)}
	for _, value := range values {
		t.bytes = append(t.bytes, value...)
		t.ends = append(t.ends, uint32(len(t.bytes)))
	}
	return t
}

// NewStrings copies distinct values into a searchable list in memory.
func NewStrings(values []string) Strings {
	s := Strings{NewTexts(values), make([]uint32, 1<<bits.Len(uint(len(values)*3/2)))}
	mask := uint64(len(s.slots) - 1)
	for i, value := range values {
		slot := xxhash.Sum64String(value) & mask
		for s.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.slots[slot] = uint32(i + 1)
	}
	return s
}

// Len is the number of strings.
func (t Texts) Len() int { return max(len(t.ends)-1, 0) }

// At returns string i without copying it.
func (t Texts) At(i int) string {
	b := t.bytes[t.ends[i]:t.ends[i+1]]
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// Find returns the position of value.
func (s Strings) Find(value string) (int, bool) {
	mask := uint64(len(s.slots) - 1)
	slot := xxhash.Sum64String(value)
	for range s.slots {
		i := int(s.slots[slot&mask]) - 1
		if i < 0 || i >= s.Len() {
			break
		}
		if s.At(i) == value {
			return i, true
		}
		slot++
	}
	return 0, false
}

// PutTexts adds a list that is read by position only.
func (w *Writer) PutTexts(name string, values []string) { w.putTexts(name, NewTexts(values)) }

// PutStrings adds a searchable list of distinct strings.
func (w *Writer) PutStrings(name string, values []string) {
	s := NewStrings(values)
	w.putTexts(name, s.Texts)
	Put(w, name+".slots", s.slots)
}

func (w *Writer) putTexts(name string, t Texts) {
	Put(w, name+".bytes", t.bytes)
	Put(w, name+".ends", t.ends)
}

// Texts returns a list added by PutTexts. If it is missing, Err says so.
func (f *File) Texts(name string) Texts {
	t := Texts{Get[byte](f, name+".bytes"), Get[uint32](f, name+".ends")}
	if len(t.ends) == 0 || int(t.ends[len(t.ends)-1]) != len(t.bytes) {
		f.Failf("the list %q is damaged", name)
		return Texts{}
	}
	return t
}

// Strings returns a list added by PutStrings. If it is missing, Err says so.
func (f *File) Strings(name string) Strings {
	return Strings{f.Texts(name), Get[uint32](f, name+".slots")}
}

// List returns all the texts.
func (t Texts) List() []string {
	list := make([]string, t.Len())
	for i := range list {
		list[i] = t.At(i)
	}
	return list
}
