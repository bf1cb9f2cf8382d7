package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/gin-gonic/gin/binding"

	"github.com/motjuste/motjuste/core"
)

// Limits on one request.
const (
	maxBodyBytes   = 1 << 20
	maxUploadBytes = 32 << 20
	maxMatrixCells = 1_000_000 // each takes about 55 bytes on its way to JSON
)

// binder says where the fields of a route's input come from.
type binder struct {
	path, query []string
	texts       []reflect.StructField // that must be given
}

func newBinder(in reflect.Type) (b binder) {
	for _, field := range reflect.VisibleFields(in) {
		if name, ok := field.Tag.Lookup("uri"); ok {
			b.path = append(b.path, name)
		}
		if name, ok := field.Tag.Lookup("form"); ok {
			b.query = append(b.query, name)
		}
		if field.Tag.Get("required") == "true" && field.Type == reflect.TypeFor[*string]() {
			b.texts = append(b.texts, field)
		}
	}
	return b
}

// fill sets a struct from a request.
func (b binder) fill(g *gin.Context, in any) error {
	if defaulted, ok := in.(interface{ setDefaults() }); ok {
		defaulted.setDefaults()
	}
	if g.Request.Method == http.MethodPost || g.Request.Method == http.MethodPut {
		if err := decode(g.Request.Body, in); err != nil {
			return err
		}
	}
	err := cmp.Or(setFields(in, "uri", b.path, func(name string) []string { return []string{g.Param(name)} }), setFields(in, "form", b.query, g.QueryArray))
	if err != nil {
		return refuse(http.StatusBadRequest, "the path or query is wrong: %w", err)
	}
	for _, field := range b.texts {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if err := checkText(name, reflect.ValueOf(in).Elem().FieldByIndex(field.Index).Interface().(*string)); err != nil {
			return err
		}
	}
	return nil
}

// setFields passes on only the given names. Gin would match a field with no tag by its name, and so let a query set one that is hidden from JSON.
func setFields(in any, tag string, names []string, values func(name string) []string) error {
	given := map[string][]string{}
	for _, name := range names {
		if found := values(name); len(found) > 0 && found[0] != "" {
			given[name] = found
		}
	}
	if len(given) == 0 {
		return nil
	}
	return binding.MapFormWithTag(in, given, tag)
}

func decode(body io.Reader, in any) error {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(in)
	if err == nil && decoder.More() {
		err = errors.New("more follows it")
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the body is larger than the limit of %d bytes", tooLarge.Limit)
	}
	if err != nil {
		return refuse(http.StatusBadRequest, "the body must be one JSON object: %w", err)
	}
	return nil
}

// checkText holds a field with the tag required:"true" to being there, if empty, and to the limits on one text.
func checkText(name string, text *string) error {
	if text == nil {
		return refuse(http.StatusBadRequest, "the field %q is missing", name)
	}
	if err := errors.Join(core.CheckSize(*text), core.CheckSentences(*text)); err != nil {
		return refusal{http.StatusRequestEntityTooLarge, err}
	}
	return nil
}
