package linalg

// Strip divides both sides of a Strips matrix.
const Strip = 96

const stripRows = 4 // rows of a product that the kernels fill at once

// Strips is a matrix of weights, stored as strips of Strip columns so that a
// product reads it in order.
type Strips struct {
	Rows, Cols int
	Data       []float32
}

// Rows is a matrix whose rows start Stride apart, and so may be columns of a wider one.
type Rows struct {
	Data   []float32
	Stride int
}

// From returns the part of r that starts at a row and column.
func (r Rows) From(row, column int) Rows { return Rows{r.Data[row*r.Stride+column:], r.Stride} }

// Row returns all Stride values of a row.
func (r Rows) Row(i int) []float32 { return r.Data[i*r.Stride:][:r.Stride] }

// Resize makes r a matrix of this shape, whose values may be stale.
func (r *Rows) Resize(rows, columns int) {
	if cap(r.Data) < rows*columns {
		r.Data = make([]float32, rows*columns, max(rows*columns, 2*cap(r.Data)))
	}
	r.Data, r.Stride = r.Data[:rows*columns], columns
}

// AddProduct adds in·w to out, for n rows of each.
func (w Strips) AddProduct(out, in Rows, n int) {
	for column := 0; column < w.Cols && n > 0; column += Strip {
		addStrip(out.From(0, column), n, in.Data, in.Stride, 1, w.strip(column), w.Rows)
	}
}

// AddOuter adds inᵀ·out to w, for n rows of each: the gradient of AddProduct's weights.
func (w Strips) AddOuter(out, in Rows, n int) {
	for column := 0; column < w.Cols && n > 0; column += Strip {
		addStrip(w.strip(column), w.Rows, in.Data, 1, in.Stride, out.From(0, column), n)
	}
}

// Transposed returns wᵀ, written into data.
func (w Strips) Transposed(data []float32) Strips {
	t := Strips{w.Cols, w.Rows, data[:len(w.Data)]}
	for column := 0; column < w.Cols; column += Strip {
		for row := 0; row < w.Rows; row += Strip {
			from := (*[Strip * Strip]float32)(w.strip(column).From(row, 0).Data)
			to := (*[Strip * Strip]float32)(t.strip(row).From(column, 0).Data)
			for i := 0; i < Strip; i += 4 {
				for j := range Strip {
					four := (*[4]float32)(to[j*Strip+i:])
					four[0], four[1], four[2], four[3] = from[i*Strip+j], from[(i+1)*Strip+j], from[(i+2)*Strip+j], from[(i+3)*Strip+j]
				}
			}
		}
	}
	return t
}

func (w Strips) strip(column int) Rows { return Rows{w.Data[column*w.Rows:][:Strip*w.Rows], Strip} }

// addStrip adds a·b to n rows of Strip columns. Element (i, j) of a is a[i*down+j*across].
// Both vector widths add the terms in the same order, and so give the same bits.
func addStrip(out Rows, n int, a []float32, down, across int, b Rows, depth int) {
	_, _, _ = out.Data[(n-1)*out.Stride+Strip-1], a[(n-1)*down+(depth-1)*across], b.Data[(depth-1)*b.Stride+Strip-1]
	for i, rows := 0, 0; i < n; i += rows {
		sums, left := out.Data[i*out.Stride:], a[i*down:]
		if rows = 1; useAVX2 && i+stripRows <= n {
			rows = stripRows
		}
		switch {
		case !useAVX2:
			addRow(sums[:Strip], left, across, b, depth)
		case useAVX512 && rows > 1:
			addRowsAVX512(sums, out.Stride, left, down, across, b.Data, b.Stride, depth)
		case useAVX512:
			addRowAVX512(sums, out.Stride, left, down, across, b.Data, b.Stride, depth)
		case rows > 1:
			addRowsAVX2(sums, out.Stride, left, down, across, b.Data, b.Stride, depth)
		default:
			addRowAVX2(sums, out.Stride, left, down, across, b.Data, b.Stride, depth)
		}
	}
}

func addRow(sums, a []float32, across int, b Rows, depth int) {
	for column := 0; column < Strip; column += 8 {
		s := (*[8]float32)(sums[column:])
		s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for j := range depth {
			x, v := a[j*across], (*[8]float32)(b.Data[j*b.Stride+column:])
			s0, s1, s2, s3 = s0+x*v[0], s1+x*v[1], s2+x*v[2], s3+x*v[3]
			s4, s5, s6, s7 = s4+x*v[4], s5+x*v[5], s6+x*v[6], s7+x*v[7]
		}
		*s = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}
