//go:build unix

package host_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// debugFolder is short enough to hold a socket.
func debugFolder(t *testing.T) string {
	dir, err := os.MkdirTemp("/tmp", "debug") //nolint:usetesting // the path of t.TempDir is too long
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func debugCommand(t *testing.T, temp string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), self(t), "plain", "--debug=mine")
	cmd.Dir, cmd.Env = temp, append(os.Environ(), "TMPDIR="+temp)
	return cmd
}

// debug starts the puppet as its author would, and returns the value that it prints.
func debug(t *testing.T, temp string) (cmd *exec.Cmd, value, socket string) {
	cmd = debugCommand(t, temp)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	value, found := strings.CutPrefix(strings.TrimSpace(line), "export MOTJUSTE_ATTACH=")
	equal(t, found, true)
	return cmd, value, strings.TrimPrefix(value, "paraphrase.mine=")
}

func attachedAt(socket string) string {
	return fmt.Sprintf("[paraphrase.mine]\ncommand = ['./unbuilt']\nattach = %q\n", socket)
}

func (r *rig) report(name string) host.Report {
	r.t.Helper()
	report, err := r.Report(sdk.Paraphrase, name)
	must(r.t, err)
	return report
}

func TestAttachedPluginServesOneHostAfterAnother(t *testing.T) {
	cmd, value, socket := debug(t, debugFolder(t))
	t.Setenv("MOTJUSTE_ATTACH", value)
	lexicon := wordnettest.Path(t)

	undefined := newRig(t, "", func(opts *host.Options) {
		opts.Lexicon = func(context.Context) (string, error) { return lexicon, nil }
	})
	undefined.expect("mine", "noun harbour", "true")
	equal(t, undefined.report("mine").State, host.Attached)

	defined := newRig(t, "paraphrase.mine.command = ['./unbuilt']\n[paraphrase.twin]\ncommand = ['./unbuilt']\nnext = 'puppet'")
	defined.expect("mine", "noun harbour", "this host has no lexicon")
	undefined.Close()
	defined.expect("twin", "hello", "hello!")
	must(t, defined.Train(t.Context(), sdk.Paraphrase, "mine", nil, filepath.Join(defined.dir, "model"), nil, nil))
	probe, err := defined.Probe(sdk.Paraphrase, "mine")
	must(t, err)
	_, err = probe.Open(t.Context())
	must(t, err)
	must(t, probe.Stop())
	defined.Close()

	newRig(t, "").expect("mine", "hello", "hello!")
	must(t, cmd.Process.Signal(os.Interrupt))
	must(t, cmd.Wait())
	equal(t, exists(socket), false)
}

func TestNoClockRunsAtABreakpoint(t *testing.T) {
	t.Parallel()
	cmd, _, socket := debug(t, debugFolder(t))
	r := newRig(t, "paraphrase.puppet.next = 'mine'\nparaphrase.puppet.deadline = '1s'\n"+attachedAt(socket)+"deadline = '10ms'\nstart_timeout = '10ms'")
	for range 2 { // as the host connects, and in a later call
		must(t, cmd.Process.Signal(syscall.SIGSTOP))
		time.AfterFunc(1300*time.Millisecond, func() { _ = cmd.Process.Signal(syscall.SIGCONT) })
		r.expect("puppet", "hello", "hello!")
	}
}

func TestHostFindsARestartedPlugin(t *testing.T) {
	temp := debugFolder(t)
	cmd, _, socket := debug(t, temp)
	r := newRig(t, attachedAt(socket))
	r.expect("mine", "turn", "1")
	refusal, _ := debugCommand(t, temp).CombinedOutput()
	mentions(t, string(refusal), "already running")

	must(t, cmd.Process.Kill())
	_ = cmd.Wait()
	for range 4 {
		r.expectFailure("mine", "hello", "paraphrase.mine", "--debug", "MOTJUSTE_ATTACH")
	}
	equal(t, r.report("mine").State, host.Failed)
	debug(t, temp)
	r.expect("mine", "turn", "1")
}

func TestBothEndsRefuseAFolderThatOthersCanOpen(t *testing.T) {
	temp := debugFolder(t)
	_, _, socket := debug(t, temp)
	must(t, os.Chmod(filepath.Dir(socket), 0o755))
	newRig(t, attachedAt(socket)).expectFailure("mine", "hello", "only you can open")
	refusal, _ := debugCommand(t, temp).CombinedOutput()
	mentions(t, string(refusal), "only you can open")
}

func TestWrongAttachments(t *testing.T) {
	_, err := config.Load([]byte(defaults + "paraphrase.puppet.attach = '/socket'"))
	mentions(t, err, "paraphrase.puppet", "built in")
	for _, value := range []string{"mine", "poetry.mine=/socket", "choice.all=/socket", "choice.mine=socket"} {
		t.Setenv("MOTJUSTE_ATTACH", value)
		_, err := config.Load([]byte(defaults))
		mentions(t, err, "MOTJUSTE_ATTACH", value, "--debug")
	}
}

func TestALoadOutlastsTheStartTimeoutUnlessThePluginFreezes(t *testing.T) {
	t.Parallel()
	stages := make(chan string, 1)
	r := newRig(t, thirdParty("plain")+"open = 'never'", func(opts *host.Options) {
		mine, _ := opts.Config.Strategy(sdk.Paraphrase, "mine")
		equal(t, mine.LoadTimeout, 15*time.Minute)
		mine.StartTimeout = 1500 * time.Millisecond // the default of 30 s, scaled down
		opts.Progress = func(event sdk.ProgressEvent) { stages <- event.Stage }
	})
	failed := make(chan string)
	go func() {
		_, failure := ask(t.Context(), r, "mine", "hello")
		failed <- failure
	}()
	select {
	case stage := <-stages:
		equal(t, stage, "loading paraphrase.mine")
	case failure := <-failed:
		t.Fatal(failure)
	}
	equal(t, r.report("mine").State, host.Loading)
	r.expect("puppet", "hello", "hello!")

	pid := r.report("mine").PID
	must(t, syscall.Kill(pid, syscall.SIGSTOP))
	mentions(t, <-failed, "paraphrase.mine", "froze while loading")
	equal(t, present(pid), false)
}

func TestReport(t *testing.T) {
	r := newRig(t, thirdParty("chatty")+"[paraphrase.mute]\ncommand = [SELF, 'sleeper']")
	same(t, r.report("mine"), host.Report{Status: host.Status{State: host.Stopped}, Log: []string{}})
	equal(t, r.report("puppet").Version, "1.2")
	equal(t, len(r.launches()), 0)

	for range 9 {
		r.expect("mine", "hello", "hello!")
	}
	r.answer("mine", "sleep 200ms")
	r.expectFailure("mine", "fail", "not today")
	report := r.report("mine")
	if report.State != "ready" || report.Version != "1.2" || report.Calls != 11 || report.LastError != "not today" ||
		report.MedianMS <= 0 || report.MedianMS >= report.P95MS || report.P95MS < 200 || report.Log[0] != "warming up tables" {
		t.Errorf("%+v", report)
	}
	r.expectFailure("mine", "Crash", "exit status 3")
	if report = r.report("mine"); report.State != host.Failed || report.Restarts == 0 || !strings.Contains(report.LastError, "out of cheese") {
		t.Errorf("%+v", report)
	}

	go func() { _, _ = r.Describe(t.Context(), sdk.Paraphrase, "mute") }()
	eventually(t, "a plugin with no handshake is starting", func() bool { return r.report("mute").State == host.Starting })
}

func TestThirdPartyLogIsNamedBoundedAndPrintable(t *testing.T) {
	r := newRig(t, thirdParty("plain"), func(opts *host.Options) { opts.Log, opts.ThirdPartyLog = nil, opts.Log })
	r.answer("puppet", "print built in\n")
	r.answer("mine", "print a\x1b[2Jb\n")
	r.Close()
	log := r.log.String()
	mentions(t, log, "paraphrase.mine: a [2Jb\n", "paraphrase.mine: (more than 100 lines")
	if lines := strings.Count(log, "\n"); lines > 2000 || strings.Contains(log, "built in") {
		t.Errorf("%d lines, beginning %.100q", lines, log)
	}
	equal(t, len(r.report("puppet").Log), 50)
}
