package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

// reloading makes a route answer only once the change that it stored is in use.
func (r route) reloading() route {
	store := r.serve
	r.serve = func(g *gin.Context, c *call) (any, error) {
		out, err := store(g, c)
		if err != nil {
			return nil, err
		}
		return out, c.reload()
	}
	return r
}

// reload puts what a call has just stored to use, for the calls that follow. A plain workbench never changes.
func (c *call) reload() error {
	live, ok := c.source.(*core.Live)
	if !ok {
		return nil
	}
	if err := live.Reload(c); err != nil {
		return refuse(http.StatusConflict, "the change is stored, and takes effect once this is mended: %w", err)
	}
	return nil
}
