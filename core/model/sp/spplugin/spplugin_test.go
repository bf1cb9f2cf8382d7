package spplugin

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func reports() string {
	var lines strings.Builder
	for i := range 300 {
		fmt.Fprintf(&lines, "Player%d %s Player%d on day %d.\n", i%17, []string{"beat", "defeated"}[i%2], i%13, i%7)
	}
	return lines.String()
}

// digest trains or finds the memory of a text, and tells it from any other.
func digest(t *testing.T, cache, text string) string {
	path := filepath.Join(t.TempDir(), "reports.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	m, err := Corpus(t.Context(), cache, []string{path}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = m.Close() }()
	beat, _ := m.Find("beat")
	defeated, _ := m.Find("defeated")
	if m.Name != "reports.txt" || m.Text(0) != "Player0 beat Player0 on day 0." || m.Edits.Odds(beat, defeated) < 1 {
		t.Errorf("%s starts with %q, and edits beat into defeated at odds of %v", m.Name, m.Text(0), m.Edits.Odds(beat, defeated))
	}
	return m.File().Digest()
}

func TestACorpusIsCachedByItsContents(t *testing.T) {
	cache := t.TempDir()
	first, moved := digest(t, cache, reports()), digest(t, cache, reports())
	changed := digest(t, cache, "\ufeff"+strings.ReplaceAll(reports(), "\n", "\r\n")+"It rained.")
	if packs, _ := filepath.Glob(filepath.Join(cache, "*.pack")); first != moved || first == changed || len(packs) != 2 {
		t.Errorf("digests %s, %s and %s in %v", first, moved, changed, packs)
	}
}

func TestAMemoryIsTheSameAtAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := digest(t, t.TempDir(), reports())
	runtime.GOMAXPROCS(4)
	if four := digest(t, t.TempDir(), reports()); one != four {
		t.Errorf("%s with one thread, %s with four", one, four)
	}
}
