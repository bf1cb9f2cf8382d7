package experiment

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/lang/editlevel"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/parallel"
)

// The ways to slice.
const (
	byLength = "length"
	byEdit   = "edit"
	byGuard  = "guard"
)

const rejectedBy = "rejected_" // begins the name of each guard's column

func slicings(set report.Run) []string {
	ways := []string{byLength}
	if set.Task.Name == paraphraseTask {
		ways = append(ways, byEdit)
	}
	if slices.ContainsFunc(set.Rows[0].Table.Columns, func(column string) bool { return strings.HasPrefix(column, rejectedBy) }) {
		ways = append(ways, byGuard)
	}
	return ways
}

// partition puts each item in one of some named slices.
type partition struct {
	names []string
	of    []int
}

func (v *View) partition(ctx context.Context, by string, row int) (partition, error) {
	set := v.sets[0]
	if ways := slicings(set); !slices.Contains(ways, by) {
		return partition{}, UsageError{report.OptionError{Option: "way to slice this run", Value: by, Valid: ways}}
	}
	return remember(v, fmt.Sprint("partition ", by, row), func() (partition, error) {
		switch by {
		case byEdit:
			return deepestEdits(ctx, v.sources, set.Rows[row].Texts)
		case byGuard:
			return objectors(set.Rows[row].Table), nil
		}
		return quartiles(v.sources), nil
	})
}

// quartiles slices texts by their words. Texts of one length stay together, so there may be fewer than four slices.
func quartiles(texts []string) (p partition) {
	const parts = 4
	lengths := make([]int, len(texts))
	for i, t := range texts {
		lengths[i] = len(strings.Fields(t))
	}
	sorted := slices.Sorted(slices.Values(lengths))
	var tops []int
	for part := range parts {
		tops = append(tops, sorted[((part+1)*len(sorted)-1)/parts])
	}
	tops = slices.Compact(tops)
	low := sorted[0]
	for _, top := range tops {
		name := fmt.Sprintf("%d–%d words", low, top)
		if top == 1 && low == 1 {
			name = "1 word"
		} else if low == top {
			name = fmt.Sprintf("%d words", top)
		}
		p.names, low = append(p.names, name), top+1
	}
	for _, length := range lengths {
		at, _ := slices.BinarySearch(tops, length)
		p.of = append(p.of, at)
	}
	return p
}

func editsOf(source, answer string) []editlevel.Edit {
	if answer == "" {
		return nil
	}
	return editlevel.Of(source, text.Diff(source, answer))
}

func deepestEdits(ctx context.Context, sources, answers []string) (p partition, err error) {
	p.names = []string{"no answer", "unchanged", string(editlevel.Word), string(editlevel.Phrase), string(editlevel.Structure)}
	p.of, err = parallel.Times(ctx, len(sources), func(i int) int {
		deepest := min(1, len(answers[i]))
		for _, edit := range editsOf(sources[i], answers[i]) {
			deepest = max(deepest, slices.Index(p.names, string(edit.Level)))
		}
		return deepest
	})
	return p, err
}

// objectors slices items by the guard that was the first to reject their first candidate.
func objectors(table eval.Table) partition {
	p := partition{[]string{"not rejected"}, make([]int, len(table.Rows))}
	for j, column := range table.Columns {
		if name, ok := strings.CutPrefix(column, rejectedBy); ok {
			for i, row := range table.Rows {
				if row[j] > 0 {
					p.of[i] = len(p.names)
				}
			}
			p.names = append(p.names, name)
		}
	}
	return p
}

// Slice is some of the items. Those of a slice by edit or guard differ from row to row.
type Slice struct {
	Name  string      `json:"name"`
	Cells []SliceCell `json:"cells"` // one for each row that has such items
}

// SliceCell is what one row scored on its items of a slice.
type SliceCell struct {
	Strategy  string                            `json:"strategy"`
	Items     int                               `json:"items"`
	Metrics   report.ByMetric[report.Number]    `json:"metrics"`
	Intervals report.ByMetric[[2]report.Number] `json:"intervals"`
}

// Slices measures every row on each slice by "length", "edit" or "guard".
func (v *View) Slices(ctx context.Context, by string) ([]Slice, error) {
	set, err := v.set()
	if err == nil {
		_, err = v.partition(ctx, by, 0)
	}
	if err != nil {
		return nil, err
	}
	return remember(v, "slices "+by, func() (all []Slice, _ error) {
		for r, row := range set.Rows {
			p, err := v.partition(ctx, by, r)
			if err != nil {
				return nil, err
			}
			parts := make([][][]float64, len(p.names))
			for i, part := range p.of {
				parts[part] = append(parts[part], row.Table.Rows[i])
			}
			for i, name := range p.names {
				at := slices.IndexFunc(all, func(s Slice) bool { return s.Name == name })
				if at < 0 {
					at, all = len(all), append(all, Slice{Name: name})
				}
				if len(parts[i]) == 0 {
					continue
				}
				part := report.Row{Table: eval.Table{Columns: row.Table.Columns, Rows: parts[i]}}
				measured, err := report.New(ctx, report.Run{Task: set.Task, Rows: []report.Row{part}}, report.Options{Seed: v.options().Seed})
				if err != nil {
					return nil, err
				}
				all[at].Cells = append(all[at].Cells, SliceCell{row.Name, len(parts[i]), measured.Results[0].Metrics, measured.Results[0].Intervals})
			}
		}
		return slices.DeleteFunc(all, func(s Slice) bool { return s.Cells == nil }), nil
	})
}
