package count

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/counts"
)

func TestWindowCountsGiveTheTablesOfTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 3000 {
		topic := 'a' + random.IntN(8)
		for range 1 + random.IntN(8) {
			fmt.Fprintf(&text, "word%c%d%s ", topic, random.IntN(6), []string{"", "", ",", " 7"}[random.IntN(4)])
		}
		text.WriteString("\n")
	}
	dir := t.TempDir()
	in, counted := filepath.Join(dir, "text.txt"), filepath.Join(dir, "text.counts")
	kind, err := windows.Kind(5)
	if err == nil {
		err = os.WriteFile(in, []byte(text.String()), 0o600)
	}
	if err == nil {
		err = counts.Count(t.Context(), kind, []string{in}, counted, counts.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(counted)
	if err != nil {
		t.Fatal(err)
	}
	opts := Defaults()
	opts.Passage, opts.Vocabulary = 0, 40
	fromText, _ := train(t, text.String(), opts)
	fromCounts, _ := train(t, string(content), opts)
	scores := func(m *company.Model) (all []float64) {
		for word := range company.Word(opts.Vocabulary) {
			paths := m.Paths([]company.Word{word}, 1)
			for other := range company.Word(opts.Vocabulary) {
				all = append(all, m.SumPMI(company.Window, word, []company.Word{other}, nil), paths.Significance(other, nil))
			}
			paths.Release()
			all = append(all, m.LogFrequency(word))
		}
		return all
	}
	if got, want := scores(fromCounts), scores(fromText); !slices.Equal(got, want) || slices.Max(want) < 2 {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := fromCounts.SumPMI(company.Document, 1, []company.Word{0}, nil); got != 0 {
		t.Errorf("PMI by document is %v without documents", got)
	}
}
