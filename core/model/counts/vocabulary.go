package counts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Word is the number that a [Table] gave a word.
type Word uint32

// bytesPerWord is the most that a word costs besides its letters: four slots, two of the table before, its place, and its sorting.
const bytesPerWord = 6*16 + 8 + 36

const shortWord = 8 // bytes

// vocabulary numbers words, in a hash table that holds no pointers and settles a short word in one slot.
type vocabulary struct {
	letters []byte // the words end to end, each as it is in a key; word 0 has no bytes
	ends    []uint32
	slots   []wordSlot
	memory  int64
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

func (v *vocabulary) spelling(w Word) []byte { return v.letters[v.ends[w]:v.ends[w+1]] }

// fetch reads the first byte of some words.
func (v *vocabulary) fetch(words []Word) (sum Word) {
	for _, w := range words {
		sum += Word(v.letters[v.ends[w]])
	}
	return sum
}

func (v *vocabulary) clear() {
	v.letters, v.ends = v.letters[:0], append(v.ends[:0], 0, 0)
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

// tagWord gives a short word a tag that is made of all its bytes, some of them twice, and of no others.
func tagWord(word string) tagged {
	four := func(s string) uint64 { return uint64(s[3])<<24 | uint64(s[2])<<16 | uint64(s[1])<<8 | uint64(s[0]) }
	switch n := len(word); {
	case n > shortWord:
		return tagged{word, xxhash.Sum64String(word)}
	case n >= 4:
		return tagged{word, four(word) | four(word[n-4:])<<32}
	case n > 0:
		return tagged{word, uint64(word[0])*0x01_01_01_01_01_01 | uint64(word[n/2])<<48 | uint64(word[n-1])<<56}
	}
	return tagged{}
}

// tagFolded is tagWord of a token's [text.Fold]. Most tokens are short, and their tag shows that they are folded already.
func tagFolded(token string) tagged {
	const ones, small, high = 0x01_01_01_01_01_01_01_01, 0x20, 0x80
	if len(token) <= shortWord {
		// ASCII with the bit of small letters is those, digits, some marks, and the space, which the subtraction finds.
		if t := tagWord(token); t.tag&((small|high)*ones) == small*ones && (t.tag-(' '+1)*ones)&(high*ones) == 0 {
			return t
		}
	}
	return tagWord(text.Fold(token))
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

// sorted returns the words, with 0, in order of spelling.
func (v *vocabulary) sorted() []Word {
	type entry struct {
		head uint64
		word Word
	}
	entries := make([]entry, len(v.ends)-1)
	for i := range entries {
		var head [8]byte
		copy(head[:], v.spelling(Word(i)))
		entries[i] = entry{binary.BigEndian.Uint64(head[:]), Word(i)}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return bytes.Compare(v.spelling(a.word), v.spelling(b.word))
	})
	order := make([]Word, len(entries))
	for i, entry := range entries {
		order[i] = entry.word
	}
	return order
}
