package assoc

// Vacancy is a triple with one word left open, ready for many words to be tried in it.
type Vacancy struct {
	Total   int // the count of the relation
	Partner int // how often the word that is given had its side of it; 0 if that is not known

	m             *Model
	open          *marginals // nil if the relation is not known
	relation      int
	partner, row  int // the given word, and its row if it is the head
	headIsMissing bool
}

// Vacancy leaves open the head of a relation, or else its dependent. The partner has the other side, and may be empty.
func (m *Model) Vacancy(relation, partner string, head bool) Vacancy {
	r, ok := m.relations.Find(relation)
	if !ok {
		return Vacancy{}
	}
	v := Vacancy{Total: int(m.totals[r]), m: m, open: &m.dependents, relation: r, headIsMissing: head}
	given := &m.heads
	if head {
		v.open, given = given, v.open
	}
	if v.partner, ok = m.Find(partner); ok {
		v.row = given.find(r, v.partner)
		v.Partner = given.count(v.row)
	}
	return v
}

// Try returns how often a word, by its place in Words, had the open side: with any partner, and with this one.
func (v *Vacancy) Try(word int) (taken, together int) {
	if v.open == nil {
		return 0, 0
	}
	at := v.open.find(v.relation, word)
	switch {
	case at == none || v.Partner == 0:
	case v.headIsMissing:
		together = v.m.pairCount(at, v.partner)
	default:
		together = v.m.pairCount(v.row, word)
	}
	return v.open.count(at), together
}
