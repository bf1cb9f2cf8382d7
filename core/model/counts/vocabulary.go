package counts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// Word is the number that a [Table] gave a word.
type Word uint32

// bytesPerWord is the most that a word costs besides its letters: four slots, two of the table before, its place, and its sorting.
const bytesPerWord = 6*16 + 8 + 24

const shortWord = 8 // bytes

// spellings holds words end to end, each as it is in a key. Word 0 has no bytes.
type spellings struct {
	letters []byte
	ends    []uint32
}

func (s *spellings) spelling(w Word) []byte { return s.letters[s.ends[w]:s.ends[w+1]] }

// fetch reads the first byte of each word of some records.
func (s *spellings) fetch(records []Word, stride int) (sum Word) {
	for field := range stride - 1 {
		for at := field; at < len(records); at += stride {
			sum += Word(s.letters[s.ends[records[at]]])
		}
	}
	return sum
}

func (s *spellings) clear() { s.letters, s.ends = s.letters[:0], append(s.ends[:0], 0, 0) }

// vocabulary numbers words, in a hash table that holds no pointers and settles a short word in one slot.
type vocabulary struct {
	spellings
	slots  []wordSlot
	memory int64
}

type wordSlot struct {
	tag  uint64 // a short word itself, and otherwise its hash
	size uint32
	word Word
}

func newVocabulary(memory int64) vocabulary {
	v := vocabulary{slots: make([]wordSlot, 1<<6), memory: min(memory, 1<<30)}
	v.clear()
	return v
}

func (v *vocabulary) clear() {
	v.spellings.clear()
	clear(v.slots)
}

func (v *vocabulary) full() bool {
	return int64(3*len(v.letters)+bytesPerWord*len(v.ends)) > v.memory
}

func (v *vocabulary) home(tag uint64) int { return int((tag^tag>>32)*golden>>32) & (len(v.slots) - 1) }

// tagged is a word with the tag of its slot.
type tagged struct {
	word string
	tag  uint64
}

func tagWord(word string) tagged {
	if len(word) > shortWord {
		return tagged{word, xxhash.Sum64String(word)}
	}
	var tag uint64
	for i := range len(word) {
		tag = tag<<8 | uint64(word[i])
	}
	return tagged{word, tag}
}

func (v *vocabulary) number(t tagged) Word {
	word, tag, short := t.word, t.tag, len(t.word) <= shortWord
	for at := v.home(tag); ; at = (at + 1) & (len(v.slots) - 1) {
		slot := &v.slots[at]
		if slot.word == 0 {
			w := Word(len(v.ends) - 1)
			*slot = wordSlot{tag, uint32(len(word)), w}
			v.letters = append(append(v.letters, escape(word)...), 0)
			if v.ends = append(v.ends, uint32(len(v.letters))); 2*len(v.ends) > len(v.slots) {
				v.grow()
			}
			return w
		}
		if slot.tag == tag && int(slot.size) == len(word) && (short || v.spells(slot.word, word)) {
			return slot.word
		}
	}
}

func (v *vocabulary) spells(w Word, word string) bool {
	held := v.spelling(w)
	if held = held[:len(held)-1]; len(held) > len(word) {
		held = unescape(held)
	}
	return string(held) == word
}

func (v *vocabulary) grow() {
	old := v.slots
	v.slots = makeHuge[wordSlot](2 * len(old))
	for _, slot := range old {
		if slot.word != 0 {
			at := v.home(slot.tag)
			for v.slots[at].word != 0 {
				at = (at + 1) & (len(v.slots) - 1)
			}
			v.slots[at] = slot
		}
	}
}

// sorted returns the words in order of spelling, and the place there of each.
func (v *vocabulary) sorted() (sorted spellings, ranks []Word) {
	type entry struct {
		head uint64
		word Word
	}
	entries := make([]entry, len(v.ends)-2)
	for i := range entries {
		var head [8]byte
		copy(head[:], v.spelling(Word(i+1)))
		entries[i] = entry{binary.BigEndian.Uint64(head[:]), Word(i + 1)}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return bytes.Compare(v.spelling(a.word), v.spelling(b.word))
	})
	sorted = spellings{makeHuge[byte](len(v.letters))[:0], makeHuge[uint32](len(v.ends))[:2]}
	ranks = makeHuge[Word](len(entries) + 1)
	for i, entry := range entries {
		ranks[entry.word] = Word(i + 1)
		sorted.letters = append(sorted.letters, v.spelling(entry.word)...)
		sorted.ends = append(sorted.ends, uint32(len(sorted.letters)))
	}
	return sorted, ranks
}
