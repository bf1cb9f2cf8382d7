// Package corpus reads training text: text files, JSON Lines and folders of
// them, each plain or compressed with gzip or zstd.
//
//	c, err := corpus.Open("books", "news.jsonl.zst")
//	encoded, err := c.Encode(ctx, nil) // to train: word numbers, without the held-out documents
//	for doc, err := range c.Documents() { // to evaluate: the text, where doc.HeldOut
//
// A JSON Lines file has one document a line. A text file is one document, or
// several of about a megabyte if it is longer. [Document.Sentences] says what a
// line break means. [Corpus.EncodePassages] cuts documents into passages, and can
// take each line of a text file as a document.
package corpus

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/pack"
)

const (
	heldOutOneIn = 50
	// A corpus with fewer identified documents than this cannot spare any.
	minDocumentsToHoldOut = 200
)

// Corpus is an ordered list of files. It holds none of them open.
type Corpus struct {
	files      []string
	passedOver []string
	piped      io.Reader // in place of files
}

// Document is one text of a corpus.
type Document struct {
	ID      string // empty unless the file gives one
	Title   string
	Text    string
	HeldOut bool   // reserved for evaluation
	File    string // the text file of which it is the whole or a part; empty for a JSON record
}

// Open lists the files of a corpus. A file is taken whatever its name. A folder
// gives, recursively and sorted, those files that are not hidden and end in
// .txt, .jsonl, .ndjson or no extension, before any .gz or .zst.
func Open(paths ...string) (*Corpus, error) {
	if len(paths) == 0 {
		return nil, errors.New("no corpus was given; name a text file, a JSON Lines file or a folder of them")
	}
	c := &Corpus{}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			err = fmt.Errorf("%w; check the path", errors.Unwrap(err))
		case info.IsDir():
			err = c.addFolder(path)
		case info.Mode().IsRegular():
			c.files = append(c.files, path)
		default:
			err = errors.New("a pipe or device cannot be read twice; save it to a file")
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read the corpus %s: %w", path, err)
		}
	}
	return c, c.dropRepeats()
}

// OpenFor is Open for what will write to out, which must not be a file of the corpus.
func OpenFor(out string, paths ...string) (*Corpus, error) {
	c, err := Open(paths...)
	if err != nil {
		return nil, err
	}
	return c, c.CheckOutput(out)
}

// Piped is the corpus that comes through standard input. It has no files, can be read only once, and holds out by id however small it is.
func Piped(r io.Reader) *Corpus { return &Corpus{piped: r} }

func (c *Corpus) addFolder(root string) error {
	before := len(c.files)
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || hidden || entry.IsDir():
			return err
		}
		path := filepath.Join(root, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && isCorpusName(path) {
			c.files = append(c.files, path)
		} else {
			c.passedOver = append(c.passedOver, path)
		}
		return nil
	})
	if err == nil && len(c.files) == before {
		return errors.New("the folder has no .txt, .jsonl or .ndjson file (plain, .gz or .zst); name files of other kinds one by one")
	}
	return err
}

// dropRepeats keeps a file that was named twice from counting twice.
func (c *Corpus) dropRepeats() error {
	seen := map[string]bool{}
	distinct := c.files[:0]
	for _, path := range c.files {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		if !seen[absolute] {
			seen[absolute] = true
			distinct = append(distinct, path)
		}
	}
	c.files = distinct
	return nil
}

// extension gives ".txt" for "A.TXT.gz".
func extension(path string) string {
	name := strings.ToLower(filepath.Base(path))
	return filepath.Ext(strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".zst"))
}

func isCorpusName(path string) bool {
	switch extension(path) {
	case "", ".txt", ".jsonl", ".ndjson":
		return true
	}
	return false
}

// Sources hashes the files, for a model's provenance.
func (c *Corpus) Sources() ([]pack.Source, error) { return pack.Sources(c.files...) }

// Files lists the files, in order.
func (c *Corpus) Files() []string { return slices.Clone(c.files) }

// HeldOut reports whether id is among the one in fifty reserved for evaluation.
func HeldOut(id string) bool { return id != "" && xxhash.Sum64String(id)%heldOutOneIn == 0 }

// Documents yields every document in order, held out or not; trainers use
// Encode instead. An error names the file and line, and ends the sequence.
func (c *Corpus) Documents() iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		large := sync.OnceValue(c.canSpareDocuments)
		for doc, err := range c.read {
			doc.HeldOut = HeldOut(doc.ID) && (c.piped != nil || large())
			if !yield(doc, err) {
				return
			}
		}
	}
}

func (c *Corpus) canSpareDocuments() bool {
	identified := 0
	for doc, err := range c.read {
		if err == nil && doc.ID != "" { // the main pass reports the error
			if identified++; identified == minDocumentsToHoldOut {
				return true
			}
		}
	}
	return false
}

func (c *Corpus) read(yield func(Document, error) bool) {
	if c.piped != nil {
		const name = "standard input"
		readLines(name, compressed.Read(c.piped, name, maxLineBytes))(yield)
	}
	for _, path := range c.files {
		for doc, err := range readFile(path) {
			if !yield(doc, err) || err != nil {
				return
			}
		}
	}
}

// CheckOutput refuses a path at which a model would replace a file of the corpus.
func (c *Corpus) CheckOutput(path string) error {
	if output, err := os.Stat(path); err == nil {
		for _, file := range c.files {
			if input, err := os.Stat(file); err == nil && os.SameFile(input, output) {
				return fmt.Errorf("%s is part of the corpus; write the model to another file", path)
			}
		}
	}
	return nil
}
