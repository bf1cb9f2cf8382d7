package wordnet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

func (c *comparer) explain(a, b *reading) *sdk.Explanation {
	score, known := c.compare(a, b)
	root := &sdk.Explanation{Feature: c.measure.String(), Value: score}
	switch {
	case len(a.words) == 0 || len(b.words) == 0:
	case !known:
		root.Feature = "no path joins any of their senses"
	case len(a.words) == 1 && len(b.words) == 1:
		best, _ := c.bestSenses(a.words[0], b.words[0])
		root.Children = c.explainSenses(a.words[0].senses[best.a], b.words[0].senses[best.b], best.Subsumer)
	default:
		root.Children = []sdk.Explanation{c.explainCovered("first", a, b), c.explainCovered("second", b, a)}
	}
	if unknown := slices.Concat(a.unknown, b.unknown); len(unknown) > 0 {
		root.Children = append(root.Children, sdk.Explanation{Feature: "not in the lexicon: " + strings.Join(unknown, ", "), Value: float64(len(unknown))})
	}
	return root
}

// explainSenses gives the content of two senses and their subsumer, or else the links between them and its depth.
func (c *comparer) explainSenses(a, b lexicon.Sense, subsumer ontology.ID) (parts []sdk.Explanation) {
	o := c.lex.Ontology()
	shared := sdk.Explanation{Feature: "the top of all verbs"}
	if subsumer != ontology.Top {
		shared = sdk.Explanation{Feature: c.describe(subsumer, c.lex.Members(subsumer)...), Value: float64(o.Depth(subsumer))}
	}
	if c.content != nil {
		for _, sense := range []lexicon.Sense{a, b} {
			if nats, ok := c.content.Of(c.lex.Concept(sense)); ok {
				parts = append(parts, sdk.Explanation{Feature: "information in " + c.describe(c.lex.Concept(sense), sense), Value: nats})
			}
		}
		if nats, ok := c.content.Of(subsumer); ok {
			parts = append(parts, sdk.Explanation{Feature: "information in their subsumer, " + shared.Feature, Value: nats})
		}
		return parts
	}
	for _, sense := range []lexicon.Sense{a, b} {
		id := c.lex.Concept(sense)
		parts = append(parts, sdk.Explanation{Feature: "links up from " + c.describe(id, sense), Value: float64(o.Steps(id, subsumer))})
	}
	shared.Feature = "depth of their subsumer, " + shared.Feature
	return append(parts, shared)
}

// describe names a concept by the first of senses. An overlay may have left it none.
func (c *comparer) describe(concept ontology.ID, senses ...lexicon.Sense) string {
	o := c.lex.Ontology()
	if len(senses) == 0 {
		return o.Gloss(concept)
	}
	lemma := strings.ReplaceAll(lexicon.Fold(c.lex.Lemma(senses[0])), " ", "_")
	return fmt.Sprintf("%s.%c.%02d (%s)", lemma, lexicon.POSLetters[o.POS(concept)], c.lex.Number(senses[0]), o.Gloss(concept))
}

func (c *comparer) explainCovered(side string, a, b *reading) sdk.Explanation {
	mean, _ := c.covered(a, b)
	e := sdk.Explanation{Feature: "best matches for the " + side + " text's words", Value: mean, Weight: 0.5}
	total, words := 0.0, map[ontology.ID]string{}
	for _, w := range a.words {
		total += w.weight
	}
	for _, w := range b.words {
		for _, concept := range w.concepts {
			words[concept] = w.form
		}
	}
	for _, w := range a.words {
		part := sdk.Explanation{Feature: w.form + " has no match", Weight: w.weight / total}
		if score, concept, ok := c.scorer.Best(w.group, b.group); ok {
			part.Feature, part.Value = w.form+" ~ "+words[concept], score
		}
		e.Children = append(e.Children, part)
	}
	return e
}
