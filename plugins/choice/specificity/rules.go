package specificity

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds. A word that was just used ends at -1, so it
// yields to a basic or familiar word, but not to an obscure one.
const (
	specificWeight    = 2.5
	synonymWeight     = -0.5
	basicWeight       = 2.6
	broaderWeight     = -2.0
	stepWeight        = -0.3
	chanceWeight      = 1.5
	familiarWeight    = 0.45
	understoodWeight  = 0.6
	phraseWeight      = -0.8
	misfitWeight      = -2.0
	markedWeight      = -1.0
	repeatedWeight    = -3.5
	renamedWeight     = -1.0
	settingWeight     = 2.0
	connotationWeight = 5.0
	barredWeight      = -12.0

	leastGain = 0.5 // of style, for a word to count as carrying the connotation
	fullGain  = 1.7
)

func (c *chooser) rank(ref *referent) []sdk.Word {
	terms := c.terms(ref)
	blocked := c.blocked(ref)
	options, sums, notes := make([]slot.Option, 0, len(terms)), ref.Sums(len(terms)), make([]string, 0, len(terms))
	for _, t := range terms {
		other := c.confusable(ref, t)
		if other != "" && len(ref.Among) == 0 {
			continue
		}
		notes = append(notes, c.weigh(ref, t, other, blocked, &sums[len(options)]))
		options = append(options, slot.Option{Lemma: t.lemma, Form: c.reader.Form(ref.Slot, t.lemma), Known: true, Sense: t.sense})
	}
	words := c.reader.Words(ref.Slot, options, sums[:len(options)])
	for i := range words {
		words[i].Note = notes[i]
	}
	return words
}

// blocked says why the basic word will not do, if it would fit something else in the text.
func (c *chooser) blocked(ref *referent) string {
	name, ok := c.taxonomy.Name(ref.level.Basic)
	if !ok || ref.level.Position != taxonomy.Below {
		return ""
	}
	if other := c.confusable(ref, term{sense: name, stands: ref.level.Basic}); other != "" {
		return fmt.Sprintf("needed for contrast: %q %s", c.lex.Lemma(name), alsoFits(other, c.lex.Lemma(name)))
	}
	return ""
}

func alsoFits(other, word string) string {
	if strings.EqualFold(other, word) {
		return "is used of another"
	}
	return "would also fit the " + other
}

// weigh adds the evidence for a term, and returns the rule that did most to place it.
func (c *chooser) weigh(ref *referent, t term, other, blocked string, sum *evidence.Sum) (note string) {
	rule := func(text string, value, weight float64) {
		sum.Add(text, value, weight)
		note = text
	}
	if t.untrue {
		rule(fmt.Sprintf("not a word for %q", c.lex.Lemma(ref.sense)), 1, barredWeight)
		return note
	}
	name, _ := c.taxonomy.Name(t.stands)
	basic := ref.level.Position == taxonomy.Below && t.stands == ref.level.Basic && !c.isTop(t.stands)
	switch {
	case t.sense == ref.sense && blocked != "":
		rule(blocked, 1, specificWeight)
		return note
	case t.sense == ref.sense:
		rule("the most specific term", 1, specificWeight)
	case t.loaded:
		rule(fmt.Sprintf("a loaded word for %q", c.lex.Lemma(name)), 1, synonymWeight)
	case t.stands == ref.concept:
		rule("another name at the same level", 1, synonymWeight)
		sum.AddIf("a new name suggests a new thing", ref.justUsed != "", renamedWeight)
	default:
		rule("a broader term", 1, broaderWeight)
		if basic && t.sense == name {
			rule("the basic level", 1, basicWeight)
			c.explainLevel(ref, sum)
		}
	}
	if t.sense != ref.sense {
		c.weighName(ref, t, basic && t.sense == name, sum)
	}

	if ref.justUsed == lexicon.Fold(c.lex.Lemma(t.sense)) {
		rule("just used", 1, repeatedWeight)
	} else if ref.justUsed != "" {
		note += fmt.Sprintf("; %q was just used", ref.justUsed)
	}
	if (ref.setting == urgent || ref.setting == everyday && !wantsConnotation(ref.Request.Style)) && c.basicServes(ref) {
		if basic && t.sense == name {
			rule("the basic level serves better in an "+ref.setting+" setting", 1, settingWeight)
		} else if t.stands == ref.concept {
			rule("more specific than an "+ref.setting+" setting needs", 1, -settingWeight)
		}
	}
	if gain := c.gain(ref, t.sense); gain >= leastGain {
		rule("has the connotation wanted", min(1, gain/fullGain), connotationWeight)
	}
	if other != "" {
		rule(alsoFits(other, t.lemma), 1, barredWeight)
	}
	return note
}

// weighName adds how much a word other than the most specific tells, and how readily it is understood.
func (c *chooser) weighName(ref *referent, t term, basic bool, sum *evidence.Sum) {
	lemma := c.lex.Lemma(t.sense)
	sum.Add("log chance that the sense meant is the one taken", math.Log(ref.chance), chanceWeight)
	if t.stands != ref.level.Basic && c.taxonomy.Covers(t.stands, ref.level.Basic) {
		sum.Add("steps above the basic level", c.vagueness(ref, t.stands), stepWeight)
	}
	if !basic {
		sum.Add("log uses in WordNet's texts", math.Log1p(float64(min(c.lex.Count(t.sense), 80))), familiarWeight)
		sum.Add("log chance that it is read in that sense", math.Log(c.reader.Understood(ref.Slot, t.sense)), understoodWeight)
		sum.AddIf("a phrase", strings.Contains(lemma, " "), phraseWeight)
		sum.AddIf("a proper or Latin name", lemma != lexicon.Fold(lemma), phraseWeight)
	}
	class, countable := c.onto.Class(ref.concept), c.reader.Inflector.Countable
	isThing := c.onto.POS(ref.concept) == ontology.Noun && class != "noun.food" && class != "noun.substance"
	sum.AddIf("does not fit the grammar of the slot", !c.reader.Suits(ref.Slot, t.sense) || isThing && countable(c.lex.Lemma(ref.sense)) && !countable(lemma), misfitWeight)
	sum.AddIf("informal, dated or regional", c.reader.Marked(ref.Slot, slot.Option{Known: true, Sense: t.sense}), markedWeight)
}

// vagueness counts the steps from the basic level up to a concept. The ranks of biology, which
// speakers pass over, count for little; "person" tells nothing that a pronoun does not.
func (c *chooser) vagueness(ref *referent, id ontology.ID) float64 {
	steps := float64(1 + slices.Index(c.taxonomy.Broader(ref.level.Basic), id))
	if class := c.onto.Class(ref.concept); class == "noun.animal" || class == "noun.plant" {
		return min(steps, 2)
	} else if c.isTop(id) {
		return steps + 5
	}
	return steps
}

// basicServes reports whether the basic word loses only the kind. "Cat" for a kitten would lose what matters.
func (c *chooser) basicServes(ref *referent) bool {
	verdict, below := c.taxonomy.KindOf(ref.concept, ref.level.Basic)
	return below && verdict.Kind && !c.isTop(ref.level.Basic) && ref.POS == ontology.Noun
}

func (c *chooser) explainLevel(ref *referent, sum *evidence.Sum) {
	if sum.Explain {
		sum.Detail(sdk.Explanation{Feature: "confidence: " + strings.Join(c.taxonomy.Reasons(ref.concept), "; "), Value: ref.level.Confidence})
	}
}
