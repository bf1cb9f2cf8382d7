package core

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/cloze"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

// MaxOptions is the most options of one question.
const MaxOptions = 100

// Question is a word, or a text with a blank, and the options to choose from.
type Question struct {
	ID      string   `json:"id,omitempty"`
	Prompt  string   `json:"question"`
	Options []string `json:"options"`
	Answer  string   `json:"answer,omitempty"` // the key, if there is one: an option's text, letter or number
}

// ClozeSettings say what evidence fills a blank.
type ClozeSettings = cloze.Settings

// DefaultCloze blends similarity with the fit of n-grams and of syntax.
func DefaultCloze() ClozeSettings { return cloze.Defaults() }

// Test is a multiple-choice test as each strategy sat it.
type Test struct {
	Questions []AnsweredQuestion `json:"questions"`
	Summary   []TestScore        `json:"summary"` // of the questions with a key; empty if there are none
}

// AnsweredQuestion is every strategy's answer to one question.
type AnsweredQuestion struct {
	Question
	Results []QuestionResult `json:"results"`
}

// Failures lists the distinct errors among the results.
func (a AnsweredQuestion) Failures() []string { return failures(a.Results) }

// QuestionResult is one strategy's answer.
type QuestionResult struct {
	Outcome
	Evidence string        `json:"evidence,omitempty"` // what a cloze score is made of
	Choice   *string       `json:"choice"`             // with " = " between ties; nil when no option is known
	Credit   *float64      `json:"credit,omitempty"`   // with a key: 1 if right, and a share of it in a tie
	Options  []quiz.Option `json:"options"`            // best first
	mark     quiz.Mark
}

// TestScore is one strategy's marks.
type TestScore struct {
	Outcome
	Evidence  string  `json:"evidence,omitempty"`
	Questions int     `json:"questions"`
	Answered  int     `json:"answered"`
	Right     float64 `json:"right"`
	Accuracy  float64 `json:"accuracy"`
	Corrected float64 `json:"corrected"` // for guessing
}

// Quiz sits a synonym test with each strategy.
func (w *Workbench) Quiz(ctx context.Context, questions []Question, req Request) (Test, error) {
	return w.sit(ctx, questions, req, exam{
		check: func(prompt string) error { return CheckSize(prompt) },
		sit:   quiz.Sit,
	})
}

// Cloze fills the blank of each question with each strategy.
func (w *Workbench) Cloze(ctx context.Context, questions []Question, settings ClozeSettings, req Request) (Test, error) {
	if err := settings.Check(); err != nil {
		return Test{}, RequestError{err}
	}
	var test *cloze.Test
	return w.sit(ctx, questions, req, exam{
		evidence: settings.String(),
		check:    func(prompt string) error { _, err := cloze.Blank(prompt); return err },
		prepare: func(ctx context.Context, questions []quiz.Question) (err error) {
			test, err = cloze.Prepare(ctx, w.Env(), questions, settings)
			return err
		},
		sit: func(ctx context.Context, comparer sdk.Comparer, questions []quiz.Question, opts sdk.Options) ([]quiz.Ranking, error) {
			return test.Sit(ctx, comparer, questions, opts)
		},
	})
}

// exam is what differs between kinds of test.
type exam struct {
	evidence string
	check    func(prompt string) error
	prepare  func(context.Context, []quiz.Question) error
	sit      func(context.Context, sdk.Comparer, []quiz.Question, sdk.Options) ([]quiz.Ranking, error)
}

func (e exam) accept(q Question) (quiz.Question, error) {
	if len(q.Options) > MaxOptions {
		return quiz.Question{}, fmt.Errorf("there are %d options; the limit is %d", len(q.Options), MaxOptions)
	}
	if err := checkItems("word or option", append([]string{q.Prompt}, q.Options...)); err != nil {
		return quiz.Question{}, err
	}
	if err := e.check(q.Prompt); err != nil {
		return quiz.Question{}, err
	}
	return quiz.New(q.Prompt, q.Options, q.Answer)
}

func (w *Workbench) sit(ctx context.Context, asked []Question, req Request, e exam) (Test, error) {
	opts, err := req.options(0, MaxWords)
	if err != nil {
		return Test{}, err
	}
	if len(asked) == 0 {
		return Test{}, wrongRequest("there are no questions; give one or more")
	}
	// One faulty question is refused with all the others, since it would change the marks.
	questions := make([]quiz.Question, len(asked))
	for i, q := range asked {
		if questions[i], err = e.accept(q); err != nil {
			return Test{}, wrongRequest("question %d: %w", i+1, err)
		}
	}
	results, err := run(ctx, w, batch[quiz.Question, QuestionResult]{
		kind: sdk.Similarity, request: req, size: len(questions), prepare: e.prepare,
		item: func(i int) (quiz.Question, error) { return questions[i], nil },
		ask: func(ctx context.Context, name string, questions []quiz.Question) ([]QuestionResult, error) {
			rankings, err := e.sit(ctx, w.host.Comparer(name), questions, opts)
			results := make([]QuestionResult, len(rankings))
			for i, ranking := range rankings {
				results[i] = e.mark(questions[i], ranking)
			}
			return results, err
		},
	})
	if err != nil {
		return Test{}, err
	}
	test := Test{Questions: make([]AnsweredQuestion, len(asked))}
	for i, q := range asked {
		if right := questions[i].Right; right >= 0 {
			q.Answer = q.Options[right]
		}
		test.Questions[i] = AnsweredQuestion{q, results[i]}
	}
	test.Summary = scoreTest(test.Questions)
	return test, nil
}

func (e exam) mark(q quiz.Question, ranking quiz.Ranking) QuestionResult {
	mark := q.Mark(ranking.Output(), false)
	result := QuestionResult{Outcome: Outcome{Error: ranking.Error}, Evidence: e.evidence, Options: orEmpty(ranking.Options), mark: mark}
	if mark.Answered {
		result.Choice = &mark.Chosen
	}
	if q.Right >= 0 {
		result.Credit = &mark.Credit
	}
	return result
}

func scoreTest(questions []AnsweredQuestion) []TestScore {
	scores := []TestScore{}
	for s, first := range questions[0].Results {
		var tally quiz.Tally
		for _, q := range questions {
			if q.Answer != "" {
				tally.Add(q.Results[s].mark, 1)
			}
		}
		if tally.Questions > 0 {
			scores = append(scores, TestScore{
				Outcome: Outcome{Strategy: first.Strategy, Model: first.Model}, Evidence: first.Evidence,
				Questions: int(tally.Questions), Answered: int(tally.Answered), Right: tally.Credit,
				Accuracy: tally.Accuracy(), Corrected: tally.Corrected(),
			})
		}
	}
	return scores
}
