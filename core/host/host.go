// Package host runs strategies, each plugin in a subprocess of its own.
//
//	h, err := host.New(host.Options{Config: cfg, Builtins: builtins})
//	defer h.Close()
//	results, err := h.Comparer("ppmi").Compare(ctx, pairs, sdk.Options{})
//
// A request to a strategy (strategy.go) is cut into batches (request.go), which
// wait their turn at the plugin (plugin.go, gate.go). The plugin's process
// (process.go) starts on first use and again after a crash. Every call to it runs
// on a clock, and knows the calls that led to it (call.go). A plugin reaches other
// strategies through the host's socket (server.go). A plugin under a debugger is
// attached to, not started (attach.go), and one may outlast a reload (inherit.go).
//
// Whatever a plugin does wrong (check.go, resources.go) comes back in the Error of
// the items at fault, which are found by halving their batch (salvage.go).
package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/progress"
)

// Options are what a host is made of. The functions are called concurrently
// and often, so each should remember its work. Time spent in them counts against
// no timeout. A nil one fails the strategies that need it.
type Options struct {
	Config   *config.Config
	Builtins []sdk.Plugin // the same as were given to ServeIfPlugin

	// Lexicon returns the path of the compiled lexicon.
	Lexicon func(ctx context.Context) (path string, err error)
	// Glossary, if set, returns the user's rules for words, or nil for none.
	Glossary func(ctx context.Context) (*glossary.Rules, error)
	// Starter returns the path of the model that a config calls "starter:" + name.
	Starter func(ctx context.Context, name string) (path string, err error)
	// StarterNames, if set, are the only starter models that a config may name.
	StarterNames []string
	// Cache is the folder for what plugins derive.
	Cache string
	// Analyse raises docs in place to level. It leaves those that are there already.
	Analyse func(ctx context.Context, docs []text.Document, level text.Level) error
	// Reader and Ngram open what the language services answer from, and keep it open until after Close.
	Reader func(ctx context.Context) (*slot.Reader, error)
	Ngram  func(ctx context.Context, path string) (*ngram.Model, error)

	// Log receives each line that a plugin prints, after the plugin's name.
	Log io.Writer
	// ThirdPartyLog, if there is no Log, receives those of third parties' plugins, at a rate that a person can follow.
	ThirdPartyLog io.Writer
	// Progress hears of a strategy that is slow to load. It is called concurrently.
	Progress progress.Func
}

// Host runs the strategies of one config. It is safe for concurrent use.
type Host struct {
	opts       Options
	strategies map[*config.Strategy]*strategy
	variants   sync.Map     // of *strategy, by KIND.NAME
	calls      *sync.Map    // of *call in flight, by token
	fetching   atomic.Int32 // Lexicon and Starter hooks that are running; every clock stops for them
	waits      waits
	trials     trials

	life       context.Context // ends at Close
	end        context.CancelCauseFunc
	background sync.WaitGroup // every process, and whatever else Close waits for

	mu     sync.Mutex
	server *server // nil until the first plugin starts
}

var _ sdk.Host = (*Host)(nil)

var errClosed = errors.New("the host is closed")

// TableError is the fault that New found in one strategy's table.
type TableError struct {
	Strategy *config.Strategy
	error
}

// Unwrap returns the fault.
func (e TableError) Unwrap() error { return e.error }

// New checks the built-in strategies' parameters and starts no process.
func New(opts Options) (*Host, error) {
	h := &Host{opts: opts, calls: new(sync.Map), strategies: map[*config.Strategy]*strategy{}}
	plugins := map[string]*plugin{}
	for _, kind := range sdk.Kinds() {
		for _, conf := range opts.Config.Strategies(kind) {
			p, err := h.newPlugin(conf)
			if err != nil {
				return nil, TableError{conf, err}
			}
			if plugins[p.identity()] == nil {
				plugins[p.identity()] = p
			}
			h.strategies[conf] = h.newStrategy(conf, plugins[p.identity()])
		}
	}
	h.life, h.end = context.WithCancelCause(context.Background())
	h.background.Go(sweepSockets)
	return h, nil
}

// Close stops every plugin with its children, and removes the sockets. Requests in
// flight fail. It may be called more than once.
func (h *Host) Close() {
	h.mu.Lock()
	h.end(errClosed)
	h.mu.Unlock()
	for _, s := range h.strategies {
		if s.plugin.keeper != nil {
			s.plugin.keeper.release(h)
		}
	}
	h.background.Wait()

	h.mu.Lock()
	defer h.mu.Unlock()
	if h.server != nil {
		h.server.close()
		h.server = nil
	}
}

// spawn runs work that Close must wait for, unless the host is closed already.
func (h *Host) spawn(work func()) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() != nil {
		return errClosed
	}
	h.background.Go(work)
	return nil
}

func (h *Host) strategy(kind sdk.Kind, name string) (*strategy, error) {
	if variant, ok := h.variants.Load(string(kind) + "." + name); ok {
		return variant.(*strategy), nil
	}
	conf, err := h.opts.Config.Strategy(kind, name)
	return h.strategies[conf], err
}

// builtinFlag is the argument with which the program runs itself as a built-in.
const builtinFlag = "--plugin="

// ServeIfPlugin serves one of builtins and exits, if a host started this process
// for that. Otherwise it returns at once. Call it first in main or TestMain.
func ServeIfPlugin(builtins []sdk.Plugin) {
	if os.Getenv(wire.CookieEnv) == "" || len(os.Args) != 2 || !strings.HasPrefix(os.Args[1], builtinFlag) {
		return
	}
	kind, name, _ := strings.Cut(strings.TrimPrefix(os.Args[1], builtinFlag), ".")
	builtin, err := findBuiltin(builtins, sdk.Kind(kind), name)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	sdk.Serve(builtin)
	os.Exit(0)
}

func findBuiltin(builtins []sdk.Plugin, kind sdk.Kind, name string) (sdk.Plugin, error) {
	var valid []string
	for _, builtin := range builtins {
		if desc := builtin.Description; desc.Kind == kind {
			if desc.Name == name {
				return builtin, nil
			}
			valid = append(valid, desc.Name)
		}
	}
	slices.Sort(valid)
	return sdk.Plugin{}, fmt.Errorf("unknown %s plugin %q; valid plugins: %s", kind, name, listOrNone(valid))
}

func listOrNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
