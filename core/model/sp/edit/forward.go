package edit

import (
	"cmp"
	"math"
)

// A substitution stands in for one deletion and one insertion. So forward divides its weight
// by theirs and counts those as 1, and its sums do not shrink as the sequences grow.
func (a *Aligner) scale() float64 {
	return 1 / (cmp.Or(a.gaps.Delete, 1) * cmp.Or(a.gaps.Insert, 1))
}

// logUnit is ln of what forward's sum has been divided by.
func (a *Aligner) logUnit() float64 {
	return float64(a.n)*math.Log(cmp.Or(a.gaps.Delete, 1)) + float64(a.m)*math.Log(cmp.Or(a.gaps.Insert, 1))
}

// forward fills a table with the total weight of aligning each two prefixes, and returns the last.
// It reports false if that is out of a float's range, as it is for long and similar sequences.
func (a *Aligner) forward(table *[]float64) (sum float64, ok bool) {
	m, scale, opening := a.m, a.scale(), a.gaps.Open
	del, ins := math.Ceil(min(a.gaps.Delete, 1)), math.Ceil(min(a.gaps.Insert, 1))
	// open holds a row's totals as a gap would continue them: those that end in a substitution pay Open.
	totals, open := sized(table, (a.n+1)*(m+1)), sized(&a.open, m+1)
	totals[0], open[0] = 1, opening
	for j := range m {
		totals[j+1], open[j+1] = open[j]*ins, open[j]*ins
	}
	for i := range a.n {
		left := open[0] * del
		totals[(i+1)*(m+1)], open[0] = left, left
		weights := a.weights[i*m:][:m]
		diagonal, row, above := totals[i*(m+1):][:m], totals[(i+1)*(m+1)+1:][:m], open[1:][:m]
		for j, weight := range weights {
			substituted, deleted := diagonal[j]*(weight*scale), above[j]*del
			inserted := left * ins
			row[j] = substituted + deleted + inserted
			left = substituted*opening + deleted + inserted
			above[j] = left
		}
	}
	sum = totals[len(totals)-1]
	return sum, sum > 1e-150 && sum < 1e300
}

// logForward is forward in logarithms, undivided: much slower, but never out of range.
func (a *Aligner) logForward(table *[]float64) float64 {
	m := a.m
	del, ins, opening := math.Log(a.gaps.Delete), math.Log(a.gaps.Insert), math.Log(a.gaps.Open)
	totals, open := sized(table, (a.n+1)*(m+1)), sized(&a.open, m+1)
	totals[0], open[0] = 0, opening
	for j := range m {
		totals[j+1], open[j+1] = open[j]+ins, open[j]+ins
	}
	for i := range a.n {
		open[0] += del
		totals[(i+1)*(m+1)] = open[0]
		for j := range m {
			substituted := totals[i*(m+1)+j] + math.Log(a.weights[i*m+j])
			gapped := logAdd(open[j+1]+del, open[j]+ins)
			totals[(i+1)*(m+1)+j+1] = logAdd(substituted, gapped)
			open[j+1] = logAdd(substituted+opening, gapped)
		}
	}
	return totals[len(totals)-1]
}

func logAdd(x, y float64) float64 {
	if x < y {
		x, y = y, x
	}
	if y-x > -37 { // else it would be lost in rounding; false for two -Inf too
		return x + math.Log1p(math.Exp(y-x))
	}
	return x
}
