package relation

import (
	"maps"
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/relation"
)

// The columns of a table. Each figure is a share of the items to which it applies.
var figures = []struct {
	name  string
	minor bool
}{
	{"accuracy", false}, {"antonym_synonym", false}, {"usual", false}, {"ordered", false}, {"direction", false},
	{"unrelated", false}, {"called_related", false}, {"overlap", false}, {"unseen", false}, {"confidence", true},
	{"synonym", true}, {"antonym", true}, {"hypernym", true}, {"co-hyponym", true}, {"holonym", true},
}

func measureRelations(table eval.Table) eval.Measure {
	var quotients []kit.Quotient
	for _, f := range figures {
		quotients = append(quotients, kit.Quotient{Metric: eval.Metric{Name: f.name, Minor: f.minor}, Part: f.name, Whole: f.name + " items"})
	}
	return kit.Quotients(table, quotients...)
}

// row holds the figures that apply to an item.
type row map[string]float64

const usualWeight = "weight in usual"

// only drops the other figures.
func (r row) only(names ...string) row {
	maps.DeleteFunc(r, func(name string, _ float64) bool { return name != eval.Answered && !slices.Contains(names, name) })
	return r
}

func tabulate(rows []row) eval.Table {
	table := eval.Table{Columns: []string{eval.Answered}}
	for _, f := range figures {
		table.Columns = append(table.Columns, f.name, f.name+" items")
	}
	for _, r := range rows {
		values := []float64{r[eval.Answered]}
		for _, f := range figures {
			value, applies := r[f.name]
			weight := eval.Flag(applies)
			if f.name == "usual" {
				weight = r[usualWeight]
			}
			values = append(values, value*weight, weight)
		}
		table.Rows = append(table.Rows, values)
	}
	return table
}

// grade scores the probabilities given to an item, among the relations that its set has. All zero is no answer, and wrong.
func (s *pairSet) grade(item labelled, p relation.Probabilities) row {
	answered := p != relation.Probabilities{}
	right := func(holds bool) float64 { return eval.Flag(answered && holds) }
	r := row{eval.Answered: right(true)}
	if item.kind == relation.Unrelated {
		r["unrelated"] = right(p.Best() == relation.Unrelated)
		return r
	}
	// In ordered, the classifier is told which way round a hypernym or holonym would run: the other way's prior moves over.
	var among, ordered relation.Probabilities
	total := 0.0
	for _, kind := range s.kinds {
		among[kind], among[kind.Reverse()] = p[kind], p[kind.Reverse()]
		total += p.Either(kind)
		if item.kind != item.kind.Undirected() {
			kind = kind.Reverse()
		}
		ordered[kind] = p[kind] * (1 + eval.Flag(kind != kind.Reverse()))
	}
	correct := right(among.Best().Undirected() == item.kind.Undirected())
	r["accuracy"], r[item.kind.Undirected().String()], r["overlap"] = correct, correct, eval.Flag(item.taught)
	r["ordered"], r["called_related"] = right(ordered.Best() == item.kind), right(p.Best() != relation.Unrelated)
	if total > 0 {
		r["confidence"] = among.Either(among.Best()) / total
	}
	if item.usual {
		r["usual"], r[usualWeight] = correct, 1/s.usual[item.kind]
	}
	if !item.taught {
		r["unseen"] = correct
	}
	if item.kind != item.kind.Reverse() {
		r["direction"] = right(p[item.kind] > p[item.kind.Reverse()])
	} else if item.kind <= relation.Antonym {
		r["antonym_synonym"] = right(p[item.kind] > p[relation.Antonym-item.kind])
	}
	return r
}
