package host_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// The test binary is also every other program that the tests run.
func TestMain(m *testing.M) {
	host.ServeIfPlugin(builtins())
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-") {
		act(os.Args[1])
		return
	}
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each plugin lingers for a second under -race
	goleak.VerifyTestMain(m)
}

// roles are further parts for act.
var roles = map[string]func(){"length": func() { sdk.Serve(lengthPlugin()) }}

// act plays a third party's plugin, a plugin's child, or a host of its own.
func act(role string) {
	note, _ := os.OpenFile("launches", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	earlier, _ := os.ReadFile("launches")
	if role != "sleeper" {
		fmt.Fprintln(note, os.Getpid())
	}
	if play, ok := roles[role]; ok {
		play()
		return
	}
	switch role {
	case "sleeper", "mute":
		time.Sleep(10 * time.Minute)
	case "chatty":
		fmt.Print("warming up tables\nnearly there... ")
	case "stuck-once":
		if len(earlier) == 0 {
			time.Sleep(time.Hour)
		}
	case "broken":
		fmt.Fprintln(os.Stderr, "no module named torch")
		os.Exit(2)
	case "future":
		fmt.Println("1|7|unix|nowhere|grpc")
		time.Sleep(time.Hour)
	case "host":
		cfg, _ := config.Load([]byte(defaults))
		h, _ := host.New(host.Options{Config: cfg, Builtins: builtins()})
		child, failure := ask(context.Background(), h, "puppet", "fork")
		socket, _ := ask(context.Background(), h, "puppet", "getenv MOTJUSTE_HOST_SOCKET")
		if failure != "" {
			fmt.Fprintln(os.Stderr, failure)
			os.Exit(1)
		}
		status, _ := h.Status(sdk.Paraphrase, "puppet")
		fmt.Println(status.PID, child, socket[1:])
		time.Sleep(time.Hour)
	}
	sdk.Serve(puppetPlugin())
}

const defaults = `
paraphrase.puppet.plugin = "puppet"
paraphrase.relay.plugin = "relay"
choice.spy.plugin = "spy"
similarity.length.plugin = "length"
parserank.trusting.plugin = "trusting"
`

// rig is a host with a config file of its own.
type rig struct {
	*host.Host
	t   testing.TB
	dir string
	log *lockedLog
}

// load makes a host. In overlay, SELF stands for the test binary.
func load(t testing.TB, overlay string, adjust ...func(*host.Options)) (*rig, error) {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir(), log: new(lockedLog)}
	path := filepath.Join(r.dir, "config.toml")
	must(t, os.WriteFile(path, []byte(strings.ReplaceAll(overlay, "SELF", strconv.Quote(self(t)))), 0o600))
	cfg, err := config.Load([]byte(defaults), path)
	must(t, err)
	opts := host.Options{Config: cfg, Builtins: builtins(), Analyse: analyse, Log: r.log}
	for _, f := range adjust {
		f(&opts)
	}
	if r.Host, err = host.New(opts); err == nil {
		t.Cleanup(r.Close)
	}
	return r, err
}

func newRig(t testing.TB, overlay string, adjust ...func(*host.Options)) *rig {
	t.Helper()
	r, err := load(t, overlay, adjust...)
	must(t, err)
	return r
}

func self(t testing.TB) string {
	path, err := os.Executable()
	must(t, err)
	return path
}

// analyse calls every token a noun.
func analyse(_ context.Context, docs []text.Document, level text.Level) error {
	for i := range docs {
		if docs[i].Level == text.Raw {
			docs[i] = text.Split(docs[i].Text)
		}
		docs[i].Level = level
		for _, sentence := range docs[i].Sentences {
			for j, token := range sentence.Tokens {
				sentence.Tokens[j].Lemma, sentence.Tokens[j].UPOS, sentence.Tokens[j].XPOS = token.Text, "NOUN", "NN"
			}
		}
	}
	return nil
}

func documents(texts ...string) []sdk.Document {
	docs := make([]sdk.Document, len(texts))
	for i, s := range texts {
		docs[i].Text = s
	}
	return docs
}

func ask(ctx context.Context, h sdk.Host, name, order string) (answer, failure string) {
	results, err := h.Paraphraser(name).Paraphrase(ctx, documents(order), sdk.Options{})
	if err != nil {
		return "", err.Error()
	}
	if results[0].Error != "" {
		return "", results[0].Error
	}
	return results[0].Candidates[0].Text, ""
}

// answer returns what a strategy says to an order that must not fail.
func (r *rig) answer(name, order string) string {
	r.t.Helper()
	answer, failure := ask(r.t.Context(), r, name, order)
	if failure != "" {
		r.t.Errorf("%s failed on %q: %s", name, order, failure)
	}
	return answer
}

func (r *rig) expect(name, order, want string) {
	r.t.Helper()
	equal(r.t, r.answer(name, order), want)
}

func (r *rig) expectFailure(name, order string, parts ...string) {
	r.t.Helper()
	_, failure := ask(r.t.Context(), r, name, order)
	mentions(r.t, failure, parts...)
}

func (r *rig) batch(ctx context.Context, name string, orders ...string) []sdk.ParaphraseResult {
	r.t.Helper()
	results, err := r.Paraphraser(name).Paraphrase(ctx, documents(orders...), sdk.Options{})
	if err != nil {
		r.t.Error(err)
	}
	return results
}

func (r *rig) status(name string) host.Status {
	r.t.Helper()
	status, err := r.Status(sdk.Paraphrase, name)
	must(r.t, err)
	return status
}

// launches lists the process of each start of a third party's plugin.
func (r *rig) launches() (pids []int) {
	data, _ := os.ReadFile(filepath.Join(r.dir, "launches"))
	for field := range strings.FieldsSeq(string(data)) {
		pid, _ := strconv.Atoi(field)
		pids = append(pids, pid)
	}
	return pids
}

// occupy keeps one call waiting in the puppet. It must succeed once released.
func (r *rig) occupy() (release func()) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), "go")
	var waiting sync.WaitGroup
	waiting.Go(func() { r.expect("puppet", "await "+path, "released") })
	eventually(r.t, "the call begins", func() bool { return exists(path + ".begun") })
	return func() {
		must(r.t, os.WriteFile(path, nil, 0o600))
		waiting.Wait()
	}
}

type lockedLog struct {
	sync.Mutex
	text strings.Builder
}

func (l *lockedLog) Write(data []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(data)
}

func (l *lockedLog) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func mentions(t testing.TB, message any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(message), part) {
			t.Errorf("%q does not mention %q", fmt.Sprint(message), part)
		}
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for limit := time.Now().Add(10 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
