package dialect

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

//go:embed data/words.txt
var wordList string

// entry is one direction of an entry of words.txt.
type entry struct {
	to           string
	class        string // a part of speech, or "any"
	spelling     bool
	cues, vetoes []string
}

var wordsToward = sync.OnceValue(func() map[Dialect]map[string][]entry {
	toward := map[Dialect]map[string][]entry{US: {}, GB: {}}
	var section entry
	for line := range entries(wordList) {
		if line[0] == '[' {
			section.class, section.spelling = strings.CutSuffix(strings.Trim(line, "[]"), " spelling")
			continue
		}
		e := section
		pairs, cues, _ := strings.Cut(line, ";")
		for cue := range strings.FieldsSeq(cues) {
			if veto, ok := strings.CutPrefix(cue, "-"); ok {
				e.vetoes = append(e.vetoes, veto)
			} else {
				e.cues = append(e.cues, cue)
			}
		}
		for pair := range strings.SplitSeq(pairs, ",") {
			way := strings.IndexAny(pair, "=<>")
			us, gb := strings.TrimSpace(pair[:way]), strings.TrimSpace(pair[way+1:])
			if e.to = gb; pair[way] != '<' {
				toward[GB][us] = append(toward[GB][us], e)
			}
			if e.to = us; pair[way] != '>' {
				toward[US][gb] = append(toward[US][gb], e)
			}
		}
	}
	return toward
})

func (e *entry) is(pos ontology.POS) bool { return e.class == "any" || e.class == pos.String() }

// Context is what stands around a word, in lower case. Its zero value is no sentence at all.
type Context struct {
	Before, After string          // "#" for a number
	BeforeThat    string          // the word before Before
	Words         map[string]bool // the forms and lemmas nearby
	InTerm        bool            // the word is part of a fixed term, such as "ski lift"
}

func (c Context) shows(cue string) bool {
	if before, ok := strings.CutSuffix(cue, "_"); ok {
		return before == c.Before || before == c.BeforeThat+"_"+c.Before
	}
	if after, ok := strings.CutPrefix(cue, "_"); ok {
		return after == c.After
	}
	return c.Words[cue]
}

// Listed reports whether the list has a lower-case word or phrase to be changed for a dialect.
func Listed(word string, to Dialect) bool { return len(wordsToward()[to][word]) > 0 }

// Opens reports whether a lower-case word opens a phrase that the list changes for a dialect.
func Opens(word string, to Dialect) bool { return openings()[to][word] }

var openings = sync.OnceValue(func() map[Dialect]map[string]bool {
	first := map[Dialect]map[string]bool{US: {}, GB: {}}
	for to, words := range wordsToward() {
		for phrase := range words {
			if i := strings.IndexAny(phrase, " -'"); i > 0 {
				first[to][phrase[:i]] = true
			}
		}
	}
	return first
})

// Translate returns a dialect's own word for a lower-case lemma, form or phrase of the other, in the sense
// that its context shows: "apartment" for the noun "flat", unless tyres or music are near.
func (g *Guide) Translate(word string, pos ontology.POS, to Dialect, context Context) (string, bool) {
	senses := g.lex.Senses(word, pos)
	if len(senses) > 0 {
		if d, said := g.overlaid(senses[0]); said && d == to.Other() {
			return g.synonym(senses[0], to, true)
		} else if said {
			return "", false
		}
	}
	entries := wordsToward()[to][word]
	for _, e := range entries {
		if e.is(pos) && (e.spelling || !context.InTerm) && !slices.ContainsFunc(e.vetoes, context.shows) &&
			(len(e.cues) == 0 || slices.ContainsFunc(e.cues, context.shows)) {
			if sense, ok := g.shared(word, e.to, pos); ok {
				if d, said := g.overlaid(sense); said && d != to.Other() {
					continue
				}
			}
			return e.to, true
		}
	}
	if len(entries) > 0 || len(senses) == 0 || context.InTerm || slices.ContainsFunc(senses, func(s lexicon.Sense) bool { return g.labelled(s) != to.Other() }) {
		return "", false
	}
	// A term's synonyms mean the same ("baking tray"), but a word's may not ("cheeky", "brash").
	return g.synonym(senses[0], to, strings.Contains(word, " "))
}

// synonym returns the best word for a sense's meaning in a dialect: one of its own, or else, if shared
// words will do, the commonest that is at home there.
func (g *Guide) synonym(s lexicon.Sense, to Dialect, shared bool) (best string, ok bool) {
	const own = 1 << 20
	most := 0
	for _, member := range g.lex.Members(g.lex.Concept(s)) {
		d, merit := g.Of(member), 1+g.lex.Count(member)
		if d == to {
			merit += own
		}
		// A word that is mostly read in another sense would mislead.
		if d != to.Other() && merit > most && (d == to || shared && g.lex.Number(member) == 1) && !g.lex.Labels(member).Has(lexicon.Offensive) {
			best, most = g.lex.Lemma(member), merit
		}
	}
	return best, most > 0
}

// Of returns the dialect to which a sense's word belongs, whatever its spelling: GB for "lift" as an elevator, Any as a verb.
func (g *Guide) Of(s lexicon.Sense) Dialect {
	if d, said := g.overlaid(s); said {
		return d
	}
	word, pos := g.lex.Lemma(s), g.lex.Ontology().POS(g.lex.Concept(s))
	for _, to := range [...]Dialect{US, GB} {
		for _, e := range wordsToward()[to][word] {
			if sense, ok := g.shared(word, e.to, pos); e.is(pos) && (ok && sense == s || !ok && len(e.cues) == 0 && g.lex.Number(s) == 1) {
				return to.Other()
			}
		}
	}
	return g.labelled(s)
}

// shared returns the first sense of a word that another word has too.
func (g *Guide) shared(word, other string, pos ontology.POS) (lexicon.Sense, bool) {
	others := g.lex.Senses(other, pos)
	for _, s := range g.lex.Senses(word, pos) {
		if slices.ContainsFunc(others, func(o lexicon.Sense) bool { return g.lex.Concept(o) == g.lex.Concept(s) }) {
			return s, true
		}
	}
	return 0, false
}

// overlaid returns the dialect that an overlay gives a word in one sense.
func (g *Guide) overlaid(s lexicon.Sense) (_ Dialect, said bool) {
	var name string
	if own := g.lex.Style(s); own != nil {
		name = own.Dialect
	}
	if name == "any" {
		return Any, true
	}
	return Dialect(name), name != ""
}

func (g *Guide) labelled(s lexicon.Sense) Dialect {
	if nuance := g.lex.Nuance(s); nuance != nil && nuance.Style.Dialect != "" {
		return Dialect(strings.TrimPrefix(nuance.Style.Dialect, "any"))
	}
	switch g.lex.Labels(s) & (lexicon.British | lexicon.American) {
	case lexicon.British:
		return GB
	case lexicon.American:
		return US
	}
	return Any
}
