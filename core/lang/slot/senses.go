package slot

import (
	"fmt"
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds.
const (
	meantWeight      = 0.7
	understoodWeight = 0.3
	relatedWeight    = -1.3
	markedWeight     = -1.0
	unseenWeight     = -0.3
	capitalsWeight   = -1.5
)

// leastChance stands in for a probability of 0 under a logarithm.
const leastChance = 1e-3

// WeighSenses adds the evidence that an option has the meaning wanted. A plain gap has none.
func (r *Reader) WeighSenses(s *Slot, o Option, sum *evidence.Sum) {
	if s.Lemma == "" && !s.HasConcept {
		return
	}
	understood := understoodWeight
	if s.HasConcept { // P(word | concept) is proportional to P(word) × P(concept | word)
		understood = 1
	}
	linked := o.most > 0
	sum.Add("log chance that it has the sense meant", math.Log(min(max(o.Meant, leastChance), 1)), meantWeight)
	if sum.Explain && linked {
		gloss := r.Lexicon.Ontology().Gloss(r.Lexicon.Concept(o.Sense))
		sum.Detail(sdk.Explanation{Feature: fmt.Sprintf("chance of “%s”", gloss), Value: o.most})
	}
	sum.Add("log chance that it is read in that sense", math.Log(max(o.Understood, leastChance)), understood)
	sum.AddIf("a related word, not a synonym", o.Related, relatedWeight)
	sum.AddIf("informal, dated or regional", linked && r.Marked(s, o), markedWeight)
	sum.AddIf("never seen in this sense in WordNet's texts", linked && r.Lexicon.Count(o.Sense) == 0, unseenWeight)
	sum.AddIf("an adjective's form for an adverb in -ly", s.POS == ontology.Adverb && strings.HasSuffix(s.Lemma, "ly") && r.Lexicon.Has(o.Lemma+"ly", ontology.Adverb), markedWeight)
	sum.AddIf("has capitals", o.Lemma != lexicon.Fold(o.Lemma), capitalsWeight)
}
