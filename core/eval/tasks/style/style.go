// Package style measures the configured style model, without what clusters and overlays have written.
//
// ctrw is the share of the brooke-ctrw pairs whose more formal word gets the higher value; a tie or
// an unknown word is wrong. abstractness_r and slant_r are Pearson's r with brysbaert-concreteness and
// vader, over the held-out words that the lexicon has. Each scale's own figure is the share of
// its model-labelled pairs of senses that are put in order. A word's value is the mean of its senses',
// weighted by how common they are.
//
// Your own data is a table of pairs with the columns scale, low and high. Each of the last two is a word,
// a sense key, or a name such as bread.n.02.
package style

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/stats"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Tasks returns the task.
func Tasks() []eval.Task {
	return []eval.Task{{Name: "style", Summary: "Place words on the seven scales of style", Kind: eval.Lexicon, Load: load, Measure: measure}}
}

// question asks for a word's value or, if b is set, by how much b's exceeds it.
type question struct {
	figure int // in figures
	scale  style.Scale
	a, b   string
	gold   float64 // the rating, or the sign of the difference
}

// figures are the metrics: these, and then one for each scale.
const (
	ctrw = iota
	abstractnessR
	slantR
	firstScale
)

func figures() []string {
	names := []string{"ctrw", "abstractness_r", "slant_r"}
	for scale := range style.Scales {
		names = append(names, scale.String())
	}
	return names
}

// compare puts a pair in alphabetical order, which does not give the answer away.
func compare(pair lists.Pair) (q question, ok bool) {
	figure := slices.Index(figures(), strings.ToLower(pair.Scale))
	q = question{figure, style.Scale(figure - firstScale), min(pair.Low, pair.High), max(pair.Low, pair.High), float64(strings.Compare(pair.High, pair.Low))}
	return q, figure >= firstScale
}

func builtIn(ctx context.Context, env eval.Env) (*eval.Set, []question, error) {
	pairs, path, err := lists.ReadPairs(ctx, env.Library())
	if err != nil {
		return nil, nil, err
	}
	set := &eval.Set{Name: "word lists and check items", Files: []string{path}}
	var asked []question
	for i, pair := range append(pairs, lists.Checks()...) {
		q, _ := compare(pair)
		if i < len(pairs) {
			q.figure = ctrw
		}
		asked = append(asked, q)
	}
	for i, list := range []lists.List{lists.Concreteness, lists.Sentiment} {
		ratings, path, err := list.Read(ctx, env.Library())
		if err != nil {
			return nil, nil, err
		}
		set.Files, set.HeldOut = append(set.Files, path), true
		for _, r := range ratings {
			if lists.HeldOut(lists.Family(r.Word)) {
				asked = append(asked, question{abstractnessR + i, list.Scale, r.Word, "", r.Value})
			}
		}
	}
	return set, asked, nil
}

func own(ctx context.Context, env eval.Env, name string) (*eval.Set, []question, error) {
	set, _, err := kit.Open(ctx, env, name, nil)
	if err != nil {
		return nil, nil, err
	}
	records, err := data.ReadTable(set.Files[0], data.Column{Name: "scale"}, data.Column{Name: "low"}, data.Column{Name: "high"})
	var asked []question
	for _, r := range records {
		q, ok := compare(lists.Pair{Scale: r.Text("scale"), Low: r.Text("low"), High: r.Text("high")})
		if !ok {
			return nil, nil, r.Errorf("there is no scale %q; they are %s", r.Text("scale"), strings.Join(figures()[firstScale:], ", "))
		}
		asked = append(asked, q)
	}
	return set, asked, err
}

func load(ctx context.Context, env eval.Env, source eval.Source) (set *eval.Set, err error) {
	var asked []question
	if source.Data == "" {
		set, asked, err = builtIn(ctx, env)
	} else {
		set, asked, err = own(ctx, env, source.Data)
	}
	if err != nil {
		return nil, err
	}
	for i, q := range asked {
		set.Items = append(set.Items, eval.Item{
			ID:    fmt.Sprint(i + 1),
			Input: data.Fields{{Name: "scale", Value: q.scale.String()}, {Name: "a", Value: q.a}, {Name: "b", Value: q.b}},
			Gold:  data.Fields{{Name: "score", Value: q.gold}},
		})
	}
	set.Numeric = true
	set.Answer = func(ctx context.Context, _ string, _ int64, positions []int) ([]eval.Output, error) {
		lex, err := env.Lexicon(ctx)
		if err != nil {
			return nil, err
		}
		model, err := env.Style(ctx)
		if err != nil {
			return nil, err
		}
		return answer(lex, model, kit.At(asked, positions)), nil
	}
	set.Score = func(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
		table := eval.Table{Columns: []string{eval.Answered, "figure", "gold", "score"}}
		for i, q := range asked {
			row := []float64{0, float64(q.figure), q.gold, 0}
			if score := outputs[i].Score; score != nil {
				row[0], row[3] = 1, *score
			}
			table.Rows = append(table.Rows, row)
		}
		return []eval.Scores{{Table: table}}, nil
	}
	return set, nil
}

func answer(lex *lexicon.Lexicon, model *style.Model, asked []question) []eval.Output {
	inflector, outputs := inflect.New(lex), make([]eval.Output, len(asked))
	value := func(word string, scale style.Scale) (mean float64, known bool) {
		senses, _ := lex.NamedSenses(word) // a wrong name is an unknown word
		mixture := lists.Mix(lex, senses)
		if len(senses) == 0 {
			mixture = lists.Resolve(lex, inflector, word)
		}
		for _, part := range mixture {
			mean += part.Share * model.Unwritten(part.Sense).Scales[scale].Value
		}
		return mean, len(mixture) > 0
	}
	for i, q := range asked {
		a, known := value(q.a, q.scale)
		if known && q.b == "" {
			outputs[i].Score = &a
		} else if b, both := value(q.b, q.scale); known && both {
			outputs[i].Score = new(b - a)
		}
	}
	return outputs
}

// tie is the largest difference that rounding can make between equal means.
const tie = 1e-9

func measure(table eval.Table) (m eval.Measure) {
	answered, figure, gold, score := kit.Values(table, eval.Answered), kit.Values(table, "figure"), kit.Values(table, "gold"), kit.Values(table, "score")
	correlation := stats.NewCorrelation(gold, score)
	var present []float64
	for f, name := range figures() {
		if slices.Contains(figure, float64(f)) {
			present = append(present, float64(f))
			m.Metrics = append(m.Metrics, eval.Metric{Name: name, Rate: f != abstractnessR && f != slantR})
		}
	}
	m.Of = func(counts []float64) []float64 {
		values, known := make([]float64, len(present)), make([]float64, len(counts))
		for at, f := range present {
			right, all := 0.0, 0.0
			for i, n := range counts {
				n *= eval.Flag(figure[i] == f)
				known[i], right, all = n*answered[i], right+n*eval.Flag(gold[i]*score[i] > tie), all+n
			}
			if values[at] = right / all; !m.Metrics[at].Rate {
				values[at] = correlation.Pearson(known)
			}
		}
		return values
	}
	return m
}
