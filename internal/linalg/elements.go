package linalg

import "math"

// vectorised reports whether the kernels, which take eight floats at a time, can cover values.
func vectorised(values []float32) bool { return useAVX2 && len(values)%8 == 0 }

// AddScaled adds weight times the first len(sum) values to sum.
func AddScaled(sum []float32, weight float32, values []float32) {
	if values = values[:len(sum)]; useAVX2 {
		whole := len(sum) &^ 7
		addScaledAVX2(sum[:whole], weight, values)
		sum, values = sum[whole:], values[whole:]
	}
	addScaled(sum, weight, values)
}

// AddScaledInt8 is AddScaled for bytes.
func AddScaledInt8(sum []float32, weight float32, codes []int8) {
	if codes = codes[:len(sum)]; useAVX2 {
		whole := len(sum) &^ 7
		addScaledInt8AVX2(sum[:whole], weight, codes)
		sum, codes = sum[whole:], codes[whole:]
	}
	for i, code := range codes {
		sum[i] += weight * float32(code)
	}
}

// Multiply multiplies each value by its factor.
func Multiply(values, factors []float32) {
	if vectorised(values) {
		multiplyAVX2(values, factors[:len(values)])
		return
	}
	for i, factor := range factors[:len(values)] {
		values[i] *= factor
	}
}

// Dot is the product of x and the first len(x) values of y.
func Dot(x, y []float32) (sum float32) {
	if y = y[:len(x)]; useAVX2 {
		whole := len(x) &^ 7
		sum, x, y = dotAVX2(x[:whole], y[:whole]), x[whole:], y[whole:]
	}
	for i, value := range y {
		sum += x[i] * value
	}
	return sum
}

// The bounds of x, then the numerator and denominator of Lambert's continued fraction.
var tanhTerms = [10]float32{-4.97, 4.97, 1, 378, 17325, 135135, 28, 3150, 62370, 135135}

// Tanh replaces each value by its hyperbolic tangent, to within 0.0001.
func Tanh(values []float32) {
	t := &tanhTerms
	if vectorised(values) {
		tanhAVX2(values, t)
		return
	}
	for i, x := range values {
		x = min(max(x, t[0]), t[1])
		s := x * x
		values[i] = x * (((t[2]*s+t[3])*s+t[4])*s + t[5]) / (((t[6]*s+t[7])*s+t[8])*s + t[9])
	}
}

// Adam moves weights against their slopes, and updates the running means of the slopes
// and of their squares (Kingma and Ba 2015). The caller's rate must allow for their start at zero.
func Adam(weights, slopes, means, squares []float32, rate float32) {
	const meanShare, squareShare, floor = 0.1, 0.02, 1e-10
	n := len(weights)
	if vectorised(weights) {
		adamAVX2(weights, slopes[:n], means[:n], squares[:n], &[4]float32{rate, meanShare, squareShare, floor})
		return
	}
	for i, slope := range slopes[:n] {
		means[i] += meanShare * (slope - means[i])
		squares[i] += squareShare * (slope*slope - squares[i])
		weights[i] -= rate * means[i] / float32(math.Sqrt(float64(squares[i]+floor)))
	}
}
