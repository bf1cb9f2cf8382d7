package counts

import (
	"io"
	"iter"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
)

const (
	golden      = 0x9e3779b97f4a7c15
	leastKeys   = 1 << 10
	fetchedKeys = 64 // whose spellings are fetched from memory together
)

// Table gathers the keys that one core counts. It lists each as it comes, and counts them by sorting:
// most keys of a text are rare, and a hash table would wait for memory at every one.
type Table struct {
	// AfterBatch, if set, adds the keys that a counter has put off, before its documents are taken as counted.
	AfterBatch func()

	words       vocabulary
	width       int
	keys, spare []Word // each key is padded with 0
	mostKeys    int
	totals      map[string]int64
	work        *work
	wroteRun    bool  // since the last spill
	err         error // of a spill in the midst of a document

	splitter text.Splitter
	sentence []Word
	tagged   []tagged
	fetched  Word // sums what a tight loop reads ahead of need, so that the waits for memory overlap
}

// newTable shares memory between the vocabulary, the keys, and the room to sort them.
func newTable(width int, memory int64, w *work) *Table {
	t := &Table{width: width, work: w, totals: map[string]int64{}, words: newVocabulary(memory / 5)}
	t.mostKeys = max(leastKeys, int(min(memory*7/20/int64(4*width), math.MaxInt32)))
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
				t.tagged = append(t.tagged, tagFolded(tokens[i].Text))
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

// Add counts a key of one word or more, up to the kind's width.
func (t *Table) Add(key ...Word) {
	if len(t.keys) == cap(t.keys) {
		t.makeRoom()
	}
	added := t.keys[len(t.keys):][:t.width]
	for i := range added {
		if added[i] = 0; i < len(key) {
			added[i] = key[i]
		}
	}
	t.keys = t.keys[:len(t.keys)+t.width]
}

func (t *Table) makeRoom() {
	held, room := len(t.keys)/t.width, t.mostKeys
	if held == room {
		t.writeRun()
		return
	}
	for room/2 > max(held, leastKeys) {
		room /= 2
	}
	t.keys = append(makeHuge[Word](room * t.width)[:0], t.keys...)
}

// full says that it is time to spill, a little before the table would have to in the midst of a document.
func (t *Table) full() bool {
	return t.words.full() || t.wroteRun || len(t.keys)/t.width > t.mostKeys/16*15
}

// spill writes out all that the table holds, and forgets its words.
func (t *Table) spill() error {
	t.writeRun()
	t.words.clear()
	t.wroteRun = false
	return t.err
}

func (t *Table) writeRun() {
	if len(t.keys) > 0 && t.err == nil {
		t.err = t.work.addRun(func(out io.Writer) error { return write(out, Header{}, quick, t.writeSorted) })
	}
	t.keys, t.wroteRun = t.keys[:0], true
}

func (t *Table) writeSorted(w *writer) error {
	if len(t.spare) < len(t.keys) {
		t.spare = makeHuge[Word](min(cap(t.keys), len(t.keys)+len(t.keys)/8))
	}
	keys := SortRecords(t.keys, t.spare[:len(t.keys)], t.width, t.width, t.words.sorted())
	last, ends := make([]Word, t.width), make([]int, t.width+1) // where each word of the last key ends
	for n := 0; len(keys) > 0; n++ {
		if n%fetchedKeys == 0 {
			t.fetched += t.words.fetch(keys[:min(len(keys), fetchedKeys*t.width)])
		}
		key, count := keys[:t.width], int64(0)
		for ; len(keys) > 0 && slices.Equal(keys[:t.width], key); keys = keys[t.width:] {
			count++
		}
		first := 0
		for key[first] == last[first] {
			first++
		}
		word := t.words.spelling(key[first])
		shared := sharedPrefix(word, t.words.spelling(last[first]))
		for i := first; i < t.width; i++ {
			last[i], ends[i+1] = key[i], ends[i]+len(t.words.spelling(key[i]))
		}
		w.begin(ends[first]+shared, ends[t.width]-ends[first]-shared)
		w.spell(word[shared:])
		for _, later := range key[first+1:] {
			w.spell(t.words.spelling(later))
		}
		if err := w.end(count); err != nil {
			return err
		}
	}
	return nil
}
