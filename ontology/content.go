package ontology

import "math"

// Content is the information content of concepts (Resnik 1995): IC(c) = -ln p(c), where p(c) is
// the share of all uses of c's part of speech that are uses of c or of a concept below it.
type Content struct {
	nats []float64 // NaN for a concept that was never used
}

// Content computes information content from how often each concept itself is used; uses is
// indexed by ID. A use counts once towards each ancestor, however many chains lead there.
func (o *Ontology) Content(uses []float64) *Content {
	subsumed := make([]float64, o.Len())
	var totals [len(PartsOfSpeech)]float64
	var above []ancestor
	for id, count := range uses {
		totals[o.POS(ID(id))] += count
		above = o.climb(above[:0], ID(id))
		for _, a := range above {
			subsumed[a.id] += count
		}
	}
	return o.contentOf(subsumed, totals)
}

// contentOf overwrites subsumed, the uses of each concept and of all below it.
func (o *Ontology) contentOf(subsumed []float64, totals [len(PartsOfSpeech)]float64) *Content {
	for id, count := range subsumed {
		if subsumed[id] = math.NaN(); count > 0 {
			subsumed[id] = max(0, math.Log(totals[o.POS(ID(id))])-math.Log(count))
		}
	}
	return &Content{subsumed}
}

// Of returns a concept's information content in nats, which is 0 for Top. It is not ok for one that was never used.
func (c *Content) Of(id ID) (nats float64, ok bool) {
	if id == Top {
		return 0, true
	}
	return c.nats[id], !math.IsNaN(c.nats[id])
}
