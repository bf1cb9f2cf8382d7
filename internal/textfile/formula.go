package textfile

import (
	"strconv"
	"strings"
)

// LooksLikeFormula reports whether a spreadsheet would try to run a cell.
func LooksLikeFormula(cell string) bool {
	return strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0
}

// Inert puts an apostrophe before text that a spreadsheet would run as a formula.
func Inert(cell string) string {
	if LooksLikeFormula(cell) {
		if _, err := strconv.ParseFloat(cell, 64); err != nil {
			return "'" + cell
		}
	}
	return cell
}
