package sdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/motjuste/motjuste/core/internal/wire"
)

// debugName returns the strategy's name if the arguments hold --debug or --debug=NAME.
func debugName(p Plugin) (name string, asked bool) {
	for _, arg := range os.Args[1:] {
		if flag, name, _ := strings.Cut(arg, "="); flag == "--debug" {
			return cmp.Or(strings.TrimPrefix(name, string(p.Description.Kind)+"."), p.Description.Name), true
		}
	}
	return "", false
}

// serveDebug answers any host that attaches, until it is interrupted.
func serveDebug(p Plugin, name string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	strategy := string(p.Description.Kind) + "." + name
	listener, err := listenPrivately(strategy)
	if err != nil {
		return err
	}
	server, hosts := wire.NewServer(), &debugServer{plugin: p, byHost: map[string]*pluginServer{}}
	wire.RegisterPluginServer(server, hosts)
	wire.RegisterStrategyServer(server, strategyServer{find: hosts.instance})
	context.AfterFunc(ctx, server.Stop)

	fmt.Fprintf(os.Stderr, "%s is waiting (Ctrl-C stops it). To make motjuste use this process:\n", strategy)
	fmt.Println(exportLine(strategy + "=" + listener.Addr().String()))
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func exportLine(value string) string {
	if runtime.GOOS == "windows" {
		return fmt.Sprintf("$env:%s = '%s'", wire.AttachEnv, strings.ReplaceAll(value, "'", "''"))
	}
	if strings.ContainsAny(value, " \t\"'\\$`&|;<>()*?[]{}!#~") {
		value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	return fmt.Sprintf("export %s=%s", wire.AttachEnv, value)
}

// listenPrivately uses the same path each time, so that the printed line outlasts a restart.
func listenPrivately(strategy string) (net.Listener, error) {
	const longestRoot = 40 // a socket's path has at most 103 bytes on macOS
	root := os.TempDir()
	if runtime.GOOS != "windows" && (len(root) > longestRoot || !filepath.IsAbs(root) || strings.Contains(root, ":")) {
		root = "/tmp"
	}
	if strings.ContainsAny(strategy, `/\:= `) {
		return nil, fmt.Errorf("%q cannot name a strategy; give its name in the config as --debug=NAME", strategy)
	}
	dir := filepath.Join(root, fmt.Sprintf("motjuste-debug-%d", os.Getuid()))
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	if err := wire.CheckPrivate(dir); err != nil {
		return nil, err
	}
	socket := filepath.Join(dir, strategy)
	if conn, err := net.Dial("unix", socket); err == nil {
		_ = conn.Close()
		return nil, fmt.Errorf("%s is already running with --debug; stop that process first", strategy)
	}
	_ = os.Remove(socket) // that of a process which was killed
	return net.Listen("unix", socket)
}

// debugServer gives each host instances of its own, since they hold that host's lexicon and strategies.
type debugServer struct {
	wire.UnimplementedPluginServer
	plugin Plugin

	mu     sync.Mutex
	byHost map[string]*pluginServer
}

func (d *debugServer) forCaller(ctx context.Context) (*pluginServer, error) {
	sockets := metadata.ValueFromIncomingContext(ctx, wire.HostKey)
	if len(sockets) != 1 {
		return nil, fmt.Errorf("the call lacks the metadata %s", wire.HostKey)
	}
	socket := sockets[0]
	d.mu.Lock()
	defer d.mu.Unlock()
	if server := d.byHost[socket]; server != nil {
		return server, nil
	}
	host, err := dialHost(socket)
	if err != nil {
		return nil, err
	}
	d.byHost[socket] = &pluginServer{plugin: d.plugin, host: host}
	go func() {
		host.awaitEnd(context.Background())
		_ = host.conn.Close()
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.byHost, socket)
	}()
	return d.byHost[socket], nil
}

func (d *debugServer) Describe(context.Context, *wire.Empty) (*wire.Description, error) {
	return encodeDescription(d.plugin.Description), nil
}

func (d *debugServer) Open(ctx context.Context, target *wire.Target) (*wire.Empty, error) {
	server, err := d.forCaller(ctx)
	if err != nil {
		return nil, err
	}
	return server.Open(ctx, target)
}

func (d *debugServer) instance(ctx context.Context, kind Kind, target *wire.Target) (any, error) {
	server, err := d.forCaller(ctx)
	if err != nil {
		return nil, err
	}
	return server.instance(ctx, kind, target)
}

func (d *debugServer) Train(request *wire.TrainRequest, stream grpc.ServerStreamingServer[wire.Progress]) error {
	server, err := d.forCaller(stream.Context())
	if err != nil {
		return err
	}
	return server.Train(request, stream)
}
