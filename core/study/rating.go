package study

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/motjuste/motjuste/core/eval/stats"
	"github.com/motjuste/motjuste/internal/parallel"
)

const resamples = 1000

// wins[i][j] is how often system i beat system j. A tie is half a win for each.
type wins [MaxSystems][MaxSystems]float64

// bradleyTerry fits P(i beats j) = 1 / (1 + exp(θj − θi)) for the first n systems by maximum likelihood (Bradley and
// Terry 1952), with Newton's method. Each must have beaten each other a little. Ratings are on Elo's scale: 400 points
// are odds of 10 to 1, and the mean is 1000.
func bradleyTerry(w *wins, n int) []float64 {
	theta := make([]float64, n)
	for spread, round := 1.0, 0; n > 1 && spread > 1e-7 && round < 200; round++ {
		surplus, information := make([]float64, n), make([]float64, n*n)
		for i := range n {
			floats.AddConst(1, information[i*n:][:n]) // holds the mean at 0
			for j := range n {
				p, games := 1/(1+math.Exp(theta[j]-theta[i])), w[i][j]+w[j][i]
				surplus[i] += w[i][j] - games*p
				information[i*n+i] += games * p * (1 - p)
				information[i*n+j] -= games * p * (1 - p)
			}
		}
		var factors mat.Cholesky
		if !factors.Factorize(mat.NewSymDense(n, information)) {
			break // the odds are as long as a float can tell
		}
		step := make([]float64, n)
		_ = factors.SolveVecTo(mat.NewVecDense(n, step), mat.NewVecDense(n, surplus)) // it only warns of poor conditioning
		if spread = floats.Max(step) - floats.Min(step); spread > 0 {
			floats.AddScaled(theta, math.Log1p(spread)/spread, step) // so shortened, a step cannot overshoot
		}
	}
	floats.Scale(400/math.Ln10, theta)
	floats.AddConst(1000, theta)
	return theta
}

// Estimate is a rating with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// rate adds one imaginary tie between every two systems, which keeps a rating finite for one that never loses.
//
// The intervals are from the Bayesian bootstrap (Rubin 1981) of whole sentences, whose votes are not independent. It
// reweights the imaginary ties as well, so that three wins in three leave doubt, as plain resampling would not. For two
// systems and one vote on each sentence, that is the Jeffreys interval.
func rate(ctx context.Context, sentences []wins, n int, seed int64) ([]Estimate, error) {
	fit := func(weight, halfWin func() float64) []float64 {
		var total wins
		for i := range n {
			for j := range n {
				total[i][j] = halfWin()
			}
		}
		for s := range sentences {
			by := weight()
			for i := range n {
				for j := range n {
					total[i][j] += by * sentences[s][i][j]
				}
			}
		}
		return bradleyTerry(&total, n)
	}
	fits, err := parallel.Times(ctx, resamples, func(number int) []float64 {
		// Neighbouring states give related streams, so one generator seeds another.
		seeder := rand.NewPCG(uint64(seed), uint64(number))
		lots := rand.New(rand.NewPCG(seeder.Uint64(), seeder.Uint64()))
		return fit(lots.ExpFloat64, func() float64 { return math.Pow(lots.NormFloat64(), 2) / 2 }) // Gamma(1) and Gamma(½)
	})
	if err != nil {
		return nil, err
	}
	estimates, resampled := make([]Estimate, n), make([]float64, resamples)
	for i, value := range fit(func() float64 { return 1 }, func() float64 { return 0.5 }) {
		for number := range fits {
			resampled[number] = fits[number][i]
		}
		low, high, _ := stats.Interval(resampled)
		estimates[i] = Estimate{value, low, high}
	}
	return estimates, nil
}
