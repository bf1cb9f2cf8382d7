// Package generic has the few functions that the language lacks.
package generic

import "slices"

// Map returns f of each value. The result is never nil, so that JSON shows a list.
func Map[From, To any](values []From, f func(From) To) []To {
	out := make([]To, len(values))
	for i, value := range values {
		out[i] = f(value)
	}
	return out
}

// Flag is 1 for true and 0 for false.
func Flag[N ~float32 | ~float64 | ~uint32 | ~uint64](holds bool) N {
	if holds {
		return 1
	}
	return 0
}

// If is yes or no, as the condition says. Both are evaluated.
func If[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// KeepBest inserts a value into a sorted list, after its equals, and keeps the first k.
func KeepBest[T any](best []T, value T, k int, order func(a, b T) int) []T {
	at := len(best)
	for at > 0 && order(value, best[at-1]) < 0 {
		at--
	}
	if at >= k {
		return best
	}
	return slices.Insert(best[:min(len(best), k-1)], at, value)
}

// Spread picks at most n values, evenly.
func Spread[T any](values []T, n int) []T {
	if len(values) <= n {
		return values
	}
	picked := make([]T, n)
	for i := range picked {
		picked[i] = values[i*len(values)/n]
	}
	return picked
}
