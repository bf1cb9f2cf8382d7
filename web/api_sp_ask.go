package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addAsk(api *gin.RouterGroup) {
	api.POST("/sp/ask", func(c *gin.Context) {
		var body struct {
			textBody
			core.SPSource
		}
		if decode(c, &body) && acceptText(c, "text", body.textBody.Text) {
			answer(c, func(ctx context.Context, questions []string, req core.Request) ([]core.Reply, error) {
				return bench(ctx).Ask(ctx, questions, req, body.SPSource)
			}, *body.textBody.Text, body.Request)
		}
	})
}
