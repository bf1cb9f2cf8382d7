package count

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/model/assoc/assoctest"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/progress"
)

func counted(t *testing.T, opts Options, paths ...string) (string, error) {
	out := filepath.Join(t.TempDir(), "triples.counts")
	return out, counts.Count(t.Context(), Kind(t.Context(), opts), paths, out, counts.Options{})
}

func TestCountsGiveTheModelOfTheirText(t *testing.T) {
	opts, text, _ := parsable(t)
	long := assoctest.Treebank(t, slices.Repeat(trees(), 1000)...) // over a megabyte, so it is read in parts
	short := assoctest.Treebank(t, trees()...)
	first, err := counted(t, opts, long)
	if err != nil {
		t.Fatal(err)
	}
	second, err := counted(t, opts, short, text)
	if err != nil {
		t.Fatal(err)
	}
	for _, vocabulary := range []int{0, 6} {
		opts.Vocabulary = vocabulary
		want, _ := train(t, opts, long, short, text)
		for _, paths := range [][]string{{first, second}, {first, short, text}} {
			got, _ := train(t, opts, paths...)
			if diff := cmp.Diff(want.Counts(), got.Counts()); diff != "" {
				t.Errorf("with vocabulary %d: %s", vocabulary, diff)
			}
		}
	}

	const bare = "1\tcut\tcut\tVERB\tX\t_\t_\t_\t_\t_\n\n"
	good, _ := os.ReadFile(short)
	var warnings []string
	opts.Progress = func(event progress.Event) { warnings = append(warnings, event.Warning) }
	for content, fails := range map[string]bool{bare: true, bare + bare + string(good): false} {
		if err := os.WriteFile(short, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := counted(t, opts, short); (err != nil) != fails || fails && !strings.Contains(err.Error(), "has no trees") {
			t.Errorf("counting %q gives %v", content, err)
		}
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "have no tree") {
		t.Errorf("the warnings are %q, want one of the sentences left out", warnings)
	}
}
