package linalg

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func randomRows(random *rand.Rand, rows, columns int) (r Rows) {
	r.Resize(rows, columns)
	for i := range r.Data {
		r.Data[i] = float32(random.NormFloat64())
	}
	return r
}

func (w Strips) at(row, column int) float64 {
	return float64(w.strip(column / Strip * Strip).Row(row)[column%Strip])
}

func TestStripsMultiplyAsMatricesDo(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		n, rows, cols := random.IntN(10), Strip*(1+random.IntN(2)), Strip*(1+random.IntN(2))
		w := Strips{rows, cols, randomRows(random, rows, cols).Data}
		in, before := randomRows(random, n, rows+3), randomRows(random, n, cols+5)
		out, outer := Rows{slices.Clone(before.Data), before.Stride}, Strips{rows, cols, slices.Clone(w.Data)}
		w.AddProduct(out, in, n)
		outer.AddOuter(before, in, n)
		transposed := w.Transposed(make([]float32, rows*cols))
		for i := range n {
			for j, got := range out.Row(i) {
				want := float64(before.Row(i)[j])
				for k := 0; k < rows && j < cols; k++ {
					want += float64(in.Row(i)[k]) * w.at(k, j)
				}
				if math.Abs(float64(got)-want) > 1e-3 {
					t.Fatalf("product (%d, %d) = %v, want %v", i, j, got, want)
				}
			}
		}
		for range 500 {
			k, j := random.IntN(rows), random.IntN(cols)
			want := w.at(k, j)
			if transposed.at(j, k) != want {
				t.Fatalf("transposed (%d, %d) = %v, want %v", j, k, transposed.at(j, k), want)
			}
			for i := range n {
				want += float64(in.Row(i)[k] * before.Row(i)[j])
			}
			if math.Abs(outer.at(k, j)-want) > 1e-3 {
				t.Fatalf("outer (%d, %d) = %v, want %v", k, j, outer.at(k, j), want)
			}
		}
	})
}

func TestVectorWidthsGiveTheSameBits(t *testing.T) {
	preferred := useAVX512
	defer func() { useAVX512 = preferred }()
	random := rand.New(rand.NewPCG(1, 0))
	w, in := Strips{Strip, 2 * Strip, randomRows(random, Strip, 2*Strip).Data}, randomRows(random, 7, Strip)
	var outs [2]Rows
	for i := range outs {
		outs[i].Resize(7, 2*Strip)
		w.AddProduct(outs[i], in, 7)
		useAVX512 = false
	}
	if !slices.Equal(outs[0].Data, outs[1].Data) {
		t.Error("the products differ")
	}
}

func TestElementwiseKernels(t *testing.T) {
	onEachPath(t, func(t *rapid.T, random *rand.Rand) {
		n := 4 * random.IntN(12)
		x, y := randomRows(random, 1, n).Data, randomRows(random, 1, n).Data
		check := func(name string, kernel func([]float32), want func(x, y float64) float64) {
			got := slices.Clone(x)
			kernel(got)
			for i := range got {
				if want := want(float64(x[i]), float64(y[i])); math.Abs(float64(got[i])-want) > 1e-4 {
					t.Fatalf("%s(%v, %v) = %v, want %v", name, x[i], y[i], got[i], want)
				}
			}
		}
		check("AddScaled", func(v []float32) { AddScaled(v, 3, y) }, func(x, y float64) float64 { return x + 3*y })
		codes := make([]int8, n)
		for i := range codes {
			codes[i] = int8(40 * y[i])
		}
		check("AddScaledInt8", func(v []float32) { AddScaledInt8(v, 0.5, codes) }, func(x, y float64) float64 { return x + 0.5*float64(int8(40*float32(y))) })
		check("Multiply", func(v []float32) { Multiply(v, y) }, func(x, y float64) float64 { return x * y })
		check("Tanh", func(v []float32) { AddScaled(v, 3, x); Tanh(v) }, func(x, _ float64) float64 { return math.Tanh(4 * x) })
		check("Adam twice", func(v []float32) {
			means, squares := make([]float32, n), make([]float32, n)
			Adam(v, y, means, squares, 0.5)
			Adam(v, x, means, squares, 0.5)
		}, func(x, y float64) float64 {
			return x - 0.5*0.1*y/math.Sqrt(0.02*y*y+1e-10) - 0.5*(0.09*y+0.1*x)/math.Sqrt(0.0196*y*y+0.02*x*x+1e-10)
		})
		want := 0.0
		for i := range x {
			want += float64(x[i] * y[i])
		}
		if got := Dot(x, y); math.Abs(float64(got)-want) > 1e-4 {
			t.Fatalf("Dot = %v, want %v", got, want)
		}
	})
}
