// Package guard rejects paraphrases that change what must not change. The host
// applies it to every strategy's output, and shows what it rejects with the reason.
//
//	source := guards.For(doc, keep, maxEdits)
//	verdict, ok := source.Check(candidate, edits)
//
// A check looks at which tokens a candidate loses and which it gains, so moving
// a name or a number is free and changing one is not.
package guard

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Verdict says which guard rejected a candidate, and why.
type Verdict struct {
	Guard  string `json:"guard"`
	Reason string `json:"reason"`
}

// Guards holds what the checks need to know about English. It is safe for concurrent use.
type Guards struct {
	lex      *lexicon.Lexicon
	inflect  *inflect.Inflector
	tagger   *tag.Tagger
	dialects *dialect.Guide
	units    []ontology.ID

	entries    sync.Map // of entry, by word
	remembered atomic.Int64
}

// New returns the guards.
func New(lex *lexicon.Lexicon, tagger *tag.Tagger) *Guards {
	return &Guards{lex: lex, inflect: inflect.New(lex), tagger: tagger, dialects: dialect.New(lex), units: unitConcepts(lex)}
}

// Source checks candidates against one text.
type Source struct {
	*Guards
	source   func() *wording
	keep     text.Phrases
	maxEdits int

	AllowOffence bool // the user has asked to allow offensive words
}

// For prepares to check paraphrases of a tagged document. They must leave the
// words in keep alone, and make at most maxEdits edits unless that is 0.
func (g *Guards) For(doc text.Document, keep text.Phrases, maxEdits int) *Source {
	return &Source{Guards: g, source: sync.OnceValue(func() *wording { return read(doc) }), keep: keep, maxEdits: maxEdits}
}

// checks each return a reason, or "" to pass. The first reason is the one shown.
var checks = []struct {
	guard string
	run   func(*change) string
}{
	{"empty", (*change).emptied},
	{"keep", (*change).keptWord},
	{"code", func(c *change) string { return c.verbatim(text.Code, "code") }},
	{"url", func(c *change) string { return c.verbatim(text.Address, "address") }},
	{"date", (*change).date},
	{"number", (*change).number},
	{"unit", (*change).unit},
	{"name", (*change).name},
	{"negation", (*change).negation},
	{"antonym", (*change).antonym},
	{"offensive", (*change).offence},
	{"grammar", (*change).article},
	{"grammar", (*change).stutter},
	{"edits", (*change).editCount},
}

// Names lists what Verdict.Guard can be, in the order of the checks.
func Names() []string {
	names := make([]string, len(checks))
	for i, check := range checks {
		names[i] = check.guard
	}
	return slices.Compact(names)
}

// Check judges a candidate, which edits make from the source.
func (s *Source) Check(candidate string, edits []text.Edit) (verdict Verdict, ok bool) {
	c := &change{Source: s, before: s.source(), after: read(text.Split(candidate)), edits: edits}
	c.lost, c.gained = c.before.minus(c.after), c.after.minus(c.before)
	shift := 0
	for _, edit := range edits {
		c.newStarts = append(c.newStarts, edit.Start+shift)
		shift += len(edit.Text) - (edit.End - edit.Start)
	}
	for _, check := range checks {
		if reason := check.run(c); reason != "" {
			return Verdict{check.guard, reason}, false
		}
	}
	return Verdict{}, true
}

// change is one candidate beside its source.
type change struct {
	*Source
	before, after *wording
	lost, gained  []int // tokens of before and of after whose folded form the other has fewer of
	edits         []text.Edit
	newStarts     []int // where each edit's text starts in the candidate
	concepts      map[ontology.ID]bool
}

// lostConcepts is every meaning that a lost word can have.
func (c *change) lostConcepts() map[ontology.ID]bool {
	if c.concepts == nil {
		c.concepts = map[ontology.ID]bool{}
		for _, i := range c.lost {
			for _, s := range c.senses(c.before.folded[i]) {
				c.concepts[c.lex.Concept(s)] = true
			}
		}
	}
	return c.concepts
}

func (c *change) emptied() string {
	hasContent := func(w *wording) bool {
		return slices.ContainsFunc(w.tokens, func(t text.Token) bool { return text.ShapeOf(t.Text) != text.Punctuation })
	}
	if hasContent(c.before) && !hasContent(c.after) {
		return "drops every word"
	}
	return ""
}

func (c *change) editCount() string {
	if c.maxEdits > 0 && len(c.edits) > c.maxEdits {
		return fmt.Sprintf("makes %d edits where the limit is %d", len(c.edits), c.maxEdits)
	}
	return ""
}

// regional reports whether a lower-case word is one that a dialect writes otherwise.
func (g *Guards) regional(word string) bool {
	return slices.ContainsFunc([]dialect.Dialect{dialect.US, dialect.GB}, func(to dialect.Dialect) bool {
		return g.dialects.Respell(word, to) != word || dialect.Listed(word, to) || dialect.Listed(g.inflect.Base(word), to)
	})
}

// describe words the loss of one thing, the gain of another, or both.
func describe(what, lost, gained string) string {
	switch {
	case lost != "" && gained != "":
		return fmt.Sprintf("changes the %s “%s” to “%s”", what, lost, gained)
	case lost != "":
		return fmt.Sprintf("changes the %s “%s”", what, lost)
	case gained != "":
		return fmt.Sprintf("adds the %s “%s”", what, gained)
	}
	return ""
}
