package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/motjuste/motjuste/core/config"
)

func FuzzClonesReadBack(f *testing.F) {
	f.Add("[choice.mine]\nbase = \"ngram\"\nparams = { window = 2, gain = 0.5 }\n")
	f.Fuzz(func(t *testing.T, content string) {
		path := filepath.Join(t.TempDir(), "strategies.toml")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		before, err := config.ReadClones(path)
		if err != nil {
			return
		}
		if err := config.EditClones(t.Context(), path, func(all []config.Clone) ([]config.Clone, error) { return all, nil }); err != nil {
			t.Fatal(err)
		}
		if after, err := config.ReadClones(path); err != nil || len(after) != len(before) {
			t.Errorf("%v became %v (%v)", before, after, err)
		}
	})
}
