package sdk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/internal/wire"
)

// RegisterHost offers a host's strategies on a server, for plugins to call. Like
// Client, it is for the host's use.
func RegisterHost(server grpc.ServiceRegistrar, host Host) {
	find := func(_ context.Context, kind Kind, target *wire.Target) (any, error) {
		switch name := target.GetStrategy(); kind {
		case Choice:
			return host.Chooser(name), nil
		case Paraphrase:
			return host.Paraphraser(name), nil
		case Similarity:
			return host.Comparer(name), nil
		default:
			return host.ParseRanker(name), nil
		}
	}
	wire.RegisterStrategyServer(server, strategyServer{find: find})
}

// strategyServer answers batches, in a plugin and in the host alike.
type strategyServer struct {
	wire.UnimplementedStrategyServer
	find func(context.Context, Kind, *wire.Target) (any, error)
}

func (s strategyServer) Choose(ctx context.Context, r *wire.ChooseRequest) (*wire.ChooseReply, error) {
	return answer(ctx, s, Choice, r, (*decoder).choiceItems, Chooser.Choose, encodeChoiceResults)
}

func (s strategyServer) Paraphrase(ctx context.Context, r *wire.ParaphraseRequest) (*wire.ParaphraseReply, error) {
	return answer(ctx, s, Paraphrase, r, (*decoder).paraphraseItems, Paraphraser.Paraphrase, encodeParaphraseResults)
}

func (s strategyServer) Compare(ctx context.Context, r *wire.CompareRequest) (*wire.CompareReply, error) {
	return answer(ctx, s, Similarity, r, (*decoder).pairs, Comparer.Compare, encodePairResults)
}

func (s strategyServer) Neighbours(ctx context.Context, r *wire.NeighboursRequest) (*wire.NeighboursReply, error) {
	return answer(ctx, s, Similarity, r, (*decoder).queries, Comparer.Neighbours, encodeNeighbourResults)
}

func (s strategyServer) Embed(ctx context.Context, r *wire.EmbedRequest) (*wire.EmbedReply, error) {
	embed := func(c Comparer, ctx context.Context, items []string, opts Options) ([]Embedding, error) {
		if embedder, ok := c.(Embedder); ok {
			return embedder.Embed(ctx, items, opts)
		}
		return nil, ErrNoVectors
	}
	return answer(ctx, s, Similarity, r, (*decoder).texts, embed, encodeEmbeddings)
}

func (s strategyServer) RankParses(ctx context.Context, r *wire.RankParsesRequest) (*wire.RankParsesReply, error) {
	return answer(ctx, s, ParseRank, r, (*decoder).parseItems, ParseRanker.RankParses, encodeParseResults)
}

type request interface {
	GetTarget() *wire.Target
	GetOptions() *wire.Options
}

func answer[S, Item, Result any, Request request, Reply any](
	ctx context.Context, s strategyServer, kind Kind, r Request,
	decode func(*decoder, Request) []Item,
	method func(S, context.Context, []Item, Options) ([]Result, error),
	encode func([]Result) *Reply,
) (reply *Reply, err error) {
	var d decoder
	items, opts := decode(&d, r), d.options(r.GetOptions())
	if d.err != nil {
		return nil, status.Errorf(codes.InvalidArgument, "invalid request: %v", d.err)
	}
	err = guarded(ctx, func() error {
		strategy, err := s.find(ctx, kind, r.GetTarget())
		if err != nil {
			return err
		}
		results, err := method(strategy.(S), ctx, items, opts)
		reply = encode(results)
		return err
	})
	return reply, err
}

// guarded runs an author's code, and gives its error or panic the status that the
// protocol has for it. A panic's stack goes to standard error.
func guarded(ctx context.Context, run func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = panicError{fmt.Errorf("panic: %v\n%s", r, debug.Stack())}
		}
		panicked, isPanic := errors.AsType[panicError](err)
		switch {
		case err == nil:
		case isPanic:
			fmt.Fprintln(os.Stderr, panicked)
			summary, _, _ := strings.Cut(panicked.Error(), "\n")
			err = status.Error(codes.Internal, summary)
		case ctx.Err() != nil:
			err = status.FromContextError(ctx.Err()).Err()
		default:
			err = status.Error(codes.Unknown, err.Error())
		}
	}()
	return run()
}
