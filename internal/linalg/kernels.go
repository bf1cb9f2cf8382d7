package linalg

const (
	panelWidth = 64 // columns that sumRows adds at once
	halfPanel  = panelWidth / 2
	tileRows   = 8 // the shape that multiplyTile fills
	tileCols   = 16

	// Int8Block divides the length of every vector given to DotsInt8.
	Int8Block = 32
)

// DotsInt8 sets each of dots to the product of query with the next len(query)
// values of rows. Values run from -127 to 127.
func DotsInt8(dots []int32, query, rows []int8) {
	if len(query)%Int8Block != 0 || len(rows) != len(dots)*len(query) {
		panic("linalg: vectors of the wrong length")
	}
	if useAVX2 {
		dotsInt8AVX2(dots, query, rows)
		return
	}
	for i := range dots {
		row := rows[i*len(query):][:len(query)]
		var dot int32
		for j, q := range query {
			dot += int32(q) * int32(row[j])
		}
		dots[i] = dot
	}
}

// sumRows sets sum to the weighted sum of the listed rows of a panel.
func sumRows(sum *[panelWidth]float32, panel []float32, index []uint32, weights []float32) {
	if useAVX2 {
		sumRowsAVX2(sum, panel, index, weights)
		return
	}
	clear(sum[:])
	for i, row := range index {
		addScaled(sum[:], weights[i], panel[int(row)*panelWidth:])
	}
}

// spreadRow takes a panel whose rows hold x and then z, and adds aᵀ(a·x) to z for
// one sparse row a. Both vector widths give the same bits.
func spreadRow(panel []float32, a SparseRow) {
	switch {
	case useAVX2 && useAVX512:
		spreadRowAVX512(panel, a.Index, a.Values)
	case useAVX2:
		spreadRowAVX2(panel, a.Index, a.Values)
	default:
		var sum [halfPanel]float32
		for i, row := range a.Index {
			addScaled(sum[:], a.Values[i], panel[int(row)*panelWidth:])
		}
		for i, row := range a.Index {
			addScaled(panel[int(row)*panelWidth+halfPanel:][:halfPanel], a.Values[i], sum[:])
		}
	}
}

// multiplyTile sets tile to a times strip. The strip has tileCols columns, and
// a has tileRows rows, with element (i, j) at a[i*down+j*across].
func multiplyTile(tile *[tileRows * tileCols]float32, a []float32, down, across int, strip []float32) {
	if useAVX2 && useAVX512 {
		multiplyTileAVX512(tile[:], a, down, across, strip)
		return
	}
	if useAVX2 {
		multiplyHalfTileAVX2(tile[:], a, down, across, strip)
		multiplyHalfTileAVX2(tile[len(tile)/2:], a[tileRows/2*down:], down, across, strip)
		return
	}
	clear(tile[:])
	for j := range len(strip) / tileCols {
		for i := range tileRows {
			addScaled(tile[i*tileCols:][:tileCols], a[i*down+j*across], strip[j*tileCols:])
		}
	}
}

func addScaled(sum []float32, weight float32, values []float32) {
	for i, value := range values[:len(sum)] {
		sum[i] += weight * value
	}
}
