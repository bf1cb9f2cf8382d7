package host

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// ErrNotSetUp is the fate of a strategy in the default config that cannot run until the user gives it a parameter.
var ErrNotSetUp = errors.New("it is not set up")

// resolve checks a strategy's table against its plugin's description, and fills in defaults.
func (h *Host) resolve(conf *config.Strategy, desc sdk.Description) (Info, error) {
	if err := checkDescription(conf.Kind, desc); err != nil {
		return Info{}, conf.Origin.Errorf("%s: %w", conf, err)
	}
	names := paramNames(desc.Params)
	for _, name := range slices.Sorted(maps.Keys(conf.Params)) {
		if !slices.Contains(names, name) {
			if set := conf.Params[name]; name == config.MemoryKey {
				return Info{}, set.Errorf("%s.%s: must be %s, not %s", conf, name, config.WantSize, config.Show(set.Value))
			}
			return Info{}, conf.Params[name].Errorf("%s.%s: unknown key; valid parameters: %s; valid settings: %s",
				conf, name, listOrNone(names), listOrNone(config.StrategyKeys()))
		}
	}
	values := sdk.Params{}
	for _, param := range desc.Params {
		set, ok := conf.Params[param.Name]
		if !ok {
			set = config.Value{Value: param.Default, Origin: conf.Origin}
		}
		if set.Value == nil && set.Dir == "" {
			return Info{Description: desc}, fmt.Errorf("%s: %w: in %s, under [%[1]s], set %[4]s to %s", conf, ErrNotSetUp, h.opts.Config.File(), param.Name, param.Summary)
		}
		value, err := h.checkValue(param, set.Value, set.Path)
		if err != nil {
			return Info{}, set.Errorf("%s.%s: %s", conf, param.Name, err.Error())
		}
		values[param.Name] = value
	}
	return Info{desc, values}, nil
}

func checkDescription(kind sdk.Kind, desc sdk.Description) error {
	if desc.Kind != kind {
		return fmt.Errorf("this is a %s plugin; define it under [%[1]s.NAME]", desc.Kind)
	}
	if desc.Needs < text.Raw || desc.Needs > text.Parses {
		return fmt.Errorf("the plugin needs analysis of level %d, which this version cannot give", desc.Needs)
	}
	for _, name := range paramNames(desc.Params) {
		if name != config.MemoryKey && slices.Contains(config.StrategyKeys(), name) {
			return fmt.Errorf("the plugin must rename its parameter %q, which is a setting of every strategy", name)
		}
	}
	return checkDeclared(slices.Concat(desc.Params, desc.TrainParams))
}

func paramNames(params []sdk.Param) []string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return names
}

// checkValue returns value as the plugin is to see it. Locate makes a path absolute.
func (h *Host) checkValue(param sdk.Param, value any, locate func(string) string) (any, error) {
	if value == nil {
		return nil, fmt.Errorf("must be set, to a value of type %s", param.Type)
	}
	wrong := func(what string) error { return fmt.Errorf("must be %s, not %s", what, config.Show(value)) }
	v := reflect.ValueOf(value)
	switch param.Type {
	case sdk.Bool:
		if v.Kind() != reflect.Bool {
			return nil, wrong("true or false")
		}
		return v.Bool(), nil
	case sdk.Int:
		if !v.CanInt() || !within(param.Range, float64(v.Int())) {
			return nil, wrong("a whole number" + bounds(param.Range))
		}
		return int(v.Int()), nil
	case sdk.Float:
		if v.CanInt() {
			v = reflect.ValueOf(float64(v.Int()))
		}
		if !v.CanFloat() || !within(param.Range, v.Float()) {
			return nil, wrong("a number" + bounds(param.Range))
		}
		return v.Float(), nil
	case sdk.Strategies:
		return h.checkStrategies(param, value)
	}
	if v.Kind() != reflect.String {
		return nil, wrong("a string")
	}
	switch s := v.String(); {
	case param.Type == sdk.String:
		if len(param.Choices) > 0 && !slices.Contains(param.Choices, s) {
			return nil, wrong("one of " + listOrNone(param.Choices))
		}
		return s, nil
	case s == "" && (param.Optional || param.Default == ""):
		return s, nil
	case s == "":
		return nil, wrong("a " + string(param.Type))
	case param.Type == sdk.Model && strings.HasPrefix(s, config.StarterPrefix):
		if known := h.opts.StarterNames; known != nil && !slices.Contains(known, strings.TrimPrefix(s, config.StarterPrefix)) {
			return nil, wrong("a path, or " + config.StarterPrefix + " and one of " + listOrNone(known))
		}
		return s, nil
	case param.Type == sdk.Path, param.Type == sdk.Model:
		return locate(s), nil
	case param.Type == sdk.Strategy:
		if _, ok := h.variants.Load(string(param.Kind) + "." + s); ok {
			return s, nil
		}
		named, err := h.opts.Config.Strategy(param.Kind, s)
		if err != nil {
			return nil, err
		}
		return named.Name, nil
	case param.Type == sdk.URL:
		if parsed, err := url.Parse(s); err != nil || parsed.Scheme == "" || parsed.Host == "" {
			return nil, wrong(`a URL such as "https://example.org/path"`)
		}
		return s, nil
	}
	return nil, fmt.Errorf("the plugin gives it the unknown type %q", param.Type)
}

// checkStrategies takes a list, or names joined by commas or, as in a sweep, by plus signs. It returns them joined by commas.
func (h *Host) checkStrategies(param sdk.Param, value any) (any, error) {
	list, ok := value.([]any)
	if joined, isText := value.(string); isText {
		for name := range strings.FieldsFuncSeq(joined, func(r rune) bool { return r == ',' || r == '+' }) {
			list = append(list, strings.TrimSpace(name))
		}
	} else if !ok {
		return nil, fmt.Errorf("must be a list of %s strategies, not %s", param.Kind, config.Show(value))
	}
	var names []string
	for _, item := range list {
		name, err := h.checkValue(sdk.Param{Type: sdk.Strategy, Kind: param.Kind}, item, nil)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(names, name.(string)) {
			names = append(names, name.(string))
		}
	}
	return strings.Join(names, ","), nil
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func within(r *sdk.Range, x float64) bool {
	return finite(x) && (r == nil || r.Min <= x && x <= r.Max)
}

func bounds(r *sdk.Range) string {
	if r == nil {
		return ""
	}
	return fmt.Sprintf(" from %s to %s", strconv.FormatFloat(r.Min, 'f', -1, 64), strconv.FormatFloat(r.Max, 'f', -1, 64))
}

// parseValue reads a value from a command line. What it cannot read stays a
// string, for checkValue to refuse.
func parseValue(paramType sdk.ParamType, text string) any {
	var value any = text
	var err error
	switch paramType {
	case sdk.Bool:
		value, err = strconv.ParseBool(text)
	case sdk.Int:
		value, err = strconv.Atoi(text)
	case sdk.Float:
		value, err = strconv.ParseFloat(text, 64)
	}
	if err != nil {
		return text
	}
	return value
}

// withStarters returns values with the path of each starter model. One that cannot
// be had is reported, and left empty.
func (h *Host) withStarters(ctx context.Context, declared []sdk.Param, values sdk.Params) (sdk.Params, error) {
	values = maps.Clone(values)
	var failures []error
	for _, param := range declared {
		if param.Type != sdk.Model {
			continue
		}
		if name, ok := strings.CutPrefix(values.String(param.Name), config.StarterPrefix); ok {
			path, err := h.starter(ctx, name)
			if err != nil {
				path, failures = "", append(failures, err)
			}
			values[param.Name] = path
		}
	}
	return values, errors.Join(failures...)
}

func (h *Host) starter(ctx context.Context, name string) (string, error) {
	if h.opts.Starter == nil {
		return "", fmt.Errorf("this host has no starter model %q", name)
	}
	h.fetching.Add(1)
	defer h.fetching.Add(-1)
	return h.opts.Starter(ctx, name)
}
