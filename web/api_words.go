package web

import (
	"github.com/motjuste/motjuste/core"
)

type senseQuery struct {
	Sense string `form:"sense" json:"-"`
}

type termQuery struct {
	Text string `form:"text" json:"-"`
}

type termBody struct {
	core.Term
	Was string `json:"was,omitempty"` // the text of the term that this one replaces
}

type glossaryAnswer struct {
	Terms    []core.Term `json:"terms"`
	Imported int         `json:"imported,omitempty"`
}

func wordRoutes() []route {
	return []route{
		handle("GET /word/hierarchies", "Place a sense, named by its key, in hyponymy and in the taxonomy", func(c *call, in senseQuery) (core.Hierarchies, error) {
			return c.bench.Hierarchies(c, in.Sense)
		}),
		handle("POST /word/contrast", "Say how two near-synonyms differ", forPair((*core.Workbench).Contrasts)),
		handle("GET /glossary", "List the terms of the glossary", func(c *call, _ nothing) (glossaryAnswer, error) {
			terms, err := c.bench.Glossary()
			return glossaryAnswer{Terms: terms}, err
		}),
		handle("GET /glossary/export", "Download the glossary as CSV", func(c *call, _ nothing) (download, error) {
			content, err := c.bench.ExportGlossary()
			return download{"glossary.csv", content}, err
		}),
		handle("POST /glossary/term", "Add a term, or change one", func(c *call, in termBody) (out glossaryAnswer, err error) {
			out.Terms, err = c.bench.SaveTerm(c, in.Term, in.Was)
			return out, err
		}).reloading(),
		handle("POST /glossary/import", "Add every term of a table, or none", func(c *call, in core.Upload) (out glossaryAnswer, err error) {
			out.Terms, out.Imported, err = c.bench.ImportGlossary(c, in)
			return out, err
		}).large().reloading(),
		handle("DELETE /glossary/term", "Delete a term", func(c *call, in termQuery) (out glossaryAnswer, err error) {
			out.Terms, err = c.bench.DeleteTerm(c, in.Text)
			return out, err
		}).reloading(),
		handle("DELETE /glossary", "Delete every term", func(c *call, _ nothing) (out glossaryAnswer, err error) {
			out.Terms, err = c.bench.ClearGlossary(c)
			return out, err
		}).reloading(),
	}
}
