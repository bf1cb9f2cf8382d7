package study

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/internal/textfile"
)

var voteColumns = []string{"judge", "question", "sentence", "source", "systems_a", "text_a", "systems_b", "text_b", "winner", "side", "time"}

// Export writes a row for each vote, as "csv" or "jsonl".
func (s *Study) Export(format string) ([]byte, error) {
	var out bytes.Buffer
	switch format {
	case "csv":
		rows := [][]string{voteColumns}
		for _, v := range s.votes {
			var row []string
			for _, value := range s.row(v) {
				if names, ok := value.([]string); ok {
					value = strings.Join(names, " | ")
				}
				row = append(row, textfile.Inert(fmt.Sprint(value)))
			}
			rows = append(rows, row)
		}
		err := csv.NewWriter(&out).WriteAll(rows)
		return out.Bytes(), err
	case "jsonl":
		for _, v := range s.votes {
			var record data.Fields
			for i, value := range s.row(v) {
				record = append(record, data.Field{Name: voteColumns[i], Value: value})
			}
			if err := json.NewEncoder(&out).Encode(record); err != nil {
				return nil, err
			}
		}
		return out.Bytes(), nil
	}
	return nil, wrong("the format is csv or jsonl")
}

func (s *Study) row(v vote) []any {
	names := func(o Output) (all []string) {
		for _, system := range o.Systems {
			all = append(all, s.Systems[system])
		}
		return all
	}
	place, question := s.about(v)
	p := s.pairs[place]
	return []any{v.judge, s.Questions[question].Name, p.Sentence + 1, p.Source, names(p.A), p.A.Text, names(p.B), p.B.Text, v.winner, v.side, v.time}
}
