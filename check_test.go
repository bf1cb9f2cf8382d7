package motjuste_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/conform"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/plugins/similarity/vectors"
)

func TestEveryBuiltInPassesTheChecks(t *testing.T) {
	file := filepath.Join(t.TempDir(), "vectors.txt")
	if err := os.WriteFile(file, []byte("car 1 0 0.1\nautomobile 0.9 0.1 0.1\nbig 0 1 0.2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	bench := open(t, fmt.Sprintf("[similarity.vectors]\nfile = %q\n", file))
	var checking errgroup.Group
	checking.SetLimit(8) // a large batch is sized by time, so sharing the cores makes each check cheaper
	for _, s := range bench.Strategies(t.Context()) {
		if s.Remote { // checked where a local server stands in for the remote one
			continue
		}
		checking.Go(func() error {
			return bench.Check(t.Context(), fmt.Sprintf("%s.%s", s.Kind, s.Strategy), nil, func(report conform.Report) error {
				for _, check := range report.Checks {
					// Some trainers need a treebank or judgements, and have tests of their own.
					if check.Status == conform.Failed || check.Status == conform.Skipped && check.Name != "training" {
						t.Errorf("%s: %s %s: %s", report.Strategy, check.Name, check.Status, check.Detail)
					}
				}
				return nil
			})
		})
	}
	if err := checking.Wait(); err != nil {
		t.Error(err)
	}
}

func TestARemoteStrategyIsCheckedOnlyByName(t *testing.T) {
	self, _ := os.Executable()
	config := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(config, fmt.Appendf(nil, "[paraphrase.far]\ncommand = [%q, 'remote']\n", self), 0o600); err != nil {
		t.Fatal(err)
	}
	bench, err := core.Open([]byte("[similarity.vectors]\nplugin = 'vectors'\n"), []sdk.Plugin{vectors.Plugin()}, core.Options{ConfigFiles: []string{config}})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	var first []string
	for _, name := range []string{"all", "far", "vectors"} {
		err := bench.Check(t.Context(), name, nil, func(report conform.Report) error {
			first = append(first, fmt.Sprint(report.Strategy, " ", report.Checks[0].Status))
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	const want = "paraphrase.far skipped, similarity.vectors skipped, paraphrase.far failed, similarity.vectors failed"
	if got := strings.Join(first, ", "); got != want {
		t.Errorf("got %s", got)
	}
}
