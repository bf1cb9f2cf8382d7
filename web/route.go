package web

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"reflect"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

// route is one call of the API. The OpenAPI file is made from the list of them.
type route struct {
	Method, Path, Summary string
	In, Out               reflect.Type
	MaxBytes              int64 // of the body
	Public                bool  // it needs no token, and checks a secret in its path itself
	serve                 func(*gin.Context, *call) (any, error)
}

// call is what a handler works with. It is the request's context, and ends when the client leaves.
type call struct {
	context.Context
	*console
	bench *core.Workbench // the same from start to end, whatever is reloaded meanwhile
}

// handle makes a route such as "POST /runs/:id/items". In's fields come from the path (tag uri), from the query
// (tag form) or from the JSON body; give the first two the tag json:"-". Out is sent as JSON, unless it is a download.
func handle[In, Out any](pattern, summary string, work func(*call, In) (Out, error)) route {
	method, path, _ := strings.Cut(pattern, " ")
	binder := newBinder(reflect.TypeFor[In]())
	return route{
		Method: method, Path: path, Summary: summary, In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out](), MaxBytes: maxBodyBytes,
		serve: func(g *gin.Context, c *call) (any, error) {
			var in In
			if err := binder.fill(g, &in); err != nil {
				return nil, err
			}
			return work(c, in)
		},
	}
}

// large lets a route take uploads.
func (r route) large() route {
	r.MaxBytes = maxUploadBytes
	return r
}

func (r route) public() route {
	r.Public = true
	return r
}

// nothing is the In of a route that takes nothing, and the Out of one that has only to succeed.
type nothing struct{}

// download is an answer that a browser saves.
type download struct {
	Name    string
	Content []byte
}

// mediaType lets a page show a drawing as an image.
func (d download) mediaType() string {
	if strings.HasSuffix(d.Name, ".svg") {
		return "image/svg+xml"
	}
	return "application/octet-stream"
}

// refusal is an error with a status of its own.
type refusal struct {
	status int
	error
}

func refuse(status int, format string, args ...any) error {
	return refusal{status, fmt.Errorf(format, args...)}
}

func (s *console) answer(r route) gin.HandlerFunc {
	return func(g *gin.Context) {
		g.Request.Body = http.MaxBytesReader(g.Writer, g.Request.Body, r.MaxBytes)
		bench, release := s.source.Acquire()
		defer release()
		out, err := r.serve(g, &call{g.Request.Context(), s, bench})
		file, isFile := out.(download)
		switch {
		case err != nil:
			fail(g, statusOf(err), err.Error())
		case isFile:
			g.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
			g.Data(http.StatusOK, file.mediaType(), file.Content)
		default:
			g.JSON(http.StatusOK, out)
		}
	}
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.status
	}
	if errors.Is(err, core.ErrNotFound) {
		return http.StatusNotFound
	}
	if core.IsRequestError(err) {
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func fail(g *gin.Context, status int, message string) {
	g.AbortWithStatusJSON(status, gin.H{"error": message})
}
