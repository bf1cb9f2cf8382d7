package ngram

// Sorted returns the model in the layout that is shipped, and that older packs have.
func (m *Model) Sorted() *Model {
	levels := m.sorted()
	levels[len(levels)-1].Backoff = nil
	return assemble(m.vocabulary, levels, m.traits)
}
