package experiment

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/report"
	"github.com/motjuste/motjuste/core/lang/editlevel"
	"github.com/motjuste/motjuste/internal/parallel"
)

// MaxPage is the most items in an ItemPage.
const MaxPage = 200

// ItemQuery picks and orders items, to set the answers of two rows side by side.
type ItemQuery struct {
	A      string `form:"a" json:"-"`      // a row; the first by default
	B      string `form:"b" json:"-"`      // another; the second by default
	Metric string `form:"metric" json:"-"` // the headline by default
	Order  string `form:"order" json:"-"`  // "apart" (the default), "a" or "b" for where that is higher, or "given"
	Search string `form:"search" json:"-"`
	By     string `form:"by" json:"-"` // with Slice, keeps the items of one of A's slices
	Slice  string `form:"slice" json:"-"`
	Offset int    `form:"offset" json:"-"`
	Limit  int    `form:"limit" json:"-"` // 0 for MaxPage
}

// ItemPage is some of the items that a query matches.
type ItemPage struct {
	Matches int `json:"matches"`
	AHigher int `json:"a_higher"` // of the matches
	BHigher int `json:"b_higher"`
	// ByScore says that one item has no value of the metric, as with a correlation. Values are then the
	// rows' own scores, in standard deviations from their means.
	ByScore bool       `json:"by_score"`
	Items   []ItemPair `json:"items"`
}

// ItemPair is an item with two answers.
type ItemPair struct {
	ID    string     `json:"id"`
	Input []Labelled `json:"input"`
	Gold  []Labelled `json:"gold"`
	A     ItemAnswer `json:"a"`
	B     ItemAnswer `json:"b"`
}

// ItemAnswer is one row's answer to an item.
type ItemAnswer struct {
	Text     string           `json:"text"`
	Value    report.Number    `json:"value"`
	Edits    []editlevel.Edit `json:"edits,omitempty"`    // of a paraphrase
	Others   []string         `json:"others,omitempty"`   // the next few answers, if it is no paraphrase
	Rejected string           `json:"rejected,omitempty"` // the guard that objected to the first candidate
	Error    string           `json:"error,omitempty"`
}

// side is a row with a value for each item.
type side struct {
	report.Row
	at      int
	values  []float64
	byScore bool
}

func (v *View) side(ctx context.Context, name string, usual int, metric string) (s side, err error) {
	set := v.sets[0]
	if s.at = min(usual, len(set.Rows)-1); name != "" {
		if s.at, err = v.row(name); err != nil {
			return s, err
		}
	}
	return remember(v, fmt.Sprint("side ", s.at, " ", metric), func() (side, error) {
		s.Row = set.Rows[s.at]
		s.values, err = valuesOf(ctx, set.Task, s.Table, metric)
		if err == nil && !slices.ContainsFunc(s.values, func(value float64) bool { return !math.IsNaN(value) }) {
			s.values, s.byScore = standardScores(s.Outputs)
		}
		return s, err
	})
}

// valuesOf measures each item alone. A measure costs by the size of its table, so the table is cut up.
func valuesOf(ctx context.Context, task eval.Task, table eval.Table, metric string) ([]float64, error) {
	parts, err := parallel.Map(ctx, slices.Collect(slices.Chunk(table.Rows, 32)), func(rows [][]float64) []float64 {
		measure := task.Measure(eval.Table{Columns: table.Columns, Rows: rows})
		at := slices.IndexFunc(measure.Metrics, func(m eval.Metric) bool { return m.Name == metric })
		values, counts := slices.Repeat([]float64{math.NaN()}, len(rows)), make([]float64, len(rows))
		for i := 0; i < len(rows) && at >= 0; i++ {
			counts[i] = 1
			values[i] = measure.Of(counts)[at]
			counts[i] = 0
		}
		return values
	})
	return slices.Concat(parts...), err
}

func standardScores(outputs []eval.Output) (values []float64, anyScored bool) {
	var scores []float64
	for _, output := range outputs {
		if output.Score != nil {
			scores = append(scores, *output.Score)
		}
	}
	mean, deviation := stat.MeanStdDev(scores, nil)
	values = slices.Repeat([]float64{math.NaN()}, len(outputs))
	for i, output := range outputs {
		if output.Score != nil {
			values[i] = stat.StdScore(*output.Score, mean, deviation)
		}
	}
	return values, len(scores) > 0
}

func (v *View) metric(name string) (string, error) {
	var names []string
	for _, run := range v.runs {
		for _, metric := range run.Report.Metrics {
			if names = append(names, metric.Name); name == "" || name == metric.Name {
				return metric.Name, nil
			}
		}
	}
	return "", UsageError{report.OptionError{Option: "metric", Value: name, Valid: names}}
}

// Items returns a page of items. An item's value is the metric on that item alone.
func (v *View) Items(ctx context.Context, q ItemQuery) (page ItemPage, err error) {
	if q.Offset < 0 || q.Limit < 0 || q.Limit > MaxPage {
		return page, usagef("the limit is %d items at a time, from an offset of 0 or more", MaxPage)
	}
	if orders := []string{"apart", "a", "b", "given"}; q.Order != "" && !slices.Contains(orders, q.Order) {
		return page, UsageError{report.OptionError{Option: "order", Value: q.Order, Valid: orders}}
	}
	_, several := v.set()
	metric, err := v.metric(q.Metric)
	if err = cmp.Or(several, err); err != nil {
		return page, err
	}
	a, errA := v.side(ctx, q.A, 0, metric)
	b, errB := v.side(ctx, q.B, 1, metric)
	if err := cmp.Or(errA, errB); err != nil {
		return page, err
	}
	matches, err := v.matching(ctx, q, a, b)
	if err != nil {
		return page, err
	}
	page = ItemPage{Matches: len(matches), ByScore: a.byScore || b.byScore, Items: []ItemPair{}}
	rank := make([]float64, len(a.values))
	for _, i := range matches {
		lead := a.values[i] - b.values[i]
		switch {
		case lead > 0:
			page.AHigher++
		case lead < 0:
			page.BHigher++
		default: // a tie, or no value: different answers come before equal ones
			rank[i] = math.SmallestNonzeroFloat64 * eval.Flag(a.Texts[i] != b.Texts[i])
			continue
		}
		if rank[i] = math.Abs(lead); q.Order == "a" && lead < 0 || q.Order == "b" && lead > 0 {
			rank[i] = -rank[i]
		}
	}
	if q.Order != "given" {
		slices.SortFunc(matches, func(i, j int) int { return cmp.Or(cmp.Compare(rank[j], rank[i]), i-j) })
	}
	matches = matches[min(q.Offset, len(matches)):]
	for _, i := range matches[:min(cmp.Or(q.Limit, MaxPage), len(matches))] {
		it := v.runs[0].items[i]
		page.Items = append(page.Items, ItemPair{it.ID, labelled(it.Input), labelled(it.Gold), v.answer(a, i), v.answer(b, i)})
	}
	return page, nil
}

func (v *View) matching(ctx context.Context, q ItemQuery, a, b side) (matches []int, err error) {
	var p partition
	if q.Slice != "" {
		if p, err = v.partition(ctx, q.By, a.at); err != nil {
			return nil, err
		}
	}
	search := strings.ToLower(strings.TrimSpace(q.Search))
	has := func(text string) bool { return strings.Contains(strings.ToLower(text), search) }
	for i, folded := range v.folded {
		if (q.Slice == "" || p.names[p.of[i]] == q.Slice) && (strings.Contains(folded, search) || has(a.Texts[i]) || has(b.Texts[i])) {
			matches = append(matches, i)
		}
	}
	return matches, nil
}

func (v *View) answer(s side, i int) ItemAnswer {
	const mostOthers = 4
	answer := ItemAnswer{Text: s.Texts[i], Value: report.Number(s.values[i]), Error: s.Outputs[i].Error}
	if v.sets[0].Task.Name != paraphraseTask {
		for _, other := range s.Outputs[i].Answers {
			if other.Text != answer.Text && len(answer.Others) < mostOthers {
				answer.Others = append(answer.Others, other.Text)
			}
		}
		return answer
	}
	answer.Edits = editsOf(v.sources[i], answer.Text)
	if p := objectors(eval.Table{Columns: s.Table.Columns, Rows: s.Table.Rows[i : i+1]}); p.of[0] > 0 {
		answer.Rejected = p.names[p.of[0]]
	}
	return answer
}
