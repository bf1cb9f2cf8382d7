package taxonomy

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/ontology"
)

// Position is where a concept stands to the basic level.
type Position string

// The positions. Adjectives and adverbs have no hierarchy, and so the empty Position.
const (
	Above Position = "above" // animal
	At    Position = "at"    // dog
	Below Position = "below" // collie
)

// Level is an estimate of the basic level in a concept's branch.
type Level struct {
	Position   Position
	Basic      ontology.ID // the concept itself, unless that is Below
	Confidence float64     // the probability of this outcome among all
}

// Level finds the basic level at or above a concept.
func (t *Taxonomy) Level(id ontology.ID) Level { return t.levels.Get(id, t.estimate) }

func (t *Taxonomy) estimate(id ontology.ID) Level {
	if pos := t.onto.POS(id); pos != ontology.Noun && pos != ontology.Verb {
		return Level{Basic: id}
	}
	if t.said(id, true) {
		return Level{At, id, 1}
	}
	if i := slices.IndexFunc(t.Broader(id), func(above ontology.ID) bool { return t.said(above, true) }); i >= 0 {
		return Level{Below, t.Broader(id)[i], 1}
	}
	best := Level{Position: Above, Basic: id}
	var total float64
	consider := func(position Position, basic ontology.ID, score float64) {
		if position != Above && t.said(basic, false) {
			return
		}
		odds := math.Exp(score)
		if total += odds; odds > best.Confidence {
			best = Level{position, basic, odds}
		}
	}
	if own := t.cuesOf(id); !t.isInstance(id) {
		consider(At, id, own.score(asBasic)+own.score(asItself))
		if own[cueLeaf] == 0 {
			consider(Above, id, own.score(asAbove))
		}
	}
	for _, above := range t.Broader(id) {
		if t.onto.Class(above) != animal || !t.Has(above, Age) { // a puppy is a dog before it is a pup
			consider(Below, above, t.cuesOf(above).score(asBasic))
		}
	}
	if total > 0 {
		best.Confidence /= total
	}
	return best
}

// said reports whether an overlay says that a concept is basic, or that it is not.
func (t *Taxonomy) said(id ontology.ID, basic bool) bool {
	placement := t.lex.Placement(id)
	return placement != nil && placement.BasicLevel != nil && *placement.BasicLevel == basic
}

// Reasons gives the strongest evidence for a concept's Level, in words.
func (t *Taxonomy) Reasons(id ontology.ID) (reasons []string) {
	level := t.Level(id)
	if level.Position == "" {
		return nil
	}
	if t.said(level.Basic, true) {
		return []string{byOverlay}
	}
	c := t.cuesOf(level.Basic)
	support := func(cue int) float64 {
		if level.Position == Above {
			return c[cue] * (weights[cue].as[asAbove] - weights[cue].as[asBasic] - weights[cue].as[asItself])
		}
		return c[cue] * weights[cue].as[asBasic]
	}
	var strong []int
	for cue := range c {
		if support(cue) > 0.3 && c[cue] > 0 && weights[cue].reason != "" {
			strong = append(strong, cue)
		}
	}
	slices.SortStableFunc(strong, func(a, b int) int { return cmp.Compare(support(b), support(a)) })
	for _, cue := range strong[:min(len(strong), 3)] {
		reasons = append(reasons, `"`+t.word(level.Basic)+`" `+weights[cue].reason)
	}
	if len(reasons) == 0 {
		return []string{"nothing else in its branch has a plainer name"}
	}
	return reasons
}

// The three scores that cues go into.
const (
	asBasic  = iota // this concept is the basic one
	asItself        // added when it is the concept asked about
	asAbove         // the basic level lies below it
)

func (c *cues) score(as int) (sum float64) {
	for cue, value := range c {
		sum += value * weights[cue].as[as]
	}
	return sum
}
