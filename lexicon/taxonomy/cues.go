package taxonomy

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// The cues to a concept's level.
const (
	cueUses = iota
	cueLength
	cueCompound
	cueSenses
	cueLaterSense
	cueDerivations
	cueParts
	cueNamesakes
	cueDefines
	cueSize
	cueBreadth
	cueLeaf
	cueRivals
	cueOutdone
	cueTop
	cueShallow
	cueMass
	cueNamedAfter
	cueCapital
	cueLearned
	cueOrganism
	cueVerb
	cueVerbSize
	cueConstant
	cueCount
)

type cues [cueCount]float64

// sampled is how many of the nearest concepts below one are read.
const sampled = 400

func (t *Taxonomy) cuesOf(id ontology.ID) *cues { return t.cues.Get(id, t.gather) }

func (t *Taxonomy) gather(id ontology.ID) *cues {
	c := &cues{cueConstant: 1}
	name, ok := t.Name(id)
	if !ok {
		c[cueCompound] = 1
		return c
	}
	word, pos, class := t.lex.Lemma(name), t.onto.POS(id), t.onto.Class(id)
	c[cueUses] = log1p(t.lex.Count(name))
	c[cueLength] = math.Log(float64(len(word)) / 5)
	c[cueCompound] = generic.Flag[float64](isCompound(word))
	for _, pos := range ontology.PartsOfSpeech {
		c[cueSenses] += float64(len(t.lex.Senses(word, pos)))
	}
	c[cueSenses] = math.Log(min(c[cueSenses], 8))
	c[cueLaterSense] = math.Log(float64(t.lex.Number(name)))
	c[cueDerivations] = log1p(len(t.lex.SenseLinks(name)))
	c[cueParts] = log1p(t.links(id, ontology.PartMeronym))
	c[cueTop] = generic.Flag[float64](class == "noun.Tops")
	c[cueShallow] = generic.Flag[float64](pos == ontology.Noun) * float64(max(0, 7-t.onto.Depth(id)))
	c[cueMass] = generic.Flag[float64](class == "noun.artifact" && !t.inflect.Countable(word))
	c[cueCapital] = generic.Flag[float64](word != lexicon.Fold(word))
	c[cueLearned] = generic.Flag[float64](t.lex.Labels(name).Has(lexicon.Technical) || hasLearnedEnding(word))
	c[cueOrganism] = generic.Flag[float64](class == animal || class == plant)
	c[cueVerb] = generic.Flag[float64](pos == ontology.Verb)
	c[cueNamedAfter] = generic.Flag[float64](slices.ContainsFunc(t.Broader(id), func(above ontology.ID) bool { return t.namedAfter(id, above) }))
	t.gatherBelow(c, id, name)
	return c
}

// gatherBelow reads how the concepts below one are named and defined.
func (t *Taxonomy) gatherBelow(c *cues, id ontology.ID, name lexicon.Sense) {
	below := t.below(id)
	word := t.lex.Lemma(name)
	var namesakes, defined, rivals, most int
	for _, concept := range below {
		members := t.lex.Members(concept)
		if slices.ContainsFunc(members, func(s lexicon.Sense) bool { return strings.HasSuffix(t.lex.Lemma(s), word) }) {
			namesakes++
			continue
		}
		if strings.Contains(t.onto.Gloss(concept), word) {
			defined++
		}
		for _, sense := range members {
			if count := t.lex.Count(sense); count > 0 && !isCompound(t.lex.Lemma(sense)) {
				rivals, most = rivals+count, max(most, count)
			}
		}
	}
	share := func(n int) float64 { return float64(n) / float64(len(below)+2) }
	c[cueNamesakes], c[cueDefines] = math.Sqrt(share(namesakes)), share(defined)
	c[cueSize], c[cueLeaf] = log1p(len(below)), generic.Flag[float64](len(below) == 0)
	c[cueBreadth] = log1p(t.links(id, ontology.Hyponym))
	c[cueVerbSize] = c[cueVerb] * c[cueSize]
	c[cueRivals] = max(0, log1p(rivals)-c[cueUses])
	c[cueOutdone] = max(0, log1p(most)-c[cueUses])
}

// below returns the nearest hyponyms. One with two parents may come twice.
func (t *Taxonomy) below(id ontology.ID) []ontology.ID {
	found := []ontology.ID{id}
	for i := 0; i < len(found) && len(found) <= sampled; i++ {
		found = slices.AppendSeq(found, t.onto.Related(found[i], ontology.Hyponym))
	}
	return found[1:]
}

func hasLearnedEnding(word string) bool {
	return len(word) > 5 && slices.ContainsFunc([]string{"ate", "id", "ine", "pod", "ian", "ment", "ance", "ware", "wear", "ity", "ure", "ive"},
		func(ending string) bool { return strings.HasSuffix(word, ending) })
}

func log1p(n int) float64 { return math.Log1p(float64(n)) }
