package sdk

import "github.com/motjuste/motjuste/core/internal/wire"

func encodeChoiceResults(results []ChoiceResult) *wire.ChooseReply {
	slots, slotCounts := flatten(results, func(r *ChoiceResult) [][]Word { return r.Slots })
	words, wordCounts := flatten(slots, itself)
	return &wire.ChooseReply{
		Errors:     errorColumn(results, func(r *ChoiceResult) string { return r.Error }),
		SlotCounts: slotCounts,
		WordCounts: wordCounts,
		Lemmas:     stringColumn(words, func(w *Word) string { return w.Lemma }),
		Texts:      stringColumn(words, func(w *Word) string { return w.Text }),
		Notes:      stringColumn(words, func(w *Word) string { return w.Note }),
		Scores:     scoreColumn(words, func(w *Word) (float64, *Explanation) { return w.Score, w.Explanation }),
	}
}

func (d *decoder) choiceResults(reply *wire.ChooseReply) []ChoiceResult {
	words := fromStrings(d, reply.Lemmas, func(w *Word) *string { return &w.Lemma })
	fillStrings(d, words, reply.Texts, func(w *Word) *string { return &w.Text })
	if len(reply.Notes.GetLengths()) > 0 {
		fillStrings(d, words, reply.Notes, func(w *Word) *string { return &w.Note })
	}
	fillScores(d, words, reply.Scores, func(w *Word) (*float64, **Explanation) { return &w.Score, &w.Explanation })
	results := make([]ChoiceResult, len(reply.SlotCounts))
	for i, slots := range split(d, split(d, words, reply.WordCounts), reply.SlotCounts) {
		results[i] = ChoiceResult{Slots: slots, Error: string(reply.Errors[uint32(i)])}
	}
	return results
}

func encodeParaphraseResults(results []ParaphraseResult) *wire.ParaphraseReply {
	candidates, candidateCounts := flatten(results, func(r *ParaphraseResult) []Candidate { return r.Candidates })
	edits, editCounts := flatten(candidates, func(c *Candidate) []Edit { return c.Edits })
	return &wire.ParaphraseReply{
		Errors:          errorColumn(results, func(r *ParaphraseResult) string { return r.Error }),
		CandidateCounts: candidateCounts,
		Texts:           stringColumn(candidates, func(c *Candidate) string { return c.Text }),
		Scores:          scoreColumn(candidates, func(c *Candidate) (float64, *Explanation) { return c.Score, c.Explanation }),
		EditCounts:      editCounts,
		Spans:           spanColumn(edits, func(e *Edit) (int, int) { return e.Start, e.End }),
		Replacements:    stringColumn(edits, func(e *Edit) string { return e.Text }),
		Diagrams:        encodeDiagrams(results),
	}
}

func (d *decoder) paraphraseResults(reply *wire.ParaphraseReply) []ParaphraseResult {
	edits := fromSpans(d, reply.Spans, func(start, end int) Edit { return Edit{Start: start, End: end} })
	fillStrings(d, edits, reply.Replacements, func(e *Edit) *string { return &e.Text })
	candidates := convert(split(d, edits, reply.EditCounts), func(edits []Edit) Candidate { return Candidate{Edits: edits} })
	fillStrings(d, candidates, reply.Texts, func(c *Candidate) *string { return &c.Text })
	fillScores(d, candidates, reply.Scores, func(c *Candidate) (*float64, **Explanation) { return &c.Score, &c.Explanation })
	results := make([]ParaphraseResult, len(reply.CandidateCounts))
	for i, own := range split(d, candidates, reply.CandidateCounts) {
		results[i] = ParaphraseResult{Candidates: own, Diagram: decodeDiagram(reply.Diagrams[uint32(i)]), Error: string(reply.Errors[uint32(i)])}
	}
	return results
}

func encodePairResults(results []PairResult) *wire.CompareReply {
	return &wire.CompareReply{
		Errors: errorColumn(results, func(r *PairResult) string { return r.Error }),
		Known:  column(results, func(r *PairResult) bool { return r.Known }),
		Scores: scoreColumn(results, func(r *PairResult) (float64, *Explanation) { return r.Score, r.Explanation }),
	}
}

func (d *decoder) pairResults(reply *wire.CompareReply) []PairResult {
	results := make([]PairResult, len(reply.Known))
	for i, known := range reply.Known {
		results[i] = PairResult{Known: known, Error: string(reply.Errors[uint32(i)])}
	}
	fillScores(d, results, reply.Scores, func(r *PairResult) (*float64, **Explanation) { return &r.Score, &r.Explanation })
	return results
}

func encodeNeighbourResults(results []NeighbourResult) *wire.NeighboursReply {
	neighbours, counts := flatten(results, func(r *NeighbourResult) []Neighbour { return r.Neighbours })
	return &wire.NeighboursReply{
		Errors:          errorColumn(results, func(r *NeighbourResult) string { return r.Error }),
		Known:           column(results, func(r *NeighbourResult) bool { return r.Known }),
		NeighbourCounts: counts,
		Texts:           stringColumn(neighbours, func(n *Neighbour) string { return n.Text }),
		Scores:          scoreColumn(neighbours, func(n *Neighbour) (float64, *Explanation) { return n.Score, n.Explanation }),
	}
}

func (d *decoder) neighbourResults(reply *wire.NeighboursReply) []NeighbourResult {
	neighbours := fromStrings(d, reply.Texts, func(n *Neighbour) *string { return &n.Text })
	fillScores(d, neighbours, reply.Scores, func(n *Neighbour) (*float64, **Explanation) { return &n.Score, &n.Explanation })
	results := make([]NeighbourResult, len(reply.Known))
	for i, own := range split(d, neighbours, sized(d, reply.NeighbourCounts, len(results))) {
		results[i] = NeighbourResult{Known: reply.Known[i], Neighbours: own, Error: string(reply.Errors[uint32(i)])}
	}
	return results
}

func encodeEmbeddings(results []Embedding) *wire.EmbedReply {
	values, dimensions := flatten(results, func(r *Embedding) []float32 { return r.Vector })
	return &wire.EmbedReply{Errors: errorColumn(results, func(r *Embedding) string { return r.Error }), Dimensions: dimensions, Values: values}
}

func (d *decoder) embeddings(reply *wire.EmbedReply) []Embedding {
	results := make([]Embedding, len(reply.Dimensions))
	for i, vector := range split(d, reply.Values, reply.Dimensions) {
		results[i] = Embedding{Vector: vector, Error: string(reply.Errors[uint32(i)])}
	}
	return results
}

func encodeParseResults(results []ParseResult) *wire.RankParsesReply {
	probabilities, probabilityCounts := flatten(results, func(r *ParseResult) []float64 { return r.Probabilities })
	explanations, explanationCounts := flatten(results, func(r *ParseResult) []Explanation { return r.Explanations })
	return &wire.RankParsesReply{
		Errors:            errorColumn(results, func(r *ParseResult) string { return r.Error }),
		ProbabilityCounts: probabilityCounts,
		Probabilities:     probabilities,
		ExplanationCounts: explanationCounts,
		Explanations:      column(explanations, encodeExplanation),
	}
}

func (d *decoder) parseResults(reply *wire.RankParsesReply) []ParseResult {
	results := make([]ParseResult, len(reply.ProbabilityCounts))
	explanations := split(d, convert(reply.Explanations, decodeExplanation), sized(d, reply.ExplanationCounts, len(results)))
	for i, own := range split(d, reply.Probabilities, reply.ProbabilityCounts) {
		results[i] = ParseResult{Probabilities: own, Explanations: explanations[i], Error: string(reply.Errors[uint32(i)])}
	}
	return results
}
