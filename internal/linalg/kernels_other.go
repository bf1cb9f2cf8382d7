//go:build !amd64 || purego

package linalg

var useAVX2, useAVX512 = false, false

// Declared so that the callers compile. With useAVX2 false they are never reached.
var (
	dotsInt8AVX2 func(dots []int32, query, rows []int8)
	sumRowsAVX2  func(sum *[64]float32, panel []float32, index []uint32, weights []float32)

	multiplyHalfTileAVX2, multiplyTileAVX512 func(tile, a []float32, down, across int, strip []float32)

	addRowAVX2, addRowsAVX2, addRowAVX512, addRowsAVX512 func(out []float32, outStride int, a []float32, down, across int, b []float32, bStride, depth int)

	spreadRowAVX2, spreadRowAVX512 func(panel []float32, index []uint32, weights []float32)

	addScaledAVX2     func(sum []float32, weight float32, values []float32)
	addScaledInt8AVX2 func(sum []float32, weight float32, codes []int8)
	multiplyAVX2      func(values, factors []float32)
	dotAVX2           func(x, y []float32) float32
	tanhAVX2          func(values []float32, terms *[10]float32)
	adamAVX2          func(weights, slopes, means, squares []float32, terms *[4]float32)
)
