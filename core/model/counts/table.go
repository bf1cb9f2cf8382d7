package counts

import (
	"io"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
)

const (
	golden     = 0x9e3779b97f4a7c15
	leastSlots = 1 << 10
	growthBits = 3
	digitBits  = 11
	queued     = 64 // keys that wait, so that their slots are fetched from memory together
)

// Table gathers the keys that one core counts. It is a hash table of records: a key's words, padded with 0, and then its count.
type Table struct {
	// AfterBatch, if set, adds the keys that a counter has put off, before its documents are taken as counted.
	AfterBatch func()

	words    vocabulary
	width    int
	records  []Word
	slots    int
	maxSlots int
	used     int
	queue    []Word
	totals   map[string]int64
	work     *work
	err      error // of a spill in the midst of a document

	splitter text.Splitter
	sentence []Word
	tagged   []tagged
	fetched  Word // sums what a tight loop reads ahead of need, so that the waits for memory overlap
}

// newTable shares memory between the vocabulary, the records, and the smaller records that they grow from.
func newTable(width int, memory int64, w *work) *Table {
	t := &Table{width: width, work: w, totals: map[string]int64{}, words: newVocabulary(memory / 5)}
	t.maxSlots = max(leastSlots, int(min(memory*7/10/int64(4*(width+1)), math.MaxInt32)))
	t.grow()
	return t
}

// Word numbers a word as it is spelled. A number is good until the end of the document, and never 0.
func (t *Table) Word(spelling string) Word { return t.words.number(tagWord(spelling)) }

// Sentences yields the folded tokens of each sentence, as [corpus.Corpus.Encode] has them. The slice is used again.
func (t *Table) Sentences(doc corpus.Document) iter.Seq[[]Word] {
	return func(yield func([]Word) bool) {
		for tokens := range doc.SplitWith(&t.splitter) {
			t.sentence, t.tagged = t.sentence[:0], t.tagged[:0]
			for i := range tokens {
				t.tagged = append(t.tagged, tagWord(text.Fold(tokens[i].Text)))
			}
			for i := range t.tagged {
				t.fetched += t.words.slots[t.words.home(t.tagged[i].tag)].word
			}
			for _, word := range t.tagged {
				t.sentence = append(t.sentence, t.words.number(word))
			}
			if !yield(t.sentence) {
				return
			}
		}
	}
}

// Spelling returns the word that has a number.
func (t *Table) Spelling(w Word) string {
	return string(unescape(t.words.spelling(w)[:len(t.words.spelling(w))-1]))
}

// Total adds n to one of the header's totals.
func (t *Table) Total(name string, n int64) { t.totals[name] += n }

// Add adds n to the count of a key of one word or more, up to the kind's width.
func (t *Table) Add(n uint32, key ...Word) {
	if n == 0 {
		return
	}
	t.queue = append(t.queue, key...)
	for range t.width - len(key) {
		t.queue = append(t.queue, 0)
	}
	if t.queue = append(t.queue, Word(n)); len(t.queue) >= queued*(t.width+1) {
		t.drain()
	}
}

func (t *Table) slot(key []Word) int {
	var hash uint64
	for _, w := range key {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(w)) * golden
	}
	slot, _ := bits.Mul64(hash, uint64(t.slots))
	return int(slot)
}

func (t *Table) drain() {
	if 2*(t.used+queued) > t.slots {
		if t.slots < t.maxSlots {
			t.grow()
		} else {
			t.writeRun()
		}
	}
	var slots [queued]int
	stride := t.width + 1
	n := len(t.queue) / stride
	for i := range n {
		slots[i] = t.slot(t.queue[i*stride:][:t.width])
	}
	for _, slot := range slots[:n] {
		t.fetched += t.records[slot*stride]
	}
	for i, slot := range slots[:n] {
		for !t.insert(slot, t.queue[i*stride:][:stride]) {
			t.writeRun()
		}
	}
	t.queue = t.queue[:0]
}

// insert fails if the count would overflow.
func (t *Table) insert(slot int, record []Word) bool {
	for width := t.width; ; slot++ {
		if slot == t.slots {
			slot = 0
		}
		held := t.records[slot*len(record):][:len(record)]
		if held[0] == 0 {
			copy(held, record)
			t.used++
			return true
		}
		if slices.Equal(held[:width], record[:width]) {
			if held[width] > math.MaxUint32-record[width] {
				return false
			}
			held[width] += record[width]
			return true
		}
	}
}

func (t *Table) grow() {
	slots, old, stride := t.maxSlots, t.records, t.width+1
	for slots>>growthBits > max(t.slots, leastSlots) {
		slots >>= growthBits
	}
	t.records, t.slots, t.used = makeHuge[Word](slots*stride), slots, 0
	for record := range slices.Chunk(old, stride) {
		if record[0] != 0 {
			t.insert(t.slot(record[:t.width]), record)
		}
	}
}

// full says that it is time to spill, a little before the table would have to in the midst of a document.
func (t *Table) full() bool { return t.words.full() || t.used > t.maxSlots/2*15/16 }

// spill writes out all that the table holds, and forgets its words.
func (t *Table) spill() error {
	t.drain()
	t.writeRun()
	t.words.clear()
	return t.err
}

func (t *Table) writeRun() {
	if t.used > 0 && t.err == nil {
		t.err = t.work.addRun(func(out io.Writer) error { return write(out, Header{}, quick, t.writeSorted) })
	}
	clear(t.records)
	t.used = 0
}

func (t *Table) writeSorted(w *writer) error {
	sorted, ranks := t.words.sorted()
	stride, size := t.width+1, 0
	for at := 0; at < len(t.records); at += stride {
		for i, word := range t.records[at:][:stride] {
			t.records[size+i] = word
		}
		size += stride * int(min(t.records[at], 1)) // a branch would be mispredicted half the time
	}
	for field := range t.width {
		for at := field; at < size; at += stride {
			t.records[at] = ranks[t.records[at]]
		}
	}
	var key []byte
	last, ends := make([]Word, t.width), make([]int, stride) // where each word of the last key ends
	// The table is at most half full, so the rest of it serves the sort.
	records := SortRecords(t.records[:size], t.records[size:2*size], stride, bits.Len(uint(len(ranks))))
	for n := range size / stride {
		if n%queued == 0 {
			t.fetched += sorted.fetch(records[n*stride:min(size, (n+queued)*stride)], stride)
		}
		i, record := 0, records[n*stride:][:stride]
		for record[i] == last[i] {
			i++
		}
		for key = key[:ends[i]]; i < t.width; i++ {
			key = append(key, sorted.spelling(record[i])...)
			last[i], ends[i+1] = record[i], len(key)
		}
		if err := w.addKey(key, int64(record[t.width])); err != nil {
			return err
		}
	}
	return nil
}

// SortRecords sorts records of stride numbers by all but the last, which are words of wordBits each.
// It is a radix sort, and returns whichever of its two equal buffers holds the result.
func SortRecords(records, spare []Word, stride, wordBits int) []Word {
	passes := (wordBits + digitBits - 1) / digitBits
	digit := (wordBits + passes - 1) / passes
	mask := Word(1)<<digit - 1
	for field := stride - 2; field >= 0; field-- {
		for shift := 0; shift < wordBits; shift += digit {
			var starts [1 << digitBits]int
			for at := field; at < len(records); at += stride {
				starts[records[at]>>shift&mask] += stride
			}
			sum := 0
			for i, size := range starts {
				starts[i], sum = sum, sum+size
			}
			for at := 0; at < len(records); at += stride {
				record := records[at:][:stride]
				start := &starts[record[field]>>shift&mask]
				for i, w := range record {
					spare[*start+i] = w
				}
				*start += stride
			}
			records, spare = spare, records
		}
	}
	return records
}
