package web

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/motjuste/motjuste/core"
)

type runPath struct {
	ID int64 `uri:"runs" json:"-"`
}

// runsPath names one run, several as in "3,4", or "example".
type runsPath struct {
	Runs string `uri:"runs" json:"-"`
}

func (p runsPath) which() string { return p.Runs }

type boardQuery struct {
	runsPath
	Against string `form:"against" json:"-"`
}

type slicesQuery struct {
	runsPath
	By string `form:"by" json:"-"`
}

type itemsQuery struct {
	runsPath
	core.ItemQuery
}

type runExportQuery struct {
	boardQuery
	Format string `form:"format" json:"-"`
	Metric string `form:"metric" json:"-"`
}

type inputsBody struct {
	core.Order
	Format string `json:"format,omitempty"`
}

func viewing[In interface{ which() string }, Out any](look func(*call, *core.RunView, In) (Out, error)) func(*call, In) (Out, error) {
	return func(c *call, in In) (out Out, _ error) {
		view, err := c.bench.ViewRuns(c, in.which())
		if err != nil {
			return out, err
		}
		return look(c, view, in)
	}
}

func experimentRoutes() []route {
	return []route{
		handle("GET /tasks", "List the tasks, with their data sets and settings", func(c *call, _ nothing) ([]core.Offer, error) {
			return c.bench.Lab().Offers(), nil
		}),
		handle("POST /tasks/inputs", "Download a task's inputs, for a system that runs elsewhere", func(c *call, in inputsBody) (download, error) {
			var out bytes.Buffer
			format := cmp.Or(in.Format, "jsonl")
			err := c.bench.Lab().WriteInputs(c, &out, in.Order, format)
			return download{Name: "inputs." + format, Content: out.Bytes()}, err
		}).large(),
		handle("POST /runs", "Start an experiment, as a job whose result names its run", startExperiment).large(),
		handle("GET /runs", "List the runs, newest first", func(c *call, _ nothing) ([]core.RunSummary, error) { return c.bench.Runs(c) }),
		handle("DELETE /runs/:runs", "Delete a run and its uploads", func(c *call, in runPath) (nothing, error) {
			return nothing{}, c.bench.DeleteRun(c, in.ID)
		}),
		handle("GET /runs/:runs", `Give the leaderboards of a run, of several as in "3,4", or of "example"`,
			viewing(func(c *call, v *core.RunView, in boardQuery) ([]core.Board, error) { return v.Boards(c, in.Against) })),
		handle("GET /runs/:runs/slices", "Measure each row by length, edit or guard",
			viewing(func(c *call, v *core.RunView, in slicesQuery) ([]core.RunSlice, error) { return v.Slices(c, in.By) })),
		handle("GET /runs/:runs/items", "Give a page of the items on which two rows differ most",
			viewing(func(c *call, v *core.RunView, in itemsQuery) (core.ItemPage, error) { return v.Items(c, in.ItemQuery) })),
		handle("GET /runs/:runs/export", "Download the table as text, json, csv, markdown or latex, a plot as svg, or everything as jsonl", viewing(exportRuns)),
	}
}

func startExperiment(c *call, order core.Order) (jobReport, error) {
	if err := c.bench.Lab().Check(c, order); err != nil {
		return jobReport{}, err
	}
	return c.start("experiment", "Running "+order.Task, func(c *call) (any, error) { return c.bench.Lab().Submit(c, order) })
}

func exportRuns(c *call, v *core.RunView, in runExportQuery) (download, error) {
	format := cmp.Or(in.Format, "jsonl")
	content, err := v.Export(c, format, in.Against, in.Metric)
	extension := cmp.Or(map[string]string{"text": "txt", "markdown": "md", "latex": "tex"}[format], format)
	return download{Name: "run-" + strings.ReplaceAll(in.Runs, ",", "-") + "." + extension, Content: content}, err
}
