package conform_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/conform"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "faulty" {
		serveFaulty(sdk.Kind(os.Args[2]), os.Args[3])
		return
	}
	m.Run()
}

// analyse gives each sentence two parses, which is all that the faulty plugins look for.
func analyse(_ context.Context, docs []text.Document, level text.Level) error {
	for i := range docs {
		docs[i] = text.Split(docs[i].Text)
		docs[i].Level = level
		for s, sentence := range docs[i].Sentences {
			flat := text.Parse{Heads: make([]int, len(sentence.Tokens)), Relations: make([]string, len(sentence.Tokens))}
			if level == text.Parses {
				docs[i].Sentences[s].Parses = []text.Parse{flat, flat}
			}
		}
	}
	return nil
}

// check runs the suite on a plugin called KIND.FAULT.
func check(t *testing.T, name string, corpus ...string) conform.Report {
	t.Helper()
	kind, fault, _ := strings.Cut(name, ".")
	self, _ := os.Executable()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, fmt.Appendf(nil, "[%s]\ncommand = [%q, 'faulty', %q, %q]\nbatch_size = 512\n", name, self, kind, fault), 0o600); err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Load(nil, path)
	if err != nil {
		t.Fatal(err)
	}
	h, err := host.New(host.Options{Config: cfg})
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	report, err := conform.Run(t.Context(), conform.Subject{Host: h, Kind: sdk.Kind(kind), Name: fault, Corpus: corpus, Analyse: analyse})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func names(checks []conform.Check) string {
	var all []string
	for _, check := range checks {
		all = append(all, check.Name)
	}
	return strings.Join(all, ", ")
}

func TestEachFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	t.Parallel()
	cases := []struct{ plugin, fails, says string }{
		{"choice.no-serve", "description", "ended before it was ready"},
		{"choice.no-version", "description", "no version"},
		{"choice.unknown-input", "description", `"sound"`},
		{"choice.twice-declared", "description", `"model" twice`},
		{"choice.no-start", "start", "cannot read the model"},
		{"choice.drops", "Choose", "exactly one result"},
		{"choice.infinite", "Choose", "only finite scores"},
		{"choice.ignores-among", "Choose", "Among"},
		{"choice.empty-batch", "Choose/empty batch", "index out of range"},
		{"choice.empty-nan", "Choose/odd input", "only finite scores"},
		{"choice.empty-panic", "Choose/odd input", "index out of range"},
		{"choice.chance", "Choose/determinism", "Options.Seed"},
		{"similarity.sorts", "Neighbours/order", "reversed"},
		{"choice.batch-share", "Choose/independence", "a batch of its own"},
		{"choice.overlap", "Choose/concurrency", "while other calls ran"},
		{"choice.ignores-n", "Choose/N", "N = 1"},
		{"choice.zero-n", "Choose/N", "N = 0"},
		{"choice.never-explains", "Choose/Explain", "has no explanation"},
		{"choice.always-explains", "Choose/Explain", "not asked for"},
		{"choice.explain-changes", "Choose/Explain", "when asked to explain"},
		{"choice.characters", "Choose/Unicode", "wrong offsets"},
		{"choice.ascii-only", "Choose/Unicode", "cannot encode"},
		{"choice.large-batch", "Choose/large batch", "12 results"},
		{"choice.spoiled", "Choose/cancellation", "after a cancelled call"},
		{"choice.dies-cancelled", "Choose/cancellation", "cancelled call"},
		{"choice.holds-up", "Choose/cancellation", "held up the next"},
		{"choice.lingers", "shutdown", "killed"},
		{"choice.exit-status", "shutdown", "exit status 3"},
		{"choice.process-seed", "restart", "every process"},
		{"choice.wrong-default", "description", "whole number"},
		{"choice.train-nothing", "training", "wrote no model"},
		{"choice.train-panic", "training", "no words"},
		{"choice.train-half", "training", "left a model behind"},
		{"choice.train-unreadable", "training", "just trained"},
		{"paraphrase.characters", "Paraphrase/Unicode", "bytes of UTF-8"},
		{"paraphrase.utf-16", "Paraphrase/Unicode", "UTF-16"},
		{"paraphrase.crlf", "Paraphrase/Unicode", "CRLF as one byte"},
		{"paraphrase.cuts-characters", "Paraphrase/Unicode", "wrong offsets"},
		{"paraphrase.worst-first", "Paraphrase/N", "best is not first"},
		{"paraphrase.graph", "Paraphrase(graph)", "cannot read it"},
		{"paraphrase.tree", "Paraphrase(tree)", "cannot read it"},
		{"similarity.ignores-n", "Neighbours/N", "N = 1"},
		{"similarity.ascii-only", "Neighbours/Unicode", "cannot encode"},
		{"similarity.never-explains", "Compare/Explain, Neighbours/Explain", "has no explanation"},
		{"similarity.long-vectors", "Embed", "by its length"},
		{"similarity.ragged-vectors", "Embed/cosine", "dimensions"},
		{"similarity.not-cosine", "Embed/cosine", "but Compare gives"},
		{"parserank.unnormalised", "RankParses", "summing to 1"},
		{"parserank.never-explains", "RankParses/Explain", "has no explanation"},
		{"parserank.chance", "RankParses/determinism", "Options.Seed"},
	}
	if runtime.GOOS == "linux" {
		cases = append(cases, struct{ plugin, fails, says string }{"choice.works-on", "Choose/cancellation", "still at work"})
	}
	// Most of the time goes in waiting, so more run at once than t.Parallel would allow.
	var running sync.WaitGroup
	turns := make(chan struct{}, 6)
	for _, c := range cases {
		turns <- struct{}{}
		running.Go(func() {
			defer func() { <-turns }()
			t.Run(c.plugin, func(t *testing.T) {
				failed := check(t, c.plugin).With(conform.Failed)
				if names(failed) != c.fails || !strings.Contains(failed[0].Detail+failed[0].Remedy, c.says) || failed[0].Remedy == "" {
					t.Errorf("want %s to say %q, got %q", c.fails, c.says, failed)
				}
			})
		})
	}
	running.Wait()
}

func TestSoundPluginsPassAndSkipOnlyWhatCannotBeJudged(t *testing.T) {
	t.Parallel()
	for plugin, skipped := range map[string]string{
		"choice.none": "", "paraphrase.none": "", "similarity.none": "", "parserank.none": "", "choice.rounding": "", "choice.slow": "",
		"similarity.near-ties":   "",
		"choice.train-refuses":   "training",
		"choice.declared-chance": "Choose/determinism, Choose/order, Choose/independence, restart",
		"choice.knows-nothing":   "Choose/determinism, Choose/order, Choose/independence, Choose/N, Choose/Explain, Choose/Unicode, restart",
	} {
		if report := check(t, plugin); len(report.With(conform.Failed)) > 0 || names(report.With(conform.Skipped)) != skipped {
			t.Errorf("%s: failed %q, skipped %q", plugin, report.With(conform.Failed), report.With(conform.Skipped))
		}
	}
}

func TestRefusingTheAuthorsOwnCorpusIsAFailure(t *testing.T) {
	t.Parallel()
	if failed := check(t, "choice.train-refuses", t.TempDir()).With(conform.Failed); names(failed) != "training" {
		t.Errorf("%q", failed)
	}
}
