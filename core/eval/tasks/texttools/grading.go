package texttools

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/stats"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grade"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/internal/memo"
)

const wholeText = "whole-text similarity"

func gradingTask() eval.Task {
	sets := []string{"mohler2009"}
	return eval.Task{
		Name: "grading", Summary: "Grade short answers as teachers do", Kind: sdk.Similarity, Data: sets, Measure: measureGrades,
		Settings: []sdk.Param{
			{Name: "given", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: grade.MaxAnswers}, Summary: "answers to each question whose grades are given for calibration, and not scored"},
			{Name: "max", Type: sdk.Float, Default: float64(grade.DefaultMax), Summary: "the highest grade; the lowest is 0"},
		},
		Load: func(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
			set, ref, err := kit.Open(ctx, env, source.Data, sets)
			if err != nil {
				return nil, err
			}
			c := &class{env: env, scale: grade.Scale{Max: source.Settings.Float("max")}}
			if ref.Set != "" {
				c.questions, err = readMohler(set.Files)
			} else {
				c.questions, err = readGraded(set.Files[0], c.scale)
			}
			if err == nil {
				err = grade.Check(c.questions, c.scale)
			}
			if err != nil {
				return nil, err
			}
			return set, c.fill(ctx, set, source.Settings.Int("given"))
		},
	}
}

// class is questions whose answers' grades are hidden, in gold.
type class struct {
	env       eval.Env
	scale     grade.Scale
	questions []grade.Question
	places    []grade.Place // of each item
	gold      []float64
}

func (c *class) fill(ctx context.Context, set *eval.Set, given int) (err error) {
	for i, q := range c.questions {
		left := given
		for j, a := range q.Answers {
			if a.Given == nil {
				continue
			}
			if left--; left >= 0 {
				continue
			}
			c.places, c.gold, q.Answers[j].Given = append(c.places, grade.Place{Question: i, Answer: j}), append(c.gold, *a.Given), nil
			set.Items = append(set.Items, eval.Item{
				ID: fmt.Sprintf("%d.%d", i+1, j+1), Group: fmt.Sprint(i), Text: a.Text,
				Input: data.Fields{{Name: "question", Value: q.Text}, {Name: "correct", Value: q.Correct}, {Name: "answer", Value: a.Text}},
				Gold:  data.Fields{{Name: "grade", Value: *a.Given}},
			})
		}
	}
	if !slices.ContainsFunc(c.gold, func(g float64) bool { return g != c.gold[0] }) {
		return fmt.Errorf("%s: a correlation needs at least two answers with different grades", set.Name)
	}
	var graded memo.All[string, []eval.Output] // items come in batches, but a class is graded at once
	set.Numeric, set.Score = true, c.score
	set.Answer = func(ctx context.Context, system string, _ int64, positions []int) ([]eval.Output, error) {
		outputs := graded.Get(system, func(system string) []eval.Output {
			outputs, err := c.grade(ctx, c.env.Comparer(system))
			if err != nil {
				return failAll(len(c.places), err)
			}
			return outputs
		})
		return kit.At(outputs, positions), ctx.Err()
	}
	set.Baseline = &eval.Baseline{Name: "same words only"}
	set.Baseline.Outputs, err = c.grade(ctx, ignorant{})
	for i, output := range set.Baseline.Outputs {
		if output.Score == nil { // it shares no word
			set.Baseline.Outputs[i].Score = &c.scale.Min
		}
	}
	return err
}

// ignorant knows no word, which leaves a grader with matching stems.
type ignorant struct{ sdk.Comparer }

func (ignorant) Compare(_ context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	return make([]sdk.PairResult, len(pairs)), nil
}

// grade gives each item its grade as Score, and the paper's plain similarity as its one answer.
func (c *class) grade(ctx context.Context, comparer sdk.Comparer) ([]eval.Output, error) {
	words, err := c.env.Ngram(ctx, "starter:ngram")
	if err != nil {
		return nil, err
	}
	lex, err := c.env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	grades, _, err := grade.Grader{Comparer: comparer, Words: words, Lexicon: lex, Scale: c.scale}.Grade(ctx, c.questions)
	if err != nil {
		return nil, err
	}
	plain := make([][][]float32, len(c.questions))
	for i, q := range c.questions {
		var texts []string
		for _, a := range q.Answers {
			texts = append(texts, a.Text)
		}
		if plain[i], err = grid.Scores(ctx, comparer, texts, q.Correct); err != nil {
			return nil, err
		}
	}
	outputs := make([]eval.Output, len(c.places))
	for i, at := range c.places {
		outputs[i].Score = grades[at.Question][at.Answer].Grade
		if known := slices.DeleteFunc(plain[at.Question][at.Answer], func(s float32) bool { return math.IsNaN(float64(s)) }); len(known) > 0 {
			outputs[i].Answers = []eval.Answer{{Text: wholeText, Score: float64(slices.Max(known))}}
		}
	}
	return outputs, nil
}

func (c *class) score(_ context.Context, outputs []eval.Output, _ bool) ([]eval.Scores, error) {
	grades, plain := make([]*float64, len(outputs)), make([]*float64, len(outputs))
	for i, output := range outputs {
		if grades[i] = output.Score; len(output.Answers) > 0 && output.Answers[0].Text == wholeText {
			plain[i] = new(output.Answers[0].Score * c.scale.Max)
		}
	}
	rows := []eval.Scores{{Table: c.table(grades)}}
	if slices.ContainsFunc(plain, func(s *float64) bool { return s != nil }) {
		rows = append(rows, eval.Scores{Variant: wholeText, Table: c.table(plain)})
	}
	return rows, nil
}

// table gives an answer with no grade the mean of the others, which says nothing about it.
func (c *class) table(grades []*float64) eval.Table {
	var sum, count float64
	for _, g := range grades {
		if g != nil {
			sum, count = sum+*g, count+1
		}
	}
	table := eval.Table{Columns: []string{eval.Answered, "gold", "grade", "squared_error"}}
	for i, g := range grades {
		value := sum / max(count, 1)
		if g != nil {
			value = *g
		}
		table.Rows = append(table.Rows, []float64{eval.Flag(g != nil), c.gold[i], value, (value - c.gold[i]) * (value - c.gold[i])})
	}
	return table
}

func measureGrades(table eval.Table) eval.Measure {
	gold, grades, errors := kit.Values(table, "gold"), kit.Values(table, "grade"), kit.Values(table, "squared_error")
	correlation := stats.NewCorrelation(gold, grades)
	return eval.Measure{
		Metrics: []eval.Metric{{Name: "pearson"}, {Name: "spearman"}, {Name: "rmse"}},
		Of: func(counts []float64) []float64 {
			return []float64{correlation.Pearson(counts), correlation.Spearman(counts), math.Sqrt(stat.Mean(errors, counts))}
		},
		Curves: func() []eval.Curve {
			return []eval.Curve{{Title: "Grades", XLabel: "teachers' grade", YLabel: "grade", X: gold, Y: grades, Scatter: true}}
		},
	}
}

func readGraded(path string, scale grade.Scale) ([]grade.Question, error) {
	source, err := data.ReadSource(path)
	if err != nil {
		return nil, err
	}
	sheet, err := grade.Read(source, grade.Layout{Scale: scale})
	if err != nil {
		return nil, err
	}
	return sheet.Questions, nil
}

// readMohler reads blocks of a question, its correct answer, and lines of grade, student and answer.
func readMohler(paths []string) (questions []grade.Question, err error) {
	for _, path := range paths {
		source, err := data.ReadSource(path)
		if err != nil {
			return nil, err
		}
		for i, line := range source.Lines {
			line = strings.TrimSpace(strings.ReplaceAll(line, "<br>", " "))
			if text, ok := strings.CutPrefix(line, "Question:"); ok {
				questions = append(questions, grade.Question{Text: strings.TrimSpace(text)})
				continue
			}
			if line == "" || line[0] == '#' || questions == nil {
				continue
			}
			q := &questions[len(questions)-1]
			if text, ok := strings.CutPrefix(line, "Answer:"); ok {
				q.Correct = append(q.Correct, strings.TrimSpace(text))
				continue
			}
			mark, rest, _ := strings.Cut(line, "\t")
			_, text, _ := strings.Cut(rest, "\t")
			given, err := data.Numbers{}.Parse(mark)
			if err != nil {
				return nil, source.Errorf(i+1, "the grade %w", err)
			}
			q.Answers = append(q.Answers, grade.Answer{Text: text, Given: &given})
		}
	}
	return questions, nil
}
