// Api lets bench/everything.py time the Go API from outside, plugins included.
//
// Each line of input is a chain of calls, such as [["OpenCollection", {…}], ["Search", […], {…}]].
// The first is made on the workbench, and each later one on the result of the one before.
// Each line of output is "done", or with the step ["show"] the last result as JSON.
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
		var chain [][]json.RawMessage
		if err := in.Decode(&chain); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		answer, err := follow(reflect.ValueOf(bench), chain)
		if err != nil {
			answer = map[string]string{"error": err.Error()}
		}
		if err := out.Encode(answer); err != nil {
			return err
		}
	}
}

func follow(value reflect.Value, chain [][]json.RawMessage) (_ any, err error) {
	for _, step := range chain {
		var name string
		if err := json.Unmarshal(step[0], &name); err != nil {
			return nil, err
		}
		if name == "show" {
			return value.Interface(), nil
		}
		if value, err = call(value.MethodByName(name), step[1:]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return "done", nil
}

// call supplies the context, and zero values for the arguments that are left off.
func call(method reflect.Value, given []json.RawMessage) (reflect.Value, error) {
	if !method.IsValid() {
		return method, errors.New("no such method")
	}
	var args []reflect.Value
	for kind := range method.Type().Ins() {
		arg := reflect.New(kind)
		if kind == reflect.TypeFor[context.Context]() {
			arg.Elem().Set(reflect.ValueOf(context.Background()))
		} else if len(given) > 0 {
			if err := json.Unmarshal(given[0], arg.Interface()); err != nil {
				return arg, err
			}
			given = given[1:]
		}
		args = append(args, arg.Elem())
	}
	results := method.Call(args)
	err, _ := reflect.TypeAssert[error](results[len(results)-1])
	return results[0], err
}
