package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/similarity/cloze"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

const aboutQuestions = `A file has a header with the columns %s, options (or a, b, c ...) and, for marks, answer.
Without a header, a row is the %[1]s and then its options.`

// testFlags are the flags of a multiple-choice test.
type testFlags struct {
	batchFlags
	answer string
	keyed  bool
}

func (f *testFlags) addTo(cmd *cobra.Command) {
	f.addWhole(cmd, "read the questions from this `FILE`", "print one JSON object for each question, and one more for the marks", true)
	cmd.Flags().StringVar(&f.answer, "answer", "", "the right `OPTION` of the question on the command line: its text, letter or number")
	cmd.Flags().BoolVar(&f.keyed, "keyed", false, "every question has an answer; without a header it is the second cell")
}

func (f *testFlags) questions(args []string, layout quiz.Layout) ([]core.Question, error) {
	if err := f.checkArguments(args); err != nil {
		return nil, err
	} else if len(args) > 0 {
		return []core.Question{{Prompt: args[0], Options: options.Words(args[1:]), Answer: f.answer}}, nil
	} else if f.answer != "" {
		return nil, usagef("--answer is for a question on the command line; give a file a column named answer")
	}
	source, err := f.readWhole()
	if err != nil {
		return nil, err
	}
	read, err := layout.Read(source)
	questions := make([]core.Question, len(read))
	for i, q := range read {
		if questions[i] = (core.Question{ID: q.ID, Prompt: q.Prompt, Options: q.Options}); q.Right >= 0 {
			questions[i].Answer = q.Options[q.Right]
		}
	}
	return questions, err
}

func (a *app) quizCommand() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "quiz [WORD OPTION...]",
		Short: "Sit a synonym test",
		Long:  "Sit a synonym test: pick the option nearest to each word.\n" + fmt.Sprintf(aboutQuestions, "word"),
		Example: `  motjuste similarity quiz huge sour enormous quiet damp
  motjuste similarity quiz --with ppmi,lsa --in test.csv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			questions, err := f.questions(args, quiz.Synonyms(f.keyed))
			if err != nil {
				return err
			}
			return f.show(bench.Quiz(ctx, questions, f.request))
		}),
	}
	f.addTo(cmd)
	return cmd
}

func (a *app) clozeCommand() *cobra.Command {
	var f testFlags
	settings := core.DefaultCloze()
	cmd := &cobra.Command{
		Use:   "cloze [TEXT OPTION...]",
		Short: "Fill the blank in a text from options",
		Long:  "Fill the blank, written ___, from options.\n" + fmt.Sprintf(aboutQuestions, "text"),
		Example: `  motjuste similarity cloze "The ship dropped ___ in the bay." anchor butter grammar
  motjuste similarity cloze --with lsa --method total --in test.csv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			questions, err := f.questions(args, cloze.Layout(f.keyed))
			if err != nil {
				return err
			}
			return f.show(bench.Cloze(ctx, questions, settings, f.request))
		}),
	}
	f.addTo(cmd)
	cmd.Flags().StringVar(&settings.Method, "method", settings.Method, "blend, or total for the plain sum of word similarities alone")
	cmd.Flags().Float64Var(&settings.Ngram, "ngram", settings.Ngram, "the `WEIGHT` of the n-gram model's fit in a blend; 0 for none")
	cmd.Flags().Float64Var(&settings.Syntax, "syntax", settings.Syntax, "the `WEIGHT` of the dependency triples' fit in a blend; 0 for none")
	return cmd
}

func (f *testFlags) show(test core.Test, err error) error {
	if err != nil {
		return err
	}
	err = show(test, false, func(p *printer, test core.Test) {
		if !f.json {
			printTest(p, test)
			return
		}
		for _, q := range test.Questions {
			p.json(q)
		}
		if len(test.Summary) > 0 {
			p.json(map[string]any{"summary": test.Summary})
		}
	})
	if err != nil {
		return err
	}
	var failures failureLog
	for i, q := range test.Questions {
		for _, failure := range q.Failures() {
			failures.add(fmt.Sprintf("question %d: ", i+1), failure)
		}
	}
	return failures.result()
}

func printTest(p *printer, test core.Test) {
	for _, q := range test.Questions {
		p.nextItem()
		p.linef("%s", q.Prompt)
		for _, result := range q.Results {
			p.heading(result.Outcome, 0, verdict(result, q.Answer))
			for _, option := range result.Options {
				if option.Score != nil {
					p.linef("    %s  %s", p.faint(fmt.Sprintf("%6.3f", *option.Score)), option.Text)
					p.explain(option.Explanation, 6)
				} else {
					p.linef("    %s  %s", p.faint("     ?"), option.Text)
				}
			}
		}
	}
	if evidence := test.Questions[0].Results[0].Evidence; evidence != "" {
		p.linef("\nScored by %s.", evidence)
	}
	if len(test.Summary) > 0 && len(test.Questions) > 1 {
		p.linef("\nMarks")
		for _, s := range test.Summary {
			p.heading(s.Outcome, 0, fmt.Sprintf("%.6g of %d right, %.1f%% (%.1f%% corrected for guessing); %d unanswered",
				s.Right, s.Questions, 100*s.Accuracy, 100*s.Corrected, s.Questions-s.Answered))
		}
	}
}

func verdict(result core.QuestionResult, answer string) string {
	switch {
	case result.Choice == nil:
		return "unknown"
	case result.Credit == nil:
		return *result.Choice
	case *result.Credit == 1:
		return *result.Choice + ", right"
	case *result.Credit > 0:
		return *result.Choice + ", a tie; the answer is " + answer
	}
	return *result.Choice + ", wrong; the answer is " + answer
}
