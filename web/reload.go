package web

import (
	"net/http"

	"github.com/motjuste/motjuste/core"
)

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
