package web_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/motjuste/motjuste/web"
)

var update = flag.Bool("update", false, "write openapi.json anew")

// schemaName tells apart the types that have one name in several packages.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	if from := path.Base(t.PkgPath()); t.Name() != "" && from != "web" {
		return from + "." + name
	}
	return name
}

func jsonContent(schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{"application/json": {Schema: schema}}
}

// described makes the OpenAPI description from the routes and their Go types.
var described = sync.OnceValue(func() *huma.OpenAPI {
	const prefix = "#/components/schemas/"
	answers := huma.NewMapRegistry(prefix, schemaName)
	requests := huma.NewMapRegistry(prefix, func(t reflect.Type, hint string) string { return "given." + schemaName(t, hint) })
	api := &huma.OpenAPI{
		OpenAPI: "3.1.0", Info: &huma.Info{Title: "motjuste", Version: "1"}, Servers: []*huma.Server{{URL: "/api"}},
		Components: &huma.Components{Schemas: answers, SecuritySchemes: map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}},
		Security:   []map[string][]string{{}, {"token": {}}},
	}
	type Refusal struct {
		Error string `json:"error"`
	}
	for _, r := range web.Routes() {
		hint := strings.NewReplacer("/", "-", ":", "").Replace(strings.ToLower(r.Method) + r.Path)
		answer := map[string]*huma.MediaType{"application/octet-stream": {}}
		if r.Out != web.DownloadType {
			answer = jsonContent(answers.Schema(r.Out, true, hint))
		}
		op := &huma.Operation{
			Method: r.Method, Path: regexp.MustCompile(`:(\w+)`).ReplaceAllString(r.Path, "{$1}"), OperationID: hint, Summary: r.Summary,
			Responses: map[string]*huma.Response{
				"200":     {Description: "The answer", Content: answer},
				"default": {Description: "A refusal or a failure", Content: jsonContent(answers.Schema(reflect.TypeFor[Refusal](), true, ""))},
			},
		}
		for _, field := range reflect.VisibleFields(r.In) {
			for tag, place := range map[string]string{"uri": "path", "form": "query"} {
				if name, ok := field.Tag.Lookup(tag); ok {
					op.Parameters = append(op.Parameters, &huma.Param{Name: name, In: place, Required: place == "path", Schema: requests.Schema(field.Type, true, "")})
				}
			}
		}
		if r.Method == http.MethodPost || r.Method == http.MethodPut {
			op.RequestBody = &huma.RequestBody{Required: true, Content: jsonContent(requests.Schema(r.In, true, hint))}
		}
		api.AddOperation(op)
	}
	// An answer always has the fields that are not omitempty, but a request may leave out any that is not marked.
	for name, schema := range requests.Map() {
		schema.Required = nil
		for _, field := range reflect.VisibleFields(requests.TypeFromRef(prefix + name)) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.Tag.Get("required") == "true" {
				schema.Required = append(schema.Required, key)
			}
		}
		schema.PrecomputeMessages()
		answers.Map()[name] = schema
	}
	return api
})

func TestTheOpenAPIFileIsCurrent(t *testing.T) {
	want, err := json.MarshalIndent(described(), "", " ")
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

// conforming fails the test if the API gives an answer, or accepts a request, that its description does not allow.
func conforming(t *testing.T, console http.Handler) http.Handler {
	validate := func(r *http.Request, content map[string]*huma.MediaType, body []byte) {
		var value any
		var result huma.ValidateResult
		if err := json.Unmarshal(body, &value); err != nil {
			result.Errors = append(result.Errors, err)
		} else {
			huma.Validate(described().Components.Schemas, content["application/json"].Schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, value, &result)
		}
		if len(result.Errors) > 0 {
			t.Errorf("%s %s departs from the OpenAPI file: %.400v", r.Method, r.URL.Path, result.Errors[0])
		}
	}
	mux := http.NewServeMux()
	mux.Handle("/", console)
	for _, item := range described().Paths {
		for _, op := range []*huma.Operation{item.Get, item.Post, item.Put, item.Delete} {
			if op == nil {
				continue
			}
			mux.HandleFunc(op.Method+" /api"+op.Path, func(w http.ResponseWriter, r *http.Request) {
				var sent bytes.Buffer
				r.Body = io.NopCloser(io.TeeReader(r.Body, &sent))
				answer := httptest.NewRecorder()
				console.ServeHTTP(answer, r)
				if content := op.Responses["200"].Content; answer.Code >= http.StatusBadRequest {
					validate(r, op.Responses["default"].Content, answer.Body.Bytes())
				} else if answer.Code == http.StatusOK && content["application/json"] != nil {
					validate(r, content, answer.Body.Bytes())
				}
				if answer.Code == http.StatusOK && op.RequestBody != nil {
					validate(r, op.RequestBody.Content, sent.Bytes())
				}
				maps.Copy(w.Header(), answer.Header())
				w.WriteHeader(answer.Code)
				_, _ = w.Write(answer.Body.Bytes())
			})
		}
	}
	return mux
}
