package guard

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
)

func (c *change) offence() string {
	for _, j := range c.gained {
		word := c.after.folded[j]
		if c.AllowOffence || c.before.counts[word] > 0 {
			continue
		}
		if (c.offensiveWord(word) || c.offensiveHere(c.senses(word))) && !c.respells(word) {
			return describe("offensive word", "", c.after.tokens[j].Text)
		}
	}
	return ""
}

func (g *Guards) offensiveWord(word string) bool {
	return profane(word) || profane(g.lookUp(word).base) || g.mostlyOffensive(g.senses(word))
}

// respells reports whether the source has a word in another dialect's spelling.
func (c *change) respells(word string) bool {
	return c.before.counts[c.dialects.Respell(word, dialect.US)]+c.before.counts[c.dialects.Respell(word, dialect.GB)] > 0
}

func (g *Guards) offensive(s lexicon.Sense) bool { return g.lex.Labels(s).Has(lexicon.Offensive) }

// mostlyOffensive spares words such as "boy" and "tool", whose offensive senses are rare.
func (g *Guards) mostlyOffensive(senses []lexicon.Sense) bool {
	var offensive, all int
	for _, s := range senses {
		weight := 1 + g.lex.Count(s)
		if all += weight; g.offensive(s) {
			offensive += weight
		}
	}
	return offensive > 0 && 3*offensive >= all
}

// offensiveHere reports whether a word stands for a lost one in an offensive sense, and in no other.
func (c *change) offensiveHere(senses []lexicon.Sense) bool {
	shared := func(offensive bool) bool {
		return slices.ContainsFunc(senses, func(s lexicon.Sense) bool { return c.offensive(s) == offensive && c.lostConcepts()[c.lex.Concept(s)] })
	}
	return slices.ContainsFunc(senses, c.offensive) && shared(true) && !shared(false)
}

// profane lists the oaths and slurs that WordNet lacks, or counts as mostly harmless.
func profane(word string) bool {
	switch word {
	case "ass", "bastard", "bitch", "chink", "cock", "coon", "crap", "cripple", "damn", "dick", "douche", "douchebag", "dumbass", "dyke",
		"fag", "faggot", "homo", "jackass", "paki", "prick", "pussy", "raghead", "retard", "slutty", "tit", "tranny":
		return true
	}
	return strings.Contains(word, "fuck") || strings.HasSuffix(word, "shit")
}
