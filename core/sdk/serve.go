package sdk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/internal/heap"
)

// Serve answers the host until it says stop, and is all that a plugin's main needs.
// If the host dies, the process ends, and so do its children. Run by hand, it says
// how to register the plugin and exits; with the argument --debug or --debug=NAME
// it waits for hosts to attach instead, as docs/debugging.md describes.
func Serve(p Plugin) {
	if os.Getenv(wire.CookieEnv) == "" {
		if name, asked := debugName(p); asked {
			if err := serveDebug(p, name); err != nil {
				fmt.Fprintln(os.Stderr, err)
				os.Exit(1)
			}
			return
		}
		fmt.Fprintf(os.Stderr, "This is a motjuste plugin. To use it, add this to a config file:\n\n[%s.%s]\ncommand = [%q]\n\nUnder a debugger, run it with --debug.\n",
			p.Description.Kind, p.Description.Name, os.Args[0])
		os.Exit(1)
	}
	host, err := dialHost(os.Getenv(wire.HostEnv))
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot reach the host:", err)
		os.Exit(1)
	}
	go host.watch()
	if p.Description.Kind == ParseRank { // its items are large
		defer heap.Reserve()()
	}

	stdout, stderr := os.Stdout, os.Stderr
	server := &pluginServer{
		plugin: p, host: host,
		restoreOutput: sync.OnceFunc(func() { os.Stdout, os.Stderr = stdout, stderr }),
	}
	register := func(s *grpc.Server) {
		wire.RegisterPluginServer(s, server)
		wire.RegisterStrategyServer(s, strategyServer{find: server.instance})
	}
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: wire.Handshake(),
		Plugins:         wire.Services{Register: register}.Set(),
		GRPCServer:      func(opts []grpc.ServerOption) *grpc.Server { return wire.NewServer(opts...) },
		Logger:          hclog.New(&hclog.LoggerOptions{Level: hclog.Error, Output: stderr, DisableTime: true}),
	})
	server.training.Lock() // a cancelled trainer gets to remove its unfinished files
	defer server.training.Unlock()
}

// pluginServer is the life cycle of a plugin, and its open instances.
type pluginServer struct {
	wire.UnimplementedPluginServer
	plugin    Plugin
	host      *hostClient
	instances sync.Map // of *instance, by parameters
	training  sync.Mutex

	// go-plugin reroutes os.Stdout and os.Stderr through gRPC, which loses the last
	// words of a plugin that exits. The host reads the real ones.
	restoreOutput func()
}

type instance struct {
	sync.Mutex
	strategy any
}

func (s *pluginServer) Describe(context.Context, *wire.Empty) (*wire.Description, error) {
	s.restoreOutput()
	return encodeDescription(s.plugin.Description), nil
}

func (s *pluginServer) Open(ctx context.Context, target *wire.Target) (*wire.Empty, error) {
	return &wire.Empty{}, guarded(ctx, func() error {
		_, err := s.instance(ctx, s.plugin.Description.Kind, target)
		return err
	})
}

// instance returns the strategy for the target's parameters, and opens it on first use.
func (s *pluginServer) instance(ctx context.Context, kind Kind, target *wire.Target) (any, error) {
	if own := s.plugin.Description.Kind; kind != own {
		return nil, fmt.Errorf("this is a %s plugin, not a %s plugin", own, kind)
	}
	params := decodeParams(target.GetParams())
	entry, _ := s.instances.LoadOrStore(fmt.Sprintf("%#v", params), new(instance))
	found := entry.(*instance)
	found.Lock()
	defer found.Unlock()
	if found.strategy == nil {
		strategy, err := s.plugin.open(ctx, s.setup(target))
		if err != nil {
			return nil, err
		}
		found.strategy = strategy
	}
	return found.strategy, nil
}

func (s *pluginServer) setup(target *wire.Target) *Setup {
	return &Setup{Strategy: target.GetStrategy(), Params: decodeParams(target.GetParams()), Host: s.host, lexicon: s.host.lexicon, cache: s.host.cache, model: s.host.model}
}

func (s *pluginServer) Train(request *wire.TrainRequest, stream grpc.ServerStreamingServer[wire.Progress]) error {
	s.training.Lock()
	defer s.training.Unlock()
	var sending sync.Mutex
	report := func(event ProgressEvent) {
		sending.Lock()
		defer sending.Unlock()
		// A failure to send also ends the trainer's context.
		_ = stream.Send(&wire.Progress{Stage: []byte(event.Stage), Done: event.Done, Total: event.Total, Warning: []byte(event.Warning)})
	}
	return guarded(stream.Context(), func() error {
		if s.plugin.train == nil {
			return errors.New("the plugin has no trainer")
		}
		var d decoder
		corpus := d.strings(request.Corpus)
		if d.err != nil {
			return d.err
		}
		return s.plugin.train(stream.Context(), &Training{
			Setup: s.setup(request.Target), Corpus: corpus, Out: string(request.Out),
			Settings: decodeParams(request.Settings), Progress: report,
		})
	})
}
