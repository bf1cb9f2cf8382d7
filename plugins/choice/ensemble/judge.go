package ensemble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
)

// The rules of usage, in natural log odds. Judgements hold too few breaches to learn them from.
const (
	ruledOutWeight = -8
	doubtfulWeight = -0.7
	phraseWeight   = -2
)

// addedTrust is the least probability of a synonym from an overlay, where its sense is meant.
const addedTrust = 0.6

// reserve is how many more words than were asked for are kept, since usage and dialect may yet sink some.
const reserve = 3

// judge scores the candidates for one slot.
type judge struct {
	*chooser
	slot *slot.Slot
	*field
	heard   advice
	added   map[string]float64 // see addedSynonyms
	place   *usage.Place
	phrases []phrase
	own     usage.Fit // of the slot's word
}

// propose returns the candidates that reach the cut-off, or else the best one if it reaches half of it.
func (j *judge) propose() []sdk.Word {
	candidates := j.candidates
	sums, order := make([]evidence.Sum, len(candidates)), make([]int, len(candidates))
	for i := range candidates {
		sums[i], order[i] = j.weigh(i, false), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sums[b].Total, sums[a].Total) })
	styled, wanted := restyles(j.slot.Request.Style), j.slot.Request.N
	local := j.localWord(j.slot)
	var options []slot.Option
	var kept []evidence.Sum
	for _, i := range order {
		if !styled && local == "" && wanted > 0 && len(kept) >= wanted+reserve {
			break
		}
		least := j.cutoff
		if styled && j.rows[i][atMeant+int(synonym)]+j.rows[i][atMeant+int(closeSubstitute)] >= sureLink {
			least *= styleLatitude
		}
		if len(kept) > 0 && evidence.Logistic(sums[i].Total) < least && candidates[i].lemma != local {
			continue
		}
		o := j.option(candidates[i])
		if j.slot.Request.Explain {
			sums[i] = j.weigh(i, true)
		}
		if !j.offers(o) || !j.weighUsage(o, &sums[i]) {
			continue
		}
		j.weighNotions(j.slot, o, &sums[i])
		options, kept = append(options, o), append(kept, sums[i])
	}
	words := j.Words(j.slot, options, kept)
	top := 0.0
	for _, w := range words {
		top = max(top, w.Score)
	}
	return slices.DeleteFunc(words, func(w sdk.Word) bool { return w.Score < max(min(j.cutoff, top), j.cutoff/2) })
}

func (j *judge) offers(o slot.Option) bool {
	if !o.Known {
		return !j.NamesGroup(j.slot)
	}
	return !strings.EqualFold(o.Lemma, j.slot.Lemma) && j.Offerable(j.slot, o.Sense)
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

func (j *judge) weigh(at int, explain bool) evidence.Sum {
	c, r, sum := j.candidates[at], &j.rows[at], evidence.Sum{Explain: explain}
	if explain {
		j.explain(r, &sum)
	}
	sum.Total = j.logOdds(r)                // the shares add up to this, but for rounding
	if chance, ok := j.added[c.lemma]; ok { // no corpus has met it, which would count against it
		sum.Add("your overlay makes it a synonym", max(0, evidence.LogOdds(addedTrust*chance)-sum.Total), 1)
	}
	sum.AddIf("it breaks a fixed phrase", j.breaks(c), phraseWeight)
	j.weighAdvice(j.heard, c.lemma, &sum)
	if len(j.Pairs) > 0 {
		learnt, judged := j.Pairs[pairKey(j.target, c.lemma)]
		sum.AddIf("your judgements of this pair", judged, float64(learnt))
	}
	return sum
}

// breaks reports whether a candidate in a phrase of the slot's word makes no synonym of that phrase.
func (j *judge) breaks(c *candidate) bool {
	return slices.ContainsFunc(j.phrases, func(p phrase) bool {
		meant := j.Lexicon.Senses(p.before+j.slot.Lemma+p.after, p.pos)
		return !j.Lexicon.Synonymous(meant, j.Lexicon.Senses(p.before+c.lemma+p.after, p.pos))
	})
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
		for i, m := range j.meanings {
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
