package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

type benchKey struct{}

// lendWorkbench gives a request one workbench from start to end, whatever is reloaded meanwhile.
func lendWorkbench(source core.Source) gin.HandlerFunc {
	return func(c *gin.Context) {
		lent, release := source.Acquire()
		defer release()
		c.Request = c.Request.WithContext(context.WithValue(c.Request.Context(), benchKey{}, lent))
		c.Next()
	}
}

// bench returns the workbench of a request, given its context or its *gin.Context.
// Work that outlives the request must acquire its own.
func bench(ctx context.Context) *core.Workbench { return ctx.Value(benchKey{}).(*core.Workbench) }

// ofBench binds a method to the workbench of whichever request calls it.
func ofBench[I, R any](ask func(*core.Workbench, context.Context, []I, core.Request) ([]R, error)) method[I, R] {
	return func(ctx context.Context, items []I, req core.Request) ([]R, error) {
		return ask(bench(ctx), ctx, items, req)
	}
}
