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

// Vary returns the name by which a variant answers from now on. It shares its base's process.
func (h *Host) Vary(ctx context.Context, v Variant) (string, error) {
	base, err := h.strategy(v.Kind, v.Base)
	if err != nil {
		return "", err
	}
	info, err := base.describe(ctx)
	if err != nil {
		return "", base.blame(err)
	}
	conf := *base.Strategy
	conf.Params = maps.Clone(conf.Params)
	for _, name := range slices.Sorted(maps.Keys(v.Typed)) {
		i := slices.IndexFunc(info.Params, func(p sdk.Param) bool { return p.Name == name })
		if i < 0 {
			return "", SettingError{fmt.Errorf("%s has no parameter %q; valid parameters: %s", base, name, listOrNone(paramNames(info.Params)))}
		}
		param := info.Params[i]
		if param.Type == sdk.Path || param.Type == sdk.URL || param.Type == sdk.Model {
			return "", SettingError{fmt.Errorf("%s.%s is a %s, which only a config file may set; define a strategy for each value", base, name, param.Type)}
		}
		if param.ConfigOnly {
			return "", SettingError{fmt.Errorf("only a config file may set %s.%s; define a strategy for each value", base, name)}
		}
		value, err := h.checkValue(param, parseValue(param.Type, v.Typed[name]), nil)
		if err != nil {
			return "", SettingError{fmt.Errorf("%s.%s: %w", base, name, err)}
		}
		conf.Params[name] = config.Value{Value: value, Origin: conf.Origin}
		conf.Name += fmt.Sprintf(" %s=%s", name, v.Typed[name])
	}
	for _, name := range slices.Sorted(maps.Keys(v.Models)) {
		conf.Params[name] = config.Value{Value: v.Models[name], Origin: conf.Origin}
		conf.Name += fmt.Sprintf(" %s=%s", name, v.Models[name])
	}
	h.variants.LoadOrStore(conf.String(), h.newStrategy(&conf, base.plugin))
	return conf.Name, nil
}
