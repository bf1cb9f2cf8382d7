package search

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/motjuste/motjuste/core/similarity/coherence"
)

// File is given by its content. Its name is only a label, whose extension may tell the format.
type File struct {
	Name    string
	Content []byte
}

// manyFiles is how many text files are a document each, as in training.
const manyFiles = 10

// ReadFiles is Read for files that are not on disk, with at most limit bytes of text. Of ten or more files, one of
// plain text is a document. Of fewer, each of its paragraphs is or, if it has no blank lines, each line.
func ReadFiles(files []File, limit int) ([]Document, error) {
	folder, err := os.MkdirTemp("", "motjuste-documents-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	r := reader{limit: limit}
	for i, file := range files {
		name := cmp.Or(strings.TrimSpace(file.Name), fmt.Sprint("file ", i+1))
		path := filepath.Join(folder, "given")
		switch format := extension(name); {
		case format == ".csv" || format == ".tsv":
			path += format
		case isJSON(name):
			path += ".jsonl"
		}
		if err := os.WriteFile(path, file.Content, 0o600); err != nil {
			return nil, err
		}
		plain := r.paragraphs
		if len(files) >= manyFiles {
			plain = r.whole
		}
		if err := r.file(path, name, plain); err != nil {
			return nil, errors.New(strings.ReplaceAll(err.Error(), path, name))
		}
	}
	return r.documents, nil
}

func (r *reader) paragraphs(path, name string) error {
	if err := r.whole(path, name); err != nil {
		return err
	}
	last := len(r.documents) - 1
	whole := r.documents[last]
	r.documents = r.documents[:last]
	for i, paragraph := range coherence.Paragraphs(whole.Text) {
		r.documents = append(r.documents, Document{ID: fmt.Sprintf("%s ¶%d", name, i+1), Text: paragraph})
	}
	return nil
}
