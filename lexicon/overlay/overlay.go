// Package overlay applies a user's TOML file to a draft of the lexicon.
//
//	[[concept]]
//	id = "cargo-bike"
//	pos = "noun"
//	gloss = "a bicycle built to carry loads"
//	hypernym = "bicycle%1:06:00::"
//
//	[[word]]
//	lemma = "cargo bike"
//	concept = "cargo-bike"
//
// Each key that a table sets replaces the value before it, so later files win.
// docs/lexicon.md lists the keys.
package overlay

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// editor changes a draft, and keeps the indices that the draft lacks.
type editor struct {
	*lexicon.Draft
	own       map[string]ontology.ID // the concepts that overlays have added
	senses    map[string]lexicon.Sense
	members   [][]lexicon.Sense
	unclassed map[ontology.ID]bool
	byLemma   map[string][]lexicon.Sense       // made when needed
	definedIn map[lexicon.Sense]*tomlfile.File // the last file to give a sense meanings
	lenient   bool                             // leaves out what is at fault in a cluster
}

// Apply changes the draft as the files say, in order. After an error, which
// names the file and line, the draft is of no use.
func Apply(draft *lexicon.Draft, files ...*tomlfile.File) error {
	e := newEditor(draft)
	for _, file := range files {
		if err := e.apply(file); err != nil {
			return err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(e.unclassed)) {
		e.inheritClass(id)
	}
	e.addExceptions()
	return nil
}

func newEditor(draft *lexicon.Draft) *editor {
	e := &editor{
		Draft: draft, own: map[string]ontology.ID{}, unclassed: map[ontology.ID]bool{}, definedIn: map[lexicon.Sense]*tomlfile.File{},
		senses: make(map[string]lexicon.Sense, len(draft.Entries)), members: make([][]lexicon.Sense, len(draft.Concepts)),
	}
	for i := range draft.Entries {
		e.index(lexicon.Sense(i))
	}
	return e
}

func (e *editor) index(s lexicon.Sense) {
	entry := &e.Entries[s]
	e.senses[entry.Key] = s
	if e.byLemma != nil {
		folded := lexicon.Fold(entry.Lemma)
		e.byLemma[folded] = append(e.byLemma[folded], s)
	}
	e.members[entry.Concept] = append(e.members[entry.Concept], s)
}

// apply makes several passes, so that a table may refer to one further down.
func (e *editor) apply(file *tomlfile.File) error {
	var fault error
	root := value{file: file, data: file.Root, fault: &fault}
	root.checkKeys("concept", "word", "cluster", "entry", "term")
	concepts, _ := root.get("concept")
	words, _ := root.get("word")
	clusters, _ := root.get("cluster")
	entries, _ := root.get("entry")
	terms, _ := root.get("term")
	for _, pass := range []struct {
		tables value
		run    func(value)
	}{
		{concepts, e.declareConcept},
		{words, e.declareWord},
		{concepts, e.editConcept},
		{concepts, e.placeConcept},
		{words, e.editWord},
		{clusters, e.editCluster},
		{entries, e.editEntry},
		{terms, e.linkTerm},
	} {
		for _, t := range pass.tables.items() {
			if fault == nil {
				pass.run(t)
			}
		}
	}
	return fault
}

func isSenseKey(name string) bool { return strings.Contains(name, "%") }

func normalKey(key string) string { return strings.ReplaceAll(lexicon.Fold(key), " ", "_") }

// sense finds the sense that a value names by its key.
func (e *editor) sense(v value) lexicon.Sense {
	key := normalKey(v.text())
	s, ok := e.senses[key]
	if !ok && !v.failed() {
		v.failf("unknown sense key %q; %s", v.text(), e.listSenses(key))
	}
	return s
}

// concept finds the concept that a value names by its id or by the key of one of its senses.
func (e *editor) concept(v value) ontology.ID {
	name := v.text()
	if isSenseKey(name) {
		if s := e.sense(v); !v.failed() {
			return e.Entries[s].Concept
		}
	}
	id, ok := e.own[name]
	if !ok && !v.failed() {
		ids := cmp.Or(strings.Join(slices.Sorted(maps.Keys(e.own)), ", "), "none")
		v.failf("unknown concept %q; use the id of a [[concept]] (%s) or a sense key; %s", name, ids, e.listSenses(normalKey(name)))
	}
	return id
}

// listSenses words the valid keys for the lemma that a wrong key opens with.
func (e *editor) listSenses(key string) string {
	lemma, _, _ := strings.Cut(key, "%")
	var lines []string
	for _, entry := range e.Entries {
		if strings.HasPrefix(entry.Key, lemma+"%") && !entry.Removed {
			lines = append(lines, fmt.Sprintf("\n  %s  %.70s", entry.Key, e.Concepts[entry.Concept].Gloss))
		}
	}
	if len(lines) == 0 {
		return fmt.Sprintf("the lexicon has no word %q (`motjuste word WORD` shows the keys of a word)", lemma)
	}
	return fmt.Sprintf("valid keys for %q:%s", lemma, strings.Join(lines, ""))
}
