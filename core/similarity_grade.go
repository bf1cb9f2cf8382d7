package core

import (
	"context"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grade"
)

// Class is students' answers to some questions.
type Class struct {
	Questions []grade.Question `json:"questions"`
	Scale     grade.Scale      `json:"scale"` // 0 to 5 if it is zero
}

// Grades are every strategy's grades for a class.
type Grades struct {
	Scale   grade.Scale   `json:"scale"`
	Results []GradeResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (g Grades) Failures() []string { return failures(g.Results) }

// GradeResult is one strategy's grades.
type GradeResult struct {
	Outcome
	Grades      [][]grade.Result   `json:"grades"` // by question and answer
	Calibration *grade.Calibration `json:"calibration,omitempty"`
}

// Grade grades each class with each strategy.
func (w *Workbench) Grade(ctx context.Context, classes []Class, req Request) ([]Grades, error) {
	out := make([]Grades, len(classes))
	for i, class := range classes {
		if class.Scale == (grade.Scale{}) {
			class.Scale.Max = grade.DefaultMax
		}
		if err := grade.Check(class.Questions, class.Scale); err != nil {
			return nil, RequestError{err}
		}
		results, err := run(ctx, w, batch[Class, GradeResult]{
			kind: sdk.Similarity, request: req, size: 1,
			item: func(int) (Class, error) { return class, nil },
			ask: func(ctx context.Context, name string, _ []Class) ([]GradeResult, error) {
				words, err := w.ngramModel(ctx, config.StarterPrefix+"ngram")
				if err != nil {
					return nil, err
				}
				lex, err := w.lexicon.get(ctx)
				if err != nil {
					return nil, err
				}
				grader := grade.Grader{Comparer: w.host.Comparer(name), Words: words, Lexicon: lex, Scale: class.Scale, Explain: req.Explain}
				grades, calibration, err := grader.Grade(ctx, class.Questions)
				return []GradeResult{{Outcome{Error: message(err)}, orEmpty(grades), calibration}}, ctx.Err()
			},
		})
		if err != nil {
			return nil, err
		}
		out[i] = Grades{class.Scale, results[0]}
	}
	return out, nil
}
