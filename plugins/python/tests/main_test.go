// Package tests_test runs the Python SDK under the real host.
package tests_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

// hostEnv holds a config file for this program to be a host with, until it is killed.
const hostEnv = "PYTHON_TEST_HOST"

func TestMain(m *testing.M) {
	host.ServeIfPlugin(mirrors())
	if path := os.Getenv(hostEnv); path != "" {
		cfg, _ := config.Load(nil, path)
		h, _ := host.New(host.Options{Config: cfg, Analyse: analyse, Log: os.Stdout})
		child := ask(context.Background(), h, "puppet", "spawn")[0]
		status, _ := h.Status(sdk.Paraphrase, "puppet")
		fmt.Println("pids", status.PID, child)
		ask(context.Background(), h, "puppet", "stuck")
	}
	sources, _ := filepath.Abs("..")
	os.Setenv("PYTHONPATH", sources)
	os.Exit(m.Run())
}

// command runs one class of puppets.py.
func command(t testing.TB, class string) []string {
	t.Helper()
	script, err := filepath.Abs("puppets.py")
	must(t, err)
	return []string{testenv.Python(t), script, class}
}

// table defines a strategy that a class of puppets.py serves.
func table(t testing.TB, strategy, class string, lines ...string) string {
	t.Helper()
	c := command(t, class)
	return fmt.Sprintf("[%s]\ncommand = [%q, %q, %q]\nenv = ['PYTHONPATH']\n%s\n", strategy, c[0], c[1], c[2], strings.Join(lines, "\n"))
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

type log struct {
	sync.Mutex
	lines bytes.Buffer
}

func (l *log) Write(data []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.lines.Write(data)
}

func (l *log) count(text string) int {
	l.Lock()
	defer l.Unlock()
	return strings.Count(l.lines.String(), text)
}

func (l *log) await(t testing.TB, text string) {
	t.Helper()
	eventually(t, "the log says "+text, func() bool { return l.count(text) > 0 })
}

// open makes a host that has a mirror named "go" of each kind.
func open(t testing.TB, tables ...string) (*host.Host, *log) {
	t.Helper()
	var defaults strings.Builder
	for _, kind := range sdk.Kinds() {
		fmt.Fprintf(&defaults, "%s.go.plugin = 'mirror'\n", kind)
	}
	cfg, err := config.Load([]byte(defaults.String()), write(t, "config.toml", strings.Join(tables, "")))
	must(t, err)
	printed := new(log)
	h, err := host.New(host.Options{Config: cfg, Builtins: mirrors(), Analyse: analyse, Log: printed})
	must(t, err)
	t.Cleanup(h.Close)
	return h, printed
}

// analyse gives every sentence made-up tags and two flat parses.
func analyse(_ context.Context, docs []text.Document, level text.Level) error {
	for i := range docs {
		docs[i] = text.Split(docs[i].Text)
		docs[i].Level = level
		for j := range docs[i].Sentences {
			sentence := &docs[i].Sentences[j]
			sentence.Parses = []text.Parse{{Score: -1}, {Score: -2}}
			for k := range sentence.Tokens {
				token := &sentence.Tokens[k]
				token.Lemma, token.UPOS, token.XPOS = "<"+token.Text, "NOUN", "NN"
				for p := range sentence.Parses {
					parse := &sentence.Parses[p]
					parse.Heads, parse.Relations = append(parse.Heads, min(k, k*p+1)), append(parse.Relations, fmt.Sprint("dep", k))
				}
			}
		}
	}
	return nil
}

// ask returns the best paraphrase of each text, or its error.
func ask(ctx context.Context, h *host.Host, strategy string, texts ...string) []string {
	docs := make([]sdk.Document, len(texts))
	for i := range texts {
		docs[i].Text = texts[i]
	}
	results, err := h.Paraphraser(strategy).Paraphrase(ctx, docs, sdk.Options{})
	if err != nil {
		return []string{err.Error()}
	}
	answers := make([]string, len(results))
	for i, result := range results {
		if answers[i] = result.Error; len(result.Candidates) > 0 {
			answers[i] = result.Candidates[0].Text
		}
	}
	return answers
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for limit := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("never true:", what)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
