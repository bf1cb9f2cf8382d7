// Package services serves language.proto: the lexicon, the realiser, the analyser
// and n-gram models, for plugins that cannot use them in their own process. Each
// method is a thin layer over the code that the built-in plugins call.
package services

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/parallel"
)

// The limits of one call, besides wire.MaxMessage.
const (
	MaxItems       = 100_000   // words, texts, sequences, slots or changes
	MaxSlotWords   = 10_000    // to be shortlisted for one slot
	MaxTextBytes   = 256 << 10 // of one text to be analysed
	MaxTotalBytes  = 4 << 20   // of all texts to be analysed
	MaxPhraseBytes = 16 << 10  // of one encoded phrase
	MaxPhraseDepth = 24
)

// Server answers with what three functions give it. They are called concurrently
// and often, with the context of the plugin's call.
type Server struct {
	wire.UnimplementedLanguageServer

	Reader   func(ctx context.Context) (*slot.Reader, error)
	Ngram    func(ctx context.Context, model string) (*ngram.Model, error)
	Annotate func(ctx context.Context, docs []text.Document, level text.Level) error
}

func refuse(format string, args ...any) error {
	return status.Errorf(codes.InvalidArgument, format, args...)
}

func checkCount(n int) error {
	if n > MaxItems {
		return refuse("%d items in one call, and the limit is %d; send them in parts", n, MaxItems)
	}
	return nil
}

// each answers every item. It stops as soon as the answers cannot fit in a reply.
func each[Item, Result any](ctx context.Context, items []Item, answer func(Item) (Result, error)) ([]Result, error) {
	if err := checkCount(len(items)); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var size atomic.Int64
	results, err := parallel.Times(ctx, len(items), func(i int) Result {
		result, err := answer(items[i])
		if err != nil {
			stop(refuse("item %d: %v", i, err))
		} else if message, ok := any(result).(proto.Message); ok && size.Add(int64(proto.Size(message))) > wire.MaxMessage {
			stop(refuse("the reply would be over the limit of %d MiB; send the items in parts", wire.MaxMessage>>20))
		}
		return result
	})
	return results, cmp.Or(context.Cause(ctx), err)
}

// eachWith is each for an answer that needs the lexicon.
func eachWith[Item, Result any](ctx context.Context, s *Server, items []Item, answer func(*slot.Reader, Item) (Result, error)) ([]Result, error) {
	reader, err := s.Reader(ctx)
	if err != nil {
		return nil, err
	}
	return each(ctx, items, func(item Item) (Result, error) { return answer(reader, item) })
}

func toBytes(s string) []byte { return []byte(s) }

// pick returns the index of a name among the valid ones.
func pick(what, name string, valid ...string) (int, error) {
	if i := slices.Index(valid, name); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("unknown %s %.40q; valid ones: %s", what, name, strings.Join(valid, ", "))
}
