// Package memory is the sequential memory of the Syntagmatic Paradigmatic model
// (Dennis 2004): every sentence of a corpus, kept as a trace, and retrieved by the
// probability of editing it into a probe.
//
//	m, err := memory.Open("tennis.pack")
//	for _, hit := range m.Retriever().Retrieve(m.Probe("Who did Sampras beat? #").Words, memory.Query{K: 5}) {
//		fmt.Println(m.Text(hit.Trace), hit.Probability)
//	}
package memory

import (
	"strings"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/pack"
)

// MaxLength is the most tokens in a trace. A longer sentence becomes several.
const MaxLength = 128

// Format is the layout of a memory's pack.
var Format = pack.Format{Kind: "SP memory", Version: 1, Remedy: "write one with: motjuste train similarity.sp --corpus FILE --out FILE"}

// Memory is a list of traces, numbered in the order of their corpus. It is safe for concurrent use.
type Memory struct {
	// Edits are the probabilities by which traces are retrieved and aligned.
	Edits *edit.Model
	// Name says what the traces are, for results to show.
	Name string

	file      *pack.File
	words     pack.Strings // folded, by falling count
	counts    []uint32     // of each word
	starts    []uint32     // where each trace starts in tokens, and the last ends
	tokens    []uint32     // as words
	written   []uint32     // for each token, twice its place in spellings, plus one after a space
	spellings pack.Texts
	byLength  []uint32 // the traces, shortest first
	lengths   []uint32 // where each length starts in byLength
	index
}

// Open maps a memory that Save wrote.
func Open(path string) (*Memory, error) {
	f, err := pack.Open(path, Format)
	if err != nil {
		return nil, err
	}
	m := &Memory{file: f, words: f.Strings("words"), spellings: f.Texts("spellings")}
	for _, array := range m.arrays() {
		*array.values = pack.Get[uint32](f, array.name)
	}
	m.Name, m.Edits = f.Provenance().Settings["name"], edit.Get(f, m.counts)
	if err := f.Err(); err != nil {
		_ = f.Close()
		return nil, err
	}
	return m, nil
}

// Put adds the traces to a pack of Format. Beside them it has room for what is learned from them.
func (m *Memory) Put(w *pack.Writer) {
	w.PutStrings("words", m.words.List())
	w.PutTexts("spellings", m.spellings.List())
	for _, array := range m.arrays() {
		pack.Put(w, array.name, *array.values)
	}
	m.Edits.Put(w)
}

type array struct {
	name   string
	values *[]uint32
}

func (m *Memory) arrays() []array {
	return []array{
		{"counts", &m.counts}, {"starts", &m.starts}, {"tokens", &m.tokens}, {"written", &m.written},
		{"by_length", &m.byLength}, {"lengths", &m.lengths}, {"places", &m.places}, {"first", &m.first},
	}
}

// File is the pack that the memory was opened from, or nil if it was just built.
func (m *Memory) File() *pack.File { return m.file }

// Close unmaps the memory. Its traces and Edits are then no longer valid; its strings are.
func (m *Memory) Close() error {
	if m.file == nil {
		return nil
	}
	return m.file.Close()
}

// Len is the number of traces.
func (m *Memory) Len() int { return len(m.byLength) }

// Trace returns the words of trace i, punctuation included. Do not change them.
func (m *Memory) Trace(i int) []uint32 { return m.tokens[m.starts[i]:m.starts[i+1]:m.starts[i+1]] }

// OfLength lists the traces of n tokens, in order. Do not change the list.
func (m *Memory) OfLength(n int) []uint32 {
	if n < 0 || n > MaxLength {
		return nil
	}
	return m.byLength[m.lengths[n]:m.lengths[n+1]]
}

// Text is trace i as it was written, but for the width of its spaces.
func (m *Memory) Text(i int) string { return m.Phrase(i, 0, len(m.Trace(i))) }

// Phrase is the tokens of trace i from one place up to another, as they were written.
func (m *Memory) Phrase(i, from, to int) string {
	var phrase strings.Builder
	for at, written := range m.written[m.starts[i]:m.starts[i+1]][from:to] {
		if at > 0 && written&1 == 1 {
			phrase.WriteByte(' ')
		}
		phrase.WriteString(m.spellings.At(int(written >> 1)))
	}
	return phrase.String()
}

// Vocabulary is the number of distinct words. They are numbered from 0, commonest first.
func (m *Memory) Vocabulary() int { return len(m.counts) }

// Tokens is the sum of the traces' lengths.
func (m *Memory) Tokens() int { return len(m.tokens) }

// Known reports whether some trace has the word.
func (m *Memory) Known(word uint32) bool { return word < uint32(len(m.counts)) }

// Word is the folded spelling of a known word.
func (m *Memory) Word(word uint32) string { return strings.Clone(m.words.At(int(word))) }

// Count is how often a word occurs: 0 if it is not known.
func (m *Memory) Count(word uint32) int {
	if !m.Known(word) {
		return 0
	}
	return int(m.counts[word])
}
