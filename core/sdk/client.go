package sdk

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"google.golang.org/grpc"

	"github.com/motjuste/motjuste/core/internal/wire"
)

// Client speaks the protocol to one strategy. It is the host's end of the
// connection, and a plugin's author has no need of it. Its errors are gRPC's.
type Client struct {
	conn   grpc.ClientConnInterface
	target *wire.Target
}

// NewClient returns a client for the strategy with the given name and parameters.
func NewClient(conn grpc.ClientConnInterface, strategy string, params Params) *Client {
	return &Client{conn, &wire.Target{Strategy: strategy, Params: encodeParams(params)}}
}

// Describe asks the plugin about itself.
func (c *Client) Describe(ctx context.Context) (Description, error) {
	desc, err := wire.NewPluginClient(c.conn).Describe(ctx, &wire.Empty{})
	if err != nil {
		return Description{}, err
	}
	return decodeDescription(desc), nil
}

// Open has the plugin load what the strategy needs.
func (c *Client) Open(ctx context.Context) error {
	_, err := wire.NewPluginClient(c.conn).Open(ctx, c.target)
	return err
}

// Train has the plugin train a model, and passes its progress on.
func (c *Client) Train(ctx context.Context, corpus []string, out string, settings Params, report Progress) error {
	stream, err := wire.NewPluginClient(c.conn).Train(ctx, &wire.TrainRequest{
		Target: c.target, Corpus: stringColumn(corpus, itself), Out: []byte(out), Settings: encodeParams(settings),
	})
	for err == nil {
		var event *wire.Progress
		if event, err = stream.Recv(); err == nil && report != nil {
			report(ProgressEvent{Stage: strings.ToValidUTF8(string(event.Stage), "\uFFFD"), Done: event.Done, Total: event.Total, Warning: strings.ToValidUTF8(string(event.Warning), "\uFFFD")})
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Choose implements Chooser.
func (c *Client) Choose(ctx context.Context, items []ChoiceItem, opts Options) ([]ChoiceResult, error) {
	return ask(ctx, c, items, opts, encodeChoiceItems, wire.StrategyClient.Choose, (*decoder).choiceResults)
}

// Paraphrase implements Paraphraser.
func (c *Client) Paraphrase(ctx context.Context, items []Document, opts Options) ([]ParaphraseResult, error) {
	return ask(ctx, c, items, opts, encodeParaphraseItems, wire.StrategyClient.Paraphrase, (*decoder).paraphraseResults)
}

// Compare implements Comparer.
func (c *Client) Compare(ctx context.Context, items []Pair, opts Options) ([]PairResult, error) {
	return ask(ctx, c, items, opts, encodePairs, wire.StrategyClient.Compare, (*decoder).pairResults)
}

// Neighbours implements Comparer.
func (c *Client) Neighbours(ctx context.Context, items []string, opts Options) ([]NeighbourResult, error) {
	return ask(ctx, c, items, opts, encodeQueries, wire.StrategyClient.Neighbours, (*decoder).neighbourResults)
}

// Embed implements Embedder.
func (c *Client) Embed(ctx context.Context, items []string, opts Options) ([]Embedding, error) {
	return ask(ctx, c, items, opts, encodeTexts, wire.StrategyClient.Embed, (*decoder).embeddings)
}

// RankParses implements ParseRanker.
func (c *Client) RankParses(ctx context.Context, items []ParseItem, opts Options) ([]ParseResult, error) {
	return ask(ctx, c, items, opts, encodeParseItems, wire.StrategyClient.RankParses, (*decoder).parseResults)
}

// ask sends one batch and returns exactly one result for each item.
func ask[Item, Result, Request, Reply any](
	ctx context.Context, c *Client, items []Item, opts Options,
	encode func(*wire.Target, *wire.Options, []Item) Request,
	send func(wire.StrategyClient, context.Context, Request, ...grpc.CallOption) (Reply, error),
	decode func(*decoder, Reply) []Result,
) ([]Result, error) {
	reply, err := send(wire.NewStrategyClient(c.conn), ctx, encode(c.target, encodeOptions(opts), items))
	if err != nil {
		return nil, err
	}
	var d decoder
	results := decode(&d, reply)
	if len(results) != len(items) {
		d.fail("%d results for %d items", len(results), len(items))
	}
	if d.err != nil {
		return nil, fmt.Errorf("invalid reply: %w", d.err)
	}
	return results, nil
}
