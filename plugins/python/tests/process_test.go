//go:build unix

package tests_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/motjuste/motjuste/core/sdk"
)

func TestAFaultFailsOnlyItsItem(t *testing.T) {
	h, printed := open(t, table(t, "paraphrase.puppet", "Puppet"),
		table(t, "paraphrase.other", "Puppet", "mark = 'é'", "others = ['go', 'puppet']"))
	texts, want := []string{}, []string{}
	for _, c := range [][2]string{
		{"😀 é caf\xe9 ab", "😀 é caf\xe9 AB!"},
		{"raise", "KeyError"},
		{"exit", "SystemExit: 3"},
		{"outside", "characters 2 to 99 do not lie in a text of 7"},
		{"surrogate", "surrogates not allowed"},
		{"print", "PRINT!"},
		{"pool", "4"},
		{"params", "! []"},
	} {
		texts, want = append(texts, c[0]), append(want, c[1])
	}
	for i, got := range ask(t.Context(), h, "puppet", texts...) {
		if !strings.Contains(got, want[i]) {
			t.Errorf("%q gave %q, want %q", texts[i], got, want[i])
		}
	}
	for _, line := range []string{"printed at import", "from Python", "from C", "raise KeyError"} {
		printed.await(t, line)
	}
	if got := ask(t.Context(), h, "other", "params")[0]; got != "é ['go', 'puppet']" {
		t.Errorf("another strategy of the same process has the parameters %s", got)
	}
	if status, _ := h.Status(sdk.Paraphrase, "puppet"); status.Restarts != 0 {
		t.Errorf("the plugin was restarted: %+v", status)
	}
}

func TestACancelledCallStopsBetweenItems(t *testing.T) {
	h, printed := open(t, table(t, "paraphrase.puppet", "Puppet"))
	ask(t.Context(), h, "puppet", slices.Repeat([]string{"quick"}, 5000)...) // so that batches are large
	ctx, cancel := context.WithCancel(t.Context())
	go ask(ctx, h, "puppet", slices.Repeat([]string{"slow"}, 200)...)
	printed.await(t, "slow item")
	cancel()
	ask(t.Context(), h, "puppet", "print") // it waits its turn behind the other
	printed.await(t, "from C")
	if done := printed.count("slow item"); done > 50 {
		t.Errorf("%d items were begun", done)
	}
}

func TestALoadBlocksNothingElse(t *testing.T) {
	gate := filepath.Join(t.TempDir(), "gate")
	h, printed := open(t, table(t, "paraphrase.puppet", "Puppet"), table(t, "paraphrase.slow", "Puppet", fmt.Sprintf("gate = %q", gate)))
	answer := make(chan string, 1)
	go func() { answer <- ask(t.Context(), h, "slow", "late")[0] }()
	printed.await(t, "opening")
	if got := ask(t.Context(), h, "puppet", "early")[0]; got != "EARLY!" {
		t.Error(got)
	}
	must(t, os.WriteFile(gate, nil, 0o600))
	if got := <-answer; got != "LATE!" {
		t.Error(got)
	}
}

func TestTraining(t *testing.T) {
	h, _ := open(t, table(t, "paraphrase.puppet", "Puppet"))
	corpus, out := write(t, "café.txt", "ab"), write(t, "model", "old")
	var events []sdk.ProgressEvent
	train := func(copies string) (string, error) {
		events = nil
		err := h.Train(t.Context(), sdk.Paraphrase, "puppet", []string{corpus}, out, map[string]string{"copies": copies},
			func(event sdk.ProgressEvent) { events = append(events, event) })
		if files, _ := os.ReadDir(filepath.Dir(out)); len(files) != 1 {
			t.Errorf("training left %v", files)
		}
		model, _ := os.ReadFile(out)
		return string(model), err
	}
	if model, err := train("0"); model != "old" || !strings.Contains(fmt.Sprint(err), "ValueError: nothing to learn") {
		t.Errorf("a failure gave %q, %v", model, err)
	}
	if model, err := train("2"); model != "abab" || err != nil {
		t.Errorf("got %q, %v", model, err)
	}
	if want := []sdk.ProgressEvent{{Stage: "copying", Done: 1, Total: 2}, {Warning: "careful"}}; !slices.Equal(events, want) {
		t.Errorf("progress: %+v", events)
	}
}

// start runs a program until the test ends, and returns the lines that it prints.
func start(t *testing.T, cmd *exec.Cmd) *bufio.Scanner {
	t.Helper()
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	return bufio.NewScanner(stdout)
}

func TestThePluginAndItsChildrenEndWithAKilledHost(t *testing.T) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), hostEnv+"="+write(t, "config.toml", table(t, "paraphrase.puppet", "Puppet")))
	var plugin, child int
	for lines := start(t, cmd); lines.Scan() && !strings.HasSuffix(lines.Text(), "stuck"); {
		_, _ = fmt.Sscanf(lines.Text(), "pids %d %d", &plugin, &child)
	}
	running := func(pid int) bool {
		state, _ := exec.Command("ps", "-o", "stat=", "-p", fmt.Sprint(pid)).Output()
		return len(state) > 0 && !strings.Contains(string(state), "Z")
	}
	if !running(plugin) || !running(child) {
		t.Fatalf("processes %d and %d did not start", plugin, child)
	}
	must(t, cmd.Process.Kill())
	eventually(t, "they have ended", func() bool { return !running(plugin) && !running(child) })
}

func TestRunByHand(t *testing.T) {
	c := command(t, "Paraphrase")
	said, err := exec.Command(c[0], c[1:]...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "[paraphrase.paraphrase]\ncommand = [") {
		t.Errorf("with no host it said %q, %v", said, err)
	}

	name := fmt.Sprint("attached", os.Getpid())
	cmd := exec.Command(c[0], c[1], c[2], "--debug="+name)
	lines := start(t, cmd)
	lines.Scan()
	_, socket, found := strings.Cut(lines.Text(), "export MOTJUSTE_ATTACH=paraphrase."+name+"=")
	if !found {
		t.Fatalf("with --debug it said %q", lines.Text())
	}
	for range 2 { // it outlives a host
		h, _ := open(t, table(t, "paraphrase.attached", "Missing", fmt.Sprintf("attach = %q", socket)))
		if got := ask(t.Context(), h, "attached", "One two")[0]; got != "One …" {
			t.Error(got)
		}
		h.Close()
	}
	must(t, cmd.Process.Signal(syscall.SIGTERM))
	must(t, cmd.Wait())
	if _, err := os.Stat(socket); err == nil {
		t.Error("the socket is left")
	}
}
