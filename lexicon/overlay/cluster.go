package overlay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

func memberKeys() []string {
	var keys []string
	for _, manner := range manners {
		keys = append(keys, string(manner))
	}
	return slices.Concat(keys, styleKeys(), []string{"collocates", "shuns", "subject", "object", "modifies", "frames", "remove"})
}

// editCluster adds to the cluster of the table's core, or begins it.
func (e *editor) editCluster(t value) {
	t.checkKeys("core", "words")
	core := e.concept(t.need("core", "give the sense key or concept id of the meaning that the words share"))
	words := t.need("words", "list the near-synonyms under [cluster.words], each as WORD = {}")
	if e.skipped(t) {
		return
	}
	named := map[lexicon.Sense]string{}
	for _, word := range words.fields() {
		s := e.member(word, core)
		if e.skipped(word) {
			continue
		}
		if other, twice := named[s]; twice {
			word.failf("%q and %q are the same sense; keep one", other, word.name)
		}
		named[s] = word.name
		word.checkKeys(memberKeys()...)
		nuance := e.Entries[s].Nuance
		if nuance == nil || nuance.Core != core {
			nuance = &lexicon.Nuance{Core: core}
		}
		editDistinctions(nuance, word)
		editStyle(&nuance.Style, word)
		e.editSyntax(nuance, s, word)
		if e.skipped(word) {
			continue
		}
		if !removal(word) {
			e.Entries[s].Nuance = nuance
		} else if e.Entries[s].Nuance == nuance {
			e.Entries[s].Nuance = nil
		}
	}
}

// skipped reports whether there is a fault, which a lenient editor then forgets.
func (e *editor) skipped(v value) bool {
	failed := v.failed()
	if e.lenient {
		*v.fault = nil
	}
	return failed
}

// member finds the sense that a key of [cluster.words] names.
func (e *editor) member(word value, core ontology.ID) lexicon.Sense {
	word.data = word.name
	pos := e.Concepts[core].POS
	if isSenseKey(word.name) {
		s := e.sense(word)
		if !word.failed() && e.pos(s) != pos {
			word.failf("a cluster has one part of speech: %q is %s, and its core is %s", word.name, e.pos(s), pos)
		}
		return s
	}
	senses := e.sensesOf(word.text(), pos)
	if i := slices.IndexFunc(senses, func(s lexicon.Sense) bool { return e.Entries[s].Concept == core }); i >= 0 {
		return senses[i]
	}
	if len(senses) != 1 {
		word.failf("%q is no word for the core and has %d %s senses; name one by its key in quotes, or add it as a [[word]]; %s",
			word.name, len(senses), pos, e.listSenses(normalKey(word.name)))
		return 0
	}
	return senses[0]
}

func (e *editor) pos(s lexicon.Sense) ontology.POS { return e.Concepts[e.Entries[s].Concept].POS }

// sensesOf returns the senses of a lemma, commonest first.
func (e *editor) sensesOf(lemma string, pos ontology.POS) []lexicon.Sense {
	if e.byLemma == nil {
		e.byLemma = make(map[string][]lexicon.Sense, len(e.Entries))
		for s := range e.Entries {
			folded := lexicon.Fold(e.Entries[s].Lemma)
			e.byLemma[folded] = append(e.byLemma[folded], lexicon.Sense(s))
		}
	}
	senses := slices.Clone(e.byLemma[lexicon.Fold(strings.ReplaceAll(lemma, "_", " "))])
	senses = slices.DeleteFunc(senses, func(s lexicon.Sense) bool { return e.pos(s) != pos || e.Entries[s].Removed })
	slices.SortStableFunc(senses, func(a, b lexicon.Sense) int { return cmp.Compare(e.Entries[a].Number, e.Entries[b].Number) })
	return senses
}

func (e *editor) editSyntax(nuance *lexicon.Nuance, s lexicon.Sense, t value) {
	if v, ok := t.get("collocates"); ok {
		nuance.Collocates = lemmas(v)
	}
	if v, ok := t.get("shuns"); ok {
		nuance.Shuns = lemmas(v)
	}
	for i, role := range []lexicon.Role{lexicon.Subject, lexicon.Object, lexicon.Modified} {
		if v, ok := e.only(t, string(role), s, [...]ontology.POS{ontology.Verb, ontology.Verb, ontology.Adjective}[i]); ok {
			if nuance.Selects == nil {
				nuance.Selects = map[lexicon.Role][]ontology.ID{}
			}
			delete(nuance.Selects, role)
			for _, item := range v.items() {
				nuance.Selects[role] = append(nuance.Selects[role], e.nounConcept(item))
			}
		}
	}
	if v, ok := e.only(t, "frames", s, ontology.Verb); ok {
		nuance.Frames = frames(v)
	}
}

func lemmas(v value) []string {
	var list []string
	for _, item := range v.items() {
		list = append(list, lexicon.Fold(item.text()))
	}
	return list
}

// nounConcept also lets a noun stand for its first sense.
func (e *editor) nounConcept(v value) ontology.ID {
	if _, own := e.own[v.text()]; !own {
		if senses := e.sensesOf(v.text(), ontology.Noun); len(senses) > 0 {
			return e.Entries[senses[0]].Concept
		}
	}
	id := e.concept(v)
	if !v.failed() && e.Concepts[id].POS != ontology.Noun {
		v.failf("%s must name nouns, and %q is %s", v.name, v.text(), e.Concepts[id].POS)
	}
	return id
}
