package counts_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/motjuste/motjuste/core/model/counts"
)

func BenchmarkCount(b *testing.B) {
	const tokens = 5_000_000
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.1, 2, 1<<22)
	var text []byte
	for i := range tokens {
		if text = append(strconv.AppendUint(text, zipf.Uint64(), 36), ' '); i%20 == 19 {
			text = append(text, '\n')
		}
	}
	path := filepath.Join(b.TempDir(), "text")
	if err := os.WriteFile(path, text, 0o644); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := counts.Count(b.Context(), pairs(), []string{path}, path+".counts", counts.Options{Memory: 200 << 20}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/tokens, "ns/token")
}
