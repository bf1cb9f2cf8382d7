package motjuste_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func (r *liveRig) expectClone(score float64) {
	bench, release := r.Acquire()
	defer release()
	out, err := bench.Compare(r.t.Context(), []core.Pair{{A: "cat", B: "dog"}}, core.Request{With: []string{"dial"}, Params: core.Params{"score": score}})
	if err != nil || out[0].Results[0].Strategy != "dial" || !reflect.DeepEqual(out[0].Results[0].Score, &score) {
		r.t.Errorf("a clone with the score %v gave %+v, %v", score, out, err)
	}
}

func TestClonesLeaveOneProcessAndDoNotDisturbTheirBase(t *testing.T) {
	r := newLiveRig(t)
	r.expect("dial", "cat", "dog", 0)
	base := r.strategy("dial").PID
	var clients sync.WaitGroup
	for client := range 4 {
		clients.Go(func() {
			for i := range host.MostTrials {
				r.expectClone(float64(4*i+client) / 100)
			}
		})
	}
	clients.Wait()
	r.awaitProcesses(2)
	r.expect("dial", "cat", "dog", 0)
	launches, _ := os.ReadFile(filepath.Join(r.dir, "launches"))
	if n, now := strings.Count(string(launches), "\n"), r.strategy("dial"); n != 5 || now.PID != base || now.Restarts != 0 {
		t.Errorf("%d processes were started, want the base's and four more; the base was %d and is %+v", n, base, now)
	}
}

// savingRig has a home of its own.
func savingRig(t *testing.T) (r *liveRig, home string) {
	home = testenv.OwnHome(t)
	t.Setenv("MOTJUSTE_HOME", home)
	return newLiveRig(t), home
}

func (r *liveRig) store(s core.SavedStrategy) {
	r.t.Helper()
	bench, release := r.Acquire()
	defer release()
	if err := bench.SaveStrategy(r.t.Context(), s); err != nil {
		r.t.Fatal(err)
	}
	r.reload()
}

func (r *liveRig) forget(kind core.Kind, name string) error {
	bench, release := r.Acquire()
	defer release()
	return bench.DeleteStrategy(r.t.Context(), kind, name)
}

func TestASavedCloneFollowsItsBase(t *testing.T) {
	r, _ := savingRig(t)
	r.store(core.SavedStrategy{Kind: sdk.Similarity, Name: "half", Base: "dial", Params: core.Params{"score": 0.5}})
	r.store(core.SavedStrategy{Kind: sdk.Similarity, Name: "moitié", Base: "half"})
	if err := r.forget(sdk.Similarity, "half"); err != nil {
		t.Fatal(err)
	}
	r.save("dial.py", "0.25")
	r.reload()
	r.expect("moitié", "cat", "dog", 0.75)

	r.save("config.toml", r.table("dial", "[defaults]\nsimilarity = 'moitié'"))
	r.reload()
	if err := r.forget(sdk.Similarity, "moitié"); !core.IsRequestError(err) || !strings.Contains(err.Error(), "defaults.similarity") {
		t.Errorf("deleting a strategy that the config names gave %v", err)
	}
	editor, _ := motjuste.UserConfig()
	editor.File = filepath.Join(r.dir, "config.toml")
	plugin := t.TempDir()
	if err := os.WriteFile(filepath.Join(plugin, "config.toml"), []byte("[choice.mine]\ncommand = ['mine']"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := editor.Add(t.Context(), plugin); err != nil {
		t.Errorf("adding a plugin to a config that names a saved strategy: %v", err)
	}
	if err := r.forget(sdk.Similarity, "dial"); !errors.Is(err, core.ErrNotFound) {
		t.Errorf("deleting the user's own strategy gave %v", err)
	}
}

func TestWhatWasSavedNeverStopsTheProgram(t *testing.T) {
	r, home := savingRig(t)
	model := filepath.Join(home, "space.pack")
	if err := os.WriteFile(model, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.store(core.SavedStrategy{Kind: sdk.Similarity, Name: "half", Base: "dial", Params: core.Params{"score": 0.5}})
	r.store(core.SavedStrategy{Kind: sdk.Similarity, Name: "space", Base: "lsa", Models: map[string]string{"model": model}})
	r.store(core.SavedStrategy{Kind: sdk.Similarity, Name: "taken", Base: "lsa"})
	r.store(core.SavedStrategy{Kind: sdk.Paraphrase, Name: "user", Base: "lexical", Params: core.Params{"similarity": "half"}})
	r.store(core.SavedStrategy{Kind: sdk.Paraphrase, Name: "sound", Base: "lexical", Params: core.Params{"sentence_edits": 2.0}})
	if err := os.Remove(model); err != nil {
		t.Fatal(err)
	}
	r.save("config.toml", "[similarity.taken]\nplugin = 'wordnet'")
	r.reload()
	problems := map[string]string{"half": "no longer has", "space": "has gone", "taken": "same name", "user": `strategy "half"`, "sound": ""}
	saved := r.Status().Saved.Strategies
	for _, s := range saved {
		if want := problems[s.Name]; !strings.Contains(s.Problem, want) || (want == "") != (s.Problem == "") || len(saved) != len(problems) {
			t.Errorf("%s, one of %d, has the problem %q; want %q", s.Name, len(saved), s.Problem, want)
		}
	}

	if err := os.WriteFile(filepath.Join(home, "strategies.toml"), []byte("[choice.x]\ncommand = ['mine']"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.reload()
	if got := r.Status().Saved; !strings.Contains(got.Error, "strategies.toml") || r.forget(sdk.Choice, "x") == nil {
		t.Errorf("a file that is not the console's gave %+v, or was rewritten", got)
	}
}

func TestEveryStrategyCopiedAsTOMLWorksInAnotherFolder(t *testing.T) {
	r := newLiveRig(t)
	bench, release := r.Acquire()
	defer release()
	var tables strings.Builder
	originals := map[string]core.Strategy{}
	for _, s := range bench.Strategies(t.Context()) {
		if s.NotSetUp {
			continue
		}
		clone := core.SavedStrategy{Kind: s.Kind, Name: s.Strategy + "-é", Base: s.Strategy}
		if s.Strategy == "dial" {
			clone.Params, s.Values["score"] = core.Params{"score": 1.0}, 1.0
		}
		table, err := bench.StrategyTOML(t.Context(), clone)
		if err != nil {
			t.Fatal(err)
		}
		tables.WriteString(table)
		originals[string(s.Kind)+"."+clone.Name] = s
	}
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(tables.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	pasted, err := motjuste.Open(core.Options{ConfigFiles: []string{path}})
	if err != nil {
		t.Fatal(err)
	}
	defer pasted.Close()
	for name, want := range originals {
		if got, err := pasted.Describe(t.Context(), name); err != nil || got.Name != want.Name || !reflect.DeepEqual(got.Values, want.Values) {
			t.Errorf("%s is %v (%v %s), want %v", name, got.Values, err, got.Error, want.Values)
		}
	}
	if got := scoreOn(t, pasted, "dial-é", "cat", "dog"); got != 1 {
		t.Errorf("the third party's clone gave %v", got)
	}
}

func TestAWorkbenchCrowdedBySweepsGivesWay(t *testing.T) {
	r, _ := savingRig(t)
	r.watch()
	r.save("pairs.tsv", "cat\tdog\t1\nant\tbee\t2\nelk\tgnu\t3\n")
	values := make([]string, 33)
	for i := range values {
		values[i] = fmt.Sprint(float64(i) / 100)
	}
	r.expect("dial", "cat", "dog", 0)
	bench, release := r.Acquire()
	defer release()
	evaluate(t, bench, experiment.Request{Task: "word-similarity", Data: filepath.Join(r.dir, "pairs.tsv"), With: []string{"dial"}, Sweep: "score=" + strings.Join(values, ",")})
	r.awaitProcesses(2) // the crowded one, which is still held, and its successor
	release()
	r.awaitProcesses(1)
	r.expect("dial", "cat", "dog", 0)
}
