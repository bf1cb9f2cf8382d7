// Package generic has two conversions that the language lacks.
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
