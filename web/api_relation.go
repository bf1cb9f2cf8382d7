package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addRelationTools(api *gin.RouterGroup) {
	api.POST("/similarity/neighbours", func(c *gin.Context) {
		var body struct {
			textBody
			core.NeighbourFilter
		}
		if decode(c, &body) && acceptText(c, "text", body.Text) {
			answer(c, func(ctx context.Context, texts []string, req core.Request) ([]core.Neighbourhood, error) {
				return bench(ctx).FilterNeighbours(ctx, texts, req, body.NeighbourFilter)
			}, *body.Text, body.Request)
		}
	})
	api.POST("/similarity/relation", func(c *gin.Context) {
		var body struct {
			pairBody
			Translations core.Translations `json:"translations"`
		}
		if decode(c, &body) && acceptText(c, "a", body.A) && acceptText(c, "b", body.B) {
			answer(c, func(ctx context.Context, pairs []core.Pair, req core.Request) ([]core.Relations, error) {
				return bench(ctx).Relate(ctx, pairs, req, body.Translations)
			}, core.Pair{A: *body.A, B: *body.B}, body.Request)
		}
	})
	api.POST("/similarity/analogy", func(c *gin.Context) {
		var body struct {
			pairBody
			C *string `json:"c"`
			D *string `json:"d"`
		}
		if decode(c, &body) && acceptText(c, "a", body.A) && acceptText(c, "b", body.B) && acceptText(c, "c", body.C) && acceptText(c, "d", body.D) {
			answer(c, bench(c).Analogies, core.Analogy{A: *body.A, B: *body.B, C: *body.C, D: *body.D}, body.Request)
		}
	})
}
