package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/sdk"
)

var errDetached = errors.New("the attached plugin hung up; see its own terminal for the cause")

// attached reports whether the plugin's process is its author's. It may be stopped at a
// breakpoint, so nothing that waits for it has a time limit, and it is never killed.
func (p *plugin) attached() bool { return p.conf.Attach != "" }

// attach stands in for launch. The process that it returns is only a connection, and ends with it.
func (p *plugin) attach(ctx context.Context) (*process, error) {
	proc := &process{plugin: p, output: newOutput(p), exited: make(chan struct{}), gone: make(chan struct{})}
	proc.life, proc.retire = context.WithCancel(p.host.life)
	connected := make(chan error, 1)
	err := p.host.spawn(func() {
		defer close(proc.gone)
		defer close(proc.exited)
		defer proc.retire()
		err := proc.dial()
		if err != nil {
			connected <- err
			return
		}
		defer proc.conn.Close()
		proc.description, err = sdk.NewClient(proc.conn, "", nil).Describe(ctx)
		if connected <- err; err == nil {
			// gRPC would reconnect by itself, to a plugin that may have changed.
			proc.conn.WaitForStateChange(proc.life, connectivity.Ready)
		}
	})
	if err != nil {
		return nil, err
	}
	if err := <-connected; err != nil {
		if status.Code(err) == codes.Unavailable || errors.Is(err, fs.ErrNotExist) {
			err = errors.New("nothing is listening there")
		}
		return nil, fmt.Errorf("cannot attach to %s: %w; start the plugin with --debug, or unset %s and the strategy's attach", p.conf.Attach, err, wire.AttachEnv)
	}
	return proc, nil
}

// dial makes a connection whose every call says where this host's services are.
func (p *process) dial() error {
	socket := p.plugin.conf.Attach
	if err := wire.CheckPrivate(filepath.Dir(socket)); err != nil {
		return err
	}
	server, err := p.plugin.host.listen()
	if err != nil {
		return err
	}
	signed := func(ctx context.Context) context.Context {
		return metadata.AppendToOutgoingContext(ctx, wire.HostKey, server.dir.socket())
	}
	p.conn, err = wire.Dial(socket, wire.BoundedReplies(),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: 24 * time.Hour}),
		grpc.WithUnaryInterceptor(func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
			return invoke(signed(ctx), method, request, reply, conn, opts...)
		}),
		grpc.WithStreamInterceptor(func(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, opts ...grpc.CallOption) (grpc.ClientStream, error) {
			return open(signed(ctx), desc, conn, method, opts...)
		}))
	return err
}
