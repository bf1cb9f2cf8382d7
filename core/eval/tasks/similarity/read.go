package similarity

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
)

func readPairs(set string, files []string) ([]rated, error) {
	switch set {
	case "men":
		return readMEN(files[0])
	case "paws-wiki":
		all, err := kit.ReadPAWS(files[0])
		pairs := make([]rated, len(all))
		for i, p := range all {
			pairs[i] = rated{sdk.Pair{A: p.A, B: p.B}, p.ID, p.Label}
		}
		return pairs, err
	case "lee2005":
		return readLee(files[0], files[1])
	}
	records, err := data.ReadTable(files[0],
		data.Column{Name: "a", Aliases: []string{"word1", "word 1", "sentence1", "text1", "text_a"}},
		data.Column{Name: "b", Aliases: []string{"word2", "word 2", "sentence2", "text2", "text_b"}},
		data.Column{Name: "score", Aliases: []string{"similarity", "rating", "gold", "label", "simlex999", "human (mean)"}, Number: true})
	pairs := make([]rated, len(records))
	for i, r := range records {
		pairs[i] = rated{sdk.Pair{A: r.Text("a"), B: r.Text("b")}, r.ID(), r.Number("score")}
	}
	return pairs, err
}

// latinLines reads a file of the catalogue that is Latin-1 or ASCII.
func latinLines(path string) ([]string, error) {
	content, err := os.ReadFile(path)
	if err == nil {
		content, err = charmap.ISO8859_1.NewDecoder().Bytes(content)
	}
	return strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

// readMEN reads lines such as "sun-n shine-v 41.0".
func readMEN(path string) ([]rated, error) {
	lines, err := latinLines(path)
	pairs := make([]rated, len(lines))
	for i, line := range lines {
		p := &pairs[i]
		if _, err := fmt.Sscan(line, &p.A, &p.B, &p.gold); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		p.id = strconv.Itoa(i + 1)
		for _, word := range []*string{&p.A, &p.B} {
			*word = (*word)[:max(0, len(*word)-len("-n"))]
		}
	}
	return pairs, err
}

// readLee pairs documents by the upper triangle of their matrix.
func readLee(documentFile, matrixFile string) (pairs []rated, err error) {
	documents, err := latinLines(documentFile)
	if err != nil {
		return nil, err
	}
	rows, err := latinLines(matrixFile)
	for i, row := range rows {
		cells := strings.Fields(row)
		if len(cells) != len(documents) {
			return nil, fmt.Errorf("%s:%d: %d scores for %d documents", matrixFile, i+1, len(cells), len(documents))
		}
		for j := i + 1; j < len(cells); j++ {
			gold, err := strconv.ParseFloat(cells[j], 64)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", matrixFile, i+1, err)
			}
			pair := sdk.Pair{A: strings.TrimSpace(documents[i]), B: strings.TrimSpace(documents[j])}
			pairs = append(pairs, rated{pair, fmt.Sprintf("%d-%d", i+1, j+1), gold})
		}
	}
	return pairs, err
}
