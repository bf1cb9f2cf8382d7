package study

import (
	"bytes"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/lang/text"
)

// MaxLines is the most lines that a sample is drawn from.
const MaxLines = 100_000

// ReadSentences returns the distinct sentences in the lines of a text, or in the column "text" of a table.
func ReadSentences(name string, content []byte) ([]string, error) {
	source, err := data.ReadSourceFrom(bytes.NewReader(content), name)
	if err != nil {
		return nil, UsageError{err}
	}
	lines := source.Lines
	if len(lines) > MaxLines {
		return nil, wrong("%s has %d lines and the limit is %d", name, len(lines), MaxLines)
	}
	column := data.Column{Name: "text", Aliases: []string{"source", "sentence", "original", "input"}}
	if source.IsJSON() || source.IsCSV() || source.Labelled(column) {
		records, err := source.Table(column)
		if err != nil {
			return nil, UsageError{err}
		}
		lines = nil
		for _, record := range records {
			lines = append(lines, record.Text(column.Name))
		}
	}
	var sentences []string
	seen := map[string]bool{}
	for _, line := range lines {
		for _, s := range text.Split(line).Sentences {
			sentence := strings.Clone(line[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End])
			if len(sentence) > MaxTextBytes {
				return nil, wrong("%s: the sentence that begins %.30q has %d bytes and the limit is %d", name, sentence, len(sentence), MaxTextBytes)
			}
			if !seen[sentence] {
				seen[sentence], sentences = true, append(sentences, sentence)
			}
		}
	}
	if len(sentences) == 0 {
		return nil, wrong("%s has no sentences; give one to a line", name)
	}
	return sentences, nil
}
