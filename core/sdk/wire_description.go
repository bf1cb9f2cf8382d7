package sdk

import (
	"fmt"
	"reflect"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/text"
)

func encodeDescription(desc Description) *wire.Description {
	return &wire.Description{
		Name: desc.Name, Kind: string(desc.Kind), Version: desc.Version, Summary: desc.Summary, Citation: desc.Citation,
		Inputs: convert(desc.Inputs, func(input Input) string { return string(input) }),
		Needs:  wire.Level(desc.Needs),
		Params: convert(desc.Params, encodeParam),
		Trains: desc.Trains, TrainParams: convert(desc.TrainParams, encodeParam),
		Nondeterministic: desc.Nondeterministic, Remote: desc.Remote, Embeds: desc.Embeds, Knowledge: desc.Knowledge,
	}
}

func decodeDescription(desc *wire.Description) Description {
	return Description{
		Name: desc.Name, Kind: Kind(desc.Kind), Version: desc.Version, Summary: desc.Summary, Citation: desc.Citation,
		Inputs: convert(desc.Inputs, func(input string) Input { return Input(input) }),
		Needs:  text.Level(desc.Needs),
		Params: convert(desc.Params, decodeParam),
		Trains: desc.Trains, TrainParams: convert(desc.TrainParams, decodeParam),
		Nondeterministic: desc.Nondeterministic, Remote: desc.Remote, Embeds: desc.Embeds, Knowledge: desc.Knowledge,
	}
}

func encodeParam(param Param) *wire.Param {
	encoded := &wire.Param{
		Name: param.Name, Type: string(param.Type), Default: encodeValue(param.Default),
		Summary: param.Summary, Kind: string(param.Kind), Choices: param.Choices, Optional: param.Optional, ConfigOnly: param.ConfigOnly,
	}
	if param.Range != nil {
		encoded.Range = &wire.Range{Min: param.Range.Min, Max: param.Range.Max}
	}
	return encoded
}

func decodeParam(param *wire.Param) Param {
	decoded := Param{
		Name: param.Name, Type: ParamType(param.Type), Default: decodeValue(param.Default),
		Summary: param.Summary, Kind: Kind(param.Kind), Choices: param.Choices, Optional: param.Optional, ConfigOnly: param.ConfigOnly,
	}
	if param.Range != nil {
		decoded.Range = &Range{Min: param.Range.Min, Max: param.Range.Max}
	}
	return decoded
}

func encodeValue(value any) *wire.Value {
	switch v := reflect.ValueOf(value); {
	case value == nil:
		return nil
	case v.Kind() == reflect.Bool:
		return &wire.Value{Value: &wire.Value_Flag{Flag: v.Bool()}}
	case v.CanInt():
		return &wire.Value{Value: &wire.Value_Integer{Integer: v.Int()}}
	case v.CanFloat():
		return &wire.Value{Value: &wire.Value_Number{Number: v.Float()}}
	}
	return &wire.Value{Value: &wire.Value_Text{Text: fmt.Append(nil, value)}}
}

func decodeValue(value *wire.Value) any {
	switch v := value.GetValue().(type) {
	case *wire.Value_Flag:
		return v.Flag
	case *wire.Value_Integer:
		return int(v.Integer)
	case *wire.Value_Number:
		return v.Number
	case *wire.Value_Text:
		return string(v.Text)
	}
	return nil
}

func encodeParams(params Params) map[string]*wire.Value {
	encoded := make(map[string]*wire.Value, len(params))
	for name, value := range params {
		encoded[name] = encodeValue(value)
	}
	return encoded
}

func decodeParams(encoded map[string]*wire.Value) Params {
	params := make(Params, len(encoded))
	for name, value := range encoded {
		params[name] = decodeValue(value)
	}
	return params
}
