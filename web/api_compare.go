package web

import "github.com/motjuste/motjuste/core"

type columnBody struct {
	textBody
	Input core.Input `json:"input"` // "text" if it is left out
}

type measureBody struct {
	Source   *string  `json:"source" required:"true"`
	Wordings []string `json:"wordings"`
}

type alternativesBody struct {
	textBody
	At int `json:"at"` // a byte of the word
}

func compareRoutes() []route {
	return []route{
		handle("POST /compare/column", "Word a text, graph or tree by one strategy, with the level of each edit", func(c *call, in columnBody) (core.Column, error) {
			return c.bench.Column(c, *in.Text, in.Input, in.Request)
		}),
		handle("POST /compare/measures", "Say how much wordings change their source, how fluently, and how near in meaning", func(c *call, in measureBody) (core.Measures, error) {
			return c.bench.Measure(c, *in.Source, in.Wordings)
		}),
		handle("POST /compare/alternatives", "Rank words for the one at a byte of a text, and say how each differs", func(c *call, in alternativesBody) (core.Alternatives, error) {
			return c.bench.Alternatives(c, *in.Text, in.At, in.Request)
		}),
	}
}
