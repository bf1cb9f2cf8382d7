package web_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/motjuste/motjuste/web"
)

var update = flag.Bool("update", false, "write openapi.json anew")

type refusal struct {
	Error string `json:"error"`
}

func braced(path string) string { return regexp.MustCompile(`:(\w+)`).ReplaceAllString(path, "{$1}") }

func hasBody(method string) bool { return method == http.MethodPost || method == http.MethodPut }

// describe makes the OpenAPI description from the routes and their Go types.
func describe() object {
	known, paths := schemas{}, map[string]object{}
	content := func(t reflect.Type, request bool) object {
		if t == web.DownloadType {
			return object{"application/octet-stream": object{}}
		}
		return object{"application/json": object{"schema": known.of(t, request)}}
	}
	for _, r := range web.Routes() {
		parameters := []object{}
		for _, field := range reflect.VisibleFields(r.In) {
			for tag, place := range map[string]string{"uri": "path", "form": "query"} {
				if name, ok := field.Tag.Lookup(tag); ok {
					parameters = append(parameters, object{"name": name, "in": place, "required": place == "path", "schema": known.of(field.Type, true)})
				}
			}
		}
		operation := object{"summary": r.Summary, "parameters": parameters, "responses": object{
			"200":     object{"description": "The answer", "content": content(r.Out, false)},
			"default": object{"description": "A refusal or a failure", "content": content(reflect.TypeFor[refusal](), false)},
		}}
		if hasBody(r.Method) {
			operation["requestBody"] = object{"required": true, "content": content(r.In, true)}
		}
		if r.Public {
			operation["security"] = []object{}
		}
		if paths[braced(r.Path)] == nil {
			paths[braced(r.Path)] = object{}
		}
		paths[braced(r.Path)][strings.ToLower(r.Method)] = operation
	}
	return object{
		"openapi": "3.1.0", "info": object{"title": "motjuste", "version": "1"}, "servers": []object{{"url": "/api"}}, "paths": paths,
		"security":   []object{{}, {"token": []string{}}},
		"components": object{"schemas": known, "securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}}},
	}
}

func TestTheOpenAPIFileIsCurrent(t *testing.T) {
	want, err := json.MarshalIndent(describe(), "", " ")
	if err == nil && *update {
		err = os.WriteFile("openapi.json", want, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, got := call(t, serve(t), "/api/openapi.json", "", nil); !*update && got != string(want) {
		t.Error("openapi.json is out of date; run go test ./web -run OpenAPI -update")
	}
}

// validator checks JSON against the schema that the file gives for a type.
func validator(t reflect.Type, request bool) func(body []byte) error {
	resolve := sync.OnceValues(func() (*jsonschema.Resolved, error) {
		known := schemas{}
		whole, _ := json.Marshal(object{"allOf": []object{known.of(t, request)}, "$defs": known})
		var schema jsonschema.Schema
		if err := json.Unmarshal(bytes.ReplaceAll(whole, []byte(schemaPrefix), []byte("#/$defs/")), &schema); err != nil {
			return nil, err
		}
		return schema.Resolve(nil)
	})
	return func(body []byte) error {
		var value any
		schema, err := resolve()
		if err = errors.Join(err, json.Unmarshal(body, &value)); err != nil {
			return err
		}
		return schema.Validate(value)
	}
}

// conforming fails the test if the API gives an answer, or accepts a request, that its description does not allow.
func conforming(t *testing.T, console http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", console)
	checkRefusal := validator(reflect.TypeFor[refusal](), false)
	for _, route := range web.Routes() {
		checkRequest, checkAnswer := validator(route.In, true), validator(route.Out, false)
		mux.HandleFunc(route.Method+" /api"+braced(route.Path), func(w http.ResponseWriter, r *http.Request) {
			var sent bytes.Buffer
			r.Body = io.NopCloser(io.TeeReader(r.Body, &sent))
			answer := httptest.NewRecorder()
			console.ServeHTTP(answer, r)
			var err error
			switch {
			case answer.Code >= http.StatusBadRequest:
				err = checkRefusal(answer.Body.Bytes())
			case answer.Code == http.StatusOK && route.Out != web.DownloadType:
				err = checkAnswer(answer.Body.Bytes())
			}
			if answer.Code == http.StatusOK && hasBody(route.Method) {
				err = errors.Join(err, checkRequest(sent.Bytes()))
			}
			if err != nil {
				t.Errorf("%s %s departs from the OpenAPI file: %.1500v", r.Method, r.URL.Path, err)
			}
			maps.Copy(w.Header(), answer.Header())
			w.WriteHeader(answer.Code)
			_, _ = w.Write(answer.Body.Bytes())
		})
	}
	return mux
}
