package terms_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/terms"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// described lists the words with their counts, and then the titled rows, sorted.
func described(t *testing.T, cut corpus.Cutting, paths ...string) []string {
	p := must(terms.Open(must(corpus.Open(paths...)), cut, nil))
	must(0, p.Read(t.Context()))
	termOf := make([]uint32, len(p.Words))
	for word := range termOf {
		termOf[word] = uint32(word)
	}
	var rows []string
	for i, row := range must(p.Matrix(t.Context(), termOf, len(termOf))).Rows {
		rows = append(rows, fmt.Sprint(p.Titles[i], row))
	}
	slices.Sort(rows)
	return append([]string{fmt.Sprint(p.Words, p.Counts)}, rows...)
}

func TestCountsOfPartsGiveThePassagesOfTheText(t *testing.T) {
	dir := t.TempDir()
	// So few choices make documents that share an id, a text, or both.
	word := rapid.SampledFrom([]string{"Clay", "clay", "kiln", "wall.", "!", `\n\n`})
	record := rapid.Custom(func(r *rapid.T) string {
		name := rapid.SampledFrom([]string{"", `"id": "a",`, `"id": "b",`, `"title": "a",`}).Draw(r, "name")
		return fmt.Sprintf(`{%s "text": "%s"}`, name, strings.Join(rapid.SliceOfN(word, 0, 30).Draw(r, "words"), " "))
	})
	for seed := range 18 { // few, since each count waits for the disk
		records := rapid.SliceOfN(record, 3, 8).Example(seed)
		records = append(records, records[0], `{"text": "clay"}`)
		cut := corpus.Cutting{Words: seed % 6, Unit: corpus.Files}
		at := 1 + seed%(len(records)-1)
		var texts, parts []string
		for i, part := range [][]string{records[:at], records[at:]} {
			path := filepath.Join(dir, fmt.Sprint(i, ".jsonl"))
			texts, parts = append(texts, path), append(parts, path+".counts")
			must(0, os.WriteFile(path, []byte(strings.Join(part, "\n")), 0o600))
			must(0, counts.Count(t.Context(), must(terms.Kind(cut.Words, cut.Unit)), texts[i:], parts[i], counts.Options{Threads: 1}))
		}
		if diff := cmp.Diff(described(t, cut, texts...), described(t, cut, parts...)); diff != "" {
			t.Errorf("%q in passages of %d: %s", records, cut.Words, diff)
		}
	}
}
