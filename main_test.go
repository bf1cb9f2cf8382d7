package motjuste_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	switch os.Args[len(os.Args)-1] {
	case "careless":
		sdk.Serve(sdk.ParaphrasePlugin(sdk.Description{Name: "careless", Version: "1"},
			func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return careless{}, nil }))
	case "remote":
		sdk.Serve(sdk.ParaphrasePlugin(sdk.Description{Name: "remote", Version: "1", Remote: true},
			func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return careless{}, nil }))
	case "terse", "distant":
		sdk.Serve(sdk.ChoicePlugin(sdk.Description{Name: "terse", Version: "1", Remote: os.Args[len(os.Args)-1] == "distant"},
			func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return terse{}, nil }))
	case "contrary":
		sdk.Serve(sdk.ParseRankPlugin(sdk.Description{Name: "contrary", Version: "1"},
			func(context.Context, *sdk.Setup) (sdk.ParseRanker, error) { return contrary{}, nil }))
	case "heads":
		sdk.Serve(sdk.ParaphrasePlugin(sdk.Description{Name: "heads", Version: "1", Needs: sdk.NeedsParse},
			func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return heads{}, nil }))
	case "dial":
		sdk.Serve(dialPlugin(os.Args[1]))
	case "rooted":
		sdk.Serve(sdk.SimilarityPlugin(sdk.Description{Name: "rooted", Version: "1"},
			func(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) { return rooted{setup: setup}, nil }))
	case "memoriser":
		sdk.Serve(memoriserPlugin())
	case "evaluate":
		evaluateAlone()
	default:
		os.Exit(testenv.Run(m))
	}
}

// careless is a third party's paraphraser that returns whole texts, with every fault that the host must catch.
type careless struct{}

func (careless) Paraphrase(ctx context.Context, docs []sdk.Document, _ sdk.Options) ([]sdk.ParaphraseResult, error) {
	return sdk.Each(ctx, docs, func(doc sdk.Document) (result sdk.ParaphraseResult) {
		if doc.Text == "Crash now." {
			os.Exit(3)
		}
		for _, swap := range [][2]string{{"", ""}, {"two", "three"}, {"cars", "autos"}, {"cars", "autos"}} {
			result.Candidates = append(result.Candidates, sdk.Candidate{Text: strings.Replace(doc.Text, swap[0], swap[1], 1), Score: 1})
		}
		return result
	})
}

// terse is a third party's chooser that gives lemmas alone, scored by logarithms.
type terse struct{}

func (terse) Choose(ctx context.Context, items []sdk.ChoiceItem, _ sdk.Options) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) sdk.ChoiceResult {
		slots := make([][]sdk.Word, len(item.Slots))
		for i, slot := range item.Slots {
			if slot.Lemma == "car" {
				slots[i] = []sdk.Word{{Lemma: "banana", Score: -20}, {Lemma: " vehicle", Score: -2}, {Text: " "}}
			}
		}
		return sdk.ChoiceResult{Slots: slots}
	})
}

// open returns a workbench with a config laid over the default, in which SELF is this program.
func open(t testing.TB, config string) *core.Workbench {
	t.Helper()
	wordnettest.Path(t)
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(config, "SELF", fmt.Sprintf("%q", self))), 0o600); err != nil {
		t.Fatal(err)
	}
	bench, err := motjuste.Open(core.Options{ConfigFiles: []string{path}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bench.Close() })
	return bench
}

// paraphrase returns the results for one text.
func paraphrase(t testing.TB, bench *core.Workbench, source string, req core.Request) []core.ParaphraseResult {
	t.Helper()
	out, err := bench.Paraphrase(t.Context(), []string{source}, req)
	if err != nil {
		t.Fatal(err)
	}
	return out[0].Results
}

// texts returns every candidate of every strategy, none of which may fail.
func texts(t testing.TB, results []core.ParaphraseResult) (all []string) {
	t.Helper()
	for _, result := range results {
		if result.Error != "" {
			t.Fatal(result.Error)
		}
		for _, candidate := range result.Candidates {
			all = append(all, candidate.Text)
		}
	}
	return all
}

func Example() {
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		panic(err)
	}
	defer bench.Close()
	out, err := bench.Paraphrase(context.Background(), []string{"She bought an apple."}, core.Request{N: 1})
	if err != nil {
		panic(err)
	}
	best := out[0].Results[0].Candidates[0]
	fmt.Println(best.Text, best.Edits)
	// Output: She purchased an apple. [{4 10 purchased}]
}
