package linalg

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"

	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	blockRows = 128 // rows worked on at a time: they stay in the cache
	gramParts = 32  // most partial sums of a Gram matrix
)

// Dense is a matrix stored by rows.
type Dense struct {
	Rows, Cols int

	stride int
	data   []float32 // padded with zeros to whole tiles
}

func newDense(rows, cols int) *Dense {
	stride := roundUp(cols, tileCols)
	return &Dense{rows, cols, stride, make([]float32, roundUp(rows, tileRows)*stride)}
}

// Row returns row i without copying it.
func (d *Dense) Row(i int) []float32 { return d.data[i*d.stride:][:d.Cols:d.Cols] }

func (d *Dense) randomise(seed int64) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for i := range d.Rows {
		row := d.Row(i)
		for j := range row {
			row[j] = random.Float32() - 0.5
		}
	}
}

// gram returns dᵀd. Blocks of rows are summed in float64.
func (d *Dense) gram(ctx context.Context) (*mat.SymDense, error) {
	size := max(roundUp(d.Rows/gramParts+1, blockRows), 8*blockRows)
	gram, buffers := mat.NewSymDense(d.Cols, nil), make([][]float64, runtime.GOMAXPROCS(0))
	for parts := range slices.Chunk(spans(d.Rows, size), len(buffers)) {
		if _, err := parallel.Times(ctx, len(parts), func(i int) struct{} {
			buffers[i] = append(buffers[i][:0], make([]float64, d.stride*d.stride)...)
			for from := parts[i].from; from < parts[i].to; from += blockRows {
				addUpperGram(buffers[i], d.data[from*d.stride:min(from+blockRows, parts[i].to)*d.stride], d.stride)
			}
			return struct{}{}
		}); err != nil {
			return nil, err
		}
		for _, sums := range buffers[:len(parts)] {
			gram.AddSym(gram, mat.NewSymDense(d.stride, sums).SliceSym(0, d.Cols))
		}
	}
	return gram, nil
}

func addUpperGram(sums []float64, block []float32, stride int) {
	var tile [tileRows * tileCols]float32
	var buffer [blockRows * tileCols]float32
	strip := buffer[:len(block)/stride*tileCols]
	for col := 0; col < stride; col += tileCols {
		for i := range len(block) / stride {
			*(*[tileCols]float32)(strip[i*tileCols:]) = [tileCols]float32(block[i*stride+col:])
		}
		for row := 0; row < col+tileCols; row += tileRows {
			multiplyTile(&tile, block[row:], 1, stride, strip)
			for i := range tileRows {
				into := sums[(row+i)*stride+col:][:tileCols]
				for j, value := range tile[i*tileCols:][:tileCols] {
					into[j] += float64(value)
				}
			}
		}
	}
}

// transform replaces d with d times a square matrix.
func (d *Dense) transform(ctx context.Context, by mat.Matrix) error {
	strips := make([][]float32, d.stride/tileCols)
	for s := range strips {
		strip, depth := make([]float32, d.Cols*tileCols), 0
		for i := range d.Cols {
			for j := range min(tileCols, d.Cols-s*tileCols) {
				if value := by.At(i, s*tileCols+j); value != 0 {
					strip[i*tileCols+j], depth = float32(value), i+1
				}
			}
		}
		strips[s] = strip[:depth*tileCols] // a triangular matrix costs half
	}
	copies := sync.Pool{New: func() any { return new([]float32) }}
	return eachSpan(ctx, len(d.data)/d.stride, blockRows, func(rows span) {
		block := d.data[rows.from*d.stride : rows.to*d.stride]
		buffer := copies.Get().(*[]float32)
		defer copies.Put(buffer)
		*buffer = append((*buffer)[:0], block...)
		before := *buffer
		var tile [tileRows * tileCols]float32
		for s, strip := range strips {
			for row := 0; row < rows.to-rows.from; row += tileRows {
				multiplyTile(&tile, before[row*d.stride:], d.stride, 1, strip)
				for i := range tileRows {
					*(*[tileCols]float32)(block[(row+i)*d.stride+s*tileCols:]) = [tileCols]float32(tile[i*tileCols:])
				}
			}
		}
	})
}

// withCols returns d's first columns, followed by zeros if it has too few.
func (d *Dense) withCols(cols int) *Dense {
	if cols <= d.Cols {
		return &Dense{d.Rows, cols, d.stride, d.data}
	}
	wider := newDense(d.Rows, cols)
	for i := range d.Rows {
		copy(wider.Row(i), d.Row(i))
	}
	return wider
}

type span struct{ from, to int }

func spans(n, size int) []span {
	var all []span
	for from := 0; from < n; from += size {
		all = append(all, span{from, min(from+size, n)})
	}
	return all
}

func eachSpan(ctx context.Context, n, size int, f func(span)) error {
	_, err := parallel.Map(ctx, spans(n, size), func(s span) struct{} {
		f(s)
		return struct{}{}
	})
	return err
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }
