// Package conllu reads and writes the CoNLL-U format of Universal Dependencies
// (https://universaldependencies.org/format.html), a sentence at a time. Writing
// what was read gives back every comment, range, empty node and column.
//
//	r := conllu.NewReader(file, "train.conllu")
//	for sentence, err := range r.Sentences() {
//		// After a *SyntaxError the loop may go on.
//		doc := conllu.Document(sentence)
//	}
//	err := conllu.Write(os.Stdout, conllu.FromDocument(doc)...)
package conllu

import (
	"iter"
	"strconv"
	"strings"
)

// Blank is the value of a column that says nothing.
const Blank = "_"

// Sentence is one block of lines.
type Sentence struct {
	Comments []string // whole lines, with their "#"
	Rows     []Row
}

// Row is a word, a range of words or an empty node. Its columns are as written.
type Row struct {
	ID                                                       ID
	Form, Lemma, UPOS, XPOS, Feats, Head, Deprel, Deps, Misc string
}

// ID is a word's number ("3"), a range ("3-4") or an empty node's number ("3.1").
type ID struct {
	Word  int // from 1; a range's first word, or the word that an empty node follows
	Last  int // a range's last word, else 0
	Empty int // an empty node's number, else 0
}

// IsWord reports whether the row is a word of the basic tree.
func (id ID) IsWord() bool { return id.Last == 0 && id.Empty == 0 }

func (id ID) String() string {
	word := strconv.Itoa(id.Word)
	switch {
	case id.Last > 0:
		return word + "-" + strconv.Itoa(id.Last)
	case id.Empty > 0:
		return word + "." + strconv.Itoa(id.Empty)
	}
	return word
}

// Words yields the rows that are neither ranges nor empty nodes.
func (s Sentence) Words() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, row := range s.Rows {
			if row.ID.IsWord() && !yield(row) {
				return
			}
		}
	}
}

// Meta returns the value of the comment "# key = value", or "".
func (s Sentence) Meta(key string) string {
	for _, comment := range s.Comments {
		if name, value, _ := strings.Cut(strings.TrimPrefix(comment, "#"), "="); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

const columnCount = 10

// columns lists the fields after the ID, in the file's order.
func (r *Row) columns() [columnCount - 1]*string {
	return [...]*string{&r.Form, &r.Lemma, &r.UPOS, &r.XPOS, &r.Feats, &r.Head, &r.Deprel, &r.Deps, &r.Misc}
}
