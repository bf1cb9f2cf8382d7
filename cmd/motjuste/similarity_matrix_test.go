package main

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMatrixCellIsTheRoundedScore(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		score := rapid.Float32Range(-2000, 2000).Draw(t, "score")
		cell := matrixCell(score, 3, "?")
		if value, err := strconv.ParseFloat(cell, 64); err != nil || math.Abs(value-float64(score)) > 0.000501 || cell == "-0.000" || cell[len(cell)-4] != '.' {
			t.Errorf("%v is written %s", score, cell)
		}
	})
}
