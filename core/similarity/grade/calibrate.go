package grade

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// MinGiven is the fewest grades of the teacher's on which scores are calibrated.
const MinGiven = 5

const (
	// slopePrior draws the slope toward 1 as hard as one more pair of answers, 0.3 apart, would.
	slopePrior = 0.05
	// offsetPrior is the number of grades at which a question's own offset counts for half.
	offsetPrior = 5
)

// Calibration is the line that best leads from scores to the teacher's grades, both from 0 to 1.
type Calibration struct {
	Answers   int     `json:"answers"` // that it rests on
	Intercept float64 `json:"intercept"`
	Slope     float64 `json:"slope"`
	Error     float64 `json:"error"` // its mean distance from those grades, on their scale

	offsets []float64 // for each question
}

func calibrate(questions []Question, results [][]Result, scale Scale) *Calibration {
	var scores, shares []float64
	var of []int
	for i, q := range questions {
		for j, a := range q.Answers {
			if a.Given != nil && results[i][j].Status == Graded {
				scores, shares, of = append(scores, results[i][j].score), append(shares, scale.share(*a.Given)), append(of, i)
			}
		}
	}
	if len(scores) < MinGiven {
		return nil
	}
	c, freedom := &Calibration{Answers: len(scores), offsets: make([]float64, len(questions))}, float64(len(scores)-1)
	c.Slope = max(0, (freedom*stat.Covariance(scores, shares, nil)+slopePrior)/(freedom*stat.Variance(scores, nil)+slopePrior))
	c.Intercept = stat.Mean(shares, nil) - c.Slope*stat.Mean(scores, nil)
	counts := make([]float64, len(questions))
	for _, i := range of {
		counts[i]++
	}
	for k, i := range of {
		c.offsets[i] += (shares[k] - c.Intercept - c.Slope*scores[k]) / (counts[i] + offsetPrior)
	}
	for k, i := range of {
		c.Error += math.Abs(scale.grade(c.apply(i, scores[k]))-scale.grade(shares[k])) / float64(len(of))
	}
	return c
}

func (c *Calibration) apply(question int, score float64) float64 {
	if c == nil {
		return score
	}
	return c.Intercept + c.Slope*score + c.offsets[question]
}
