// Api lets bench/everything.py time the Go API from outside, plugins included.
//
// Each line of input is a chain of calls, such as [["OpenCollection", {…}], ["Search", […], {…}]].
// The first is made on the workbench, and each later one on the result of the one before.
// The answer is "ready", so that decoding is not timed, and the next line starts the calls.
// Its answer is "done", or if that line is true the last result as JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"reflect"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
)

func main() {
	motjuste.ServeIfPlugin()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		return err
	}
	defer bench.Close()
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		if err := serve(bench, in, out); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// serve answers a chain, and the line that starts it.
func serve(bench *core.Workbench, in *json.Decoder, out *json.Encoder) error {
	var chain [][]json.RawMessage
	if err := in.Decode(&chain); err != nil {
		return err
	}
	calls, err := prepare(reflect.TypeOf(bench), chain)
	if err != nil {
		return out.Encode(failure{err.Error()})
	}
	if err := out.Encode("ready"); err != nil {
		return err
	}
	var show bool
	if err := in.Decode(&show); err != nil {
		return err
	}
	switch result, err := follow(reflect.ValueOf(bench), calls); {
	case err != nil:
		return out.Encode(failure{err.Error()})
	case show:
		return out.Encode(result)
	}
	return out.Encode("done")
}

type failure struct {
	Error string `json:"error"`
}

type call struct {
	name string
	args []reflect.Value
}

func prepare(receiver reflect.Type, chain [][]json.RawMessage) (calls []call, err error) {
	for _, step := range chain {
		var next call
		if err := json.Unmarshal(step[0], &next.name); err != nil {
			return nil, err
		}
		method := reflect.Zero(receiver).MethodByName(next.name)
		if !method.IsValid() {
			return nil, fmt.Errorf("%s has no method %s", receiver, next.name)
		}
		if next.args, err = arguments(method.Type(), step[1:]); err != nil {
			return nil, fmt.Errorf("%s: %w", next.name, err)
		}
		calls, receiver = append(calls, next), method.Type().Out(0)
	}
	return calls, nil
}

// arguments supplies the context, and zero values for those that are left off.
func arguments(method reflect.Type, given []json.RawMessage) (args []reflect.Value, err error) {
	for kind := range method.Ins() {
		arg := reflect.New(kind)
		if kind == reflect.TypeFor[context.Context]() {
			arg.Elem().Set(reflect.ValueOf(context.Background()))
		} else if len(given) > 0 {
			if err := json.Unmarshal(given[0], arg.Interface()); err != nil {
				return nil, err
			}
			given = given[1:]
		}
		args = append(args, arg.Elem())
	}
	return args, nil
}

func follow(value reflect.Value, calls []call) (any, error) {
	for _, next := range calls {
		results := value.MethodByName(next.name).Call(next.args)
		if err, _ := reflect.TypeAssert[error](results[len(results)-1]); err != nil {
			return nil, fmt.Errorf("%s: %w", next.name, err)
		}
		value = results[0]
	}
	return value.Interface(), nil
}
