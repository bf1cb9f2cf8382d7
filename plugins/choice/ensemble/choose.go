package ensemble

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
)

// The rules of usage, in natural log odds. Judgements hold too few breaches to learn them from.
const (
	ruledOutWeight = -8
	doubtfulWeight = -0.7
	// styleLatitude is the share of the cut-off that a word must reach on its meaning alone, when a style is wished for.
	styleLatitude = 0.3
)

type chooser struct {
	*sources
	*model
	panel
	cutoff float64
}

// Choose implements sdk.Chooser.
func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	heard, err := c.consult(ctx, items, opts)
	if err != nil {
		return nil, err
	}
	places := make([]int, len(items))
	for i := range places {
		places[i] = i
	}
	return sdk.Each(ctx, places, func(i int) sdk.ChoiceResult {
		slots, err := c.Slots(items[i], opts)
		if err != nil {
			return sdk.ChoiceResult{Error: err.Error()}
		}
		result := sdk.ChoiceResult{Slots: make([][]sdk.Word, len(slots))}
		for j, s := range slots {
			if s.Lemma == "" || s.XPOS == "" {
				result.Slots[j] = c.Best(s, c.fill(s, heard.on(i, j)))
			} else {
				result.Slots[j] = c.Best(s, c.replace(s, heard.on(i, j)))
			}
		}
		return result
	})
}

// fill shares a gap, a concept or the place of a function word among its options.
func (c *chooser) fill(s *slot.Slot, heard advice) []sdk.Word {
	options := c.Options(s)
	if len(options) == 0 {
		return nil
	}
	sums, setting, place := s.Sums(len(options)), c.read(s), usage.Read(c.Lexicon, s)
	for i, o := range options {
		var r row
		setting.fit(&r, c.word(entry{c.lemmaOf(s, o.Lemma), s.POS}))
		for j, weight := range c.Gap {
			sums[i].Add(gapNames[j], float64(r[atFit+j]), float64(weight))
		}
		if s.HasConcept {
			c.WeighSenses(s, o, &sums[i])
		}
		c.weighAdvice(heard, o.Lemma, &sums[i])
		sums[i].AddIf(ruledOut, s.XPOS != "" && !place.FitWord(o.Lemma, s.POS).Allowed(), ruledOutWeight)
	}
	gap := *s
	gap.Lemma = "" // so that the scores are shares
	return c.Words(&gap, options, sums)
}

const ruledOut = "its subject, object, collocates or complements rule it out"

// lemmaOf reads a given word, which may be inflected or capitalised.
func (k *sources) lemmaOf(s *slot.Slot, given string) string {
	folded := lexicon.Fold(given)
	if lemmas := k.Inflector.Lemmas(folded, s.POS); s.XPOS != "" && len(lemmas) > 0 && !slices.Contains(lemmas, folded) {
		return lemmas[0]
	}
	return folded
}

// replace ranks the substitutes for the word in a slot.
func (c *chooser) replace(s *slot.Slot, heard advice) []sdk.Word {
	p := c.pool(entry{s.Lemma, s.POS})
	var proposed, lemmas []string
	for _, given := range s.Among {
		lemmas = append(lemmas, c.lemmaOf(s, given))
	}
	if len(s.Among) == 0 {
		proposed = heard.lemmas()
	}
	if len(s.Request.Style) > 0 { // marked synonyms are pruned, as they are seldom wanted
		proposed = append(proposed, p.spare...)
	}
	candidates := c.widened(p, proposed, lemmas)
	rows, chances := c.read(s).rows(p, candidates)
	j := judge{chooser: c, slot: s, pool: p, chances: chances, heard: heard, place: usage.Read(c.Lexicon, s)}
	j.own = j.place.FitWord(s.Lemma, s.POS)
	if len(s.Among) == 0 {
		return j.propose(candidates, rows)
	}
	options, sums := make([]slot.Option, len(s.Among)), make([]evidence.Sum, len(s.Among))
	for i, given := range s.Among {
		at := slices.IndexFunc(candidates, func(other candidate) bool { return other.lemma == lemmas[i] })
		options[i], sums[i] = j.option(&candidates[at]), j.weigh(&candidates[at], &rows[at], s.Request.Explain)
		options[i].Lemma, options[i].Form = given, c.Form(s, given)
		if j.weighUsage(options[i], &sums[i]); lemmas[i] == s.Lemma {
			sums[i] = evidence.Sum{Explain: s.Request.Explain}
			sums[i].Add("it is the writer's own word", 1, evidence.LogOdds(0.95))
		}
	}
	return c.Words(s, options, sums)
}

// judge scores the candidates for one slot.
type judge struct {
	*chooser
	slot    *slot.Slot
	pool    *pool
	chances []float32 // of the pool's meanings
	heard   advice
	place   *usage.Place
	own     usage.Fit // of the slot's word
}

// propose returns the candidates that reach the cut-off, or else the best one.
func (j *judge) propose(candidates []candidate, rows []row) []sdk.Word {
	sums, order := make([]evidence.Sum, len(candidates)), make([]int, len(candidates))
	for i := range candidates {
		sums[i], order[i] = j.weigh(&candidates[i], &rows[i], false), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sums[b].Total, sums[a].Total) })
	least := j.cutoff
	if len(j.slot.Request.Style) > 0 {
		least *= styleLatitude
	}
	var options []slot.Option
	var kept []evidence.Sum
	for _, i := range order {
		if len(kept) > 0 && evidence.Logistic(sums[i].Total) < least {
			break
		}
		o := j.option(&candidates[i])
		if j.slot.Request.Explain {
			sums[i] = j.weigh(&candidates[i], &rows[i], true)
		}
		if strings.EqualFold(o.Lemma, j.slot.Lemma) || o.Known && !j.Offerable(j.slot, o.Sense) || !j.weighUsage(o, &sums[i]) {
			continue
		}
		options, kept = append(options, o), append(kept, sums[i])
	}
	words := j.Words(j.slot, options, kept)
	best := 0.0
	for _, w := range words {
		best = max(best, w.Score)
	}
	return slices.DeleteFunc(words, func(w sdk.Word) bool { return w.Score < min(j.cutoff, best) })
}

// option gives a candidate in the sense that links it to the likeliest meaning, or else in its commonest.
func (j *judge) option(c *candidate) slot.Option {
	o := slot.Option{Lemma: c.lemma, Form: j.form(j.slot, c.word).text, Known: len(c.senses) > 0, Related: true}
	if o.Known {
		o.Sense = c.senses[0]
	}
	for _, l := range c.links {
		if meant := float64(promise[l.tie] * j.chances[l.meaning]); l.tie <= sibling && meant > o.Meant {
			o.Sense, o.Meant, o.Related = l.as, meant, l.tie != synonym
		}
	}
	return o
}

func (j *judge) weigh(c *candidate, r *row, explain bool) evidence.Sum {
	sum := evidence.Sum{Explain: explain}
	if explain {
		j.explain(r, &sum)
	}
	sum.Total = j.logOdds(r) // the shares add up to this, but for rounding
	j.weighAdvice(j.heard, c.lemma, &sum)
	if len(j.Pairs) > 0 {
		learnt, judged := j.Pairs[pairKey(j.pool.target, c.lemma)]
		sum.AddIf("your judgements of this pair", judged, float64(learnt))
	}
	return sum
}

func (j *judge) explain(r *row, sum *evidence.Sum) {
	base, shares := j.shares(r)
	sum.Add("a typical candidate", base, 1)
	for g, group := range groups[:len(groups)-1] {
		total := 0.0
		for _, share := range shares[group.from:groups[g+1].from] {
			total += share
		}
		if sum.Add(group.name, total, 1); group.from != atMeant {
			continue
		}
		var likely []sdk.Explanation
		for i, m := range j.pool.meanings {
			if j.chances[i] >= 0.2 {
				likely = append(likely, sdk.Explanation{Feature: fmt.Sprintf("chance of “%s”", j.define(m)), Value: float64(j.chances[i])})
			}
		}
		sum.Detail(likely...)
	}
}

func (k *sources) define(m meaning) string {
	if m.line != nil {
		return strings.Join(m.line.Substitutes[:min(3, len(m.line.Substitutes))], ", ")
	}
	return k.Lexicon.Ontology().Gloss(k.Lexicon.Concept(m.sense))
}

// weighUsage applies selection, collocation and subcategorisation, and reports whether they allow a word.
// What is doubtful counts only if the writer's own word is not, since tags and frames can be wrong.
func (j *judge) weighUsage(o slot.Option, sum *evidence.Sum) bool {
	fit := j.place.FitWord(o.Lemma, j.slot.POS)
	sum.AddIf(ruledOut, !fit.Allowed(), ruledOutWeight)
	sum.AddIf("it is seldom said of such a thing", fit.Allowed() && fit.Selection < 0 && j.own.Selection >= 0, doubtfulWeight)
	return fit.Allowed()
}
