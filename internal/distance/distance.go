// Package distance measures how far one sequence is from another.
package distance

// Edits is the Levenshtein distance: the fewest elements to insert, delete or replace to turn a into b.
func Edits[T any](a, b []T, equal func(a, b T) bool) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for _, old := range a {
		diagonal := row[0]
		row[0]++
		for j, other := range b {
			if !equal(old, other) {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
