package assoc

import "strings"

// Rows are the dependents of one head, ready to be looked up many times.
type Rows struct {
	model *Model
	rows  []int
}

// Rows finds a head's dependents in one relation or, for "", in all together.
func (m *Model) Rows(relation, head string) Rows {
	found := Rows{model: m}
	x, known := m.Find(head)
	from, to := 0, m.relations.Len()
	if relation != "" {
		r, ok := m.relations.Find(relation)
		from, to, known = r, r+1, known && ok
	}
	for r := from; known && r < to; r++ {
		row := m.heads.find(r, x)
		if row != none && m.rowStarts[row] < m.rowStarts[row+1] && (relation != "" || !strings.HasSuffix(m.relations.At(r), afterObject)) {
			found.rows = append(found.rows, row)
		}
	}
	return found
}

// Count is how often a word was one of the dependents, leaving out the triples that were pruned.
func (r Rows) Count(dependent string) (count int) {
	if y, ok := r.model.Find(dependent); ok {
		for _, row := range r.rows {
			count += r.model.pairCount(row, y)
		}
	}
	return count
}
