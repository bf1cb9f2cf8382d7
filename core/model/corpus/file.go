package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/textfile"
)

const (
	maxLineBytes = 16 << 20
	// A text file is cut at the first blank line after partBytes, or at any line after twice that.
	partBytes = 1 << 20
)

func readFile(path string) iter.Seq2[Document, error] {
	return readLines(path, compressed.Lines(path, maxLineBytes))
}

func readLines(path string, lines iter.Seq2[textfile.Line, error]) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		var part strings.Builder
		flush := func() bool {
			doc := Document{Text: strings.TrimSpace(part.String()), File: path}
			part.Reset()
			return doc.Text == "" || yield(doc, nil)
		}
		started, isJSON := false, false
		for line, err := range lines {
			if err == nil && !utf8.ValidString(line.Text) {
				err = fmt.Errorf("%s:%d: this is not UTF-8 text; save the file as UTF-8", path, line.Number)
			}
			if err != nil {
				yield(Document{}, err)
				return
			}
			content := strings.TrimSpace(line.Text)
			if !started && content != "" {
				started, isJSON = true, isJSONLines(path, content)
			}
			switch {
			case !isJSON:
				part.WriteString(line.Text)
				part.WriteByte('\n')
				if (part.Len() > partBytes && content == "" || part.Len() > 2*partBytes) && !flush() {
					return
				}
			case content != "":
				doc, err := parseRecord(content)
				if err != nil {
					err = fmt.Errorf("%s:%d: %w", path, line.Number, err)
				}
				if !yield(doc, err) || err != nil {
					return
				}
			}
		}
		flush()
	}
}

func isJSONLines(path, firstLine string) bool {
	switch extension(path) {
	case ".jsonl", ".ndjson", ".json":
		return true
	}
	return strings.HasPrefix(firstLine, "{") && json.Valid([]byte(firstLine))
}

func parseRecord(line string) (Document, error) {
	const remedy = `each line must be one object such as {"id": "a1", "text": "It rained."}`
	var record struct {
		ID    json.RawMessage `json:"id"`
		Title string          `json:"title"`
		Text  *string         `json:"text"`
	}
	err := json.Unmarshal([]byte(line), &record)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return Document{}, fmt.Errorf("the line is a JSON %s; %s", wrong.Value, remedy)
		}
		return Document{}, fmt.Errorf("the field %q is not a string; %s", wrong.Field, remedy)
	}
	if err != nil {
		return Document{}, fmt.Errorf("the line is not valid JSON (%w); %s", err, remedy)
	}
	if record.Text == nil {
		return Document{}, fmt.Errorf(`the field "text" is missing; %s`, remedy)
	}
	doc := Document{Title: record.Title, Text: *record.Text}
	if len(record.ID) > 0 && json.Unmarshal(record.ID, &doc.ID) != nil {
		var number json.Number
		if json.Unmarshal(record.ID, &number) != nil {
			return Document{}, fmt.Errorf(`the field "id" is neither a string nor a number; %s`, remedy)
		}
		doc.ID = number.String()
	}
	return doc, nil
}
