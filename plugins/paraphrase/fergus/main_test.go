package fergus_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter models
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// workbench opens one with these lines in the strategy's table.
func workbench(t testing.TB, settings ...string) *core.Workbench {
	t.Helper()
	wordnettest.Path(t)
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte("[paraphrase.fergus]\n"+strings.Join(settings, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	bench := must(motjuste.Open(core.Options{ConfigFiles: []string{path}}))(t)
	t.Cleanup(func() { bench.Close() })
	return bench
}

func generate(t testing.TB, bench *core.Workbench, req core.Request, sources ...string) (results []core.ParaphraseResult) {
	t.Helper()
	req.With = []string{"fergus"}
	for _, said := range must(bench.Generate(t.Context(), sources, req))(t) {
		results = append(results, said.Results[0])
	}
	return results
}

// rows writes as CoNLL-U a tree given as "lemma/UPOS/XPOS/head/relation[/features] …", with
// word i on row place[i], or by default in reverse.
func rows(tree string, place ...int) string {
	words := strings.Fields(tree)
	for len(place) < len(words) {
		place = append(place, len(words)-1-len(place))
	}
	lines := make([]string, len(words))
	for i, word := range words {
		f := append(strings.Split(word, "/"), "_")
		var head int
		if _, _ = fmt.Sscan(f[3], &head); head > 0 {
			head = place[head-1] + 1
		}
		lines[place[i]] = fmt.Sprintf("%d\t%s\t_\t%s\t%s\t%s\t%d\t%s\t_\t_\n", place[i]+1, f[0], f[1], f[2], f[5], head, f[4])
	}
	return strings.Join(lines, "")
}
