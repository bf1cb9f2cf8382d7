package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/similarity/grade"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

type gradeFlags struct {
	batchFlags
	layout grade.Layout
	out    string
}

func (a *app) gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade [FILE]",
		Short: "Grade a table of short answers against the correct ones",
		Long: `Grade a table of short answers against the correct ones, and write it out as CSV with the grades.
Its header names the column answer and, if it has them, question, correct (or correct1, correct2, ...)
and grade, for those that you have graded yourself: five or more calibrate the rest.`,
		Example: `  motjuste similarity grade answers.csv --correct "Plants make sugar from light." --out graded.csv
  motjuste similarity grade answers.csv --key key.csv --max 10`,
		RunE: a.withWorkbench(f.run),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.Lookup("in").Usage = "read the table from this `FILE` (default: standard input)"
	flags.StringArrayVar(&f.layout.Correct, "correct", nil, "a correct answer for every row, as `TEXT`; may be repeated")
	flags.StringVar(&f.layout.Question, "question", "", "the question, as `TEXT`, so that repeating it earns little")
	flags.StringVar(&f.layout.Key, "key", "", "a `FILE` with the columns question and correct")
	flags.Float64Var(&f.layout.Scale.Min, "min", 0, "the lowest `GRADE`")
	flags.Float64Var(&f.layout.Scale.Max, "max", grade.DefaultMax, "the highest `GRADE`")
	flags.StringVar(&f.layout.AnswerColumn, "answer-column", "", "the `NAME` of the column of answers")
	flags.StringVar(&f.layout.GradeColumn, "grade-column", "", "the `NAME` of the column of your own grades")
	flags.BoolVar(&f.layout.IgnoreGrades, "ignore-grades", false, "grade every row, and take no notice of the table's grades")
	flags.StringVar(&f.out, "out", "", "write the CSV to this `FILE` (default: standard output)")
	cmd.MarkFlagsMutuallyExclusive("grade-column", "ignore-grades")
	cmd.MarkFlagsMutuallyExclusive("out", "json")
	return cmd
}

func (f *gradeFlags) read(args []string) (*grade.Sheet, error) {
	if len(args) > 1 || len(args) == 1 && f.in != "" {
		return nil, usagef("give one table of answers")
	} else if len(args) == 1 {
		f.in = args[0]
	}
	if err := f.layout.Scale.Check(); err != nil {
		return nil, usageError{err}
	}
	if err := keepInputs([]string{f.in, f.layout.Key}, f.out); err != nil {
		return nil, err
	}
	input, name, err := f.open()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	source, err := data.ReadSourceFrom(input, name)
	if err != nil {
		return nil, err
	}
	return grade.Read(source, f.layout)
}

func (f *gradeFlags) run(ctx context.Context, bench *core.Workbench, args []string) error {
	sheet, err := f.read(args)
	if err != nil {
		return err
	}
	graded, err := bench.Grade(ctx, []core.Class{{Questions: sheet.Questions, Scale: f.layout.Scale}}, f.request)
	if err != nil {
		return err
	}
	var results []core.GradeResult
	var failed error
	for _, result := range graded[0].Results {
		if result.Error != "" {
			failed = errors.Join(failed, errors.New(result.Error))
			continue
		}
		results = append(results, result)
		fmt.Fprintln(os.Stderr, gradeSummary(result, graded[0].Scale))
	}
	write := func(out io.Writer) error { return f.writeCSV(out, sheet, results) }
	switch {
	case results == nil:
	case f.json:
		err = showEach(gradedRows(sheet, graded[0].Scale, results), true, nil)
	case f.out != "":
		err = atomicfile.Write(f.out, write)
	default:
		err = write(os.Stdout)
	}
	return errors.Join(err, failed)
}

func gradeSummary(result core.GradeResult, scale grade.Scale) string {
	counts := map[grade.Status]int{}
	for _, answers := range result.Grades {
		for _, answer := range answers {
			counts[answer.Status]++
		}
	}
	parts := []string{fmt.Sprintf("%s (%s): %d graded from %s", result.Strategy, result.Model, counts[grade.Graded], scale)}
	for _, status := range []grade.Status{grade.Blank, grade.Unknown, grade.TooLong} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	summary := strings.Join(parts, ", ")
	if c := result.Calibration; c != nil {
		return summary + fmt.Sprintf("; calibrated on %d of your grades, which it misses by %.2f on average", c.Answers, c.Error)
	}
	return summary + fmt.Sprintf("; grade %d or more yourself to calibrate the rest", grade.MinGiven)
}

func (f *gradeFlags) writeCSV(out io.Writer, sheet *grade.Sheet, results []core.GradeResult) error {
	var header []string
	for _, result := range results {
		header = append(header, fmt.Sprintf("%s grade (%s)", result.Strategy, f.layout.Scale), result.Strategy+" status")
		if f.request.Explain {
			header = append(header, result.Strategy+" reasons")
		}
	}
	return sheet.Write(out, header, func(at grade.Place) (cells []string) {
		for _, result := range results {
			r, number := result.Grades[at.Question][at.Answer], ""
			if r.Grade != nil {
				number = strconv.FormatFloat(*r.Grade, 'f', 2, 64)
			}
			if cells = append(cells, number, string(r.Status)); f.request.Explain {
				var lines []string
				eachReason(r.Explanation, 0, func(line string) { lines = append(lines, line) })
				cells = append(cells, strings.Join(lines, "\n"))
			}
		}
		return cells
	})
}

type gradedRow struct {
	Line     int         `json:"line"`
	Question string      `json:"question,omitempty"`
	Answer   string      `json:"answer"`
	Scale    grade.Scale `json:"scale"`
	Results  []rowGrade  `json:"results"`
}

type rowGrade struct {
	core.Outcome
	grade.Result
}

func gradedRows(sheet *grade.Sheet, scale grade.Scale, results []core.GradeResult) []gradedRow {
	rows := make([]gradedRow, len(sheet.Places))
	for i, at := range sheet.Places {
		q := sheet.Questions[at.Question]
		rows[i] = gradedRow{Line: sheet.Records[i].Line, Question: q.Text, Answer: q.Answers[at.Answer].Text, Scale: scale}
		for _, result := range results {
			rows[i].Results = append(rows[i].Results, rowGrade{result.Outcome, result.Grades[at.Question][at.Answer]})
		}
	}
	return rows
}
