//go:build !linux

package counts

func makeHuge[T any](n int) []T { return make([]T, n) }
