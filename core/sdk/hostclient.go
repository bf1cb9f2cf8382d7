package sdk

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/internal/procgroup"
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/lexicon"
)

// hostClient is a plugin's connection to its host.
type hostClient struct {
	conn *grpc.ClientConn

	mu     sync.Mutex
	opened *lexicon.Lexicon
}

func dialHost(socket string) (*hostClient, error) {
	conn, err := wire.Dial(socket, grpc.WithUnaryInterceptor(onBehalf))
	return &hostClient{conn: conn}, err
}

// onBehalf ties a call to the one being served, and gives its error in plain words.
func onBehalf(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	for _, token := range metadata.ValueFromIncomingContext(ctx, wire.CallKey) {
		ctx = metadata.AppendToOutgoingContext(ctx, wire.CallKey, token)
	}
	err := invoke(ctx, method, request, reply, conn, opts...)
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if message := status.Convert(err).Message(); message != ErrNoVectors.Error() {
		return errors.New(message)
	}
	return ErrNoVectors
}

func (h *hostClient) Chooser(name string) Chooser         { return NewClient(h.conn, name, nil) }
func (h *hostClient) Paraphraser(name string) Paraphraser { return NewClient(h.conn, name, nil) }
func (h *hostClient) Comparer(name string) Comparer       { return NewClient(h.conn, name, nil) }
func (h *hostClient) ParseRanker(name string) ParseRanker { return NewClient(h.conn, name, nil) }

func (h *hostClient) lexicon() (*lexicon.Lexicon, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.opened != nil {
		return h.opened, nil
	}
	file, err := wire.NewHostClient(h.conn).Lexicon(context.Background(), &wire.Empty{})
	if err != nil {
		return nil, err
	}
	h.opened, err = lexicon.Open(string(file.Path))
	return h.opened, err
}

func (h *hostClient) cache() (string, error) {
	folder, err := wire.NewHostClient(h.conn).Cache(context.Background(), &wire.Empty{})
	return string(folder.GetPath()), err
}

func (h *hostClient) model(key string) (string, error) {
	file, err := wire.NewHostClient(h.conn).AnalysisModel(context.Background(), &wire.ModelName{Key: key})
	return string(file.GetPath()), err
}

// watch ends this process and its children once the host is gone. On Linux the
// kernel says so too, with SIGTERM.
func (h *hostClient) watch() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	h.awaitEnd(ctx)
	procgroup.Kill(os.Getpid())
	os.Exit(1)
}

// awaitEnd returns once the host is gone or ctx ends.
func (h *hostClient) awaitEnd(ctx context.Context) {
	if stream, err := wire.NewHostClient(h.conn).Watch(ctx, &wire.Empty{}); err == nil {
		_, _ = stream.Recv()
	}
}
