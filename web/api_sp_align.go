package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addAlign(api *gin.RouterGroup) {
	api.POST("/sp/align", func(c *gin.Context) {
		var body struct {
			pairBody
			core.SPSource
		}
		if decode(c, &body) && acceptText(c, "a", body.A) && acceptText(c, "b", body.B) {
			answer(c, func(ctx context.Context, pairs []core.Pair, req core.Request) ([]core.Alignments, error) {
				return bench(ctx).Align(ctx, pairs, req, body.SPSource)
			}, core.Pair{A: *body.A, B: *body.B}, body.Request)
		}
	})
}
