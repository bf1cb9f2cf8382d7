// Package edit is the probabilistic string edit of the Syntagmatic Paradigmatic model
// (Dennis 2004; Allison, Wallace and Yee 1992).
//
// An alignment turns a source into a target by substitutions, deletions and insertions.
// Its weight is the product of theirs:
//
//	Π substitution(i, j) × Delete^deletions × Insert^insertions × Open^gaps
//
// where a gap is a run of deletions and insertions. An Aligner sums and ranks alignments
// for any weights, whatever the symbols are. A Model gives the weights for words, and
// Train learns it by expectation maximisation (Ristad and Yianilos 1998).
package edit

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
)

// MaxLength is the most symbols in a sequence. Time and memory grow with the product of the two lengths.
const MaxLength = 512

// CheckLength refuses a text of too many tokens. Call it on what users give.
func CheckLength(tokens int) error {
	if tokens > MaxLength {
		return fmt.Errorf("a text of %d tokens is too long to align (the limit is %d): give a sentence at a time", tokens, MaxLength)
	}
	return nil
}

// Count is the number of alignments of n symbols with m: the Delannoy number Σ C(n,k) C(m,k) 2^k.
func Count(n, m int) *big.Int {
	sum, term := big.NewInt(1), big.NewInt(1)
	for k := range int64(min(n, m)) {
		term.Mul(term, big.NewInt(2*(int64(n)-k)*(int64(m)-k)))
		sum.Add(sum, term.Quo(term, big.NewInt((k+1)*(k+1))))
	}
	return sum
}

// Gaps weighs the symbols that are aligned with nothing.
type Gaps struct {
	Delete float64 // for each such symbol of the source; 0 forbids them
	Insert float64 // for each such symbol of the target; 0 forbids them
	Open   float64 // once for each run of them: below 1, few long gaps beat many short ones; 0 is read as 1
}

// Aligner aligns one pair at a time, and keeps its buffers for the next.
// The zero value is ready; it is not safe for concurrent use.
type Aligner struct {
	n, m    int
	gaps    Gaps
	weights []float64

	before, after, open, posteriors []float64
}

// Reset starts on a source of n symbols and a target of m. The caller fills all that it returns:
// at i*m+j, the weight of substituting symbol j of the target for symbol i of the source.
func (a *Aligner) Reset(n, m int, gaps Gaps) []float64 {
	gaps.Open = cmp.Or(gaps.Open, 1)
	a.n, a.m, a.gaps = n, m, gaps
	return sized(&a.weights, n*m)
}

func sized(buffer *[]float64, n int) []float64 {
	*buffer = slices.Grow((*buffer)[:0], n)[:n]
	return *buffer
}

// LogSum is ln of the total weight of all alignments: -Inf if there is none.
func (a *Aligner) LogSum() float64 {
	if sum, ok := a.forward(&a.before); ok {
		return math.Log(sum) + a.logUnit()
	}
	return a.logForward(&a.before)
}

// Posteriors gives, at i*m+j, the share of the total weight in which symbol i of the source is
// aligned with symbol j of the target, and LogSum. What a row or a column lacks of 1 is the
// probability that its symbol is aligned with nothing. The next call overwrites the slice.
func (a *Aligner) Posteriors() (posteriors []float64, logSum float64) {
	posteriors = sized(&a.posteriors, len(a.weights))
	// Reversing the weights reverses both sequences, so one pass serves both directions.
	sum, ok := a.forward(&a.before)
	if ok {
		slices.Reverse(a.weights)
		_, ok = a.forward(&a.after)
		slices.Reverse(a.weights)
	}
	if !ok {
		return posteriors, a.logPosteriors(posteriors)
	}
	scale, last := a.scale(), len(a.after)-1
	for i := range a.n {
		for j := range a.m {
			at, cell := i*a.m+j, i*(a.m+1)+j
			posteriors[at] = a.before[cell] * (a.weights[at] * scale) * a.after[last-cell-a.m-2] / sum
		}
	}
	return posteriors, math.Log(sum) + a.logUnit()
}

func (a *Aligner) logPosteriors(posteriors []float64) float64 {
	logSum := a.logForward(&a.before)
	if math.IsInf(logSum, -1) {
		clear(posteriors)
		return logSum
	}
	slices.Reverse(a.weights)
	a.logForward(&a.after)
	slices.Reverse(a.weights)
	last := len(a.after) - 1
	for at, weight := range a.weights {
		cell := at + at/a.m
		posteriors[at] = math.Exp(a.before[cell] + math.Log(weight) + a.after[last-cell-a.m-2] - logSum)
	}
	return logSum
}
