package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-hclog"
	goplugin "github.com/hashicorp/go-plugin"
	"github.com/hashicorp/go-plugin/runner"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/internal/procgroup"
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	// grace is how long a process may take to exit by itself.
	grace = time.Second
	// drain is how long a dead plugin's children may hold its output open.
	drain = 200 * time.Millisecond
)

// process is one run of a plugin.
type process struct {
	plugin *plugin
	cmd    *exec.Cmd
	output *output

	// These are set once it has started.
	pid         int
	conn        *grpc.ClientConn
	description sdk.Description

	life    context.Context // ends when it exits or is told to
	retire  context.CancelFunc
	killed  atomic.Bool
	verdict atomic.Pointer[error] // why the host killed it, if for a fault that it can name
	exited  chan struct{}         // closed once it and its children are gone
	gone    chan struct{}         // closed once its connection and socket are too

	busy     atomic.Int32 // calls in flight
	calls    atomic.Int64 // calls ever begun
	checking atomic.Bool  // its pulse
	lastUsed atomic.Pointer[time.Time]
}

// launch starts a process and has it describe itself, or leaves nothing behind.
func (p *plugin) launch(ctx context.Context, timeout time.Duration) (*process, error) {
	if p.attached() {
		return p.attach(ctx)
	}
	cmd, err := p.command()
	if err != nil {
		return nil, err
	}
	proc := &process{plugin: p, cmd: cmd, output: newOutput(p), exited: make(chan struct{}), gone: make(chan struct{})}
	proc.life, proc.retire = context.WithCancel(p.host.life)
	starting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	started := make(chan error, 1)
	if err := p.host.spawn(func() { proc.run(starting, timeout, started) }); err != nil {
		return nil, err
	}
	if err = <-started; err == nil {
		return proc, nil
	}
	<-proc.gone
	switch {
	case p.host.life.Err() != nil:
		return nil, errClosed
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case proc.verdict.Load() != nil:
		err = *proc.verdict.Load()
	case errors.Is(err, context.DeadlineExceeded):
		err = fmt.Errorf("timeout: the plugin did not start within %s; raise start_timeout if it needs longer", timeout)
	case cmd.ProcessState != nil && (cmd.ProcessState.Exited() || !proc.killed.Load()):
		err = fmt.Errorf("the plugin ended before it was ready (%s)", cmd.ProcessState)
	default:
		err = fmt.Errorf("cannot start the plugin: %w", err)
	}
	return nil, fmt.Errorf("%w%s", err, proc.output.lastWords())
}

// run is the life of the process, from its start to the removal of its socket.
func (p *process) run(starting context.Context, timeout time.Duration, started chan<- error) {
	defer close(p.gone)
	defer p.retire()
	server, err := p.plugin.host.listen()
	if err != nil {
		started <- err
		return
	}
	group := &groupRunner{process: p, starting: starting}
	defer func() { _ = os.RemoveAll(group.sockets) }() // go-plugin leaves it when the program cannot be run
	settings := &goplugin.ClientConfig{
		HandshakeConfig:  wire.Handshake(),
		Plugins:          wire.Services{}.Set(),
		AllowedProtocols: []goplugin.Protocol{goplugin.ProtocolGRPC},
		GRPCDialOptions:  append(wire.DialOptions(), wire.BoundedReplies()),
		UnixSocketConfig: &goplugin.UnixSocketConfig{TempDir: server.dir.path},
		AutoMTLS:         mutualTLS,
		SkipHostEnv:      true,
		StartTimeout:     timeout + grace, // the runner's own limit comes first
		Logger:           hclog.NewNullLogger(),
		SyncStdout:       p.output.stream(),
		SyncStderr:       p.output.stream(),
		RunnerFunc: func(_ hclog.Logger, spec *exec.Cmd, sockets string) (runner.Runner, error) {
			group.sockets = sockets
			p.cmd.Env = append(append(p.cmd.Env, spec.Env...), wire.HostEnv+"="+server.dir.socket())
			return group, nil
		},
	}
	client := goplugin.NewClient(settings)
	if _, err = client.Start(); err == nil {
		if !group.certified {
			settings.TLSConfig = nil // it is not a Go plugin, and ignored the offer
		}
		err = p.connect(starting, client)
	}
	if p.pid != 0 && !group.spare() {
		err = starting.Err()
	}
	started <- err
	if p.pid == 0 {
		return
	}
	if err != nil {
		p.kill()
	}
	<-p.life.Done()
	watchdog := time.AfterFunc(grace, p.kill) // go-plugin would wait for a frozen process for ever
	defer watchdog.Stop()
	client.Kill()
	<-p.exited
}

func (p *process) connect(ctx context.Context, client *goplugin.Client) error {
	protocol, err := client.Client()
	if err != nil {
		return err
	}
	p.conn = protocol.(*goplugin.GRPCClient).Conn
	p.description, err = sdk.NewClient(p.conn, "", nil).Describe(ctx)
	if status.Code(err) == codes.Internal { // such as text that is not UTF-8
		return fmt.Errorf("its description is invalid: %w", said(status.Convert(err).Message()))
	}
	return err
}

func (p *process) alive() bool { return p.life.Err() == nil }

// kill ends the process and its children, as a failure, and waits until they are gone.
func (p *process) kill() {
	if p.plugin.attached() {
		p.stop()
		return
	}
	select {
	case <-p.exited:
	default:
		p.killed.Store(true)
		procgroup.Kill(p.pid)
		<-p.exited
	}
}

// killFor is kill, with a reason for the calls in flight. The first reason stands.
func (p *process) killFor(verdict error) {
	p.verdict.CompareAndSwap(nil, &verdict)
	p.kill()
}

// stop asks the process to exit, and waits.
func (p *process) stop() {
	p.retire()
	<-p.gone
}

// rest ends what busy.Add(1) began.
func (p *process) rest() {
	p.lastUsed.Store(new(time.Now()))
	p.busy.Add(-1)
}

// stopWhenIdle retires the process once it has had no call for the given time. A
// call that arrives at that very moment is retried like one caught in a crash.
func (p *process) stopWhenIdle(limit time.Duration) {
	p.lastUsed.Store(new(time.Now()))
	go func() {
		for wait := limit; wait > 0; {
			select {
			case <-p.life.Done():
				return
			case <-time.After(wait):
			}
			if wait = limit; p.busy.Load() == 0 {
				wait -= time.Since(*p.lastUsed.Load())
			}
		}
		p.retire()
	}()
}

// postMortem says how a process ended. One that hung up but lives on is killed.
func (p *process) postMortem() error {
	if p.plugin.attached() {
		p.stop()
		return errDetached
	}
	select {
	case <-p.exited:
	case <-time.After(grace):
		p.kill()
	}
	if verdict := p.verdict.Load(); verdict != nil {
		return fmt.Errorf("%w%s", *verdict, p.output.lastWords())
	}
	return fmt.Errorf("the plugin crashed (%s)%s", p.cmd.ProcessState, p.output.lastWords())
}

// checkPulse kills a process that is frozen. Callers who always give up before the
// deadline would otherwise keep it for ever.
func (p *process) checkPulse(limit time.Duration) {
	if p.plugin.attached() || !p.checking.CompareAndSwap(false, true) {
		return
	}
	go func() {
		defer p.checking.Store(false)
		ctx, cancel := context.WithTimeout(p.life, limit)
		defer cancel()
		if _, err := sdk.NewClient(p.conn, "", nil).Describe(ctx); status.Code(err) == codes.DeadlineExceeded {
			p.kill()
		}
	}()
}
