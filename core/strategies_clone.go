package core

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/internal/generic"
)

// Limits on clones.
const (
	MaxParamBytes = 4 << 10 // of one changed parameter
	MaxNameBytes  = 64
)

// Params are changed parameters of a strategy: booleans, numbers, strings and lists of strategies.
// A path, a URL, a model, and whatever else only a config file may set, is refused.
type Params map[string]any

// typed returns the values as they would be typed on a command line.
func (p Params) typed() (map[string]string, error) {
	typed := map[string]string{}
	for name, value := range p {
		switch value := value.(type) {
		case string, bool, int, int64:
			typed[name] = fmt.Sprint(value)
		case float64:
			typed[name] = strconv.FormatFloat(value, 'f', -1, 64)
		case []string:
			typed[name] = strings.Join(value, ",")
		case []any:
			typed[name] = strings.Join(generic.Map(value, func(item any) string { return fmt.Sprint(item) }), ",")
		default:
			return nil, wrongRequest("the parameter %q must be true, false, a number, a string or a list of strategies", name)
		}
		if len(typed[name]) > MaxParamBytes {
			return nil, wrongRequest("the parameter %q has %d bytes and the limit is %d", name, len(typed[name]), MaxParamBytes)
		}
	}
	return typed, nil
}

// variant checks changes to a configured strategy.
func (w *Workbench) variant(ctx context.Context, kind Kind, base string, params Params) (host.Variant, host.Info, error) {
	typed, err := params.typed()
	if err != nil {
		return host.Variant{}, host.Info{}, err
	}
	variant := host.Variant{Kind: kind, Base: base, Typed: typed}
	info, err := w.host.DescribeVariant(ctx, variant)
	if err != nil {
		return variant, info, RequestError{err}
	}
	for _, param := range info.Params {
		for _, used := range param.Uses(info.Values) {
			if _, err := w.config.Strategy(param.Kind, used); err != nil { // the host also knows a sweep's variants, for now
				return variant, info, RequestError{err}
			}
		}
	}
	return variant, info, nil
}

// onTrial returns a context in which the one strategy of a request has the request's parameters, until end is called.
func (w *Workbench) onTrial(ctx context.Context, kind Kind, names []string, params Params) (_ context.Context, end func(), err error) {
	if len(params) == 0 {
		return ctx, func() {}, nil
	}
	if len(names) != 1 {
		return nil, nil, wrongRequest("params change one strategy, and the request names %d", len(names))
	}
	variant, info, err := w.variant(ctx, kind, names[0], params)
	if err != nil {
		return nil, nil, err
	}
	// Its results bear the name of its base, so it may be remote only if that is.
	if w.usesRemote(ctx, info, map[string]bool{}) && !w.reachesRemote(ctx, kind, names[0], map[string]bool{}) {
		return nil, nil, wrongRequest("with these parameters %s would send text to another machine; save it under a name, which will be labelled remote", names[0])
	}
	return w.host.Try(ctx, variant)
}

// StrategyTOML writes a clone as a table that works in a config file in any folder.
func (w *Workbench) StrategyTOML(ctx context.Context, s SavedStrategy) (string, error) {
	base, info, err := w.checkClone(ctx, s)
	if err != nil {
		return "", err
	}
	params := map[string]any{}
	for name, value := range info.Values {
		_, configured := base.Params[name]
		if _, changed := s.Params[name]; configured || changed {
			params[name] = value
		}
	}
	return w.config.Table(base, s.Name, params)
}

// checkClone refuses a wrong name, base or parameter.
func (w *Workbench) checkClone(ctx context.Context, s SavedStrategy) (base *config.Strategy, info host.Info, err error) {
	if len(s.Name) > MaxNameBytes {
		return nil, info, wrongRequest("the name has %d bytes and the limit is %d", len(s.Name), MaxNameBytes)
	}
	if err := config.CheckName(s.Name); err != nil {
		return nil, info, RequestError{err}
	}
	if s.Name == experiment.None {
		return nil, info, wrongRequest("an experiment reads %q as no strategy; choose another name", s.Name)
	}
	if other, err := w.config.Strategy(s.Kind, s.Name); err == nil && !other.Saved {
		return nil, info, wrongRequest("%s is taken, by %s; choose another name", other, other.Origin.File)
	}
	if base, err = w.config.Strategy(s.Kind, s.Base); err != nil {
		return nil, info, RequestError{err}
	}
	_, info, err = w.variant(ctx, s.Kind, s.Base, s.Params)
	return base, info, err
}
