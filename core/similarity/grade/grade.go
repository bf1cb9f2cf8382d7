// Package grade grades short answers by their likeness to correct ones, after
// Mohler and Mihalcea (2009) and Mohler, Bunescu and Mihalcea (2011).
//
// An answer's likeness to a reference is the mean of two parts. One is the share of
// the reference's content words that it covers: each is weighed by its rarity, and
// is matched by its stem or else by the answer's most similar word. The other is
// the similarity of the two texts. Words of the question count for little in the first
// and nothing in the second; they and numbers match only themselves. Likeness is
// scaled so that sentences on unrelated matters get 0.
//
// With d the likeness to the nearest correct answer, and p the mean over the
// class's best other answers of their own d times the likeness to them,
//
//	score = (1 − ((1 − d)(1 − p))²)(1 − c)
//
// where c is the root of the share of the correct answer's words that the answer contradicts
// by a negation, an antonym, another name or another number, less a third for each further word of its own.
//
// So a right answer in other words gains from those who put it alike, and a class
// that is all wrong gains nothing. The square makes most of an answer worth nearly
// all of the marks. Grades that the teacher gave turn scores into the teacher's scale.
package grade

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Limits on one class.
const (
	MaxAnswers = 100_000
	MaxCorrect = 100  // answers to one question
	MaxWords   = 2000 // of one answer
)

// DefaultMax is the top of the usual scale, which starts at 0.
const DefaultMax = 5

// Question is what was asked, with its correct answers and those to be graded.
type Question struct {
	Text    string   `json:"question"` // may be empty
	Correct []string `json:"correct"`
	Answers []Answer `json:"answers"`
}

// Answer is what one student wrote.
type Answer struct {
	Text  string   `json:"text"`
	Given *float64 `json:"grade"` // by the teacher, if at all
}

// Scale is the range of grades.
type Scale struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
}

func (s Scale) String() string { return fmt.Sprintf("%g to %g", s.Min, s.Max) }

// Check refuses a scale that does not rise.
func (s Scale) Check() error {
	if span := s.Max - s.Min; !(span > 0) || math.IsInf(span, 0) {
		return fmt.Errorf("the scale is %s; its top must be a number above its bottom", s)
	}
	return nil
}

func (s Scale) share(grade float64) float64 { return (grade - s.Min) / (s.Max - s.Min) }
func (s Scale) grade(share float64) float64 { return s.Min + clamp(share)*(s.Max-s.Min) }

// Status says where a grade comes from, or why there is none.
type Status string

// The statuses.
const (
	Graded  Status = "graded"
	Teacher Status = "teacher" // the teacher's own grade
	Blank   Status = "blank"   // nothing was written, which gets the lowest grade
	Unknown Status = "unknown" // the strategy knows none of its words, so there is no grade
	TooLong Status = "too long"
)

// Result is the grade of one answer.
type Result struct {
	Status      Status           `json:"status"`
	Grade       *float64         `json:"grade"`
	Explanation *sdk.Explanation `json:"explanation,omitempty"`

	score float64 // from 0 to 1, or NaN
}

// Grader grades with one strategy.
type Grader struct {
	Comparer sdk.Comparer
	Words    *ngram.Model     // says how rare a word is
	Lexicon  *lexicon.Lexicon // knows antonyms and names
	Scale    Scale
	Explain  bool

	wordComparer sdk.Comparer
	inflector    *inflect.Inflector
}

// Check says what is wrong with a class, if anything.
func Check(questions []Question, scale Scale) error {
	if err := scale.Check(); err != nil {
		return err
	}
	if len(questions) == 0 {
		return errors.New("there are no questions; give one or more")
	}
	total := 0
	for i, q := range questions {
		name := fmt.Sprintf("question %d", i+1)
		if q.Text != "" {
			name = fmt.Sprintf("the question %.60q", q.Text)
		}
		if len(q.Correct) == 0 || len(q.Correct) > MaxCorrect || slices.ContainsFunc(q.Correct, isBlank) {
			return fmt.Errorf("%s needs from 1 to %d correct answers, none of them blank", name, MaxCorrect)
		}
		if slices.ContainsFunc(q.Correct, isTooLong) {
			return fmt.Errorf("%s has a correct answer past the limit of %d words; shorten it", name, MaxWords)
		}
		for _, a := range q.Answers {
			if err := scale.admit(a.Given); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		total += len(q.Answers)
	}
	if total > MaxAnswers {
		return fmt.Errorf("there are %d answers and the limit is %d; split them by question", total, MaxAnswers)
	}
	return nil
}

func (s Scale) admit(grade *float64) error {
	if grade != nil && (*grade < s.Min || *grade > s.Max) {
		return fmt.Errorf("the teacher's grade %g is not on the scale of %s; set the scale's min and max", *grade, s)
	}
	return nil
}

// Grade returns a result for each answer to each question, which must have passed
// Check. The calibration is nil unless the teacher gave enough grades.
func (g Grader) Grade(ctx context.Context, questions []Question) ([][]Result, *Calibration, error) {
	results := make([][]Result, len(questions))
	g.wordComparer, g.inflector = remembering(g.Comparer), inflect.New(g.Lexicon)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for i, q := range questions {
		group.Go(func() (err error) {
			results[i], err = g.score(ctx, q)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}
	calibration := calibrate(questions, results, g.Scale)
	for i, q := range questions {
		given := givenByText(q)
		for j, a := range q.Answers {
			r := &results[i][j]
			switch same := given[normal(a.Text)]; {
			case a.Given != nil:
				r.Status, r.Grade = Teacher, a.Given
			case r.Status == Blank:
				r.Grade = new(g.Scale.Min)
			case same != nil:
				r.Status, r.Grade = Graded, same
				if g.Explain {
					r.Explanation = &sdk.Explanation{Feature: "the teacher's grade for the same answer", Value: *same}
				}
			case r.Status == Graded:
				r.Grade = new(g.Scale.grade(calibration.apply(i, r.score)))
			}
		}
	}
	return results, calibration, nil
}

func givenByText(q Question) map[string]*float64 {
	given := map[string]*float64{}
	for _, a := range q.Answers {
		if a.Given != nil {
			given[normal(a.Text)] = a.Given
		}
	}
	return given
}

// normal makes texts equal that differ only in capitals, spacing or a final full stop.
func normal(s string) string {
	return strings.TrimSuffix(strings.ToLower(strings.Join(strings.Fields(s), " ")), ".")
}

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }
func isTooLong(s string) bool {
	const longWord = 30 // bytes
	return len(s) > MaxWords && (len(s) > longWord*MaxWords || len(words(s)) > MaxWords)
}
func quoted(s string) string  { return fmt.Sprintf("%.80q", s) }
func clamp(x float64) float64 { return min(max(x, 0), 1) }
