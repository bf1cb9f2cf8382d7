// Package wire is the protocol between host and plugins: the code generated from
// strategy.proto, and what both ends must agree on to connect.
package wire

import (
	"context"
	"net"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

//go:generate go run github.com/bufbuild/buf/cmd/buf@v1.76.0 generate

const (
	// Version and Minor are the protocol's. Adding a field, message, method, service or
	// file raises Minor, and the two ends need not agree on it. Removing or renaming one,
	// or changing its number, type or meaning, raises Version and resets Minor; a
	// handshake with any other Version is refused. The files in released hold both rules.
	Version = 1
	// Minor counts the additions since Version was last raised.
	Minor = 1

	// CookieEnv is set in the environment of every process that is started as a plugin.
	CookieEnv = "MOTJUSTE_PLUGIN"
	// HostEnv holds the path of the host's socket.
	HostEnv = "MOTJUSTE_HOST_SOCKET"
	// CallKey is the metadata key that ties a plugin's call to the one that it serves.
	CallKey = "motjuste-call"

	// MaxMessage is the size in bytes of the largest request or reply.
	MaxMessage = 64 << 20

	// A fixed window that holds a whole batch saves round trips and bandwidth probes.
	window = 4 << 20
)

// Handshake is go-plugin's check that both ends speak this protocol.
func Handshake() plugin.HandshakeConfig {
	return plugin.HandshakeConfig{ProtocolVersion: Version, MagicCookieKey: CookieEnv, MagicCookieValue: "strategy"}
}

// Services is the one go-plugin plugin that both ends name. A server sets Register.
type Services struct {
	plugin.NetRPCUnsupportedPlugin
	Register func(*grpc.Server)
}

// Set returns s as go-plugin takes it.
func (s Services) Set() plugin.PluginSet { return plugin.PluginSet{"strategy": s} }

// GRPCServer registers the plugin's services.
func (s Services) GRPCServer(_ *plugin.GRPCBroker, server *grpc.Server) error {
	s.Register(server)
	return nil
}

// GRPCClient returns the connection itself.
func (Services) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}

// NewServer makes the server of either end.
func NewServer(opts ...grpc.ServerOption) *grpc.Server {
	return grpc.NewServer(append(opts,
		grpc.MaxRecvMsgSize(MaxMessage), grpc.MaxSendMsgSize(MaxMessage),
		grpc.StaticStreamWindowSize(window), grpc.StaticConnWindowSize(window))...)
}

// DialOptions are those of either end.
func DialOptions() []grpc.DialOption {
	return []grpc.DialOption{
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(MaxMessage), grpc.MaxCallSendMsgSize(MaxMessage)),
		grpc.WithStaticStreamWindowSize(window), grpc.WithStaticConnWindowSize(window),
	}
}

// Dial connects to a Unix socket, whose path may hold characters that a URL cannot.
func Dial(socket string, opts ...grpc.DialOption) (*grpc.ClientConn, error) {
	dial := func(ctx context.Context, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}
	opts = append(opts, grpc.WithContextDialer(dial), grpc.WithTransportCredentials(insecure.NewCredentials()))
	return grpc.NewClient("passthrough:///localhost", append(opts, DialOptions()...)...)
}
