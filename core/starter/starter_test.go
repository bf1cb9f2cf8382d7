package starter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestModelsKeepToTheirBudgetAndNameTheirSources(t *testing.T) {
	var total int64
	for _, name := range []string{"tagger", "ngram", "ppmi"} {
		info, err := os.Stat(filepath.Join("models", name+starter.Extension))
		if err != nil {
			t.Fatal(err)
		}
		if total += info.Size(); info.Size() > 25e6 || total > 30e6 {
			t.Errorf("%s has %d bytes, which makes %d", name, info.Size(), total)
		}
		path, err := starter.Path(t.Context(), testenv.Cache(t), name, nil)
		if err != nil {
			t.Fatal(err)
		}
		if made, err := pack.Check(path); err != nil || len(made.Sources) == 0 {
			t.Errorf("%s: %v, from %v", name, err, made.Sources)
		}
	}
}

func TestATruncatedModelIsUnpackedAgainAndAnOverrideWins(t *testing.T) {
	home := t.TempDir()
	var warnings []string
	find := func() string {
		path, err := starter.Path(t.Context(), home, "tagger", func(e progress.Event) { warnings = append(warnings, e.Warning) })
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	if err := os.Truncate(find(), 5000); err != nil {
		t.Fatal(err)
	}
	path := find()
	if _, err := pack.Check(path); err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "truncated") {
		t.Errorf("%v, with the warnings %q", err, warnings)
	}

	override := starter.Override(home, "tagger")
	if err := os.MkdirAll(filepath.Dir(override), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path, override); err != nil {
		t.Fatal(err)
	}
	if got := find(); got != override {
		t.Errorf("got %s", got)
	}
}

func TestAnUnknownModelListsTheKnownOnes(t *testing.T) {
	if _, err := starter.Path(t.Context(), t.TempDir(), "taggre", nil); err == nil || !strings.Contains(err.Error(), strings.Join(starter.Names(), ", ")) {
		t.Error(err)
	}
}
