package motjuste_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// dialPlugin scores every pair by its parameter plus the number in the file that it was started with.
func dialPlugin(script string) sdk.Plugin {
	note, _ := os.OpenFile("launches", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	fmt.Fprintln(note, os.Getpid())
	var offset float64
	source, _ := os.ReadFile(script)
	if _, err := fmt.Sscan(string(source), &offset); err != nil {
		fmt.Fprintln(os.Stderr, "syntax error in", script)
		os.Exit(1)
	}
	desc := sdk.Description{Name: "dial", Version: "1", Params: []sdk.Param{{Name: "score", Type: sdk.Float, Default: 0.0}, {Name: "model", Type: sdk.Model, Default: ""}, {Name: "notes", Type: sdk.Path, Default: ""}}}
	return sdk.SimilarityPlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Comparer, error) {
		var learnt float64
		if path := setup.Params.String("model"); path != "" {
			model, _ := os.ReadFile(path)
			if _, err := fmt.Sscan(string(model), &learnt); err != nil {
				return nil, fmt.Errorf("no model: %w", err)
			}
		}
		return dial{score: offset + learnt + setup.Params.Float("score"), host: setup.Host}, nil
	})
}

type dial struct {
	sdk.Comparer
	score float64
	host  sdk.Host
}

func (d dial) Compare(ctx context.Context, pairs []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	if pairs[0].A == "ask" {
		return d.host.Comparer(pairs[0].B).Compare(ctx, []sdk.Pair{{A: "cat", B: "dog"}}, opts)
	}
	time.Sleep(5 * time.Millisecond) // so that switches find calls in flight
	return sdk.Each(ctx, pairs, func(sdk.Pair) sdk.PairResult { return sdk.PairResult{Known: true, Score: d.score} })
}

// liveRig is a Live over a folder with a config file and a plugin's script.
type liveRig struct {
	*core.Live
	t       testing.TB
	dir     string
	reports chan error
}

func newLiveRig(t testing.TB) *liveRig {
	wordnettest.Path(t)
	r := &liveRig{t: t, dir: t.TempDir(), reports: make(chan error, 100)}
	r.save("dial.py", "0")
	r.save("config.toml", r.table("dial", ""))
	bench, err := motjuste.Open(core.Options{ConfigFiles: []string{filepath.Join(r.dir, "config.toml")}})
	if err != nil {
		t.Fatal(err)
	}
	r.Live = core.NewLive(bench)
	t.Cleanup(func() {
		r.Close()
		if left := r.running(); len(left) > 0 {
			t.Errorf("processes %v outlived the workbenches", left)
		}
	})
	return r
}

func (r *liveRig) table(name, keys string) string {
	self, _ := os.Executable()
	return fmt.Sprintf("[similarity.%s]\ncommand = [%q, '%[1]s.py', 'dial']\n%[3]s\n", name, self, keys)
}

func (r *liveRig) save(name, text string) {
	path := filepath.Join(r.dir, name)
	if err := os.WriteFile(path+".new", []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
	if err := os.Rename(path+".new", path); err != nil {
		r.t.Fatal(err)
	}
}

func (r *liveRig) reload() {
	r.t.Helper()
	if err := r.Reload(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
}

func (r *liveRig) watch() {
	var watching sync.WaitGroup
	watching.Go(func() { r.Watch(r.t.Context(), func(err error) { r.reports <- err }) })
	r.t.Cleanup(watching.Wait)
}

// awaitReport expects the next reload to fail with the given words, or to succeed if there are none.
func (r *liveRig) awaitReport(want string) {
	r.t.Helper()
	select {
	case err := <-r.reports:
		if status := r.Status().ReloadError; (err == nil) != (want == "") || !strings.Contains(status, want) || err != nil && status != err.Error() {
			r.t.Fatalf("the reload gave %v and the status %q; want %q", err, status, want)
		}
	case <-time.After(time.Minute):
		r.t.Fatal("the change went unnoticed")
	}
}

func scoreOn(t testing.TB, bench *core.Workbench, name, a, b string) float64 {
	t.Helper()
	out, err := bench.Compare(t.Context(), []core.Pair{{A: a, B: b}}, core.Request{With: []string{name}})
	if err != nil || out[0].Results[0].Error != "" || out[0].Results[0].Score == nil {
		t.Errorf("%s gave %+v, %v", name, out, err)
		return -1
	}
	return *out[0].Results[0].Score
}

func (r *liveRig) score(name, a, b string) float64 {
	r.t.Helper()
	bench, release := r.Acquire()
	defer release()
	return scoreOn(r.t, bench, name, a, b)
}

func (r *liveRig) expect(name, a, b string, want float64) {
	r.t.Helper()
	if got := r.score(name, a, b); got != want {
		r.t.Errorf("%s gave %v for %s and %s, want %v", name, got, a, b, want)
	}
}

func (r *liveRig) strategy(name string) core.StrategyStatus {
	all := r.Status().Strategies
	return all[slices.IndexFunc(all, func(s core.StrategyStatus) bool { return s.Kind == sdk.Similarity && s.Strategy == name })]
}

// running lists the processes of dialPlugin that are still there.
func (r *liveRig) running() (pids []int) {
	launches, _ := os.ReadFile(filepath.Join(r.dir, "launches"))
	for line := range strings.Lines(string(launches)) {
		var pid int
		_, _ = fmt.Sscan(line, &pid)
		if process, err := os.FindProcess(pid); err == nil && process.Signal(syscall.Signal(0)) == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

func (r *liveRig) awaitProcesses(want int) {
	r.t.Helper()
	for limit := time.Now().Add(20 * time.Second); len(r.running()) != want; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(limit) {
			r.t.Fatalf("processes %v are running; want %d", r.running(), want)
		}
	}
}

func TestReloadsUnderLoadFailNoRequest(t *testing.T) {
	r := newLiveRig(t)
	r.save("steady.py", "0.5")
	r.save("config.toml", r.table("dial", "")+r.table("steady", ""))
	r.reload()
	job, finish := r.Acquire()
	r.expect("steady", "a", "b", 0.5)
	steady := r.strategy("steady").PID

	var saved atomic.Int64
	var load sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	for range 4 {
		load.Go(func() {
			for ctx.Err() == nil {
				least := float64(saved.Load()) / 100
				if got := r.score("dial", "a", "b"); got < least {
					t.Errorf("got %v after %v was loaded", got, least)
				}
				if got := r.score("steady", "ask", "dial"); got < least {
					t.Errorf("got %v through another plugin after %v was loaded", got, least)
				}
				r.score("wordnet", "cat", "dog")
			}
		})
	}
	for i := range int64(10) {
		r.save("config.toml", r.table("dial", fmt.Sprint("score = ", float64(i+1)/100))+r.table("steady", ""))
		if err := r.Reload(t.Context()); err != nil {
			t.Error(err)
		}
		saved.Store(i + 1)
	}
	stop()
	load.Wait()

	if got := scoreOn(t, job, "steady", "ask", "dial"); got != 0 {
		t.Errorf("a long job saw the score %v of a later config", got)
	}
	if now := r.strategy("steady"); now.PID != steady || now.Calls < 3 {
		t.Errorf("an unchanged strategy lost its process %d or its record: %+v", steady, now)
	}
	finish()
	r.awaitProcesses(2)
}

func TestWatchKeepsTheLastGoodConfig(t *testing.T) {
	r := newLiveRig(t)
	r.watch()
	r.expect("dial", "a", "b", 0)

	r.save("dial.py", "0.25")
	r.awaitReport("")
	if state := r.strategy("dial").State; state != host.Running {
		t.Errorf("the new plugin is %s at the switch", state)
	}
	for _, wrong := range [][3]string{
		{"config.toml", "[similarity.dial", "config.toml:1"},
		{"config.toml", r.table("dial", "scroe = 1"), "config.toml:3: similarity.dial.scroe"},
		{"config.toml", "lexicon.overlays = ['words.toml']\n" + r.table("dial", ""), "cannot read the overlay"},
		{"words.toml", "[[word]]\nlemma = 'pushie'\nconcept = 'no such thing'", "words.toml:"},
	} {
		r.save(wrong[0], wrong[1])
		r.awaitReport(wrong[2])
		r.expect("dial", "a", "b", 0.25)
	}
	r.save("words.toml", "[[word]]\nlemma = 'pushie'\nconcept = 'bicycle%1:06:00::'")
	r.awaitReport("")
	r.expect("wordnet", "pushie", "bicycle", r.score("wordnet", "bike", "bicycle"))

	r.save("dial.py", "oops")
	r.awaitReport("syntax error in dial.py")
	r.expect("dial", "a", "b", 0.25)
	r.save("dial.py", "0.5")
	r.awaitReport("")
	r.expect("dial", "a", "b", 0.5)
	r.awaitProcesses(1)
}

func TestAnOverlayRestartsOnlyThePluginsThatAskedTheHost(t *testing.T) {
	r := newLiveRig(t)
	r.save("asker.py", "0")
	tables := r.table("dial", "") + r.table("asker", "")
	r.save("config.toml", tables)
	r.reload()
	r.score("asker", "ask", "dial")
	dial, asker := r.strategy("dial").PID, r.strategy("asker").PID

	r.save("words.toml", "[[word]]\nlemma = 'pushie'\nconcept = 'bicycle%1:06:00::'")
	r.save("config.toml", "lexicon.overlays = ['words.toml']\n"+tables)
	r.reload()
	r.score("asker", "ask", "dial")
	if r.strategy("dial").PID != dial || r.strategy("asker").PID == asker {
		t.Errorf("processes %d and %d became %+v and %+v", dial, asker, r.strategy("dial"), r.strategy("asker"))
	}
	r.awaitProcesses(2)
}

func TestWatchSeesAConfigFileThatIsCreatedLater(t *testing.T) {
	r := newLiveRig(t)
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, r.dir)
	}
	own, _ := config.UserFile()
	if err := os.MkdirAll(filepath.Dir(own), 0o700); err != nil {
		t.Fatal(err)
	}
	r.watch()
	folder, _ := filepath.Rel(r.dir, filepath.Dir(own))
	r.save(filepath.Join(folder, "added.py"), "0.75")
	r.save(filepath.Join(folder, "config.toml"), r.table("added", ""))
	r.awaitReport("")
	r.expect("added", "a", "b", 0.75)
}

func TestABrokenPluginBlocksNoOtherChange(t *testing.T) {
	r := newLiveRig(t)
	r.expect("dial", "a", "b", 0)
	r.save("dial.py", "oops")
	r.save("words.toml", "[[word]]\nlemma = 'pushie'\nconcept = 'bicycle%1:06:00::'")
	r.save("config.toml", "lexicon.overlays = ['words.toml']\n"+r.table("dial", "")+
		"[similarity.unbuilt]\ncommand = ['./unbuilt', 'number', 'dial']")
	r.reload()
	r.expect("wordnet", "pushie", "bicycle", r.score("wordnet", "bike", "bicycle"))
	r.expect("dial", "a", "b", 0)
	if got := r.Status().ReloadError; !strings.Contains(got, "similarity.dial keeps its last good process") {
		t.Errorf("the status says %q", got)
	}

	r.save("number", "0.75")
	self, _ := os.Executable()
	if err := os.Symlink(self, filepath.Join(r.dir, "unbuilt")); err != nil {
		t.Fatal(err)
	}
	r.watch()
	r.awaitReport("syntax error in dial.py")
	r.expect("unbuilt", "a", "b", 0.75)
	r.expect("dial", "a", "b", 0)
}

func TestWatchRetriesAFailedReloadAndSeesModels(t *testing.T) {
	r := newLiveRig(t)
	r.expect("dial", "a", "b", 0)
	r.watch()
	r.save("config.toml", r.table("dial", "model = 'model'\nnotes = 'notes'"))
	r.awaitReport("no model")
	r.save("model", "0.25") // no config in use names it
	r.awaitReport("")
	r.expect("dial", "a", "b", 0.25)
	r.save("model", "0.5")
	r.awaitReport("")
	r.expect("dial", "a", "b", 0.5)

	r.save("notes", "written by the plugin")
	select {
	case <-r.reports: //nolint:errcheck // only its coming matters
		t.Error("a file that is no model started a reload")
	case <-time.After(600 * time.Millisecond):
	}
}

func TestAdviceNamesTheConfigFileInUse(t *testing.T) {
	r := newLiveRig(t)
	bench, release := r.Acquire()
	defer release()
	all := bench.Strategies(t.Context())
	unset := all[slices.IndexFunc(all, func(s core.Strategy) bool { return s.NotSetUp })]
	if !strings.Contains(unset.Error, filepath.Join(r.dir, "config.toml")+", under [") {
		t.Errorf("the advice is %q", unset.Error)
	}
}

func BenchmarkReload(b *testing.B) {
	for _, change := range []string{"strategy", "overlay"} {
		b.Run(change, func(b *testing.B) {
			r := newLiveRig(b)
			r.save("words.toml", "")
			r.save("config.toml", "lexicon.overlays = ['words.toml']")
			r.reload()
			bench, release := r.Acquire()
			if err := bench.Warm(b.Context(), sdk.Paraphrase); err != nil {
				b.Fatal(err)
			}
			release()
			for i := 0; b.Loop(); i++ {
				if change == "overlay" {
					r.save("words.toml", fmt.Sprintf("[[word]]\nlemma = 'pushie%d'\nconcept = 'bicycle%%1:06:00::'", time.Now().UnixNano()))
				} else {
					r.save("config.toml", fmt.Sprintf("lexicon.overlays = ['words.toml']\nparaphrase.saved%d.plugin = 'lexical'", i))
				}
				r.reload()
			}
		})
	}
}
