package web

import (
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
)

// bind fills a struct from a request.
func bind(g *gin.Context, in any) error {
	if defaulted, ok := in.(interface{ setDefaults() }); ok {
		defaulted.setDefaults()
	}
	if g.Request.Method == http.MethodPost || g.Request.Method == http.MethodPut {
		if err := decode(g.Request.Body, in); err != nil {
			return err
		}
	}
	value := reflect.ValueOf(in).Elem()
	// Gin would match a field with no tag by its name, and so let a query set one that is hidden from JSON.
	path, query := map[string][]string{}, map[string][]string{}
	fields := reflect.VisibleFields(value.Type())
	for _, field := range fields {
		if name, ok := field.Tag.Lookup("uri"); ok {
			path[name] = []string{g.Param(name)}
		}
		if name, ok := field.Tag.Lookup("form"); ok && g.Query(name) != "" {
			query[name] = g.QueryArray(name)
		}
	}
	for tag, values := range map[string]map[string][]string{"uri": path, "form": query} {
		if len(values) == 0 {
			continue
		}
		if err := binding.MapFormWithTag(in, values, tag); err != nil {
			return refuse(http.StatusBadRequest, "the path or query is wrong: %w", err)
		}
	}
	for _, field := range fields {
		if field.Tag.Get("required") == "true" && field.Type == reflect.TypeFor[*string]() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if err := checkText(name, value.FieldByIndex(field.Index).Interface().(*string)); err != nil {
				return err
			}
		}
	}
	return nil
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
