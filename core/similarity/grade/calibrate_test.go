package grade

import (
	"math"
	"testing"
)

func TestCalibrationFindsTheTeachersLine(t *testing.T) {
	scale, questions, results := Scale{1, 6}, make([]Question, 3), make([][]Result, 3)
	for i := range 2 * 101 {
		q, score := i%2, float64(i/2)/100
		share := 0.4 + 0.4*score + 0.1*float64(q)
		questions[q].Answers = append(questions[q].Answers, Answer{Given: new(scale.grade(share))})
		results[q] = append(results[q], Result{Status: Graded, score: score})
		if c := calibrate(questions, results, scale); (c == nil) != (i+1 < MinGiven) {
			t.Fatalf("%d grades gave %+v", i+1, c)
		}
	}
	c := calibrate(questions, results, scale)
	for question, want := range []float64{0.8, 0.9, 0.85} {
		if got := c.apply(question, 1); math.Abs(got-want) > 0.005 {
			t.Errorf("question %d: got %g, want %g", question, got, want)
		}
	}
}

func TestAClassNeedsAQuestion(t *testing.T) {
	if Check(nil, Scale{Max: DefaultMax}) == nil {
		t.Error("a class with no questions passed")
	}
}
