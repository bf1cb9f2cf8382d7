package ensemble

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/learn/fit"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/linalg"
)

// Judged contexts are few, so the network is small and held back hard.
const (
	units       = 32
	draws       = 600_000
	dropout     = 0.03
	weightDecay = 0.3
	styleTrust  = 0.25 // the judged words hold few marked ones, from which too much would be learnt
)

// The spreads of the priors on changes to a model, in natural log odds.
const (
	featureSpread = 0.1 // for a feature's standard deviation
	biasSpread    = 0.3
	chooserSpread = 1
	pairSpread    = 3
	gapSpread     = 0.3
)

func (c *chooser) learnAfresh(ctx context.Context, examples []example, seed uint64) (err error) {
	var taught []fit.Example
	var seen [classes]bool
	for i := range examples {
		for class, weight := range [classes]float64{rejected: 1 - examples[i].share, accepted: examples[i].share} {
			if weight > 0 {
				taught, seen[class] = append(taught, fit.Example{Row: examples[i].row[:], Class: class, Weight: weight}), true
			}
		}
	}
	if !seen[rejected] || !seen[accepted] {
		return errors.New("learning afresh needs both accepted and rejected substitutes; add some, or use --set start=model")
	}
	opts := fit.Options{Classes: classes, Units: units, Draws: draws, Dropout: dropout, Decay: weightDecay, Seed: seed}
	opts.Trust = slices.Repeat([]float32{1}, features)
	for i := atFormalityChange; i <= atBasicLevel; i++ {
		opts.Trust[i] = styleTrust
	}
	if c.net, err = fit.Classifier(ctx, taught, opts); err != nil {
		return err
	}
	c.adjust(examples, false)
	c.Cutoff = c.bestCutoff(examples)
	return nil
}

// predict is an example's log odds, but for what is remembered of its pair.
func (c *chooser) predict(e *example) float64 {
	logOdds := c.logOdds(&e.row)
	for i, name := range c.names {
		trust := c.trust(name)
		logOdds += float64(linalg.Dot(trust[:], e.opinions[i][:]))
	}
	return logOdds
}

// adjust fits the linear part of the model. For a network that has just learnt from the same examples,
// that is only the constant, which undoes the dropout's bias, and the further choosers' weights.
func (c *chooser) adjust(examples []example, all bool) {
	if len(examples) == 0 {
		return
	}
	spreads := make([]float32, features+1, features+1+len(c.names)*len(opinions{}))
	spreads[features] = biasSpread
	spreads = append(spreads, slices.Repeat([]float32{chooserSpread}, cap(spreads)-len(spreads))...)
	questions, squares := make([][]alternative, len(examples)), make([]float32, features)
	for i := range examples {
		e := &examples[i]
		values := append(make([]float32, 0, len(spreads)), e.row[:]...)
		for j, typical := range c.net.Typical {
			values[j] -= typical
			squares[j] += values[j] * values[j] / float32(len(examples))
		}
		values = append(values, 1)
		for _, given := range e.opinions {
			values = append(values, given[:]...)
		}
		questions[i] = yesOrNo(values, c.predict(e)+float64(c.Pairs[e.pair]), e.share)
	}
	for j, square := range squares {
		spreads[j] = generic.Flag[float32](all) * featureSpread / max(root(square), 0.3)
	}
	change := changes(questions, spreads)
	linalg.AddScaled(c.Adjust, 1, change)
	for i, name := range c.names {
		trust := c.trust(name)
		linalg.AddScaled(trust[:], 1, change[features+1+i*len(trust):])
		c.Choosers[name] = trust
	}
	if all {
		c.rememberPairs(examples)
	}
}

// rememberPairs learns what the features cannot explain of each judged pair, such as a house rule against a word.
func (c *chooser) rememberPairs(examples []example) {
	byPair := map[string][][]alternative{}
	for i := range examples {
		e := &examples[i]
		byPair[e.pair] = append(byPair[e.pair], yesOrNo([]float32{1}, c.predict(e)+float64(c.Pairs[e.pair]), e.share))
	}
	for pair, questions := range byPair {
		c.Pairs[pair] += changes(questions, []float32{pairSpread})[0]
	}
}

// The least shares of readers for which a substitute is acceptable, and conceivable (Lee and others 2021).
var standards = [...]float64{0.5001, 0.1}

// listLength is the most words that anyone reads.
const listLength = 10

// bestCutoff returns the probability at which to stop lists for the best product of their F-scores by the two standards.
func (c *chooser) bestCutoff(examples []example) (cutoff float64) {
	type listed struct{ chance, share float64 }
	var lists []listed
	var reachable, hits [len(standards)]float64
	left := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.row[atRecalled] > 0 }) // their lists are incomplete
	if len(left) == 0 {
		left = examples
	}
	for len(left) > 0 {
		var list []listed
		var gold [len(standards)]float64
		for question := left[0].question; len(left) > 0 && left[0].question == question; left = left[1:] {
			if left[0].row[atUnproposed] == 0 {
				list = append(list, listed{evidence.Logistic(c.predict(&left[0])), left[0].share})
			}
			for i, standard := range standards {
				gold[i] += float64(generic.Flag[float32](left[0].share >= standard))
			}
		}
		for i := range gold {
			reachable[i] += min(gold[i], listLength)
		}
		slices.SortStableFunc(list, func(a, b listed) int { return cmp.Compare(b.chance, a.chance) })
		lists = append(lists, list[:min(len(list), listLength)]...)
	}
	slices.SortStableFunc(lists, func(a, b listed) int { return cmp.Compare(b.chance, a.chance) })
	best := 0.0
	for given, l := range lists {
		product := 1.0
		for i, standard := range standards {
			hits[i] += float64(generic.Flag[float32](l.share >= standard))
			product *= 2 * hits[i] / (float64(given+1) + reachable[i])
		}
		if product > best {
			best, cutoff = product, l.chance
		}
	}
	return math.Round(cutoff*1000) / 1000
}

func (c *chooser) learnGaps(gaps []*question) {
	var questions [][]alternative
	for _, q := range gaps {
		var options []alternative
		setting, total := c.read(q.slot), 0.0
		for _, lemma := range q.lemmas {
			r := new(row)
			setting.fit(r, c.word(entry{lemma, q.slot.POS}))
			options = append(options, alternative{r[atFit:], float64(linalg.Dot(r[atFit:], c.Gap) + q.priors[lemma]), q.verdicts[lemma].share()})
			total += q.verdicts[lemma].share()
		}
		if total == 0 {
			continue
		}
		for i := range options {
			options[i].share /= total
		}
		questions = append(questions, options)
	}
	if len(questions) > 0 {
		linalg.AddScaled(c.Gap, 1, changes(questions, slices.Repeat([]float32{gapSpread}, gapFeatures)))
	}
}
