package counts

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// makeHuge asks for huge pages, without which each probe of a large table also misses the TLB.
func makeHuge[T any](n int) []T {
	s := make([]T, n)
	if size := n * int(unsafe.Sizeof(s[0])); size >= 4<<20 {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size), unix.MADV_HUGEPAGE) //nolint:gosec // the same memory, as bytes
	}
	return s
}
