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
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestWindowCountsGiveTheTablesOfTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 3000 {
		topic := 'a' + random.IntN(8)
		for range 1 + random.IntN(8) {
			fmt.Fprintf(&text, "word%c%d%s ", topic, random.IntN(6), []string{"", "", ",", " 7", []string{" puts up", " gave up", " give up on", " ice creams"}[topic%4]}[random.IntN(5)])
		}
		text.WriteString("\n")
	}
	dir := t.TempDir()
	in, counted := filepath.Join(dir, "text.txt"), filepath.Join(dir, "text.counts")
	kind, err := windows.Kind(5, cooc.PhrasesOf(wordnettest.Open(t)))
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
		last, known := m.Find("ice cream")
		if !known {
			t.Fatal("a phrase is unknown")
		}
		for _, phrase := range []string{"put up", "give up"} {
			word, _ := m.Find(phrase)
			last = max(last, word)
		}
		for word := range company.Word(opts.Vocabulary) {
			paths := m.Paths([]company.Word{word}, 1)
			for other := range last + 1 {
				all = append(all, m.SumPMI(company.Window, other, []company.Word{word}, nil), paths.Significance(other, nil), m.LogFrequency(other))
			}
			paths.Release()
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
