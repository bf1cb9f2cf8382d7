package overlay

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// leastDefaultCount keeps a new word above the many senses that were seen once or never.
const leastDefaultCount = 5

var pennTags = [...][]string{
	ontology.Noun:      {"NNS"},
	ontology.Verb:      {"VBZ", "VBD", "VBN", "VBG"},
	ontology.Adjective: {"JJR", "JJS"},
	ontology.Adverb:    {"RBR", "RBS"},
}

func (e *editor) declareWord(t value) {
	t.checkKeys(append([]string{"lemma", "concept", "sense", "count", "frames", "labels", "position", "forms", "antonyms", "remove"}, styleKeys()...)...)
	e.checkNaming(t)
	if !t.has("sense") {
		e.word(t)
	}
}

func (*editor) checkNaming(t value) {
	if t.has("sense") == (t.has("lemma") || t.has("concept")) {
		t.failf("name the word either by sense, or by lemma and concept")
	}
}

// word finds the sense that a table names, and adds it if it is new.
func (e *editor) word(t value) lexicon.Sense {
	if v, ok := t.get("sense"); ok {
		return e.sense(v)
	}
	written := t.need("lemma", "give the word's dictionary form")
	lemma := strings.ReplaceAll(written.text(), "_", " ")
	if isSenseKey(lemma) {
		written.failf("a lemma cannot hold %%; to change an existing sense, write sense = %q", written.text())
	}
	name := t.need("concept", "give the sense key of a synonym, or the id of a [[concept]]")
	concept := e.concept(name)
	if t.failed() {
		return 0
	}
	var frames lexicon.Frames
	if isSenseKey(name.text()) {
		frames = e.Entries[e.sense(name)].Frames
	} else if e.Concepts[concept].POS == ontology.Verb {
		frames = lexicon.FramesOf(2, 8) // plain intransitive and transitive
	}
	s, isNew := e.add(lemma, name.text(), concept, frames)
	if isNew && removal(t) {
		e.Entries[s].Removed = true
		written.failf("cannot remove %q: it is no word for that concept; %s", lemma, e.listSenses(e.Entries[s].Key))
	}
	e.Entries[s].Lemma = lemma
	return s
}

// add makes a lemma a word for the concept that name stands for, unless it is one.
func (e *editor) add(lemma, name string, concept ontology.ID, frames lexicon.Frames) (_ lexicon.Sense, isNew bool) {
	count := leastDefaultCount
	for _, s := range e.members[concept] {
		if lexicon.Fold(e.Entries[s].Lemma) == lexicon.Fold(lemma) {
			return s, false
		}
		count = max(count, e.Entries[s].Count)
	}
	e.Entries = append(e.Entries, lexicon.Entry{Lemma: lemma, Key: normalKey(lemma + "%" + name), Concept: concept, Number: math.MaxInt, Count: count, Frames: frames})
	s := lexicon.Sense(len(e.Entries) - 1)
	e.index(s)
	return s, true
}

func removal(t value) bool {
	v, ok := t.get("remove")
	return ok && as[bool](v, "true or false")
}

func (e *editor) editWord(t value) {
	s := e.word(t)
	if t.failed() {
		return
	}
	entry := &e.Entries[s]
	pos := e.Concepts[entry.Concept].POS
	entry.Removed = removal(t)
	if v, ok := t.get("count"); ok {
		entry.Count = v.number(0, math.MaxInt32)
	}
	if v, ok := e.only(t, "frames", s, ontology.Verb); ok {
		entry.Frames = frames(v)
		if entry.Nuance != nil {
			entry.Nuance.Frames = 0
		}
	}
	if v, ok := e.only(t, "position", s, ontology.Adjective); ok {
		entry.Position = lexicon.Position(v.choice("position", names(lexicon.Postnominal+1)))
	}
	if v, ok := t.get("labels"); ok {
		entry.Labels = 0
		for _, label := range v.items() {
			entry.Labels |= 1 << label.choice("label", lexicon.AllLabels.Names())
		}
	}
	if v, ok := t.get("forms"); ok {
		e.setForms(lexicon.Fold(entry.Lemma), pos, v)
	}
	if v, ok := t.get("antonyms"); ok {
		e.oppose(s, v)
	}
	if setsStyle(t) {
		entry.Style = cmp.Or(entry.Style, &lexicon.Style{})
		editStyle(entry.Style, t)
	}
}

// only returns the value of a key that suits one part of speech.
func (e *editor) only(t value, key string, s lexicon.Sense, suits ontology.POS) (value, bool) {
	v, ok := t.get(key)
	if ok && e.pos(s) != suits {
		v.failf("%s is for %ss, and the part of speech of %q is %s", key, suits, e.Entries[s].Lemma, e.pos(s))
	}
	return v, ok
}

func frames(v value) lexicon.Frames {
	var set lexicon.Frames
	for _, frame := range v.items() {
		set |= lexicon.FramesOf(frame.number(1, lexicon.FrameCount))
	}
	return set
}

func (e *editor) setForms(lemma string, pos ontology.POS, forms value) {
	forms.checkKeys(pennTags[pos]...)
	for _, tag := range pennTags[pos] {
		if v, ok := forms.get(tag); ok {
			if e.Forms[lemma] == nil {
				e.Forms[lemma] = map[string]string{}
			}
			e.Forms[lemma][tag] = v.text()
		}
	}
}

// addExceptions lets the forms that won lead back to their lemmas.
func (e *editor) addExceptions() {
	for _, lemma := range slices.Sorted(maps.Keys(e.Forms)) {
		for _, pos := range ontology.PartsOfSpeech {
			for _, tag := range pennTags[pos] {
				if form, ok := e.Forms[lemma][tag]; ok {
					e.Exceptions = append(e.Exceptions, lexicon.Exception{POS: pos, Form: lexicon.Fold(form), Base: lemma})
				}
			}
		}
	}
}

// oppose replaces the antonyms of a sense, in both directions.
func (e *editor) oppose(s lexicon.Sense, antonyms value) {
	back := lexicon.SenseLink{Relation: ontology.Antonym, Target: s}
	for _, link := range slices.Clone(e.Entries[s].Links) {
		if link.Relation == ontology.Antonym {
			remove(&e.Entries[s].Links, link)
			remove(&e.Entries[link.Target].Links, back)
		}
	}
	for _, v := range antonyms.items() {
		target := e.sense(v)
		if v.failed() {
			return
		}
		add(&e.Entries[s].Links, lexicon.SenseLink{Relation: ontology.Antonym, Target: target})
		add(&e.Entries[target].Links, back)
	}
}
