package linalg

import (
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"

	"github.com/motjuste/motjuste/internal/progress"
)

const (
	maxPasses = 100
	tolerance = 0.008 // estimated relative error at which a singular value has settled
	rankFloor = 1e-5  // singular values below this share of the first are float32 rounding
)

var errNotFinite = errors.New("cannot factorise a matrix whose values are infinite, too large or not numbers")

// SVD approximates a matrix as U diag(Values) Vᵀ.
type SVD struct {
	U, V   *Dense    // a row for each row, and for each column, of the matrix
	Values []float64 // largest first
}

// TruncatedSVD returns the k ≥ 1 leading components of m, by randomised subspace
// iteration (Halko, Martinsson and Tropp 2011, algorithm 4.4), which runs until
// the first half of the values have settled to within 1%.
//
// There are always k components: those past the rank of m are zero. In each
// column of U the value of greatest magnitude is positive.
func TruncatedSVD(ctx context.Context, m Sparse, k int, seed int64, report progress.Func) (SVD, error) {
	width := min(roundUp(k+k/8+16, panelWidth), len(m.Rows), m.Cols)
	if width == 0 {
		return SVD{newDense(len(m.Rows), k), newDense(m.Cols, k), make([]float64, k)}, nil
	}
	u, v := newDense(len(m.Rows), width), newDense(m.Cols, width)
	v.randomise(seed)

	// Each pass maps an orthonormal basis of one side to its image on the other.
	basis, image, other := v, u, m.Transposed()
	panel := make([]float32, max(u.Rows, v.Rows)*panelWidth)
	var values []float64
	for pass := 1; ; pass++ {
		report.Step("factorising", int64(pass), 0)
		if err := m.multiply(ctx, image, basis, panel); err != nil {
			return SVD{}, err
		}
		gram, latest, err := image.spectrum(ctx)
		if err != nil {
			return SVD{}, err
		}
		before := values
		values = latest
		if pass == maxPasses || pass > 3 && settled(before, values[:min((k+1)/2, width)], pass) {
			if values, err = rotate(ctx, basis, image, gram); err != nil {
				return SVD{}, err
			}
			svd := SVD{u.withCols(k), v.withCols(k), append(values, make([]float64, k)...)[:k]}
			fixSigns(svd.U, svd.V)
			return svd, nil
		}
		if err := image.transform(ctx, orthonormaliser(gram)); err != nil {
			return SVD{}, err
		}
		basis, image, m, other = image, basis, other, m
	}
}

// spectrum returns d's Gram matrix and singular values.
func (d *Dense) spectrum(ctx context.Context) (*mat.SymDense, []float64, error) {
	gram, err := d.gram(ctx)
	if err != nil {
		return nil, nil, err
	}
	values, _, err := decompose(gram, lapack.EVNone)
	return gram, values, err
}

// decompose reads a matrix's singular values, largest first, from its Gram matrix.
// If the job computes them, the columns of vectors are the right singular vectors, smallest first.
func decompose(gram *mat.SymDense, job lapack.EVJob) (values []float64, vectors *mat.Dense, err error) {
	n := gram.SymmetricDim()
	stride := n | 1 // gonum walks down columns, which share a few lines of the cache if this is a round number
	vectors = mat.NewDense(n, stride, nil)
	vectors.Copy(gram)
	packed := blas64.Symmetric{Uplo: blas.Upper, N: n, Stride: stride, Data: vectors.RawMatrix().Data}
	values, work := make([]float64, n), make([]float64, 64*n)
	if trace := gram.Trace(); math.IsNaN(trace) || math.IsInf(trace, 0) || !lapack64.Syev(job, packed, values, work, len(work)) {
		return nil, nil, errNotFinite
	}
	slices.Reverse(values)
	for i, square := range values {
		values[i] = math.Sqrt(max(square, 0))
		if values[i] < rankFloor*values[0] {
			values[i] = 0
		}
	}
	return values, vectors, nil
}

// settled assumes the slowest case, a flat spectrum, where the error falls as
// 1/pass and so is about pass times the last change.
func settled(before, values []float64, pass int) bool {
	for i, value := range values {
		if math.Abs(value-before[i])*float64(pass) > tolerance*value {
			return false
		}
	}
	return true
}

// orthonormaliser returns the inverse of R in the QR factorisation of a matrix,
// given its Gram matrix. A slightly raised diagonal lets the columns be dependent
// (shifted Cholesky QR: Fukaya and others 2020); later passes mend what that costs.
func orthonormaliser(gram *mat.SymDense) mat.Matrix {
	var cholesky mat.Cholesky
	for shift, done := 2e-6, false; !done; shift *= 10 {
		for i := range gram.SymmetricDim() {
			gram.SetSym(i, i, gram.At(i, i)*(1+shift)+1e-30)
		}
		done = cholesky.Factorize(gram)
	}
	var inverse mat.TriDense
	_ = inverse.InverseTri(cholesky.RawU()) // its only complaint is a large condition number
	return &inverse
}

// rotate turns a basis, which may be nil, and its image, whose Gram matrix is given, into singular vectors.
func rotate(ctx context.Context, basis, image *Dense, gram *mat.SymDense) ([]float64, error) {
	values, vectors, err := decompose(gram, lapack.EVCompute)
	if err != nil {
		return nil, err
	}
	n := len(values)
	turn, turnAndScale := mat.NewDense(n, n, nil), mat.NewDense(n, n, nil)
	for j := 0; j < n && values[j] > 0; j++ {
		for i := range n {
			w := vectors.At(i, n-1-j)
			turn.Set(i, j, w)
			turnAndScale.Set(i, j, w/values[j])
		}
	}
	if basis != nil {
		if err := basis.transform(ctx, turn); err != nil {
			return nil, err
		}
	}
	return values, image.transform(ctx, turnAndScale)
}

// fixSigns turns columns of all the sides so that, in the first, the value of greatest magnitude is positive.
func fixSigns(sides ...*Dense) {
	extremes := make([]float32, sides[0].Cols)
	for i := range sides[0].Rows {
		for j, value := range sides[0].Row(i) {
			if value*value > extremes[j]*extremes[j] {
				extremes[j] = value
			}
		}
	}
	for _, side := range sides {
		for i := range side.Rows {
			row := side.Row(i)
			for j, extreme := range extremes {
				if extreme < 0 {
					row[j] = -row[j]
				}
			}
		}
	}
}
