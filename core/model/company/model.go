// Package company says how typical a word is of the words around a slot, by the
// company that it keeps in a corpus. Package count makes a model.
//
//	m, err := company.Open(path, lex)
//	around := m.Around(tokens, from, to, reach) // once a slot
//	if word, known := m.Find("mistake"); known {
//		byWindow := m.SumPMI(company.Window, word, around, nil)
//	}
//	paths := m.Paths(around, 2)
//	defer paths.Release()
//	byNetwork := paths.Significance(word, nil)
//
// Words are lemmas of any part of speech. A Model is safe for concurrent use.
package company

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

var format = pack.Format{Kind: "co-occurrence model", Version: 1, Remedy: "make one with `motjuste train choice.pmi`"}

// Word numbers a lemma of a model: single words, commonest first, and then phrases.
type Word uint32

// Table is a sparse matrix with a row for each word.
type Table struct {
	Starts  []uint32 // one more than there are rows
	Columns []Word   // rising in each row
	Levels  []int8   // see PMILevel and TScoreLevel
}

func (t *Table) row(word Word) ([]Word, []int8) {
	start, end := t.Starts[word], t.Starts[word+1]
	return t.Columns[start:end], t.Levels[start:end]
}

func (t *Table) level(row, column Word) (int8, bool) {
	columns, levels := t.row(row)
	if at, ok := slices.BinarySearch(columns, column); ok {
		return levels[at], true
	}
	return 0, false
}

// Contents are the numbers of a model.
type Contents struct {
	Counts    []uint32      // by word
	Tokens    int           // in the corpus
	StopWords Word          // how many of the commonest words may be in no path but a single link
	PMI       [scopes]Table // a pair is in the row of its later word
	Network   Table         // a pair of single words is in the rows of both
}

func (c *Contents) each(visit func(name string, t *Table)) {
	visit("window", &c.PMI[Window])
	visit("document", &c.PMI[Document])
	visit("network", &c.Network)
}

type meta struct {
	Tokens    int  `json:"tokens"`
	StopWords Word `json:"stop_words"`
}

// Save writes a model whose words have the given lemmas.
func (c *Contents) Save(path string, lemmas []string, provenance pack.Provenance) error {
	w := pack.NewWriter(format)
	w.Provenance, w.Meta = provenance, meta{c.Tokens, c.StopWords}
	w.PutStrings("words", lemmas)
	pack.Put(w, "counts", c.Counts)
	c.each(func(name string, t *Table) {
		pack.Put(w, name+".starts", t.Starts)
		pack.Put(w, name+".columns", t.Columns)
		pack.Put(w, name+".levels", t.Levels)
	})
	return w.Save(path)
}

// Model is an open co-occurrence model. Its strings are valid until Close.
type Model struct {
	file      *pack.File
	words     pack.Strings
	contents  Contents
	inflector *inflect.Inflector
	paths     sync.Pool
}

// Open maps a model. The lexicon reads words as their lemmas.
func Open(path string, lex *lexicon.Lexicon) (*Model, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	var about meta
	f.Meta(&about)
	m := &Model{file: f, words: f.Strings("words"), inflector: inflect.New(lex)}
	m.contents = Contents{Counts: pack.Get[uint32](f, "counts"), Tokens: about.Tokens, StopWords: about.StopWords}
	m.contents.each(func(name string, t *Table) {
		*t = Table{pack.Get[uint32](f, name+".starts"), pack.Get[Word](f, name+".columns"), pack.Get[int8](f, name+".levels")}
		if len(t.Starts) != m.words.Len()+1 || len(t.Columns) != len(t.Levels) {
			f.Failf("the table %q is damaged", name)
		}
	})
	if err := f.Err(); err != nil {
		_ = f.Close()
		return nil, err
	}
	return m, nil
}

// Close unmaps the model.
func (m *Model) Close() error { return m.file.Close() }

// Find returns the word for a lemma or phrase, and whether the model knows it.
func (m *Model) Find(lemma string) (Word, bool) {
	id, ok := m.words.Find(lemma)
	if !ok {
		if lemma = text.Fold(lemma); !strings.Contains(lemma, " ") {
			lemma = m.inflector.Base(lemma) // "amazing" was counted as "amaze"
		}
		id, ok = m.words.Find(lemma)
	}
	return Word(id), ok
}

// LogFrequency is the natural log of a word's share of the corpus.
func (m *Model) LogFrequency(word Word) float64 {
	return math.Log(float64(m.contents.Counts[word]) / float64(m.contents.Tokens))
}

// LogFrequencyOfUnknown stands in for that of a word which the model lacks: half an occurrence.
func (m *Model) LogFrequencyOfUnknown() float64 { return math.Log(0.5 / float64(m.contents.Tokens)) }

// Around lists the known words within reach tokens of tokens[from:to], each once.
func (m *Model) Around(tokens []text.Token, from, to, reach int) []Word {
	var words []Word
	for _, side := range [][]text.Token{tokens[max(0, from-reach):from], tokens[to:min(len(tokens), to+reach)]} {
		for i := range side {
			if id, ok := m.words.Find(m.inflector.Base(text.Fold(side[i].Text))); ok && !slices.Contains(words, Word(id)) {
				words = append(words, Word(id))
			}
		}
	}
	return words
}

// Term is what one word of the context adds to a score.
type Term struct {
	Path  []string // the context word, after any that lead to it from the candidate
	Value float64
}

func (m *Model) term(value float64, path ...Word) Term {
	t := Term{Value: value}
	for _, word := range path {
		t.Path = append(t.Path, m.words.At(int(word)))
	}
	return t
}
