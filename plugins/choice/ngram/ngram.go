// Package ngram chooses the word that fits best between its neighbours.
//
// A word c replaces a word t with log odds
//
//	a + b ln P(t has a sense of c) + d ln P(c is read in that sense)
//	  + e log10 (P(sentence with c) / P(sentence with t)) + f (neighbours that c was seen beside)
//
// where senses are weighed by their counts in WordNet (see package slot) and
// sentences by an n-gram model. In a gap, each word's share is proportional to
// P(sentence with c). See Islam and Inkpen (2010), "Near-Synonym Choice using a
// 5-gram Language Model".
package ngram

import (
	"math"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/slot/ngramplugin"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return ngramplugin.New(sdk.Description{
		Name:     "ngram",
		Version:  "1.0.0",
		Summary:  "The synonym that fits best between its neighbours",
		Citation: "Islam and Inkpen 2010, Near-Synonym Choice using a 5-gram Language Model",
	}, weigh)
}

const (
	prior          = 0.9
	fitWeight      = 0.55
	attestedWeight = 0.3
	maxGain        = 0.5 // log10; a word that fits far better than the writer's is a vaguer one
)

func weigh(model *ngram.Model, s *slot.Slot, options []slot.Option, sums []evidence.Sum) {
	around := slot.Surround(model, s)
	original := around.Original()
	for i, option := range options {
		filled := around.Fill(option.Form)
		if s.Lemma == "" {
			sums[i].Add("log10 probability of the word and those after it", filled.Log10, math.Ln10)
			continue
		}
		sums[i].Add("log10 change in the sentence's probability", min(filled.Log10-original.Log10, maxGain), fitWeight)
		sums[i].Add("neighbours that it was seen beside", float64(filled.Attested), attestedWeight)
		sums[i].Add("prior", 1, prior)
	}
}
