package web

import "github.com/motjuste/motjuste/core"

type memoryBody struct {
	Corpus string `json:"corpus"`
}

func (b memoryBody) source() core.SPSource { return core.SPSource{Text: b.Corpus} }

type alignBody struct {
	pairBody
	memoryBody
}

type spTextBody struct {
	textBody
	memoryBody
}

func spRoutes() []route {
	return []route{
		handle("POST /sp/align", "Align two sentences", func(c *call, in alignBody) (core.Alignments, error) {
			return only(c.bench.Align(c, in.pair(), timed(in.Request), in.source()))
		}),
		handle("POST /sp/ask", "Answer a question from a corpus", func(c *call, in spTextBody) (core.Reply, error) {
			return only(c.bench.Ask(c, []string{*in.Text}, timed(in.Request), in.source()))
		}),
		handle("POST /sp/bracket", "Find the phrases of each sentence", func(c *call, in spTextBody) (core.Bracketing, error) {
			return only(c.bench.Bracket(c, []string{*in.Text}, timed(in.Request), in.source()))
		}),
	}
}
