package nitrogen

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
)

const (
	styleWeight = 2  // in log10, for a unit of log odds in favour of the wished style
	keptWeight  = 20 // more than any other word can gain
)

// taste favours the synonyms that are to be kept or that suit the wished style, and spells in the wished dialect.
func (g *generator) taste(opts sdk.Options) express.Taste {
	kept := func(word string) bool {
		return slices.ContainsFunc(opts.Keep, func(keep string) bool { return strings.EqualFold(keep, word) })
	}
	taste := express.Taste{Weigh: func(sense lexicon.Sense) float64 {
		switch {
		case kept(g.reader.Lexicon.Lemma(sense)):
			return keptWeight
		case g.reader.Style == nil:
			return 0
		}
		return styleWeight * g.reader.Style.Fit(sense, opts.Style)
	}}
	if to := localise.Wished(opts.Style); to != dialect.Any {
		taste.Respell = func(words string) string {
			if kept(words) {
				return words
			}
			return g.reader.Dialects.Respell(words, to)
		}
	}
	return taste
}
