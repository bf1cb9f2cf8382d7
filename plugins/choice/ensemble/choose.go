package ensemble

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

type chooser struct {
	*sources
	*model
	panel
	cutoff float64
}

// Choose implements sdk.Chooser.
func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	heard, err := c.consult(ctx, items, opts.Seed, func(i int, heard []advice) []*field {
		slots, _ := c.Slots(items[i], opts) // a fault is reported below
		fields := make([]*field, len(slots))
		for j, s := range slots {
			if holdsWord(s) {
				fields[j], _, _ = c.muster(s, heard[j])
			}
		}
		return fields
	})
	if err != nil {
		return nil, err
	}
	return sdk.Each(ctx, positions(len(items)), func(i int) sdk.ChoiceResult {
		slots, err := c.Slots(items[i], opts)
		if err = cmp.Or(err, heard[i].err); err != nil {
			return sdk.ChoiceResult{Error: err.Error()}
		}
		result := sdk.ChoiceResult{Slots: make([][]sdk.Word, len(slots))}
		for j, s := range slots {
			switch {
			case len(s.Among) > 0 && !slices.ContainsFunc(s.Among, c.knows):
			case !holdsWord(s):
				result.Slots[j] = c.Best(s, c.fill(s, heard[i].slots[j]))
			default:
				result.Slots[j] = c.Best(s, c.replace(s, heard[i].slots[j]))
			}
		}
		return result
	})
}

func holdsWord(s *slot.Slot) bool { return s.Lemma != "" && s.XPOS != "" }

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
		c.weighNotions(s, o, &sums[i])
		c.weighAdvice(heard, o.Lemma, &sums[i])
		sums[i].AddIf(ruledOut, s.XPOS != "" && !place.FitWord(o.Lemma, s.POS).Allowed(), ruledOutWeight)
	}
	gap := *s
	gap.Lemma = "" // so that the scores are shares
	return c.Words(&gap, options, sums)
}

const ruledOut = "its subject, object, collocates or complements rule it out"

// knows reports whether the lexicon or the n-gram model has met a given word or phrase.
func (k *sources) knows(given string) bool {
	return !slices.Contains(slot.AppendWords(nil, k.ngram, given), ngram.Unknown) ||
		slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return len(k.Inflector.Lemmas(lexicon.Fold(given), pos)) > 0 })
}

// lemmaOf reads a given word, which may be inflected or capitalised.
func (k *sources) lemmaOf(s *slot.Slot, given string) string {
	folded := lexicon.Fold(given)
	if lemmas := k.Inflector.Lemmas(folded, s.POS); s.XPOS != "" && len(lemmas) > 0 && !slices.Contains(lemmas, folded) {
		return lemmas[0]
	}
	return folded
}

// addedSynonyms returns the synonyms that the user's overlays add, each with the chance that its sense is meant.
func (k *sources) addedSynonyms(s *slot.Slot) (chances map[string]float64) {
	for _, reading := range s.Readings {
		for _, member := range k.Lexicon.Members(k.Lexicon.Concept(reading.Sense)) {
			if member != reading.Sense && k.Lexicon.Added(member) {
				if chances == nil {
					chances = map[string]float64{}
				}
				chances[lexicon.Fold(k.Lexicon.Lemma(member))] += reading.Chance
			}
		}
	}
	return chances
}

// muster returns the field for the word in a slot, the lemmas of the words given for it, and its addedSynonyms.
func (c *chooser) muster(s *slot.Slot, heard advice) (f *field, lemmas []string, added map[string]float64) {
	var proposed []string
	for _, given := range s.Among {
		lemmas = append(lemmas, c.lemmaOf(s, given))
	}
	if len(s.Among) == 0 {
		proposed = heard.lemmas()
	}
	if restyles(s.Request.Style) { // marked synonyms are pruned, as they are seldom wanted
		proposed = append(proposed, c.pool(entry{s.Lemma, s.POS}).spare...)
	}
	if local := c.localWord(s); local != "" {
		proposed = append(proposed, local)
	}
	added = c.addedSynonyms(s)
	if len(s.Among) == 0 {
		proposed = append(proposed, slices.Sorted(maps.Keys(added))...)
	}
	return c.field(s, proposed, lemmas), lemmas, added
}

// replace ranks the substitutes for the word in a slot.
func (c *chooser) replace(s *slot.Slot, heard advice) []sdk.Word {
	f, lemmas, added := c.muster(s, heard)
	j := judge{added: added, chooser: c, slot: s, field: f, heard: heard, place: usage.Read(c.Lexicon, s), phrases: c.phrases(s)}
	if restyles(s.Request.Style) {
		j.overlookStyle()
	}
	j.own = j.place.FitWord(s.Lemma, s.POS)
	if len(s.Among) == 0 {
		return j.propose()
	}
	options, sums := make([]slot.Option, len(s.Among)), make([]evidence.Sum, len(s.Among))
	for i, given := range s.Among {
		at := slices.IndexFunc(j.candidates, func(other *candidate) bool { return other.lemma == lemmas[i] })
		options[i], sums[i] = j.option(j.candidates[at]), j.weigh(at, s.Request.Explain)
		options[i].Lemma, options[i].Form = given, c.Form(s, given)
		c.weighNotions(s, options[i], &sums[i])
		if j.weighUsage(options[i], &sums[i]); lemmas[i] == s.Lemma {
			sums[i] = evidence.Sum{Explain: s.Request.Explain}
			sums[i].Add("it is the writer's own word", 1, evidence.LogOdds(0.95))
		}
	}
	return c.Words(s, options, sums)
}
