package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addBracket(api *gin.RouterGroup) {
	api.POST("/sp/bracket", func(c *gin.Context) {
		var body struct {
			textBody
			core.SPSource
		}
		if decode(c, &body) && acceptText(c, "text", body.textBody.Text) {
			answer(c, func(ctx context.Context, texts []string, req core.Request) ([]core.Bracketing, error) {
				return bench(ctx).Bracket(ctx, texts, req, body.SPSource)
			}, *body.textBody.Text, body.Request)
		}
	})
}
