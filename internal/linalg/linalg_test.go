package linalg

import (
	"context"
	"errors"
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

// onEachPath runs a property with the kernels that this machine prefers, then the portable ones.
func onEachPath(t *testing.T, property func(*rapid.T, *rand.Rand)) {
	preferred := useAVX2
	defer func() { useAVX2 = preferred }()
	for _, name := range []string{"preferred", "portable"} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			property(t, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		}))
		useAVX2 = false
	}
}

func randomMatrix(random *rand.Rand, rows, cols int, density float64) *mat.Dense {
	m := mat.NewDense(rows, cols, nil)
	m.Apply(func(_, _ int, _ float64) float64 {
		if random.Float64() >= density {
			return 0
		}
		return random.NormFloat64()
	}, m)
	return m
}

func sparseOf(m *mat.Dense) Sparse {
	rows, cols := m.Dims()
	s := Sparse{make([]SparseRow, rows), cols}
	for i := range s.Rows {
		for j, value := range m.RawRowView(i) {
			if value != 0 {
				s.Rows[i] = SparseRow{append(s.Rows[i].Index, uint32(j)), append(s.Rows[i].Values, float32(value))}
			}
		}
	}
	return s
}

func denseOf(m *mat.Dense) *Dense {
	d := newDense(m.Dims())
	for i := range d.Rows {
		for j, value := range m.RawRowView(i) {
			d.Row(i)[j] = float32(value)
		}
	}
	return d
}

func gonumOf(d *Dense) *mat.Dense {
	m := mat.NewDense(d.Rows, d.Cols, nil)
	m.Apply(func(i, j int, _ float64) float64 { return float64(d.Row(i)[j]) }, m)
	return m
}

func product(factors ...mat.Matrix) *mat.Dense {
	var p mat.Dense
	p.Product(factors...)
	return &p
}

func mustSVD(t interface{ Fatal(...any) }, m Sparse, k int) SVD {
	svd, err := TruncatedSVD(context.Background(), m, k, 7, nil)
	if err != nil {
		t.Fatal(err)
	}
	return svd
}

func TestProductsAgreeWithGonum(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		rows, cols := rapid.IntRange(1, 1200).Draw(t, "rows"), rapid.IntRange(1, 70).Draw(t, "cols")
		tall, square, wide := randomMatrix(random, rows, cols, 1), randomMatrix(random, cols, cols, 0.5), randomMatrix(random, 9, rows, 0.1)
		d, picked := denseOf(tall), newDense(9, cols)
		gram, err := d.gram(t.Context())
		sparse := sparseOf(wide).Transposed().Transposed()
		if err := errors.Join(err, sparse.multiply(t.Context(), picked, d, make([]float32, rows*panelWidth)), d.transform(t.Context(), square)); err != nil {
			t.Fatal(err)
		}
		for name, pair := range map[string][2]mat.Matrix{
			"Gram":   {gram, product(tall.T(), tall)},
			"sparse": {gonumOf(picked), product(wide, tall)},
			"tall":   {gonumOf(d), product(tall, square)},
		} {
			if !mat.EqualApprox(pair[0], pair[1], 1e-4) {
				t.Errorf("the %s product differs", name)
			}
		}
	})
}

func TestDotsInt8AgreeWithGonum(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		width, n := Int8Block*rapid.IntRange(0, 12).Draw(t, "blocks"), rapid.IntRange(0, 5).Draw(t, "rows")
		codes, exact := make([]int8, width*(n+1)), make([]float64, width*(n+1))
		for i := range codes {
			codes[i] = int8(max(-127, min(127, random.IntN(401)-200))) // often at the limits
			exact[i] = float64(codes[i])
		}
		dots := make([]int32, n)
		DotsInt8(dots, codes[:width], codes[width:])
		for i, dot := range dots {
			if want := floats.Dot(exact[:width], exact[(i+1)*width:][:width]); float64(dot) != want {
				t.Errorf("row %d: got %d, want %g", i, dot, want)
			}
		}
	})
}

func TestSingularValuesMatchAnExactSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	decaying := func(weight func(i float64) float64) *mat.Dense {
		m := randomMatrix(random, 200, 200, 1)
		m.Apply(func(i, _ int, value float64) float64 { return value * weight(float64(i)) }, m)
		return product(randomMatrix(random, 300, 200, 1), m)
	}
	for name, m := range map[string]*mat.Dense{
		"flat":      randomMatrix(random, 400, 500, 0.02),
		"power law": decaying(func(i float64) float64 { return 1 / (1 + i) }),
		"steep":     decaying(func(i float64) float64 { return math.Pow(0.85, i) }),
	} {
		var exact mat.SVD
		exact.Factorize(m, mat.SVDNone)
		for _, k := range []int{2, 40, 98} {
			both, right := mustSVD(t, sparseOf(m), k).Values, mustRightSVD(t, sparseOf(m), k).Values
			for i, want := range exact.Values(nil)[:k/2] {
				if math.Abs(both[i]-want) > 0.01*want {
					t.Errorf("%s, k = %d: value %d is %g, want %g", name, k, i, both[i], want)
				}
				if math.Abs(right[i]-want) > 0.01*want && want > 0.004*right[0] {
					t.Errorf("%s, k = %d: RightSVD's value %d is %g, want %g", name, k, i, right[i], want)
				}
			}
		}
	}
}

func TestLowRankIsRebuiltAndPaddedWithZeros(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		size := rapid.IntRange(1, 40)
		rows, cols, k := size.Draw(t, "rows"), size.Draw(t, "cols"), size.Draw(t, "k")
		rank := rapid.IntRange(1, k).Draw(t, "rank")
		m := product(randomMatrix(random, rows, rank, 0.5), randomMatrix(random, rank, cols, 0.5))
		svd := mustSVD(t, sparseOf(m), k)
		u, v := gonumOf(svd.U), gonumOf(svd.V)
		if !mat.EqualApprox(product(u, mat.NewDiagDense(k, svd.Values), v.T()), m, 1e-3*svd.Values[0]) {
			t.Error("the factors do not multiply to the matrix")
		}
		for j, value := range svd.Values {
			left, right := mat.Col(nil, j, u), mat.Col(nil, j, v)
			if j >= min(rank, rows, cols) && (value != 0 || floats.Norm(left, 1)+floats.Norm(right, 1) != 0) {
				t.Errorf("component %d is past the rank but not zero: %g of %g", j, value, svd.Values[0])
			}
			if value > 1e-3*svd.Values[0] && math.Abs(floats.Norm(left, 2)*floats.Norm(right, 2)-1) > 0.01 {
				t.Errorf("component %d does not have unit vectors", j)
			}
			if slices.Max(left) < -slices.Min(left) {
				t.Errorf("component %d has the wrong sign", j)
			}
		}
	})
}

func TestEmptyMatrixGivesZeros(t *testing.T) {
	for _, m := range []Sparse{{}, {Rows: make([]SparseRow, 2)}, {Rows: make([]SparseRow, 2), Cols: 5}} {
		svd := mustSVD(t, m, 3)
		if !slices.Equal(svd.Values, []float64{0, 0, 0}) || svd.U.Cols != 3 || svd.V.Cols != 3 {
			t.Errorf("%v: got %+v", m, svd)
		}
		if svd := mustRightSVD(t, m, 3); !slices.Equal(svd.Values, []float64{0, 0, 0}) || svd.V.Cols != 3 {
			t.Errorf("%v: RightSVD gives %+v", m, svd)
		}
	}
}

func TestSVDIgnoresThreadCount(t *testing.T) {
	m := sparseOf(randomMatrix(rand.New(rand.NewPCG(3, 4)), 2500, 300, 0.02))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := mustSVD(t, m, 130)
	runtime.GOMAXPROCS(4)
	if !reflect.DeepEqual(alone, mustSVD(t, m, 130)) {
		t.Error("1 and 4 threads give different factors")
	}
}

func TestSVDFailures(t *testing.T) {
	single := func(value float64) Sparse { return sparseOf(mat.NewDense(1, 1, []float64{value})) }
	for _, value := range []float64{math.NaN(), math.Inf(1)} {
		if _, err := TruncatedSVD(t.Context(), single(value), 1, 0, nil); !errors.Is(err, errNotFinite) {
			t.Errorf("%g: got %v", value, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := TruncatedSVD(ctx, single(1), 1, 0, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkGram(b *testing.B) {
	d := denseOf(randomMatrix(rand.New(rand.NewPCG(1, 1)), 20000, 384, 1))
	for b.Loop() {
		if _, err := d.gram(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkTruncatedSVD(b *testing.B) {
	m := randomMatrix(rand.New(rand.NewPCG(1, 1)), 8000, 4000, 0.02)
	m.Apply(func(_, j int, value float64) float64 { return value / math.Sqrt(float64(1+j)) }, m)
	sparse := sparseOf(m)
	for b.Loop() {
		mustSVD(b, sparse, 300)
	}
}

func BenchmarkDotsInt8(b *testing.B) {
	dots, query, rows := make([]int32, 1000), make([]int8, 320), make([]int8, 320*1000)
	b.SetBytes(int64(len(rows)))
	for b.Loop() {
		DotsInt8(dots, query, rows)
	}
}
