package sp

import (
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds.
const (
	sharedWeight = 0.2
	besideWeight = 0.4
	attestPrior  = -0.6
)

// attested keeps the swaps whose new word is one of the old word's fillers, and ranks them by how well memory
// bears that out. It is the cheap way round: a word has a few synonyms, and thousands of fillers.
func (p *paraphraser) attested(sentences []sentence, swaps []swap.Swap) (kept []swap.Swap) {
	for _, s := range swaps {
		inflects := s.POS == ontology.Verb || s.POS == ontology.Noun
		overlap := p.overlap(phrase{s.Lemma, s.POS, inflects}, phrase{text.Fold(s.NewLemma()), s.POS, inflects})
		if overlap.Frames == 0 {
			continue
		}
		in := sentences[s.Sentence()]
		sum := evidence.Sum{Explain: in.explain}
		sum.Add("log odds that the meaning is kept", evidence.LogOdds(s.Reliability()), 1)
		if in.explain {
			sum.Detail(s.Explanation.Children...)
		}
		sum.Add("log of the slots that both fill in "+p.memory.Name, math.Log1p(float64(overlap.Slots)), sharedWeight)
		p.cite(&sum, overlap)
		if filler := p.encode(s.Edit().Text); filler != nil {
			left, right := p.slots.Beside(in.words, s.From, s.To, filler)
			sum.AddIf("remembered after the word before", left, besideWeight)
			sum.AddIf("remembered before the word after", right, besideWeight)
		}
		sum.Add("prior", 1, attestPrior)
		if confidence := evidence.Logistic(sum.Total); confidence >= p.minConfidence {
			s.Settle(confidence, sum.Explanation(fmt.Sprintf("%s → %s", in.span(s.From, s.To).written, s.Edit().Text), confidence))
			kept = append(kept, s)
		}
	}
	return kept
}

// overlap compares the slots of two phrases, form by form.
func (p *paraphraser) overlap(a, b phrase) paradigm.Overlap {
	total, known := p.overlaps.Get([2]phrase{a, b})
	if known {
		return total
	}
	var compared [][2]string
	for _, tag := range a.tags() {
		forms := [2]string{p.form(a, tag), p.form(b, tag)}
		if slices.Contains(compared, forms) {
			continue
		}
		compared = append(compared, forms)
		o := p.slots.Overlap(p.encode(forms[0]), p.encode(forms[1]))
		total.Frames, total.Slots, total.Reversed = total.Frames+o.Frames, total.Slots+o.Slots, total.Reversed+o.Reversed
		if o.Surprise > total.Surprise {
			total.Surprise, total.Examples = o.Surprise, o.Examples
		}
	}
	p.overlaps.Add([2]phrase{a, b}, total)
	return total
}

// cite shows, under a sum's last term, the remembered sentences in which two phrases fill the same slot.
func (p *paraphraser) cite(sum *evidence.Sum, overlap paradigm.Overlap) {
	if !sum.Explain {
		return
	}
	var pairs []sdk.Explanation
	for _, pair := range overlap.Examples {
		pairs = append(pairs, sdk.Explanation{Feature: fmt.Sprintf("“%s” and “%s”", p.slots.Show(pair[0]), p.slots.Show(pair[1])), Value: 1})
	}
	sum.Detail(pairs...)
}
