package search

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/textfile"
)

const maxLineBytes = 16 << 20

// Read reads a collection. JSON Lines, CSV and TSV have a document a record. A text file in a
// folder is one document, and one that is named has a document a line.
func Read(paths []string, report progress.Func) ([]Document, error) {
	r := reader{limit: maxBytes}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch name := filepath.Base(path); {
		case err != nil:
		case info.IsDir():
			err = r.folder(path, report)
		default:
			err = r.file(path, name, r.lines)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(r.documents) == 0 {
		return nil, fmt.Errorf("%s has no documents; give a folder of .txt or .md files, JSON Lines, CSV, or a document a line", strings.Join(paths, ", "))
	}
	return r.documents, nil
}

type reader struct {
	documents    []Document
	bytes, limit int
}

// file reads a table or JSON Lines, and leaves anything else to plain.
func (r *reader) file(path, name string, plain func(path, name string) error) error {
	switch info, err := os.Stat(path); {
	case extension(path) == ".csv" || extension(path) == ".tsv":
		return r.table(path, name)
	case isJSON(path) || err == nil && info.Mode().IsRegular() && startsAsJSON(path):
		return r.records(path, name)
	}
	return plain(path, name)
}

func (r *reader) add(doc Document) error {
	if r.bytes += len(doc.Title) + len(doc.Text); r.bytes > r.limit {
		return tooLarge(r.limit)
	}
	r.documents = append(r.documents, doc)
	return nil
}

func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(path), ".gz"), ".zst"))
}

func isJSON(path string) bool {
	return extension(path) == ".jsonl" || extension(path) == ".ndjson" || extension(path) == ".json"
}

func startsAsJSON(path string) bool {
	for line, err := range compressed.Lines(path, maxLineBytes) {
		if first := strings.TrimSpace(line.Text); err == nil && first != "" {
			return first[0] == '{' && json.Valid([]byte(first))
		}
	}
	return false
}

func (r *reader) folder(root string, report progress.Func) error {
	var skipped []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		path := filepath.Join(root, name)
		info, err := os.Stat(path)
		switch hidden, isFile := strings.HasPrefix(entry.Name(), "."), err == nil && info.Mode().IsRegular(); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case isFile && isJSON(name) && extension(name) != ".json":
			return r.records(path, name)
		case isFile && slices.Contains([]string{"", ".txt", ".text", ".md", ".markdown", ".rst"}, extension(name)):
			return r.whole(path, name)
		default:
			skipped = append(skipped, name)
		}
		return nil
	})
	if skipped != nil {
		report.Warn("%s: left out %d files that are not text or JSON Lines, such as %s", root, len(skipped), skipped[0])
	}
	return err
}

// eachLine calls use for every line of a file that must be UTF-8.
func eachLine(path string, use func(textfile.Line) error) error {
	for line, err := range compressed.Lines(path, maxLineBytes) {
		if err != nil {
			return err
		}
		if err := textfile.Check(line.Text); err != nil {
			return fmt.Errorf("%s:%d: %w", path, line.Number, err)
		}
		if err := use(line); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) whole(path, name string) error {
	var text strings.Builder
	err := eachLine(path, func(line textfile.Line) error {
		if text.WriteString(line.Text + "\n"); text.Len() > r.limit {
			return tooLarge(r.limit)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.add(Document{ID: name, Text: text.String()})
}

func (r *reader) lines(path, name string) error {
	return eachLine(path, func(line textfile.Line) error {
		if strings.TrimSpace(line.Text) == "" {
			return nil
		}
		return r.add(Document{ID: fmt.Sprintf("%s:%d", name, line.Number), Text: line.Text})
	})
}

func (r *reader) records(path, name string) error {
	c, err := corpus.Open(path)
	if err != nil {
		return err
	}
	number := 0
	for doc, err := range c.Documents() {
		if number++; doc.ID == "" {
			doc.ID = fmt.Sprintf("%s:%d", name, number)
		}
		if err == nil {
			err = r.add(Document{doc.ID, doc.Title, doc.Text})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) table(path, name string) error {
	records, err := data.ReadTable(path, data.Column{Name: "text", Aliases: []string{"body", "content", "abstract", "document"}, Raw: true}, data.Column{Name: "title", Optional: true})
	for _, record := range records {
		doc := Document{record.Text("id"), record.Text("title"), record.Text("text")}
		if doc.ID == "" {
			doc.ID = fmt.Sprintf("%s:%d", name, record.Line)
		}
		if err := r.add(doc); err != nil {
			return err
		}
	}
	return err
}
