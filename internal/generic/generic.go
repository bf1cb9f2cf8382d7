// Package generic has the few functions that the language lacks.
package generic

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
