package web

import "github.com/motjuste/motjuste/core"

type collectionBody struct {
	Name  string        `json:"name"`
	Files []core.Upload `json:"files"`
}

type collectionPath struct {
	Name string `uri:"name" json:"-"`
}

func collectionRoutes() []route {
	return []route{
		handle("GET /collections", "List the stored collections of documents", func(c *call, _ nothing) ([]core.StoredCollection, error) {
			return c.bench.Collections()
		}),
		handle("POST /collections", "Store documents under a name", func(c *call, in collectionBody) (core.StoredCollection, error) {
			return c.bench.AddCollection(c, in.Name, in.Files)
		}).large(),
		handle("DELETE /collections/:name", "Delete a collection, its space and that space's strategy", func(c *call, in collectionPath) (nothing, error) {
			return nothing{}, c.bench.DeleteCollection(c, in.Name)
		}).reloading(),
		handle("POST /collections/:name/space", "Start a job that builds a space from a collection, and saves it as a strategy", buildSpace),
	}
}

func buildSpace(c *call, in collectionPath) (jobReport, error) {
	if err := c.bench.CheckSpace(in.Name); err != nil {
		return jobReport{}, err
	}
	return c.start("space", "Building a space from "+in.Name, func(c *call) (any, error) {
		built, err := c.bench.BuildSpace(c, in.Name)
		if err != nil {
			return nil, err
		}
		return built, c.reload()
	})
}
