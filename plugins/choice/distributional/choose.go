package distributional

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/terms"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds.
const (
	prior          = -3.5
	likenessWeight = 4
	fitWeight      = 0.3
	relationWeight = 0.5
	unknownWeight  = -1
	maxGain        = 1 // a word that fits far better than the writer's means something else
)

type chooser struct {
	*slot.Reader
	similarity sdk.Comparer
	neighbours int
	contexts   *cloze.Model
	relations  *relation.Model // nil for no filter
}

// Choose implements sdk.Chooser.
func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	near, pairs := map[string][]sdk.Neighbour{}, map[sdk.Pair]float64{}
	for _, item := range items {
		slots, _ := c.Slots(item, opts) // Each reports the fault
		for _, s := range slots {
			if s.Lemma == "" {
				continue
			}
			if !strings.Contains(s.Lemma, " ") { // a phrase would be read as a bag of words
				near[s.Lemma] = nil
			}
			for _, other := range s.Among {
				pairs[sdk.Pair{A: s.Lemma, B: other}] = 0
			}
		}
	}
	if err := c.ask(ctx, near, pairs); err != nil {
		return nil, err
	}
	return c.Each(ctx, items, opts, func(s *slot.Slot) []sdk.Word {
		switch {
		case len(s.Among) > 0 && !slices.ContainsFunc(c.Options(s), c.knows):
			return nil
		case s.Lemma == "":
			return c.fill(s)
		}
		return c.replace(s, near[s.Lemma], pairs)
	})
}

// ask fills in the neighbours of a batch's words and the scores of its pairs, in one call each.
func (c *chooser) ask(ctx context.Context, near map[string][]sdk.Neighbour, scores map[sdk.Pair]float64) error {
	lemmas, pairs := slices.Sorted(maps.Keys(near)), slices.Collect(maps.Keys(scores))
	lists, err := c.similarity.Neighbours(ctx, lemmas, sdk.Options{N: c.neighbours})
	if err != nil {
		return err
	}
	for i, list := range lists {
		if near[lemmas[i]] = list.Neighbours; list.Error != "" {
			return errors.New(list.Error)
		}
	}
	results, err := c.similarity.Compare(ctx, pairs, sdk.Options{})
	for i, result := range results {
		if scores[pairs[i]] = result.Score; result.Error != "" {
			return errors.New(result.Error)
		}
	}
	return err
}

func (c *chooser) replace(s *slot.Slot, near []sdk.Neighbour, pairs map[sdk.Pair]float64) []sdk.Word {
	best := 1.0
	if len(near) > 0 && near[0].Score > 0 {
		best = near[0].Score
	}
	if len(s.Among) > 0 {
		near = make([]sdk.Neighbour, len(s.Among))
		for i, other := range s.Among {
			near[i] = sdk.Neighbour{Text: other, Score: pairs[sdk.Pair{A: s.Lemma, B: other}]}
		}
	}
	place := c.contexts.Place(s.Tokens, s.From, s.To)
	own, ownKnown := c.fit(s.Lemma, place)
	var options []slot.Option
	var sums []evidence.Sum
	for _, neighbour := range near {
		o := c.Option(s, neighbour.Text)
		p, judged := c.relate(s.Lemma, o.Lemma)
		contrasts := judged && (o.Meant == 0 || o.Related) && (p.Best() == relation.Antonym || p.Best() == relation.CoHyponym && p[relation.CoHyponym] > 0.6)
		if len(s.Among) == 0 && (contrasts || !c.belongs(s, o)) {
			continue
		}
		sum := evidence.Sum{Explain: s.Request.Explain}
		sum.Add("prior", 1, prior)
		sum.Add("likeness, as a share of the nearest neighbour's", min(neighbour.Score/best, 1), likenessWeight)
		fit, known := c.fit(o.Lemma, place)
		if known && ownKnown && !s.Alone() {
			sum.Add("change in its fit to the context", min(fit-own, maxGain), fitWeight)
		}
		sum.AddIf("too rare to fit to the context", !known, unknownWeight)
		if judged {
			sum.Add("log chance that it is a synonym, or broader or narrower", math.Log(0.02+p[relation.Synonym]+p.Either(relation.Hypernym)/2), relationWeight)
		}
		sum.AddIf("too rare for its relation to be judged", !judged && c.relations != nil, unknownWeight)
		options, sums = append(options, o), append(sums, sum)
	}
	return c.Words(s, options, sums)
}

// belongs reports whether a neighbour is at home in the slot's part of speech. Neighbours are
// lemmas of any kind, and WordNet lists "but" as an adverb and "out" as a verb.
func (c *chooser) belongs(s *slot.Slot, o slot.Option) bool {
	if s.XPOS == "" || !o.Known || !c.Offerable(s, o.Sense) || c.Lexicon.Lemma(o.Sense) != o.Lemma {
		return false
	}
	var uses [len(ontology.PartsOfSpeech)]int
	for _, pos := range ontology.PartsOfSpeech {
		for _, sense := range c.Lexicon.Senses(o.Lemma, pos) {
			uses[pos] += 1 + c.Lexicon.Count(sense)
		}
	}
	return 5*uses[s.POS] >= slices.Max(uses[:]) && !terms.IsFunctionWord(o.Lemma)
}

// fill ranks the words for a gap or a concept.
func (c *chooser) fill(s *slot.Slot) []sdk.Word {
	options, place := c.Options(s), c.contexts.Place(s.Tokens, s.From, s.To)
	sums := s.Sums(len(options))
	for i, o := range options {
		c.WeighSenses(s, o, &sums[i])
		w, known := c.contexts.Find(lexicon.Fold(o.Lemma))
		if !known {
			w = c.contexts.Rarest()
		} else if !s.Alone() {
			sums[i].Add("fit to the context", float64(c.contexts.Fit(w, place)), 1)
		}
		sums[i].Add("log count", float64(c.contexts.LogCount(w)), 1)
		sums[i].AddIf("too rare to fit to the context", !known, unknownWeight)
	}
	return c.Words(s, options, sums)
}

func (c *chooser) knows(o slot.Option) bool {
	_, seen := c.contexts.Find(lexicon.Fold(o.Lemma))
	return seen || o.Known
}

func (c *chooser) fit(lemma string, place *cloze.Place) (fit float64, known bool) {
	w, known := c.contexts.Find(lexicon.Fold(lemma))
	if !known {
		return 0, false
	}
	return float64(c.contexts.Fit(w, place)), true
}

func (c *chooser) relate(lemma, other string) (p relation.Probabilities, judged bool) {
	if c.relations == nil {
		return p, false
	}
	a, hasA := c.relations.Find(lemma)
	b, hasB := c.relations.Find(lexicon.Fold(other))
	if !hasA || !hasB {
		return p, false
	}
	return c.relations.Classify(c.relations.Pair(a, b)), true
}
