// Package counts counts a corpus of any size within a memory limit, into files that merge.
//
//	err := counts.Count(ctx, kind, []string{"books"}, "books.counts", counts.Options{})
//	file, err := counts.Open(kind.Name, "books.counts", "news.counts") // read as their sum
//	for entry, err := range file.Entries(ctx) {
//
// A key is a short list of words. Each core adds keys to a [Table] and writes it out,
// sorted, when it is full; a k-way merge of those runs gives the file. The same text gives
// the same bytes, provenance aside, whatever the memory, cores, interruptions or split into parts.
package counts

import (
	"bytes"
	"fmt"
	"iter"
	"maps"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
)

// Stream is the path that stands for standard input as a corpus, and standard output as a file to write.
const Stream = "-"

// The totals that the counts of every kind have.
const (
	Documents = "documents" // that were counted
	HeldOut   = "held-out"  // that were not
)

// Kind says what to count.
type Kind struct {
	Name    string            // as the count command has it
	Options map[string]string // all that changes the keys of a text; files merge only if these agree
	Width   int               // the most words in a key
	// Mapped and Held are about how many bytes its models take, as mapped files and on the heap.
	Mapped, Held int64
	// NewCounter is called once for each core. What it returns adds the keys of a document to the table.
	NewCounter func(*Table) (func(corpus.Document) error, error)
	// Read, if set, gives the documents in place of [corpus.Corpus.Documents].
	Read func(*corpus.Corpus) iter.Seq2[corpus.Document, error]
}

// Header describes a file of counts.
type Header struct {
	Kind    string            `json:"kind"`
	Options map[string]string `json:"options,omitempty"`
	Totals  map[string]int64  `json:"totals,omitempty"` // these add up in a merge; none is 0
	Sources []pack.Source     `json:"-"`                // stored apart
}

func (h *Header) addTotals(totals map[string]int64) {
	for name, n := range totals {
		if h.Totals == nil {
			h.Totals = map[string]int64{}
		}
		if h.Totals[name] += n; h.Totals[name] == 0 {
			delete(h.Totals, name)
		}
	}
}

func (h *Header) agrees(other Header) bool {
	return h.Kind == other.Kind && maps.Equal(h.Options, other.Options)
}

func (h *Header) describe() string {
	return fmt.Sprintf("%s %s", h.Kind, strings.TrimPrefix(fmt.Sprint(h.Options), "map"))
}

// Entry is a key and its count. The key is valid only until the next entry is read.
type Entry struct {
	Key   Key
	Count int64
}

// Key is a list of words, each followed by a zero byte. So keys sort word by word, and each before those that it begins.
type Key []byte

// escape keeps the zero byte out of a word, and the order of words as it was.
func escape(word string) string {
	if !strings.ContainsAny(word, "\x00\x01") {
		return word
	}
	return strings.ReplaceAll(strings.ReplaceAll(word, "\x01", "\x01\x02"), "\x00", "\x01\x01")
}

// Words appends the words of the key to words, which is usually the last result cut to [:0].
func (k Key) Words(words [][]byte) [][]byte {
	start, escaped := 0, false
	for i, b := range k {
		if b > 1 {
			continue
		}
		if b == 1 {
			escaped = true
			continue
		}
		word := k[start:i:i]
		if escaped {
			word = unescape(word)
		}
		words, start, escaped = append(words, word), i+1, false
	}
	return words
}

func unescape(word []byte) []byte {
	plain := make([]byte, 0, len(word))
	for {
		before, after, _ := bytes.Cut(word, []byte{1})
		if plain = append(plain, before...); len(after) == 0 {
			return plain
		}
		plain, word = append(plain, after[0]-1), after[1:]
	}
}
