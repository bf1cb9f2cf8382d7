// Command gen writes the vector kernels of package linalg. It is a module of its
// own, so that the assembler is no dependency of the product.
package main

import (
	a "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

func main() {
	a.ConstraintExpr("!purego")
	sumRows()
	spreadRow("spreadRowAVX2", 32, a.YMM)
	spreadRow("spreadRowAVX512", 64, a.ZMM)
	multiplyTile("multiplyHalfTileAVX2", 32, a.YMM)
	multiplyTile("multiplyTileAVX512", 64, a.ZMM)
	dotsInt8()
	neural()
	a.Generate()
}

// sumRows keeps a panel's row of 64 sums in eight registers.
func sumRows() {
	a.TEXT("sumRowsAVX2", a.NOSPLIT, "func(sum *[64]float32, panel []float32, index []uint32, weights []float32)")
	a.Pragma("noescape")
	panel, index, weights := base("panel"), base("index"), base("weights")
	sums := zeroed(8)
	repeat("entry", a.Load(a.Param("index").Len(), a.GP64()), func() {
		row, weight := a.GP64(), a.YMM()
		a.MOVL(at(index, 0), row.As32())
		a.SHLQ(operand.U8(8), row) // 256 bytes a row
		a.ADDQ(panel, row)
		a.VBROADCASTSS(at(weights, 0), weight)
		for i, sum := range sums {
			a.VFMADD231PS(at(row, i), weight, sum)
		}
		a.ADDQ(operand.U8(4), index)
		a.ADDQ(operand.U8(4), weights)
	})
	store(sums, "sum")
}

// spreadRow keeps 32 sums in registers: it gathers them from the first halves of
// a panel's rows, and then adds them to the second halves.
func spreadRow(name string, bytes int, vector func() reg.VecVirtual) {
	const halfBytes = 128
	begin(name, "func(panel []float32, index []uint32, weights []float32)")
	panel := base("panel")
	sums := zeroedOf(vector, halfBytes/bytes)
	eachEntry := func(label string, body func(sum, weight reg.VecVirtual, first, second operand.Mem)) {
		index, weights := base("index"), base("weights")
		repeat(label, a.Load(a.Param("index").Len(), a.GP64()), func() {
			row, weight := a.GP64(), vector()
			a.MOVL(at(index, 0), row.As32())
			a.SHLQ(operand.U8(8), row)
			a.ADDQ(panel, row)
			a.VBROADCASTSS(at(weights, 0), weight)
			for i, sum := range sums {
				first := operand.Mem{Base: row, Disp: i * bytes}
				body(sum, weight, first, first.Offset(halfBytes))
			}
			a.ADDQ(operand.U8(4), index)
			a.ADDQ(operand.U8(4), weights)
		})
	}
	eachEntry("gather", func(sum, weight reg.VecVirtual, first, second operand.Mem) {
		a.VFMADD231PS(first, weight, sum)
		if second.Disp%64 == 0 {
			a.PREFETCHT0(second)
		}
	})
	eachEntry("scatter", func(sum, weight reg.VecVirtual, _, second operand.Mem) {
		total := vector()
		a.VMOVUPS(second, total)
		a.VFMADD231PS(sum, weight, total)
		a.VMOVUPS(total, second)
	})
	end()
}

// multiplyTile keeps rows of 16 sums in eight registers: four rows with AVX2, and eight with AVX-512.
func multiplyTile(name string, bytes int, vector func() reg.VecVirtual) {
	const rowBytes = 64
	begin(name, "func(tile, a []float32, down, across int, strip []float32)")
	left, strip, down, across := base("a"), base("strip"), inBytes("down"), inBytes("across")
	terms := make([]reg.VecVirtual, rowBytes/bytes)
	offsets := make([]reg.Register, 8/len(terms))
	for i := range offsets {
		offsets[i] = a.GP64()
		a.IMUL3Q(operand.U8(i), down, offsets[i])
	}
	depth := a.Load(a.Param("strip").Len(), a.GP64())
	a.SHRQ(operand.U8(4), depth)
	sums := zeroedOf(vector, 8)
	repeat("term", depth, func() {
		for j := range terms {
			terms[j] = vector()
			a.VMOVUPS(operand.Mem{Base: strip, Disp: j * bytes}, terms[j])
		}
		for i, offset := range offsets {
			factor := vector()
			a.VBROADCASTSS(operand.Mem{Base: left, Index: offset, Scale: 1}, factor)
			for j, term := range terms {
				a.VFMADD231PS(term, factor, sums[i*len(terms)+j])
			}
		}
		a.ADDQ(across, left)
		a.ADDQ(operand.U8(rowBytes), strip)
	})
	tile := base("tile")
	for i, sum := range sums {
		a.VMOVUPS(sum, operand.Mem{Base: tile, Disp: i * bytes})
	}
	end()
}

// dotsInt8 moves the query's signs to the row, as VPMADDUBSW wants one unsigned side.
func dotsInt8() {
	a.TEXT("dotsInt8AVX2", a.NOSPLIT, "func(dots []int32, query, rows []int8)")
	a.Pragma("noescape")
	dots, rows := base("dots"), base("rows")
	ones := a.YMM()
	a.VPCMPEQW(ones, ones, ones)
	a.VPSRLW(operand.U8(15), ones, ones)
	repeat("row", a.Load(a.Param("dots").Len(), a.GP64()), func() {
		query, blocks := base("query"), a.Load(a.Param("query").Len(), a.GP64())
		a.SHRQ(operand.U8(5), blocks)
		sum := zeroed(1)[0]
		repeat("block", blocks, func() {
			q, r := a.YMM(), a.YMM()
			a.VMOVDQU(at(query, 0), q)
			a.VMOVDQU(at(rows, 0), r)
			a.VPSIGNB(q, r, r)
			a.VPABSB(q, q)
			a.VPMADDUBSW(r, q, r)
			a.VPMADDWD(ones, r, r)
			a.VPADDD(r, sum, sum)
			a.ADDQ(operand.U8(vectorBytes), query)
			a.ADDQ(operand.U8(vectorBytes), rows)
		})
		half, other := a.XMM(), a.XMM()
		a.VEXTRACTI128(operand.U8(1), sum, half)
		a.VPADDD(sum.AsX(), half, half)
		for _, swap := range []operand.U8{0b01001110, 0b10110001} {
			a.VPSHUFD(swap, half, other)
			a.VPADDD(other, half, half)
		}
		a.VMOVD(half, at(dots, 0))
		a.ADDQ(operand.U8(4), dots)
	})
	a.VZEROUPPER()
	a.RET()
}

func base(slice string) reg.Register { return a.Load(a.Param(slice).Base(), a.GP64()) }

func at(pointer reg.Register, vector int) operand.Mem {
	return operand.Mem{Base: pointer, Disp: vector * vectorBytes}
}

func zeroed(n int) []reg.VecVirtual { return zeroedOf(a.YMM, n) }

func zeroedOf(vector func() reg.VecVirtual, n int) []reg.VecVirtual {
	vectors := make([]reg.VecVirtual, n)
	for i := range vectors {
		vectors[i] = vector()
		a.VXORPS(vectors[i].AsY(), vectors[i].AsY(), vectors[i].AsY()) // which clears the whole register
	}
	return vectors
}

// repeat runs body count times, which may be none.
func repeat(label string, count reg.Register, body func()) {
	a.TESTQ(count, count)
	a.JZ(operand.LabelRef(label + "Done"))
	a.Label(label)
	body()
	a.DECQ(count)
	a.JNZ(operand.LabelRef(label))
	a.Label(label + "Done")
}

// store writes sums to an array parameter, and returns.
func store(sums []reg.VecVirtual, array string) {
	out := a.Load(a.Param(array), a.GP64())
	for i, sum := range sums {
		a.VMOVUPS(sum, at(out, i))
	}
	a.VZEROUPPER()
	a.RET()
}
