package motjuste_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// memoriser is a third party's similarity strategy. It knows the words of its training file,
// notes each word that it is asked about, and kills its host once at the word "fatal".
type memoriser struct {
	sdk.Comparer
	known string
}

func memoriserPlugin() sdk.Plugin {
	desc := sdk.Description{Name: "memoriser", Version: "1", Params: []sdk.Param{{Name: "memory", Type: sdk.Model, Default: ""}}}
	return sdk.SimilarityPlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
		known, _ := os.ReadFile(setup.Params.String("memory"))
		return memoriser{known: string(known)}, nil
	}).WithTraining(nil, func(_ context.Context, t *sdk.Training) error {
		text, err := os.ReadFile(t.Corpus[0])
		if err != nil {
			return err
		}
		return os.WriteFile(t.Out, text, 0o600)
	})
}

func (m memoriser) Compare(_ context.Context, pairs []sdk.Pair, _ sdk.Options) (results []sdk.PairResult, err error) {
	asked, err := os.OpenFile("asked", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer asked.Close()
	for _, pair := range pairs {
		if pair.A == "fatal" && os.Remove("armed") == nil {
			host, _ := os.FindProcess(os.Getppid())
			_ = host.Kill()
			select {}
		}
		fmt.Fprintln(asked, pair.A)
		results = append(results, sdk.PairResult{Known: m.known == "" || strings.Contains(m.known, pair.A), Score: float64(len(pair.B))})
	}
	return results, nil
}

// experimentIn makes a folder with a config, a home and a file of pairs, and points the environment at them.
func experimentIn(t *testing.T, firstWords ...string) {
	t.Helper()
	wordnettest.Path(t)
	dir := t.TempDir()
	self, _ := os.Executable()
	var pairs strings.Builder
	for i, word := range firstWords {
		fmt.Fprintf(&pairs, "%s\t%s\t%d\n", word, strings.Repeat("z", i+1), i)
	}
	for name, contents := range map[string]string{
		"pairs.tsv": pairs.String(), "armed": "",
		"config.toml": fmt.Sprintf("[similarity.mine]\ncommand = [%q, 'key-123', 'memoriser']\nmemory = 'memory.txt'", self),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("MOTJUSTE_HOME", testenv.OwnHome(t))
	t.Setenv("MOTJUSTE_CONFIG", filepath.Join(dir, "config.toml"))
	t.Chdir(dir)
}

var onPairs = experiment.Request{Task: "word-similarity", Data: "pairs.tsv", With: []string{"mine"}}

// evaluateAlone is the host that gets killed.
func evaluateAlone() {
	bench, err := motjuste.Open(core.Options{})
	if err == nil {
		_, err = bench.Lab().Run(context.Background(), onPairs)
	}
	panic(err)
}

func evaluate(t *testing.T, bench *core.Workbench, req experiment.Request) *experiment.Result {
	t.Helper()
	result, err := bench.Lab().Run(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAKilledRunResumesWhereItStopped(t *testing.T) {
	experimentIn(t, "ant", "bee", "cat", "dog", "fatal", "gnu")
	self, _ := os.Executable()
	if output, err := exec.CommandContext(t.Context(), self, "evaluate").CombinedOutput(); err == nil || !strings.Contains(err.Error(), "killed") {
		t.Fatalf("%v: %s", err, output)
	}
	bench := open(t, "")
	if runs, err := bench.Lab().List(t.Context()); err != nil || len(runs) != 1 || runs[0].State != "interrupted" {
		t.Fatalf("%+v, %v", runs, err)
	}
	got := evaluate(t, bench, onPairs).Report
	asked, _ := os.ReadFile("asked")
	if rho, _ := got.Results[0].Metrics.Get("spearman"); got.Run != 1 || rho < 0.999 || string(asked) != "ant\nbee\ncat\ndog\nfatal\ngnu\n" {
		t.Errorf("run %d has Spearman %v after asking %q", got.Run, rho, asked)
	}
}

func TestAThirdPartysModelIsMarkedAndFoldsHideEachItemFromIt(t *testing.T) {
	experimentIn(t, "ant", "bee", "cat", "dog", "elk", "gnu")
	bench := open(t, "")
	if err := bench.TrainStrategy(t.Context(), "mine", core.Training{Corpus: []string{"pairs.tsv"}, Out: "memory.txt"}, nil); err != nil {
		t.Fatal(err)
	}
	whole := evaluate(t, bench, onPairs).Report
	if row := whole.Results[0]; !row.Trained || row.Coverage != 1 {
		t.Errorf("trained on the data: %+v", row)
	}
	folded := onPairs
	folded.Folds = 3
	if row := evaluate(t, bench, folded).Report.Results[0]; row.Trained || row.Coverage != 0 || row.Failures != 0 {
		t.Errorf("by folds: %+v", row)
	}

	stored, err := bench.Lab().Get(t.Context(), whole.Run)
	var exported strings.Builder
	if err == nil {
		err = stored.Export(&exported)
	}
	if err != nil || !strings.Contains(exported.String(), "memoriser 1") || strings.Contains(exported.String(), "key-123") {
		t.Errorf("%v: %s", err, &exported)
	}
}

func TestHeldOutItemsAreMarkedOnlyForAModelThatSawThem(t *testing.T) {
	experimentIn(t)
	// Each file is too small to hold documents out, and the two together are not.
	if err := os.Mkdir("corpus", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"a", "b"} {
		var lines strings.Builder
		for i := range 190 {
			fmt.Fprintf(&lines, `{"id": "%s%d", "text": "They found the mistake. We finished the job."}`+"\n", name, i)
		}
		if err := os.WriteFile(filepath.Join("corpus", name+".jsonl"), []byte(lines.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	bench := open(t, "")
	for corpus, want := range map[string]bool{"corpus": false, "corpus/a.jsonl": true} {
		got := evaluate(t, bench, experiment.Request{Task: "near-synonym", Data: "./corpus", With: []string{"ngram"}, Corpus: []string{corpus}}).Report
		if got.Results[0].Trained != want {
			t.Errorf("trained on %s: %+v", corpus, got.Results[0])
		}
	}
}

func TestAModelTrainedOnTheDataInAnotherFormIsMarked(t *testing.T) {
	testenv.Data(t, "rrr-ppattach/training")
	req := experiment.Request{Task: "pp-attachment", Data: "rrr-ppattach:train", With: []string{"maxent", "lda"}}
	if rows := evaluate(t, open(t, ""), req).Report.Results; !rows[0].Trained || rows[1].Trained {
		t.Errorf("got %+v", rows)
	}
}
