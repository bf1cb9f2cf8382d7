package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
)

// Plot draws a run and its report as one SVG of stacked panels. For a sweep it shows the
// headline metric against the value, a line for each series; otherwise the task's curves,
// if it has any; otherwise each row's headline metric. Bars are 95% intervals.
// The headline is the first of Options.Metrics, if any were given; a sweep has a panel for each of them.
func Plot(w io.Writer, run Run, r *Report) error {
	shown := r.shown(1)
	if len(shown) == 0 {
		return fmt.Errorf("%s has no metric to plot", r.Task)
	}
	var panels []panel
	for _, metric := range shown[:min(max(1, len(r.Picked)), len(shown))] {
		panels = append(panels, sweepPanels(r, metric)...)
	}
	if len(panels) == 0 {
		panels = curvePanels(run)
	}
	if len(panels) == 0 {
		panels = []panel{rowPanel(r, shown[0])}
	}
	return writeSVG(w, r.Task+" on "+r.Data, r.Signature, panels)
}

// panel is one pair of axes with what is drawn on them.
type panel struct {
	title  string
	x, y   axis
	traces []trace
	rows   bool // the y axis names the traces, and intervals run along x
}

// trace is one system's points.
type trace struct {
	name   string
	style  int // one system keeps its colour, shape and dashes in every panel
	kind   traceKind
	points []point
}

type traceKind int

const (
	estimates traceKind = iota // joined markers with intervals
	curve
	cloud
	level // a horizontal line, for a system that was not swept
)

type point struct{ x, y, low, high float64 }

func (p point) defined() bool { return Number(p.x).defined() && Number(p.y).defined() }

func estimate(result Result, metric Metric, x float64) point {
	f, scale := result.figure(metric.Name), metric.scale()
	return point{x, scale * float64(f.value), scale * float64(f.low), scale * float64(f.high)}
}

func (m Metric) axisLabel() string {
	if m.Rate {
		return m.Name + " × 100, with 95% interval"
	}
	return m.Name + ", with 95% interval"
}

func marked(name string, trained bool) string {
	if trained {
		return name + " (trained on this data)"
	}
	return name
}

func rowPanel(r *Report, metric Metric) panel {
	p := panel{rows: true, x: axis{label: metric.axisLabel()}, y: axis{low: 0.5 - float64(len(r.Results)), high: 0.5}}
	for i, result := range r.Results {
		at := estimate(result, metric, -float64(i))
		at.x, at.y = at.y, at.x
		p.traces = append(p.traces, trace{style: i, points: []point{at}})
		p.y.ticks = append(p.y.ticks, tick{at.y, marked(result.Strategy, result.Trained)})
		p.x.include(at.x, at.low, at.high)
	}
	p.x.round()
	return p
}

// sweepPanels returns a panel for each parameter that was swept.
func sweepPanels(r *Report, metric Metric) (panels []panel) {
	var params []string
	values := map[string][]string{}
	for _, result := range r.Results {
		if at := result.Sweep; at != nil {
			params, values[at.Param] = appendNew(params, at.Param), appendNew(values[at.Param], at.Value)
		}
	}
	names, series := r.series()
	for _, param := range params {
		x, positions := sweepAxis(param, values[param])
		p := panel{x: x, y: axis{label: metric.axisLabel()}}
		for style, name := range names {
			t := trace{style: style}
			for _, result := range series[name] {
				if result.Sweep.Param == param {
					t.name, t.points = marked(name, result.Trained), append(t.points, estimate(result, metric, positions[result.Sweep.Value]))
				}
			}
			slices.SortStableFunc(t.points, func(a, b point) int { return cmp.Compare(a.x, b.x) })
			if t.points != nil {
				p.traces = append(p.traces, t)
			}
		}
		style := len(names)
		for _, result := range r.Results {
			if result.Sweep == nil {
				y := estimate(result, metric, 0).y
				p.traces = append(p.traces, trace{marked(result.Strategy, result.Trained), style, level, []point{{x.low, y, y, y}, {x.high, y, y, y}}})
				style++
			}
		}
		for _, t := range p.traces {
			for _, at := range t.points {
				p.y.include(at.y, at.low, at.high)
			}
		}
		p.y.round()
		panels = append(panels, p)
	}
	return panels
}

// sweepAxis places a parameter's values: numbers to scale, which is logarithmic if they
// span more than an order of magnitude, and seeds and words evenly in the order given.
func sweepAxis(param string, values []string) (axis, map[string]float64) {
	at, numeric := make([]float64, len(values)), param != "seed"
	for i, value := range values {
		var err error
		at[i], err = strconv.ParseFloat(value, 64)
		numeric = numeric && err == nil && Number(at[i]).defined()
	}
	x, positions := axis{label: param}, map[string]float64{}
	logarithmic := numeric && slices.Min(at) > 0 && slices.Max(at) > 10*slices.Min(at)
	if logarithmic {
		x.label += " (log scale)"
	}
	for i, value := range values {
		switch {
		case logarithmic:
			at[i] = math.Log(at[i])
		case !numeric:
			at[i] = float64(i)
		}
		positions[value], x.ticks = at[i], append(x.ticks, tick{at[i], value})
	}
	slices.SortStableFunc(x.ticks, func(a, b tick) int { return cmp.Compare(a.at, b.at) })
	x.include(at...)
	x.pad()
	return x, positions
}

func curvePanels(run Run) (panels []panel) {
	for style, row := range run.Rows {
		curves := run.Task.Measure(row.Table).Curves
		if curves == nil {
			continue
		}
		for _, c := range curves() {
			at := slices.IndexFunc(panels, func(p panel) bool { return p.title == c.Title })
			if at < 0 {
				at, panels = len(panels), append(panels, panel{title: c.Title, x: axis{label: c.XLabel}, y: axis{label: c.YLabel}})
			}
			p, t := &panels[at], trace{name: marked(row.Name, row.Trained), style: style, kind: curve}
			if c.Scatter {
				t.kind = cloud
			}
			for i := range min(len(c.X), len(c.Y)) {
				t.points = append(t.points, point{x: c.X[i], y: c.Y[i]})
			}
			p.x.include(c.X...)
			p.y.include(c.Y...)
			p.traces = append(p.traces, t)
		}
	}
	for i := range panels {
		panels[i].x.round()
		panels[i].y.round()
	}
	return panels
}
