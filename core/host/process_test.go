//go:build unix

package host_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

// present is true of a zombie too.
func present(pid int) bool { return syscall.Kill(pid, 0) == nil }

// running leaves out a zombie, which is for its parent to reap.
func running(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return present(pid) && !strings.Contains(string(stat), ") Z ")
}

func signal(t *testing.T, pid int, sig syscall.Signal) {
	t.Helper()
	if pid <= 0 {
		t.Fatal("the plugin has no process")
	}
	must(t, syscall.Kill(pid, sig))
}

func thirdParty(role string) string {
	return fmt.Sprintf("[paraphrase.mine]\ncommand = [SELF, %q]\n", role)
}

func TestCrashedPluginRestarts(t *testing.T) {
	r := newRig(t, thirdParty("plain")+"[paraphrase.steady]\nplugin = 'relay'\nchoice = 'spy'")
	r.expect("mine", "The gate is open.", "The gate is open.!")
	before := r.status("mine")
	r.expectFailure("mine", "Crash now.", "paraphrase.mine", "exit status 3", "out of cheese")
	equal(t, r.status("mine").State, host.Failed)
	equal(t, r.answer("steady", "Crash later."), "NNrash later.")
	r.expect("mine", "The gate is shut.", "The gate is shut.!")
	if after := r.status("mine"); after.PID == before.PID || after.Restarts == 0 || after.State != host.Running {
		t.Errorf("before the crash %+v, after it %+v", before, after)
	}
}

func TestCloseEndsThePluginsChildren(t *testing.T) {
	r := newRig(t, thirdParty("plain"))
	child, _ := strconv.Atoi(r.answer("mine", "fork"))
	r.expect("mine", "The lamp is lit.", "The lamp is lit.!")
	plugin, socket := r.status("mine").PID, r.answer("mine", "getenv MOTJUSTE_HOST_SOCKET")[1:]
	equal(t, present(plugin) && present(child) && exists(socket), true)
	r.Close()
	if present(plugin) || present(child) || exists(filepath.Dir(socket)) {
		t.Errorf("left behind: plugin %t, child %t, sockets %t", present(plugin), present(child), exists(filepath.Dir(socket)))
	}
	r.expectFailure("mine", "hello", "the host is closed")
}

func TestCrashEndsThePluginsChildren(t *testing.T) {
	r := newRig(t, thirdParty("plain"))
	child, _ := strconv.Atoi(r.answer("mine", "fork"))
	r.expectFailure("mine", "Crash now.", "exit status 3")
	equal(t, present(child), false)
}

func TestStrayOutputGoesToTheLog(t *testing.T) {
	stdout, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	must(t, err)
	defer func(original *os.File) { os.Stdout = original }(os.Stdout)
	os.Stdout = stdout

	r := newRig(t, thirdParty("chatty"))
	r.expect("mine", "print flood", "print flood!")
	r.Close()
	mentions(t, r.log.String()[:200], "paraphrase.mine: warming up tables\n", "paraphrase.mine: nearly there", "paraphrase.mine: floodflood")
	written, err := os.ReadFile(stdout.Name())
	must(t, err)
	equal(t, string(written), "")
}

func TestKilledHostLeavesNothing(t *testing.T) {
	living := newRig(t, "")
	livingSocket := living.answer("puppet", "getenv MOTJUSTE_HOST_SOCKET")[1:]

	doomed := exec.Command(self(t), "host")
	doomed.Dir, doomed.Stderr = t.TempDir(), os.Stderr
	out, err := doomed.StdoutPipe()
	must(t, err)
	must(t, doomed.Start())
	var plugin, child int
	var socket string
	_, err = fmt.Fscan(out, &plugin, &child, &socket)
	wasRunning := err == nil && running(plugin) && running(child) && exists(socket)
	must(t, doomed.Process.Kill())
	mentions(t, doomed.Wait(), "killed")
	if !wasRunning {
		t.Fatal("the host did not get as far as a plugin with a child", err)
	}

	eventually(t, "the plugin and its child exit", func() bool { return !running(plugin) && !running(child) })
	newRig(t, "").Close()
	eventually(t, "the dead host's sockets are gone", func() bool { return !exists(filepath.Dir(socket)) })
	equal(t, exists(livingSocket), true)
	living.expect("relay", "The path is narrow.", "NNhe path is narrow.")
}

func TestStartTimeoutIsNotForEver(t *testing.T) {
	t.Parallel()
	r := newRig(t, thirdParty("stuck-once")+`start_timeout = "2s"`)
	r.expectFailure("mine", "The well is dry.", "paraphrase.mine", "timeout", "2s")
	equal(t, len(r.launches()), 1)
	equal(t, present(r.launches()[0]), false)
	r.expect("mine", "The well is dry.", "The well is dry.!")
	equal(t, len(r.launches()), 2)
}

func TestPluginThatNeverStartsFailsFast(t *testing.T) {
	r := newRig(t, thirdParty("broken"))
	for range 20 {
		r.expectFailure("mine", "hello", "paraphrase.mine", "exit status 2", "no module named torch")
	}
	if n := len(r.launches()); n < 2 || n > 4 {
		t.Errorf("started %d times for 20 requests", n)
	}
	equal(t, r.status("mine").State, host.Failed)
}

func TestFailuresToLoad(t *testing.T) {
	for overlay, parts := range map[string][]string{
		thirdParty("future"):                                        {"speaks protocol 7", "speaks protocol 1"},
		thirdParty("plain") + "open = 'badly'":                      {"upside down"},
		thirdParty("plain") + "open = 'fatally'":                    {"exit status 4"},
		thirdParty("plain") + "open = 'never'\nstart_timeout = 1":   {"timeout", "start_timeout"},
		thirdParty("plain") + "depth = 9":                           {"config.toml:3", "from 1 to 5"},
		thirdParty("plain") + "model = 'starter:absent'":            {`no starter model "absent"`},
		"[paraphrase.mine]\ncommand = ['./absent']":                 {"config.toml:2", "cannot run", "build or install", "absent"},
		"[paraphrase.mine]\ncommand = ['./config.toml']":            {"config.toml:2", "permission denied"},
		"[paraphrase.mine]\ncommand = ['no-such-program-anywhere']": {"build or install", "not found"},
	} {
		t.Run(parts[len(parts)-1], func(t *testing.T) {
			t.Parallel()
			r := newRig(t, overlay)
			r.expectFailure("mine", "hello", append(parts, "paraphrase.mine")...)
			r.expect("puppet", "hello", "hello!")
		})
	}
}

func TestATracebackKeepsItsLines(t *testing.T) {
	r := newRig(t, "[paraphrase.mine]\ncommand = ['python3', '-c', 'import absent_sdk']")
	r.expectFailure("mine", "hello", "printed:\n    Traceback", "\n    ModuleNotFoundError")
}

func TestADeadAttachIsToldPlainly(t *testing.T) {
	dir := t.TempDir()
	equal(t, os.Chmod(dir, 0o700), nil)
	r := newRig(t, thirdParty("plain")+"attach = '"+dir+"/s'")
	r.expectFailure("mine", "hello", "/s: nothing is listening there; start the plugin with --debug")
}

func TestPluginOfAnotherKind(t *testing.T) {
	r := newRig(t, "[choice.mine]\ncommand = [SELF, 'plain']")
	_, err := r.Describe(t.Context(), sdk.Choice, "mine")
	mentions(t, err, "config.toml:2", "choice.mine", "[paraphrase.NAME]")
}

func TestCloseDoesNotWaitForAStart(t *testing.T) {
	r := newRig(t, thirdParty("mute")+"start_timeout = '1h'")
	var waiting sync.WaitGroup
	waiting.Go(func() { r.expectFailure("mine", "hello", "the host is closed") })
	eventually(t, "it is launched", func() bool { return len(r.launches()) == 1 })
	equal(t, r.status("mine").State, host.Loading)
	r.Close()
	waiting.Wait()
	equal(t, present(r.launches()[0]), false)
}

func TestHungPluginIsKilledAtTheDeadline(t *testing.T) {
	t.Parallel()
	r := newRig(t, "[paraphrase.hasty]\nplugin = 'puppet'\ndeadline = '300ms'")
	release := r.occupy()
	pid := r.status("puppet").PID
	r.expectFailure("hasty", "hang", "paraphrase.hasty", "timeout", "300ms")
	equal(t, present(pid), false)
	release()
}

func TestFrozenPlugin(t *testing.T) {
	freeze := func(t *testing.T) (*rig, int) {
		t.Parallel()
		r := newRig(t, "host.deadline = '500ms'")
		must(t, r.Warm(t.Context(), sdk.Paraphrase, "puppet"))
		pid := r.status("puppet").PID
		signal(t, pid, syscall.SIGSTOP)
		return r, pid
	}
	t.Run("at Close", func(t *testing.T) {
		r, pid := freeze(t)
		r.Close()
		equal(t, present(pid), false)
	})
	t.Run("with an impatient caller", func(t *testing.T) {
		r, pid := freeze(t)
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err := r.Paraphraser("puppet").Paraphrase(ctx, documents("hang"), sdk.Options{})
		equal(t, err, context.DeadlineExceeded)
		eventually(t, "it is killed", func() bool { return !present(pid) })
	})
}

func TestIdlePluginStops(t *testing.T) {
	t.Parallel()
	r := newRig(t, "host.idle_timeout = '200ms'")
	release := r.occupy()
	pid := r.status("puppet").PID
	time.Sleep(450 * time.Millisecond)
	equal(t, r.status("puppet").PID, pid)
	release()
	eventually(t, "it stops", func() bool { return !present(pid) })
	equal(t, r.status("puppet"), host.Status{State: host.Stopped})
	r.expect("puppet", "hello", "hello!")
}

func TestEnvironmentIsAllowListed(t *testing.T) {
	t.Setenv("TEST_SECRET", "hidden")
	t.Setenv("TEST_DEVICE", "1")
	t.Setenv("LC_TIME", "C")
	r := newRig(t, thirdParty("plain")+"env = ['TEST_DEVICE']")
	for name, want := range map[string]string{"TEST_SECRET": "", "TEST_DEVICE": "1", "LC_TIME": "C", "PATH": os.Getenv("PATH")} {
		r.expect("mine", "getenv "+name, "="+want)
	}
	r.expect("puppet", "getenv TEST_DEVICE", "=")
}

func TestPluginHasNoStandardInput(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stdin")
	must(t, os.WriteFile(path, []byte("for the host"), 0o600))
	stdin, err := os.Open(path)
	must(t, err)
	defer func(original *os.File) { os.Stdin = original }(os.Stdin)
	os.Stdin = stdin
	newRig(t, "").expect("puppet", "stdin", "=")
}

func TestSocketFolderIsPrivateWhateverTMPDIR(t *testing.T) {
	deep := filepath.Join(t.TempDir(), strings.Repeat("long", 30))
	must(t, os.Mkdir(deep, 0o755))
	t.Setenv("TMPDIR", deep)
	info, err := os.Stat(filepath.Dir(newRig(t, "").answer("puppet", "getenv MOTJUSTE_HOST_SOCKET")[1:]))
	must(t, err)
	equal(t, info.Mode().Perm(), 0o700)
}

func TestPinCoversTheScript(t *testing.T) {
	script := fmt.Sprintf("exec %q plain\n", self(t))
	pin := fmt.Sprintf("%x", sha256.Sum256([]byte(script)))
	r := newRig(t, "[paraphrase.mine]\ncommand = ['sh', 'run.sh']\nsha256 = '"+strings.ToUpper(pin)+"'")
	path := filepath.Join(r.dir, "run.sh")
	must(t, os.WriteFile(path, []byte(script), 0o600))
	r.expect("mine", "hello", "hello!")

	must(t, os.WriteFile(path, []byte("# changed\n"+script), 0o600))
	r.expectFailure("mine", "Crash now.", "paraphrase.mine", pin, "run.sh has")
	equal(t, len(r.launches()), 1)
}

func TestPluginCannotStartPlugins(t *testing.T) {
	t.Setenv("MOTJUSTE_PLUGIN", "strategy")
	newRig(t, "").expectFailure("puppet", "hello", "ServeIfPlugin")
}
