package linalg

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

func mustRightSVD(t interface{ Fatal(...any) }, m Sparse, k int) SVD {
	svd, err := RightSVD(context.Background(), m, k, 7, nil)
	if err != nil {
		t.Fatal(err)
	}
	return svd
}

func TestRightSVDSpansALowRankMatrix(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		size := rapid.IntRange(1, 40)
		rows, cols, k := size.Draw(t, "rows"), size.Draw(t, "cols"), size.Draw(t, "k")
		rank := rapid.IntRange(1, k).Draw(t, "rank")
		m := product(randomMatrix(random, rows, rank, 0.5), randomMatrix(random, rank, cols, 0.5))
		svd := mustRightSVD(t, sparseOf(m), k)
		v := gonumOf(svd.V)
		if !mat.EqualApprox(product(m, v, v.T()), m, 1e-2*svd.Values[0]) {
			t.Error("the axes do not span the rows")
		}
		for j, value := range svd.Values {
			axis := mat.Col(nil, j, v)
			if j >= min(rank, rows, cols) && value+floats.Norm(axis, 1) != 0 {
				t.Errorf("component %d is past the rank but not zero: %g of %g", j, value, svd.Values[0])
			}
			if image := mat.Norm(product(m, v.ColView(j)), 2); math.Abs(image-value) > 2e-3*svd.Values[0] {
				t.Errorf("axis %d is stretched by %g, not by its value %g", j, image, value)
			}
			if slices.Max(axis) < -slices.Min(axis) {
				t.Errorf("component %d has the wrong sign", j)
			}
		}
	})
}

func TestRightSVDIgnoresThreadCountAndVectorWidth(t *testing.T) {
	m := sparseOf(randomMatrix(rand.New(rand.NewPCG(3, 4)), 300, 2500, 0.02))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := mustRightSVD(t, m, 70)
	runtime.GOMAXPROCS(4)
	defer func(wide bool) { useAVX512 = wide }(useAVX512)
	useAVX512 = false
	if !reflect.DeepEqual(alone, mustRightSVD(t, m, 70)) {
		t.Error("the factors differ")
	}
}

// BenchmarkMultiplyByGram has the shape of a corpus of a million words, with Zipf's law.
func BenchmarkMultiplyByGram(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	m := Sparse{Rows: make([]SparseRow, 7000), Cols: 50000}
	words := rand.NewZipf(random, 1.05, 2, uint64(m.Cols-1))
	for i := range m.Rows {
		index := make([]uint32, 150)
		for j := range index {
			index[j] = uint32(words.Uint64())
		}
		slices.Sort(index)
		index = slices.Compact(index)
		m.Rows[i] = SparseRow{index, slices.Repeat([]float32{0.1}, len(index))}
	}
	d, panels := newDense(m.Cols, 384), newPanels(m.Cols, 384)
	for b.Loop() {
		if err := m.multiplyByGram(b.Context(), d, 0, panels); err != nil {
			b.Fatal(err)
		}
	}
}
