package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/sdk"
)

// server answers the calls that plugins make to the host.
type server struct {
	wire.UnimplementedHostServer
	host *Host
	dir  socketDir
	grpc *grpc.Server
}

// listen returns the host's server, and starts it the first time.
func (h *Host) listen() (*server, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.server != nil {
		return h.server, nil
	}
	dir, err := newSocketDir()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", dir.socket())
	if err != nil {
		dir.remove()
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that can hold sockets", err)
	}
	closeToOthers(dir.socket())
	s := &server{host: h, dir: dir}
	s.grpc = wire.NewServer(grpc.ForceServerCodecV2(wire.Bounded()), grpc.ChainUnaryInterceptor(s.onBehalf, h.contain))
	wire.RegisterHostServer(s.grpc, s)
	wire.RegisterLanguageServer(s.grpc, h.language())
	sdk.RegisterHost(s.grpc, h)
	go func() { _ = s.grpc.Serve(listener) }() // it ends when stopped
	h.server = s
	return s, nil
}

func (s *server) close() {
	s.grpc.Stop()
	s.dir.remove()
}

// onBehalf runs a plugin's call to a strategy inside the call that the plugin is serving.
func (s *server) onBehalf(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	if _, isHosts := info.Server.(*server); isHosts {
		return handle(ctx, request)
	}
	for _, token := range metadata.ValueFromIncomingContext(ctx, wire.CallKey) {
		if found, ok := s.host.calls.Load(token); ok {
			caller := found.(*call)
			caller.strategy.plugin.informed.Store(true)
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(caller.ctx, cancel)()
			return handle(caller.into(ctx), request)
		}
	}
	return nil, errors.New("a plugin must call other strategies and the language services with the context of a call that it is still serving")
}

func (s *server) Watch(_ *wire.Empty, stream grpc.ServerStreamingServer[wire.Empty]) error {
	<-stream.Context().Done()
	return nil
}

func (s *server) Lexicon(ctx context.Context, _ *wire.Empty) (*wire.File, error) {
	path, err := s.host.lexicon(ctx)
	return &wire.File{Path: []byte(path)}, err
}

func (h *Host) lexicon(ctx context.Context) (path string, err error) {
	if h.opts.Lexicon == nil {
		return "", errors.New("this host has no lexicon")
	}
	h.fetching.Add(1)
	defer h.fetching.Add(-1)
	return h.opts.Lexicon(ctx)
}

func (s *server) AnalysisModel(ctx context.Context, name *wire.ModelName) (*wire.File, error) {
	a := s.host.opts.Config.Analysis
	path, ok := map[string]string{"tagger": a.Tagger, "parser": a.Parser, "relations": a.Relations, "style": a.Style}[name.Key]
	if !ok {
		return nil, fmt.Errorf("[analysis] has no model %q; it has tagger, parser, relations and style", name.Key)
	}
	var err error
	if starter, ok := strings.CutPrefix(path, config.StarterPrefix); ok {
		path, err = s.host.starter(ctx, starter)
	}
	return &wire.File{Path: []byte(path)}, err
}

func (s *server) Cache(context.Context, *wire.Empty) (*wire.File, error) {
	dir, err := s.host.CacheDir()
	return &wire.File{Path: []byte(dir)}, err
}

// CacheDir returns the folder for what plugins derive, and makes it if need be.
func (h *Host) CacheDir() (string, error) {
	if h.opts.Cache == "" {
		return "", errors.New("this host has no cache")
	}
	return h.opts.Cache, os.MkdirAll(h.opts.Cache, 0o750)
}
