package overlay

import (
	"slices"

	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Rule is what a user wants done with a term.
type Rule string

// The rules. A term with none only adds synonyms.
const (
	Keep   Rule = "keep"   // never change it
	Prefer Rule = "prefer" // use it in place of its synonyms, and keep it
	Never  Rule = "never"  // do not bring it in, and replace it
)

// Term is a [[term]] table: a word or phrase of a glossary.
type Term struct {
	Text     string   `json:"text" toml:"text"`
	Rule     Rule     `json:"rule,omitempty" toml:"rule,omitempty"`
	Synonyms []string `json:"synonyms,omitempty" toml:"synonyms,omitempty"` // words or sense keys; for Never, what to say instead
	Note     string   `json:"note,omitempty" toml:"note,omitempty"`
}

// Terms returns a file's terms, in order.
func Terms(file *tomlfile.File) (terms []Term, fault error) {
	tables, _ := value{file: file, data: file.Root, fault: &fault}.get("term")
	for _, t := range tables.items() {
		terms = append(terms, readTerm(t))
	}
	return terms, fault
}

// ChangesLexicon reports whether a file has more than rules, which need no compiling.
func ChangesLexicon(file *tomlfile.File) bool {
	terms, err := Terms(file)
	return err != nil || len(file.Root) > min(len(terms), 1) ||
		slices.ContainsFunc(terms, func(t Term) bool {
			return t.Rule != Never && len(t.Synonyms) > 0 || slices.ContainsFunc(t.Synonyms, IsSenseKey)
		})
}

func readTerm(t value) Term {
	t.checkKeys("text", "rule", "synonyms", "note")
	term := Term{Text: t.need("text", "give the word or phrase").text()}
	if v, ok := t.get("rule"); ok {
		rules := []string{string(Keep), string(Prefer), string(Never)}
		term.Rule = Rule(rules[v.choice("rule", rules)])
	}
	synonyms, _ := t.get("synonyms")
	for _, v := range synonyms.items() {
		term.Synonyms = append(term.Synonyms, v.text())
	}
	if v, ok := t.get("note"); ok {
		term.Note = as[string](v, "text in quotes")
	}
	return term
}

// IsSenseKey tells a synonym such as "car%1:06:00::" from one such as "100%".
func IsSenseKey(synonym string) bool { return isSenseKey(synonym) && synonym[len(synonym)-1] != '%' }

// linkTerm makes a term and each of its synonyms words for one concept, where the lexicon has either.
func (e *editor) linkTerm(t value) {
	term := readTerm(t)
	synonyms, _ := t.get("synonyms")
	for _, v := range synonyms.items() {
		if IsSenseKey(v.text()) {
			if s := e.sense(v); !v.failed() && term.Rule != Never {
				e.join(term.Text, s)
			}
		} else if term.Rule != Never {
			e.link(term.Text, v.text())
		}
	}
}

// link gives word the commonest sense of synonym, in a part of speech that they share if there is one.
func (e *editor) link(word, synonym string) {
	own, others := e.commonestFirst(word), e.commonestFirst(synonym)
	shares := func(same func(a, b lexicon.Sense) bool) int {
		return slices.IndexFunc(others, func(b lexicon.Sense) bool {
			return slices.ContainsFunc(own, func(a lexicon.Sense) bool { return same(a, b) })
		})
	}
	switch {
	case shares(func(a, b lexicon.Sense) bool { return e.Entries[a].Concept == e.Entries[b].Concept }) >= 0:
	case len(others) > 0:
		e.join(word, others[max(0, shares(func(a, b lexicon.Sense) bool { return e.pos(a) == e.pos(b) }))])
	case len(own) > 0:
		e.join(synonym, own[0])
	}
}

func (e *editor) commonestFirst(word string) (senses []lexicon.Sense) {
	for _, pos := range ontology.PartsOfSpeech {
		senses = append(senses, e.sensesOf(word, pos)...)
	}
	slices.SortStableFunc(senses, func(a, b lexicon.Sense) int { return e.Entries[b].Count - e.Entries[a].Count })
	return senses
}

// join makes a word a synonym of a sense, unless it is one or cannot be a lemma.
func (e *editor) join(word string, to lexicon.Sense) {
	if !isSenseKey(word) {
		e.add(word, e.Entries[to].Key, e.Entries[to].Concept, e.Entries[to].Frames)
	}
}
