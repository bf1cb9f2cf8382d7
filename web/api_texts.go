package web

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addTextTools(api *gin.RouterGroup) {
	api.POST("/similarity/grade", func(c *gin.Context) {
		var body struct {
			core.Request
			core.Class
		}
		if decode(c, &body) {
			answer(c, bench(c).Grade, body.Class, body.Request)
		}
	})
	api.POST("/similarity/sense", forText(func(ctx context.Context, marked []string, req core.Request) ([]core.Meanings, error) {
		if err := core.CheckHomograph(marked[0]); err != nil {
			return nil, err
		}
		return bench(ctx).Sense(ctx, marked, req)
	}))
	api.POST("/similarity/search", func(c *gin.Context) {
		var body struct {
			core.Request
			core.SearchOptions
			Query *string `json:"query"`
		}
		if !decode(c, &body) || !acceptText(c, "query", body.Query) {
			return
		}
		body.OwnModel = true // a plugin would keep each request's model for as long as the server runs
		answer(c, func(ctx context.Context, queries []string, req core.Request) ([]core.Hits, error) {
			collection, err := bench(ctx).OpenCollection(ctx, body.SearchOptions)
			if err != nil {
				return nil, err
			}
			defer collection.Close()
			return collection.Search(ctx, queries, req)
		}, *body.Query, body.Request)
	})
}
