package host

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

// Variant is a configured strategy with some parameters changed.
type Variant struct {
	Kind   sdk.Kind
	Base   string
	Typed  map[string]string // as a user typed them; a path, URL or model is refused
	Models map[string]string // absolute paths of models that this program has just trained
}

// mostVariants is how many variants a plugin's process takes before its host is Crowded.
const mostVariants = 32

// Vary returns the name by which a variant answers from now on. It shares its base's process.
func (h *Host) Vary(ctx context.Context, v Variant) (string, error) {
	variant, _, err := h.vary(ctx, v)
	if err != nil {
		return "", err
	}
	if _, known := h.variants.LoadOrStore(variant.String(), variant); !known {
		variant.plugin.variants.Add(1)
	}
	return variant.Name, nil
}

// Crowded reports whether Vary has left so much in a plugin that the host should give way to a successor.
func (h *Host) Crowded() bool {
	for _, s := range h.strategies {
		if s.plugin.crowded() {
			return true
		}
	}
	return false
}

func (p *plugin) crowded() bool { return p.variants.Load() > mostVariants }

// DescribeVariant checks a variant, and keeps nothing.
func (h *Host) DescribeVariant(ctx context.Context, v Variant) (Info, error) {
	_, info, err := h.vary(ctx, v)
	return info, err
}

func (h *Host) vary(ctx context.Context, v Variant) (*strategy, Info, error) {
	base, err := h.strategy(v.Kind, v.Base)
	if err != nil {
		return nil, Info{}, err
	}
	info, err := base.describe(ctx)
	if err != nil {
		return nil, Info{}, base.blame(err)
	}
	conf := *base.Strategy
	conf.Params = maps.Clone(conf.Params)
	set := func(name, shown string, value any) {
		conf.Params[name], info.Values[name] = config.Value{Value: value, Origin: conf.Origin}, value
		conf.Name += fmt.Sprintf(" %s=%s", name, shown)
	}
	for _, name := range slices.Sorted(maps.Keys(v.Typed)) {
		value, err := base.checkTyped(info.Params, name, v.Typed[name])
		if err != nil {
			return nil, Info{}, SettingError{err}
		}
		set(name, v.Typed[name], value)
	}
	for _, name := range slices.Sorted(maps.Keys(v.Models)) {
		set(name, v.Models[name], v.Models[name])
	}
	return h.newStrategy(&conf, base.plugin), info, nil
}

// checkTyped reads a value that comes from outside the config files.
func (s *strategy) checkTyped(params []sdk.Param, name, typed string) (any, error) {
	i := slices.IndexFunc(params, func(p sdk.Param) bool { return p.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("%s has no parameter %q; valid parameters: %s", s, name, listOrNone(paramNames(params)))
	}
	param := params[i]
	if param.Type == sdk.Path || param.Type == sdk.URL || param.Type == sdk.Model {
		return nil, fmt.Errorf("%s.%s is a %s, which only a config file may set; define a strategy for each value", s, name, param.Type)
	}
	if param.ConfigOnly {
		return nil, fmt.Errorf("only a config file may set %s.%s; define a strategy for each value", s, name)
	}
	value, err := s.host.checkValue(param, parseValue(param.Type, typed), nil)
	if err != nil {
		return nil, fmt.Errorf("%s.%s: %w", s, name, err)
	}
	return value, nil
}
