package kit

import (
	"strings"

	"github.com/motjuste/motjuste/core/data"
)

// PAWSPair is two sentences, detokenised. Label is 1 for a paraphrase, and else 0.
type PAWSPair struct {
	ID, A, B string
	Label    float64
}

// ReadPAWS splits at tabs alone: the file's quotation marks belong to its sentences.
func ReadPAWS(path string) (pairs []PAWSPair, err error) {
	file, err := data.ReadSource(path)
	quotes := strings.NewReplacer("``", `"`, "''", `"`)
	for _, line := range file.Lines {
		if cells := strings.Split(quotes.Replace(line), "\t"); len(cells) == 4 && cells[0] != "id" {
			pair := PAWSPair{ID: cells[0], A: Detokenise(cells[1]), B: Detokenise(cells[2])}
			if cells[3] == "1" {
				pair.Label = 1
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs, err
}
