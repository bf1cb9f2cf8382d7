package main

import (
	a "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const stripBytes = 4 * 96

func neural() {
	addTile("addRowAVX2", 1, 12, 32, a.YMM)
	addTile("addRowsAVX2", 4, 3, 32, a.YMM)
	addTile("addRowAVX512", 1, 6, 64, a.ZMM)
	addTile("addRowsAVX512", 4, 6, 64, a.ZMM)
	tanh()
	adam()
	dot()

	begin("addScaledAVX2", "func(sum []float32, weight float32, values []float32)")
	weight := broadcast("weight")
	each([]string{"sum", "values"}, func(m []operand.Mem) {
		sum := load(m[0])
		a.VFMADD231PS(m[1], weight, sum)
		a.VMOVUPS(sum, m[0])
	})
	end()

	begin("addScaledInt8AVX2", "func(sum []float32, weight float32, codes []int8)")
	weight, codes := broadcast("weight"), base("codes")
	each([]string{"sum"}, func(m []operand.Mem) {
		term := a.YMM()
		a.VPMOVSXBD(operand.Mem{Base: codes}, term)
		a.VCVTDQ2PS(term, term)
		a.VMULPS(weight, term, term) // not fused, so that it rounds as the portable loop does
		a.VADDPS(m[0], term, term)
		a.VMOVUPS(term, m[0])
		a.ADDQ(operand.U8(8), codes)
	})
	end()

	begin("multiplyAVX2", "func(values, factors []float32)")
	each([]string{"values", "factors"}, func(m []operand.Mem) {
		value := load(m[0])
		a.VMULPS(m[1], value, value)
		a.VMOVUPS(value, m[0])
	})
	end()
}

// addTile keeps rows by vectors sums in registers, and crosses a strip in as many passes as that takes.
func addTile(name string, rows, vectors, bytes int, vector func() reg.VecVirtual) {
	begin(name, "func(out []float32, outStride int, a []float32, down, across int, b []float32, bStride, depth int)")
	outStride, down, across, bStride := inBytes("outStride"), inBytes("down"), inBytes("across"), inBytes("bStride")
	offsets := make([]reg.Register, rows)
	for i := range offsets {
		offsets[i] = a.GP64()
		a.IMUL3Q(operand.U8(i), down, offsets[i])
	}
	for start := 0; start < stripBytes; start += vectors * bytes {
		sums := make([]reg.VecVirtual, rows*vectors)
		for i := range sums {
			sums[i] = vector()
		}
		column := func(row reg.Register, j int) operand.Mem { return operand.Mem{Base: row, Disp: start + j*bytes} }
		eachSum := func(move func(reg.VecVirtual, operand.Mem)) {
			out := base("out")
			for i, sum := range sums {
				if i > 0 && i%vectors == 0 {
					a.ADDQ(outStride, out)
				}
				move(sum, column(out, i%vectors))
			}
		}
		eachSum(func(sum reg.VecVirtual, m operand.Mem) { a.VMOVUPS(m, sum) })
		left, right := base("a"), base("b")
		repeat("term"+operand.U16(start).Asm()[1:], a.Load(a.Param("depth"), a.GP64()), func() {
			terms := make([]operand.Op, vectors)
			for j := range terms {
				if terms[j] = column(right, j); rows > 1 {
					terms[j] = vector()
					a.VMOVUPS(column(right, j), terms[j])
				}
			}
			for i, offset := range offsets {
				factor := vector()
				a.VBROADCASTSS(operand.Mem{Base: left, Index: offset, Scale: 1}, factor)
				for j, term := range terms {
					a.VFMADD231PS(term, factor, sums[i*vectors+j])
				}
			}
			a.ADDQ(across, left)
			a.ADDQ(bStride, right)
		})
		eachSum(func(sum reg.VecVirtual, m operand.Mem) { a.VMOVUPS(sum, m) })
	}
	end()
}

func tanh() {
	begin("tanhAVX2", "func(values []float32, terms *[10]float32)")
	terms := constants("terms", 10)
	each([]string{"values"}, func(m []operand.Mem) {
		x, square := load(m[0]), a.YMM()
		a.VMAXPS(terms[0], x, x)
		a.VMINPS(terms[1], x, x)
		a.VMULPS(x, x, square)
		horner := func(terms []reg.VecVirtual) reg.VecVirtual {
			sum := a.YMM()
			a.VMOVAPS(terms[0], sum)
			for _, term := range terms[1:] {
				a.VFMADD213PS(term, square, sum)
			}
			return sum
		}
		a.VMULPS(horner(terms[2:6]), x, x)
		a.VDIVPS(horner(terms[6:]), x, x)
		a.VMOVUPS(x, m[0])
	})
	end()
}

func adam() {
	begin("adamAVX2", "func(weights, slopes, means, squares []float32, terms *[4]float32)")
	terms := constants("terms", 4)
	each([]string{"weights", "slopes", "means", "squares"}, func(m []operand.Mem) {
		approach := func(average operand.Mem, value, share reg.VecVirtual) reg.VecVirtual {
			old, gap := load(average), a.YMM()
			a.VSUBPS(old, value, gap)
			a.VFMADD231PS(gap, share, old)
			a.VMOVUPS(old, average)
			return old
		}
		weight, slope := load(m[0]), load(m[1])
		mean := approach(m[2], slope, terms[1])
		a.VMULPS(slope, slope, slope)
		square := approach(m[3], slope, terms[2])
		a.VADDPS(terms[3], square, square)
		a.VSQRTPS(square, square)
		a.VDIVPS(square, mean, mean)
		a.VFNMADD231PS(mean, terms[0], weight)
		a.VMOVUPS(weight, m[0])
	})
	end()
}

func dot() {
	begin("dotAVX2", "func(x, y []float32) float32")
	sum, half := zeroed(1)[0], a.XMM()
	each([]string{"x", "y"}, func(m []operand.Mem) { a.VFMADD231PS(m[1], load(m[0]), sum) })
	a.VEXTRACTF128(operand.U8(1), sum, half)
	a.VADDPS(sum.AsX(), half, half)
	a.VHADDPS(half, half, half)
	a.VHADDPS(half, half, half)
	a.VZEROUPPER()
	a.Store(half, a.ReturnIndex(0))
	a.RET()
}

func begin(name, signature string) {
	a.TEXT(name, a.NOSPLIT, signature)
	a.Pragma("noescape")
}

func end() {
	a.VZEROUPPER()
	a.RET()
}

// each runs body on every vector of the first slice, and the same of the others.
func each(slices []string, body func([]operand.Mem)) {
	offset, count := a.GP64(), a.Load(a.Param(slices[0]).Len(), a.GP64())
	a.XORQ(offset, offset)
	a.SHRQ(operand.U8(3), count)
	var vectors []operand.Mem
	for _, slice := range slices {
		vectors = append(vectors, operand.Mem{Base: base(slice), Index: offset, Scale: 1})
	}
	repeat("vector", count, func() {
		body(vectors)
		a.ADDQ(operand.U8(vectorBytes), offset)
	})
}

func load(m operand.Mem) reg.VecVirtual {
	vector := a.YMM()
	a.VMOVUPS(m, vector)
	return vector
}

func inBytes(floats string) reg.Register {
	n := a.Load(a.Param(floats), a.GP64())
	a.SHLQ(operand.U8(2), n)
	return n
}

func broadcast(float string) reg.VecVirtual {
	vector := a.YMM()
	a.VBROADCASTSS(a.Load(a.Param(float), a.XMM()), vector)
	return vector
}

// constants broadcasts each of an array's floats.
func constants(array string, n int) []reg.VecVirtual {
	pointer, vectors := a.Load(a.Param(array), a.GP64()), make([]reg.VecVirtual, n)
	for i := range vectors {
		vectors[i] = a.YMM()
		a.VBROADCASTSS(operand.Mem{Base: pointer, Disp: 4 * i}, vectors[i])
	}
	return vectors
}
