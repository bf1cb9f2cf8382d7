package web

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core"
)

// routes lists the whole API.
func routes() []route {
	return slices.Concat(
		textRoutes(),
		similarityRoutes(),
		spRoutes(),
		jobRoutes(),
		compareRoutes(),
		documentRoutes(),
		experimentRoutes(),
		judgeRoutes(),
		wordRoutes(),
		collectionRoutes(),
		pluginRoutes(),
	)
}

type textBody struct {
	core.Request
	Text *string `json:"text" required:"true"`
}

type pairBody struct {
	core.Request
	A *string `json:"a" required:"true"`
	B *string `json:"b" required:"true"`
}

func (b pairBody) pair() []core.Pair { return []core.Pair{{A: *b.A, B: *b.B}} }

func timed(req core.Request) core.Request {
	req.Timed = true
	return req
}

// only is the answer to a batch of one.
func only[R any](answers []R, err error) (answer R, _ error) {
	if err != nil {
		return answer, err
	}
	return answers[0], nil
}

// forText serves a batch method of the workbench, for one text.
func forText[R any](ask func(*core.Workbench, context.Context, []string, core.Request) ([]R, error)) func(*call, textBody) (R, error) {
	return func(c *call, in textBody) (R, error) {
		return only(ask(c.bench, c, []string{*in.Text}, timed(in.Request)))
	}
}

// forPair serves a batch method of the workbench, for one pair.
func forPair[R any](ask func(*core.Workbench, context.Context, []core.Pair, core.Request) ([]R, error)) func(*call, pairBody) (R, error) {
	return func(c *call, in pairBody) (R, error) { return only(ask(c.bench, c, in.pair(), timed(in.Request))) }
}

func textRoutes() []route {
	return []route{
		handle("POST /paraphrase", "Say a text in other words", func(c *call, in textBody) (core.Paraphrases, error) {
			return c.bench.Reword(c, *in.Text, timed(in.Request))
		}),
		handle("POST /generate", "Say a meaning graph or an unordered tree in English", forText((*core.Workbench).Generate)),
		handle("POST /diff", "Say whether b is a paraphrase of a, and what changed", forPair((*core.Workbench).Diff)),
		handle("POST /choose", "Rank words for the place in square brackets", func(c *call, in textBody) (core.Choices, error) {
			if err := core.CheckSlot(*in.Text, in.Request); err != nil {
				return core.Choices{}, err
			}
			return forText((*core.Workbench).Choose)(c, in)
		}),
		handle("POST /parse", "Give a text's ranked parses", func(c *call, in textBody) (core.Parses, error) {
			return only(c.bench.Parse(c, []core.Document{{Text: *in.Text}}, timed(in.Request)))
		}),
		handle("POST /word", "Give a word's forms, senses, hierarchies, style and near-synonyms", forText((*core.Workbench).Words)),
	}
}
