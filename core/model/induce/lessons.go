package induce

import (
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// lesson says where a word or a sense stands on one scale.
type lesson struct {
	senses lists.Mixture
	family string
	value  float64
	weight float64
	source style.Source // Assumed for one that teaches but is not itself kept
}

func (l lesson) isBackground() bool { return l.source == style.Assumed && l.value == 0 }

// teacher makes the lessons for each scale.
type teacher struct {
	*vocabulary
	ratings  [style.Scales][]lists.Rating
	reserved map[string]bool // the families that teach nothing on any scale
}

// lessons are in rising order of trust.
func (t *teacher) lessons(scale style.Scale) []lesson {
	taught := slices.Concat(t.fromLabels(scale), t.fromRatings(scale), t.fromSeeds(scale.String()))
	if scale == style.Force { // a word that is very good or very bad is seldom mild
		for _, l := range t.fromRatings(style.Slant) {
			if !lists.HeldOut(l.family) {
				taught = append(taught, lesson{l.senses, l.family, math.Abs(l.value), 0.1, style.Assumed})
			}
		}
	}
	rated := scale == lists.Concreteness.Scale || scale == lists.Sentiment.Scale
	return slices.DeleteFunc(append(t.background(scale, taught), taught...), func(l lesson) bool {
		return slices.ContainsFunc(l.senses, func(part lists.Part) bool { // "does" is of two families
			family := t.word(part.Sense).family
			return t.reserved[family] || rated && lists.HeldOut(family)
		})
	})
}

func (t *teacher) lesson(senses lists.Mixture, value, weight float64, source style.Source) lesson {
	return lesson{mainSenses(senses), t.word(senses[0].Sense).family, value, weight, source}
}

func (t *teacher) fromRatings(scale style.Scale) (lessons []lesson) {
	weight := 1.0
	if scale == style.Formality { // its raters often took a grave topic for a formal word
		weight = 0.3
	}
	listed := map[string]bool{}
	for _, r := range t.ratings[scale] {
		listed[r.Word] = true
	}
	for _, r := range t.ratings[scale] {
		senses, family := lists.Resolve(t.lex, t.inflector, r.Word), lists.Family(r.Word)
		if len(senses) == 0 || t.reserved[family] || scale != style.Formality && lists.HeldOut(family) {
			continue
		}
		if lemma := t.word(senses[0].Sense).lemma; lemma == r.Word || !listed[lemma] { // an inflection adds nothing to its lemma
			listed[lemma] = true
			lessons = append(lessons, t.lesson(senses, r.Value, weight, style.Rated))
		}
	}
	return lessons
}

func (t *teacher) fromSeeds(name string) (lessons []lesson) {
	for _, s := range seeds(name) {
		if senses := s.senses(t.lex); len(senses) > 0 {
			lessons = append(lessons, t.lesson(lists.Mix(t.lex, senses), s.value, 1, style.Seeded))
		}
	}
	return lessons
}

func (t *teacher) fromLabels(scale style.Scale) (lessons []lesson) {
	for s := range lexicon.Sense(t.lex.Len()) {
		if value := style.OfLabels(t.lex.Labels(s)).Scales[scale]; value.Source == style.Labelled {
			lessons = append(lessons, t.lesson(lists.Mixture{{Sense: s, Share: 1}}, 1.2*value.Value, 0.3, style.Assumed))
		}
	}
	return lessons
}

// backgroundSample is how many senses stand behind each one that is drawn as background.
const backgroundSample = 16

// background takes a sample of the senses that nothing speaks of to be plain.
// Without it, lists that have only marked words would teach that every word is marked.
func (t *teacher) background(scale style.Scale, taught []lesson) (lessons []lesson) {
	spoken := map[string]bool{}
	for _, l := range taught {
		spoken[l.family] = true
	}
	for s := range lexicon.Sense(t.lex.Len()) {
		w := t.word(s)
		common := t.dominance[s] == 1 && w.uses.sum() > t.tokens.sum()/200_000
		if !common && xxhash.Sum64String(t.lex.Key(s))%backgroundSample != 0 || spoken[w.family] && t.dominance[s] > minorBelow {
			continue
		}
		if weight := t.plainness(scale, s, common, spoken[w.family]); weight > 0 {
			lessons = append(lessons, t.lesson(lists.Mixture{{Sense: s, Share: 1}}, 0, weight, style.Assumed))
		}
	}
	return lessons
}

// minorBelow is the dominance under which a rating of a word says little of a sense.
const minorBelow = 0.2

// plainness is how safely a sense is taken to be at 0.
func (t *teacher) plainness(scale style.Scale, s lexicon.Sense, common, spoken bool) float64 {
	naming := t.isThing(s) || t.isName(s) || t.lex.Labels(s).Has(lexicon.Technical)
	obscure := t.dominance[s] <= minorBelow && len(t.word(s).senses) > 5 // a rare sense of an everyday word
	switch scale {
	case style.Formality:
		return 0.15 * generic.Flag[float64](t.isName(s) || t.isThing(s) && (common || len(t.word(s).parts) > 1) || obscure)
	case style.Euphemism:
		return 0.3
	case style.Trendiness:
		return 0.05 + 0.1*generic.Flag[float64](common || t.isName(s) || t.dominance[s] <= minorBelow)
	case style.Floridity:
		return 0.15 * generic.Flag[float64](naming || common || obscure)
	case style.Slant, style.Force:
		return 0.25*generic.Flag[float64](naming) + 0.4*generic.Flag[float64](!naming && (common || obscure && t.lex.Count(s) > 0) && !spoken)
	}
	return 0
}

// mainSenses drops the senses too rare to matter to a lesson.
func mainSenses(senses lists.Mixture) (main lists.Mixture) {
	top, total := topShare(senses), 0.0
	for _, part := range senses {
		if part.Share >= top/20 {
			main, total = append(main, part), total+part.Share
		}
	}
	for i := range main {
		main[i].Share /= total
	}
	return main
}
