package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addWordTools(api *gin.RouterGroup) {
	api.POST("/similarity/matrix", func(c *gin.Context) {
		var body struct {
			core.Request
			Rows    []string `json:"rows"`
			Columns []string `json:"columns"`
		}
		answerWhole(c, &body, &body.Request, func(ctx context.Context, req core.Request) (core.Matrix, error) {
			return bench(ctx).Matrix(ctx, body.Rows, body.Columns, req)
		})
	})
	api.POST("/similarity/sort", func(c *gin.Context) {
		var body struct {
			core.Request
			core.SortSettings
			Words []string `json:"words"`
		}
		answerWhole(c, &body, &body.Request, func(ctx context.Context, req core.Request) (core.Sorting, error) {
			return bench(ctx).Sort(ctx, body.Words, body.SortSettings, req)
		})
	})
	type testBody struct {
		core.Request
		Questions []core.Question `json:"questions"`
	}
	api.POST("/similarity/quiz", func(c *gin.Context) {
		var body testBody
		answerWhole(c, &body, &body.Request, func(ctx context.Context, req core.Request) (core.Test, error) {
			return bench(ctx).Quiz(ctx, body.Questions, req)
		})
	})
	api.POST("/similarity/cloze", func(c *gin.Context) {
		body := struct {
			testBody
			core.ClozeSettings
		}{ClozeSettings: core.DefaultCloze()}
		answerWhole(c, &body, &body.Request, func(ctx context.Context, req core.Request) (core.Test, error) {
			return bench(ctx).Cloze(ctx, body.Questions, body.ClozeSettings, req)
		})
	})
	api.POST("/similarity/coherence", func(c *gin.Context) {
		var body struct {
			textBody
			By string `json:"by"`
		}
		if decode(c, &body) && acceptText(c, "text", body.Text) {
			answer(c, func(ctx context.Context, texts []string, req core.Request) ([]core.Coherence, error) {
				return bench(ctx).Coherence(ctx, texts, body.By, req)
			}, *body.Text, body.Request)
		}
	})
}

// answerWhole decodes a body, which holds req, and asks a method that takes no batch.
func answerWhole[R any](c *gin.Context, body any, req *core.Request, ask func(context.Context, core.Request) (R, error)) {
	if decode(c, body) {
		answer(c, func(ctx context.Context, _ []any, req core.Request) ([]R, error) {
			whole, err := ask(ctx, req)
			return []R{whole}, err
		}, body, *req)
	}
}
