package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host/services"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
)

// language serves the host's knowledge of English. The caller's clock stops while
// a file is opened, and runs while it is used.
func (h *Host) language() *services.Server {
	return &services.Server{
		Reader: func(ctx context.Context) (*slot.Reader, error) {
			if h.opts.Reader == nil {
				return nil, errors.New("this host has no lexicon")
			}
			defer callIn(ctx).pause()()
			return h.opts.Reader(ctx)
		},
		Ngram: func(ctx context.Context, model string) (*ngram.Model, error) {
			if h.opts.Ngram == nil {
				return nil, errors.New("this host has no n-gram models")
			}
			caller := callIn(ctx)
			defer caller.pause()()
			path, err := caller.strategy.modelPath(ctx, model)
			if err != nil {
				return nil, err
			}
			return h.opts.Ngram(ctx, path)
		},
		Annotate: func(ctx context.Context, docs []text.Document, level text.Level) error {
			if h.opts.Analyse == nil {
				return errors.New("this host cannot analyse text")
			}
			resume := callIn(ctx).pause()
			err := h.opts.Analyse(ctx, nil, level) // opens the models
			if resume(); err != nil {
				return err
			}
			return h.opts.Analyse(ctx, docs, level)
		},
	}
}

// modelPath finds a model that a strategy asks for: a starter, or one of its own parameters.
// A plugin cannot make the host open a file that no config has named.
func (s *strategy) modelPath(ctx context.Context, model string) (string, error) {
	if !strings.HasPrefix(model, config.StarterPrefix) {
		info, err := s.describe(ctx)
		if err != nil {
			return "", err
		}
		set := map[string]string{}
		var valid []string
		for _, param := range info.Params {
			if param.Type == sdk.Model && info.Values.String(param.Name) != "" {
				set[param.Name], valid = info.Values.String(param.Name), append(valid, param.Name)
			}
		}
		if set[model] == "" {
			return "", status.Errorf(codes.InvalidArgument, "name a model as %sNAME or by a model parameter that %s sets (%s), not as %.200q",
				config.StarterPrefix, s, listOrNone(valid), model)
		}
		model = set[model]
	}
	name, isStarter := strings.CutPrefix(model, config.StarterPrefix)
	if !isStarter {
		return model, nil
	}
	if valid := s.host.opts.StarterNames; valid != nil && !slices.Contains(valid, name) {
		return "", status.Errorf(codes.InvalidArgument, "unknown starter model %.200q; valid ones: %s", name, listOrNone(valid))
	}
	return s.host.starter(ctx, name)
}

// contain runs a language service so that Close waits for it, since it reads mapped
// files, and so that a fault fails this call and not the host.
func (h *Host) contain(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (reply any, err error) {
	if _, ok := info.Server.(*services.Server); !ok {
		return handle(ctx, request)
	}
	h = h.serving(ctx)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.life, cancel)()
	done := make(chan struct{})
	defer close(done)
	if err := h.spawn(func() { <-done }); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the host failed in %s: %v", info.FullMethod, fault)
		}
	}()
	return handle(ctx, request)
}
