// Package linalg holds the loops that word spaces and the parser spend their time in: a
// truncated SVD of a [Sparse] matrix, dot products of quantised vectors, and a
// neural network's products with [Strips] of weights.
//
//	svd, err := linalg.TruncatedSVD(ctx, matrix, 300, seed, nil)
//	vector := svd.U.Row(word)
//
//	linalg.DotsInt8(dots, query, rows)
//
//	weights.AddProduct(out, in, n)
//	linalg.Tanh(out.Data)
//
// Each kernel has an AVX2 form, written by the program in gen, and a portable one,
// which the build tag purego selects everywhere. The busiest also use AVX-512, with the same bits. Work
// is cut into pieces of a fixed size and summed in a fixed order, so results do
// not depend on the number of threads. The portable forms round floats differently.
package linalg

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg linalg
