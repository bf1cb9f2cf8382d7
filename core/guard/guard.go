// Package guard rejects paraphrases that change what must not change. The host
// applies it to every strategy's output, and shows what it rejects with the reason.
//
//	source := guards.For(doc, keep, maxEdits)
//	verdict, ok := source.Check(candidate, edits)
//
// A check looks at which tokens a candidate loses and which it gains, so moving
// a name or a number is free and changing one is not. A candidate that passes
// those checks and moves words is parsed, to see that each word keeps its role.
package guard

import (
	"fmt"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/memo"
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
	parser   *parse.Parser
	dialects *dialect.Guide
	units    []ontology.ID
	everyday func() map[string][]string

	entries  memo.Recent[*entry]
	measures memo.Recent[measures]
}

// New returns the guards that need no parse. A strategy can screen its drafts with them, and leave the rest to the host.
func New(lex *lexicon.Lexicon, tagger *tag.Tagger) *Guards {
	g := &Guards{lex: lex, inflect: inflect.New(lex), tagger: tagger, dialects: dialect.New(lex), units: unitConcepts(lex)}
	g.everyday = sync.OnceValue(g.everydayPhrases)
	return g
}

// WithParser adds the guards of roles and agreement, before any use.
func (g *Guards) WithParser(parser *parse.Parser) *Guards {
	g.parser = parser
	return g
}

// Source checks candidates against one text, for one caller at a time.
type Source struct {
	*Guards
	keep     text.Phrases
	maxEdits int

	// What is found out about the source serves all its candidates.
	source func() *wording
	names  func() []string
	stated map[string][]fact      // by kind
	sides  map[[2]int]side        // by their first and last sentences
	parsed map[int]*text.Sentence // by where they start

	AllowOffence bool // the user has asked to allow offensive words
}

// For prepares to check paraphrases of a tagged document. They must leave the
// words in keep alone, and make at most maxEdits edits unless that is 0.
func (g *Guards) For(doc text.Document, keep text.Phrases, maxEdits int) *Source {
	return &Source{
		Guards: g, keep: keep, maxEdits: maxEdits,
		source: sync.OnceValue(func() *wording { return read(doc) }),
		names:  sync.OnceValue(func() []string { return g.namesIn(doc) }),
		stated: map[string][]fact{}, sides: map[[2]int]side{}, parsed: map[int]*text.Sentence{},
	}
}

// check returns a reason, or "" to pass.
type check struct {
	guard string
	run   func(*change) string
}

// wordChecks need no parse. The first reason is the one shown.
var wordChecks = []check{
	{"empty", (*change).emptied},
	{"keep", (*change).keptWord},
	{"code", func(c *change) string { return c.verbatim(text.Code, "code") }},
	{"url", func(c *change) string { return c.verbatim(text.Address, "address") }},
	{"date", (*change).date},
	{"number", (*change).number},
	{"unit", (*change).unit},
	{"name", (*change).name},
	{"negation", (*change).negation},
	{"negation", inPassages((*passage).movedNegation)},
	{"quantity", inPassages((*passage).quantity)},
	{"quantity", inPassages((*passage).movedOnly)},
	{"antonym", (*change).antonym},
	{"tense", inPassages((*passage).tense)},
	{"modality", inPassages((*passage).modality)},
	{"modality", inPassages((*passage).question)},
	{"offensive", (*change).offence},
	{"grammar", (*change).article},
	{"grammar", (*change).stutter},
	{"edits", (*change).editCount},
}

var treeChecks = []check{
	{"roles", inPassages((*passage).roles)},
	{"agreement", inPassages((*passage).agreement)},
}

// Names lists what Verdict.Guard can be, in the order of the checks.
func Names() (names []string) {
	for _, check := range slices.Concat(wordChecks, treeChecks) {
		names = append(names, check.guard)
	}
	return slices.Compact(names)
}

// Candidate is a text, and the edits that make it from the source.
type Candidate struct {
	Text  string
	Edits []text.Edit
}

// Check judges a candidate, which edits make from the source.
func (s *Source) Check(candidate string, edits []text.Edit) (verdict Verdict, ok bool) {
	verdict = s.CheckAll([]Candidate{{candidate, edits}})[0]
	return verdict, verdict == Verdict{}
}

// CheckAll judges candidates as Check would, and parses them in one batch. One that passes has the zero Verdict.
func (s *Source) CheckAll(candidates []Candidate) []Verdict {
	verdicts, changes := make([]Verdict, len(candidates)), make([]*change, len(candidates))
	var unparsed []*passage
	for i, candidate := range candidates {
		changes[i] = s.newChange(candidate)
		if verdicts[i] = changes[i].first(wordChecks); verdicts[i] == (Verdict{}) {
			unparsed = append(unparsed, changes[i].worthParsing()...)
		}
	}
	s.parse(unparsed)
	for i, c := range changes {
		if verdicts[i] == (Verdict{}) {
			verdicts[i] = c.first(treeChecks)
		}
	}
	return verdicts
}

func (s *Source) newChange(candidate Candidate) *change {
	c := &change{Source: s, before: s.source(), after: read(text.Split(candidate.Text)), edits: candidate.Edits}
	c.lost, c.gained = c.before.minus(c.after), c.after.minus(c.before)
	shift := 0
	for _, edit := range c.edits {
		c.newStarts = append(c.newStarts, edit.Start+shift)
		shift += len(edit.Text) - (edit.End - edit.Start)
	}
	return c
}

func (c *change) first(checks []check) Verdict {
	for _, check := range checks {
		if reason := check.run(c); reason != "" {
			return Verdict{check.guard, reason}
		}
	}
	return Verdict{}
}

func (c *change) worthParsing() []*passage {
	return slices.DeleteFunc(slices.Clone(c.passages()), func(p *passage) bool { return !p.moved && (!p.suspect() || !p.couldDisagree()) })
}

// change is one candidate beside its source.
type change struct {
	*Source
	before, after *wording
	lost, gained  []int // tokens of before and of after whose folded form the other has fewer of
	edits         []text.Edit
	newStarts     []int // where each edit's text starts in the candidate
	cut           []*passage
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
