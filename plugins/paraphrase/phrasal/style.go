package phrasal

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// clearLoss is in log odds; a smaller one is within the style model's error.
const clearLoss = -0.4

// styleGain returns the log odds by which the wishes favour a rule's new side, and whether it is no step away from them.
func (p *paraphraser) styleGain(m *match, wishes style.Wishes) (total float64, allowed bool) {
	if len(wishes) == 0 {
		return 0, true
	}
	for _, wish := range wishes {
		gain := p.styleFit(m.to, m.from, wish) - p.styleFit(m.from, m.to, wish)
		if wish.Name == style.Formality.String() && m.rule.Formality != 0 {
			var from, to style.Profile
			from.Scales[style.Formality] = style.Value{Value: -m.rule.Formality / 2, Confidence: 1}
			to.Scales[style.Formality] = style.Value{Value: m.rule.Formality / 2, Confidence: 1}
			gain = to.Fit(wish) - from.Fit(wish)
		}
		if total += gain; gain < clearLoss {
			return 0, false
		}
	}
	return total, total >= 0
}

// styleFit is how well a side meets a wish: as an entry of the lexicon, or else by the words that the other side lacks.
func (p *paraphraser) styleFit(side, other []phrase.Word, wish style.Wish) float64 {
	var own []string
	for _, word := range side {
		if len(word.Text) > 2 && !slices.Contains(other, word) {
			own = append(own, word.Text)
		}
	}
	if fit, known := p.entryFit(bare(side), side[0].Tag, wish); known {
		return fit
	}
	total := 0.0
	for _, word := range own {
		fit, _ := p.entryFit(word, "", wish)
		total += fit / float64(len(own))
	}
	return total
}

// entryFit judges a lemma by its commonest sense.
func (p *paraphraser) entryFit(lemma, tag string, wish style.Wish) (fit float64, known bool) {
	most := -1
	for _, pos := range ontology.PartsOfSpeech {
		senses := p.lex.Senses(lemma, pos)
		if len(senses) > 0 && (tag != phrase.Verb || pos == ontology.Verb) && p.lex.Count(senses[0]) > most && p.reader.Style != nil {
			most, fit = p.lex.Count(senses[0]), p.reader.Style.Fit(senses[0], style.Wishes{wish})
		}
	}
	return fit, most >= 0
}
