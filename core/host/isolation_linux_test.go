package host_test

import (
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

func TestMappedFilesDoNotCountAsMemory(t *testing.T) {
	t.Parallel()
	newRig(t, rogueTable(sdk.Paraphrase)+"memory = '150MB'").expect("rogue", "map", "map!")
}

func TestDaemonEndsWithItsOwnPlugin(t *testing.T) {
	r := newRig(t, rogueVariant("one", "a")+rogueVariant("two", "b"))
	first, _ := strconv.Atoi(r.answer("one", "daemon"))
	second, _ := strconv.Atoi(r.answer("two", "daemon"))
	signal(t, r.status("one").PID, syscall.SIGKILL)
	eventually(t, "the first daemon ends", func() bool { return !present(first) })
	equal(t, running(second), true)
	r.Close()
	equal(t, present(second), false)
}

func TestWholeEnvironment(t *testing.T) {
	for _, name := range []string{"OPENAI_API_KEY", "path", "TEMP", "granted", "GRANTED"} {
		t.Setenv(name, "1")
	}
	allowed := strings.Fields(`GRANTED PATH HOME TMPDIR TZ LANG LANGUAGE SSL_CERT_FILE SSL_CERT_DIR GOMAXPROCS GOCOVERDIR GORACE
		MOTJUSTE_PLUGIN MOTJUSTE_HOST_SOCKET PLUGIN_MIN_PORT PLUGIN_MAX_PORT PLUGIN_PROTOCOL_VERSIONS PLUGIN_UNIX_SOCKET_DIR`)
	seen := strings.Split(newRig(t, rogueTable(sdk.Paraphrase)+"env = ['GRANTED']").answer("rogue", "environment"), "\x00")
	equal(t, slices.Contains(seen, "GRANTED=1"), true)
	for _, variable := range seen {
		if name, _, _ := strings.Cut(variable, "="); !slices.Contains(allowed, name) && !strings.HasPrefix(name, "LC_") {
			t.Errorf("the plugin sees %s", name)
		}
	}
}

// sockets lists those in the rig's folder, where it also holds that nothing is open to another user.
func (r *rig) sockets() (paths []string) {
	r.t.Helper()
	root := filepath.Dir(r.answer("puppet", "getenv MOTJUSTE_HOST_SOCKET")[1:])
	must(r.t, filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err != nil {
			return nil //nolint:nilerr // it was removed meanwhile
		}
		if owner := info.Sys().(*syscall.Stat_t).Uid; int(owner) != os.Geteuid() || info.Mode().Perm()&0o077 != 0 {
			r.t.Errorf("%s has mode %v and owner %d", path, info.Mode(), owner)
		}
		if info.Mode().Type() == fs.ModeSocket {
			paths = append(paths, path)
		}
		return nil
	}))
	return paths
}

func TestSocketsArePrivateWhateverTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	r := newRig(t, thirdParty("plain"))
	r.expect("mine", "hello", "hello!")
	equal(t, len(r.sockets()), 3) // the host's, and each plugin's
}

func TestMutualTLS(t *testing.T) {
	host.UseMutualTLS(t)
	r := newRig(t, "[paraphrase.deaf]\ncommand = ['env', '-u', 'PLUGIN_CLIENT_CERT', SELF, 'plain']")
	mentions(t, r.answer("puppet", "getenv PLUGIN_CLIENT_CERT"), "BEGIN CERTIFICATE")
	r.expect("deaf", "getenv PLUGIN_CLIENT_CERT", "=") // as a plugin in another language is to the offer
}

func descriptors(t *testing.T) int {
	open, err := os.ReadDir("/proc/self/fd")
	must(t, err)
	return len(open)
}

func TestThousandKillsMisplaceAndLeakNothing(t *testing.T) {
	const kills = 1000
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	before := descriptors(t)
	names, overlay := []string{"a", "b", "c", "outer"}, "host.batch_size = 5\n"
	for _, name := range names {
		overlay += fmt.Sprintf("[paraphrase.%s]\ncommand = [SELF, 'plain', %[1]q]\n", name)
	}
	r := newRig(t, overlay+"next = 'a'")

	loaded, stop := context.WithCancel(t.Context())
	var callers, killers sync.WaitGroup
	var answered, failed, killed atomic.Int64
	rounds := make([]chan struct{}, len(names))
	for i := range rounds {
		rounds[i] = make(chan struct{})
	}
	for caller, name := range slices.Concat(names, names) {
		callers.Go(func() {
			for round := 0; loaded.Err() == nil; round++ {
				orders := numbered(fmt.Sprint(caller, "/", round, "/"), 12)
				for i, result := range r.batch(t.Context(), name, orders...) {
					if result.Error != "" {
						failed.Add(1)
						mentions(t, result.Error, "paraphrase."+name, "killed")
					} else {
						answered.Add(1)
						equal(t, result.Candidates[0].Text, orders[i]+"!")
					}
				}
				select {
				case rounds[caller%len(names)] <- struct{}{}:
				default:
				}
			}
		})
	}
	for seed, name := range names {
		killers.Go(func() {
			random, last := rand.New(rand.NewPCG(1, uint64(seed))), 0
			for killed.Load() < kills && !t.Failed() {
				if random.IntN(4) > 0 { // or else it may well hit a retry
					<-rounds[seed]
				}
				time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
				if status := r.status(name); status.State == host.Running && status.PID > 0 && status.PID != last && syscall.Kill(status.PID, syscall.SIGKILL) == nil {
					last = status.PID
					killed.Add(1)
				}
			}
		})
	}
	killers.Wait()
	stop()
	callers.Wait()
	t.Logf("%d kills, %d items answered, %d failed", killed.Load(), answered.Load(), failed.Load())
	equal(t, failed.Load() < answered.Load()/20, true)

	for _, name := range names {
		r.expect(name, "hello", "hello!")
	}
	eventually(t, "only live plugins have sockets", func() bool { return len(r.sockets()) == len(names)+2 })
	folder := filepath.Dir(r.sockets()[0])
	r.Close()
	equal(t, exists(folder), false)
	equal(t, len(r.launches()) >= kills, true)
	_, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
	equal(t, err, error(syscall.ECHILD)) // no child is left, alive or dead
	eventually(t, "every descriptor is closed", func() bool { return descriptors(t) <= before })
}
