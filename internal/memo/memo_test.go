package memo_test

import (
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/motjuste/motjuste/internal/memo"
)

func TestAllComputesEachAnswerOnce(t *testing.T) {
	var known memo.All[int, int]
	var computed atomic.Int64
	var fibonacci func(int) int
	fibonacci = func(n int) int {
		computed.Add(1)
		if n < 2 {
			return n
		}
		return known.Get(n-1, fibonacci) + known.Get(n-2, fibonacci)
	}
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			if got := known.Get(40, fibonacci); got != 102334155 {
				t.Errorf("got %d", got)
			}
		})
	}
	if askers.Wait(); computed.Load() != 41 {
		t.Errorf("computed %d answers for 41 keys", computed.Load())
	}
}

func TestRecentIsRightWhenInputsOutnumberItsSlots(t *testing.T) {
	var known memo.Recent[string]
	computed := 0
	double := func(s string) string { computed++; return s + s }
	for i := range 3 * len(known) {
		input := strconv.Itoa(i)
		if first, again := known.Get(input, double), known.Get(input, double); first != input+input || again != first || computed != i+1 {
			t.Fatalf("%s gave %s, then %s, after %d computations", input, first, again, computed)
		}
	}
	long := strings.Repeat("a", 100)
	computed = 0
	if first, again := known.Get(long, double), known.Get(long, double); first != again || computed != 2 {
		t.Error("a long input was kept")
	}
}
