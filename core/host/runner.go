package host

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	goplugin "github.com/hashicorp/go-plugin"

	"github.com/motjuste/motjuste/core/internal/procgroup"
	"github.com/motjuste/motjuste/core/internal/wire"
)

// groupRunner is how go-plugin runs the process: in a group of its own, with no
// standard input, and with nothing but the handshake on what it takes for stdout.
type groupRunner struct {
	*process
	starting context.Context // the process is killed when this ends, unless
	spare    func() bool     // this is called first

	sockets   string // the folder for its socket, which no other process has
	certified bool   // its handshake had a certificate
}

func (r *groupRunner) Start(context.Context) error {
	stdout, stderr := r.output.stdout(), r.output.stream()
	r.cmd.Stdout, r.cmd.Stderr, r.cmd.WaitDelay = stdout, stderr, drain
	ended, err := procgroup.Start(r.cmd)
	if err != nil {
		return err
	}
	r.pid = r.cmd.Process.Pid
	r.spare = context.AfterFunc(r.starting, r.kill)
	go r.watchResources()
	go func() {
		<-ended
		if r.plugin.builtin == nil {
			procgroup.KillStrays(goplugin.EnvUnixSocketDir + "=" + r.sockets)
		}
		stdout.flush()
		stderr.flush()
		if r.alive() {
			r.plugin.crashed()
		}
		r.retire()
		close(r.exited)
	}()
	return nil
}

func (r *groupRunner) Stdout() io.ReadCloser {
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		select {
		case line := <-r.output.handshake:
			r.inspect(line)
			fmt.Fprintln(writer, line)
		case <-r.exited:
		}
	}()
	return reader
}

// mutualTLS is for Windows, where go-plugin listens on a loopback port that any local user can reach.
var mutualTLS = runtime.GOOS == "windows"

// inspect reads a handshake: 1|VERSION|NETWORK|ADDRESS|grpc|CERTIFICATE.
func (r *groupRunner) inspect(handshake string) {
	fields := strings.Split(strings.TrimSpace(handshake), "|")
	r.certified = len(fields) > 5 && fields[5] != ""
	if version, _ := strconv.Atoi(fields[1]); version != wire.Version {
		remedy := "rebuild the plugin with this motjuste's SDK"
		if version > wire.Version {
			remedy = "upgrade motjuste, or " + remedy
		}
		r.killFor(fmt.Errorf("the plugin speaks protocol %s, and this motjuste speaks protocol %d; %s", fields[1], wire.Version, remedy))
	} else if fields[2] == "unix" && filepath.Dir(fields[3]) == r.sockets {
		closeToOthers(fields[3])
	} else if fields[2] == "tcp" && !r.certified {
		r.output.record("warning: other users of this machine can reach the plugin's port; it should listen on a Unix socket in $" + goplugin.EnvUnixSocketDir)
	}
}

func (r *groupRunner) Stderr() io.ReadCloser { return io.NopCloser(io.MultiReader()) }

func (r *groupRunner) Wait(context.Context) error {
	<-r.exited
	return nil
}

func (r *groupRunner) Kill(context.Context) error {
	r.kill()
	return nil
}

func (r *groupRunner) Name() string                    { return r.plugin.name() }
func (r *groupRunner) ID() string                      { return fmt.Sprint(r.pid) }
func (r *groupRunner) Diagnose(context.Context) string { return "" }

func (*groupRunner) PluginToHost(network, address string) (string, string, error) {
	return network, address, nil
}

func (*groupRunner) HostToPlugin(network, address string) (string, string, error) {
	return network, address, nil
}
