package web

import (
	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addDiff(api *gin.RouterGroup) {
	api.POST("/diff", func(c *gin.Context) {
		var body pairBody
		if decode(c, &body) && acceptText(c, "a", body.A) && acceptText(c, "b", body.B) {
			answer(c, bench(c).Diff, core.Pair{A: *body.A, B: *body.B}, body.Request)
		}
	})
}
