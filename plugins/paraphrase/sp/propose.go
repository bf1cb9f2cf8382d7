package sp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	mostPartners = 12 // of one form of a phrase
	mostFillers  = 3  // of one slot, without vetting

	// Weights in natural log odds.
	likenessWeight = 0.6
	recurWeight    = 0.3
	synonymWeight  = 0.7
	partnerPrior   = 2.0
)

// partner is a phrase that fills another's slots again and again.
type partner struct {
	phrase
	of       string // the other's form; if the partner does not inflect, it stands for no other
	likeness float64
	overlap  paradigm.Overlap
	synonym  bool // by the lexicon or the thesaurus
	rival    bool // known to mean something else
	vetoed   bool
}

// propose gives the replacements that rest on memory alone.
func (p *paraphraser) propose(s sentence) (proposals []swap.Proposal) {
	offered := map[phrase][]span{}
	for _, sp := range s.spans() {
		for _, other := range p.partnersOf(sp.phrase) {
			// If "beat" stands for "defeated", it loses a word of "easily defeated".
			shorter := slices.ContainsFunc(offered[other.phrase], func(part span) bool { return sp.From <= part.From && part.To <= sp.To })
			offered[other.phrase] = append(offered[other.phrase], sp)
			if !p.vet || !shorter && !other.vetoed && p.suits(s, sp, other) {
				proposals = append(proposals, p.recurring(s, sp, other))
			}
		}
		if !p.vet {
			proposals = append(proposals, p.fillers(s, sp)...)
		}
	}
	if p.vet {
		return p.finder.Sound(slices.DeleteFunc(proposals, func(proposal swap.Proposal) bool { return proposal.Word.Score < p.minConfidence }))
	}
	return proposals
}

// partnersOf returns the near neighbours of each form of a phrase.
func (p *paraphraser) partnersOf(ph phrase) []partner {
	partners, known := p.partners.Get(ph)
	if known {
		return partners
	}
	var asked []string
	for _, tag := range ph.tags() {
		form := p.form(ph, tag)
		words := p.encode(form)
		if slices.Contains(asked, form) || p.slots.Count(words) < p.minSlots {
			continue
		}
		asked = append(asked, form)
		neighbours := p.slots.Near(words, p.minLikeness)
		for i, n := range neighbours[:min(len(neighbours), mostPartners)] {
			other := partner{phrase: p.read(n.Words, ph, form), of: form, likeness: n.Score}
			if other.words == ph.words || slices.ContainsFunc(partners, func(o partner) bool { return o.phrase == other.phrase }) {
				continue
			}
			if other.overlap = p.slots.Overlap(words, n.Words); other.overlap.Slots >= p.minSlots {
				unlike := p.isName(n) || !p.comparable(ph, other.phrase) || extends(n, neighbours[:i])
				other.synonym = p.vet && p.alike(ph.words, other.words, ph.pos)
				other.rival = p.vet && !unlike && p.differ(ph, other)
				other.vetoed = unlike || other.rival
				partners = append(partners, other)
			}
		}
	}
	if len(asked) > 0 {
		p.spread(ph, partners)
		p.partners.Add(ph, partners)
	}
	return partners
}

// extends reports whether a neighbour is a nearer one with words added, as "easily beat" is.
func extends(n paradigm.Filler, nearer []paradigm.Filler) bool {
	return slices.ContainsFunc(nearer, func(other paradigm.Filler) bool {
		return len(other.Words) < len(n.Words) && paradigm.Wraps(n.Words, other.Words)
	})
}

func (p *paraphraser) recurring(s sentence, sp span, other partner) swap.Proposal {
	sum := evidence.Sum{Explain: s.explain}
	sum.Add("log likeness as neighbours", math.Log(other.likeness), likenessWeight)
	sum.Add("log of the slots that both fill in "+p.memory.Name, math.Log(float64(other.overlap.Slots)), recurWeight)
	p.cite(&sum, other.overlap)
	sum.AddIf("a synonym in the lexicon or the thesaurus", other.synonym, synonymWeight)
	sum.Add("prior", 1, partnerPrior)
	word := sdk.Word{Lemma: other.words, Text: p.form(other.phrase, sp.XPOS), Score: evidence.Logistic(sum.Total)}
	word.Explanation = sum.Explanation(fmt.Sprintf("%s → %s", sp.written, word.Text), word.Score)
	return swap.Proposal{Slot: sp.Slot, Word: word}
}

// fillers gives the likeliest fillers of a span's own slot, as memory has them.
func (p *paraphraser) fillers(s sentence, sp span) (proposals []swap.Proposal) {
	fillers := p.slots.Fillers(s.words, sp.From, sp.To)
	for _, filler := range fillers[:min(len(fillers), mostFillers)] {
		word := sdk.Word{Lemma: p.read(filler.Words, sp.phrase, sp.written).words, Text: filler.Text, Score: filler.Score}
		if !p.isName(filler) {
			word.Text = strings.ToLower(word.Text)
		}
		if s.explain {
			word.Explanation = &sdk.Explanation{Feature: fmt.Sprintf("%s → %s, in this slot in %s", sp.written, word.Text, p.memory.Name), Value: word.Score}
			for _, example := range filler.Examples {
				word.Explanation.Children = append(word.Explanation.Children, sdk.Explanation{Feature: "“" + p.slots.Show(example) + "”", Value: 1})
			}
		}
		proposals = append(proposals, swap.Proposal{Slot: sp.Slot, Word: word})
	}
	return proposals
}
