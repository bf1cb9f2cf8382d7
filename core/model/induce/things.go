package induce

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// A tangible thing may be more abstract than its hypernym by leeway, and by a small share of any more.
const leeway, keptExcess = 0.4, 0.2

// groundThings makes a kind of tangible thing about as concrete as what it is a kind of.
// Raters take a word that they hardly know, such as "coupe", for an abstract one.
func (v *vocabulary) groundThings(profiles []style.Profile) {
	o := v.lex.Ontology()
	var things []ontology.ID
	for id := range ontology.ID(o.Len()) {
		if slices.Contains([]string{"noun.artifact", "noun.animal", "noun.plant", "noun.food", "noun.body"}, o.Class(id)) {
			things = append(things, id)
		}
	}
	slices.SortStableFunc(things, func(a, b ontology.ID) int { return o.Depth(a) - o.Depth(b) })
	for _, id := range things {
		var above tally
		for parent := range o.Related(id, ontology.Hypernym) {
			for _, s := range v.lex.Members(parent) {
				if o.Class(parent) == o.Class(id) {
					above.add(tally{profiles[s].Scales[style.Abstractness].Value, 1}, 1+float64(v.lex.Count(s)))
				}
			}
		}
		if above.weight == 0 {
			continue
		}
		limit := above.sum/above.weight + leeway
		for _, s := range v.lex.Members(id) {
			if own := &profiles[s].Scales[style.Abstractness]; own.Value > limit {
				own.Value, own.Source = limit+keptExcess*(own.Value-limit), style.Induced
			}
		}
	}
}
