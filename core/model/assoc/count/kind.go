package count

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"iter"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
)

const (
	kindName   = "triples"
	keyWidth   = 3
	digestSize = 12
)

var siteNames = [assoc.Sites]string{"verb", "noun", "adjective", "adverb", "verb+obj", "object"}

// Kind counts text and CoNLL-U within a memory limit. A key is a relation, its head and its dependent;
// or a site and a word that occurs there. It needs a tagger and a parser; the limits in opts play no part.
func Kind(ctx context.Context, opts Options) counts.Kind {
	j := &job{Options: opts}
	return counts.Kind{
		Name: kindName, Width: keyWidth, Read: j.read, Mapped: 55e6, Held: 45e6,
		Options: map[string]string{"tagger": opts.Tagger.Digest()[:digestSize], "parser": opts.Parser.Digest()[:digestSize]},
		NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			t := &tabler{job: j, table: table}
			table.AfterBatch = t.flush
			return func(doc corpus.Document) error { return t.add(ctx, doc) }, nil
		},
	}
}

// job is what the cores of a count share.
type job struct {
	Options
	treebanks sync.Map // the files that are CoNLL-U, each with a sync.Once for its warning
}

// read notes which files are CoNLL-U. Like any text file, they come in parts that end at a blank line, and so with a sentence.
func (j *job) read(c *corpus.Corpus) iter.Seq2[corpus.Document, error] {
	return func(yield func(corpus.Document, error) bool) {
		file := ""
		for doc, err := range c.Documents() {
			if doc.File != "" && doc.File != file && conllu.Is(doc.File, bufio.NewReader(strings.NewReader(doc.Text))) {
				j.treebanks.Store(doc.File, new(sync.Once))
				err = j.checkTrees(doc)
			}
			if file = doc.File; !yield(doc, err) || err != nil {
				return
			}
		}
	}
}

func (j *job) checkTrees(start corpus.Document) (first error) {
	for _, fault := range j.trees(start) {
		if fault == nil {
			return nil
		}
		first = cmp.Or(first, fault)
	}
	return noTrees(start.File, cmp.Or(first, errors.New("it holds only comments")))
}

// trees yields each sentence of a part of a treebank, or its fault.
func (j *job) trees(part corpus.Document) iter.Seq2[[]text.Sentence, error] {
	return func(yield func([]text.Sentence, error) bool) {
		for sentence, err := range conllu.NewReader(strings.NewReader(part.Text), part.File).Sentences() {
			var parsed []text.Sentence
			if syntax, ok := errors.AsType[*conllu.SyntaxError](err); ok {
				err = errors.New(syntax.Reason) // its line number is within the part
			} else if err == nil {
				parsed, err = withTree(sentence, j.Tagger)
			}
			if !yield(parsed, err) {
				return
			}
		}
	}
}

// tabler is one core's share of a job.
type tabler struct {
	*job
	table   *counts.Table
	waiting []text.Sentence // to be parsed together, though they be of several documents
	triples []assoc.Triple
}

func (t *tabler) add(ctx context.Context, doc corpus.Document) error {
	if warning, ok := t.treebanks.Load(doc.File); ok {
		t.table.Total(counts.Documents, -1) // how many parts a treebank has depends on how it is split
		for sentences, fault := range t.trees(doc) {
			if t.count(sentences); fault != nil {
				t.table.Total("faulty", 1)
				warning.(*sync.Once).Do(func() {
					t.Progress.Warn("%s: left out the sentences that are malformed or have no tree, such as: %v", doc.File, fault)
				})
			}
		}
		return nil
	}
	for tokens := range doc.Sentences() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if t.waiting = append(t.waiting, text.Sentence{Tokens: tokens}); len(t.waiting) == batchSentences {
			t.flush()
		}
	}
	return nil
}

func (t *tabler) flush() {
	analyse(t.waiting, t.Options)
	t.count(t.waiting)
	clear(t.waiting)
	t.waiting = t.waiting[:0]
}

func (t *tabler) count(sentences []text.Sentence) {
	t.triples = tally(t, sentences, t.triples)
	t.table.Total("sentences", int64(len(sentences)))
}

func (t *tabler) addWord(word string, site assoc.Site) {
	t.table.Add(t.table.Word(siteNames[site]), t.table.Word(word))
}

func (t *tabler) addTriple(relation, head, dependent string) {
	t.table.Add(t.table.Word(relation), t.table.Word(head), t.table.Word(dependent))
}
