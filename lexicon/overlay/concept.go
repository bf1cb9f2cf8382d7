package overlay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// conceptRelations are those that join whole concepts; the rest join words.
func conceptRelations() []ontology.Relation {
	var relations []ontology.Relation
	for r := range ontology.Relations {
		if r != ontology.Antonym && r != ontology.Derivation && r != ontology.Participle && r != ontology.Pertainym {
			relations = append(relations, r)
		}
	}
	return relations
}

// declareConcept adds the table's concept if it is new.
func (e *editor) declareConcept(t value) {
	keys := []string{"id", "pos", "gloss", "examples", "class"}
	for _, r := range conceptRelations() {
		keys = append(keys, r.String())
	}
	t.checkKeys(append(keys, "basic_level", "kind_of")...)
	id := t.need("id", "give a sense key to change a concept, or a name of your own to add one").text()
	if _, known := e.own[id]; known || isSenseKey(id) {
		return
	}
	t.need("gloss", "a new concept needs a definition, and an existing one is named by a sense key")
	pos := posOf(t.need("pos", "a new concept needs one of "+strings.Join(posNames(), ", ")))
	general := [...]string{"noun.Tops", "verb.stative", "adj.all", "adv.all"}[pos]
	e.own[id] = ontology.ID(len(e.Concepts))
	e.Concepts = append(e.Concepts, ontology.Concept{POS: pos, Class: uint8(slices.Index(ontology.Classes(), general))})
	e.members = append(e.members, nil)
	e.unclassed[e.own[id]] = true
}

func posNames() []string { return names(ontology.POS(len(ontology.PartsOfSpeech))) }

func posOf(v value) ontology.POS { return ontology.POS(v.choice("part of speech", posNames())) }

func (e *editor) editConcept(t value) {
	name, _ := t.get("id")
	id := e.concept(name)
	if t.failed() {
		return
	}
	c := &e.Concepts[id]
	if v, ok := t.get("pos"); ok && posOf(v) != c.POS {
		v.failf("the part of speech of %q is %s and cannot change; add a new concept instead", name.text(), c.POS)
	}
	if v, ok := t.get("gloss"); ok {
		c.Gloss = v.text()
	}
	if v, ok := t.get("examples"); ok {
		c.Examples = nil
		for _, example := range v.items() {
			c.Examples = append(c.Examples, example.text())
		}
	}
	if v, ok := t.get("class"); ok {
		valid := slices.DeleteFunc(ontology.Classes(), func(class string) bool { return class[:3] != c.POS.String()[:3] })
		c.Class = uint8(slices.Index(ontology.Classes(), valid[v.choice("class", valid)]))
		delete(e.unclassed, id)
	}
	for _, relation := range conceptRelations() {
		if v, ok := t.get(relation.String()); ok {
			e.relate(id, relation, v)
		}
	}
}

// placeConcept runs once the file's hypernyms are all in place.
func (e *editor) placeConcept(t value) {
	if !t.has("basic_level") && !t.has("kind_of") {
		return
	}
	name, _ := t.get("id")
	id := e.concept(name)
	if e.Placements == nil {
		e.Placements = map[ontology.ID]*lexicon.Placement{}
	}
	placement := cmp.Or(e.Placements[id], &lexicon.Placement{})
	e.Placements[id] = placement
	if v, ok := t.get("basic_level"); ok {
		placement.BasicLevel = new(as[bool](v, "true or false"))
	}
	if v, ok := t.get("kind_of"); ok {
		placement.KindOf = []ontology.ID{}
		for _, item := range v.items() {
			kind := e.concept(item)
			if !item.failed() && !slices.Contains(e.ancestors(id), kind) {
				item.failf("%q is not above %q; make it a hypernym first, or write kind_of = [] for none", item.text(), name.text())
			}
			add(&placement.KindOf, kind)
		}
	}
}

func (e *editor) ancestors(id ontology.ID) []ontology.ID {
	var found []ontology.ID
	for queue := []ontology.ID{id}; len(queue) > 0; queue = queue[1:] {
		for _, link := range e.Concepts[queue[0]].Links {
			if (link.Relation == ontology.Hypernym || link.Relation == ontology.InstanceHypernym) && !slices.Contains(found, link.Target) {
				found, queue = append(found, link.Target), append(queue, link.Target)
			}
		}
	}
	return found
}

// relate replaces the concept's links of one relation, and those that lead back.
func (e *editor) relate(id ontology.ID, relation ontology.Relation, targets value) {
	inverse, mutual := relation.Inverse()
	back := ontology.Link{Relation: inverse, Target: id}
	for _, link := range slices.Clone(e.Concepts[id].Links) {
		if link.Relation == relation {
			remove(&e.Concepts[id].Links, link)
			if mutual {
				remove(&e.Concepts[link.Target].Links, back)
			}
		}
	}
	for _, v := range targets.items() {
		target := e.concept(v)
		switch {
		case v.failed():
			return
		case target == id:
			v.failf("%q is this concept itself", v.text())
		case relation <= ontology.InstanceHyponym && e.Concepts[target].POS != e.Concepts[id].POS:
			v.failf("a %s must have the same part of speech: %q is %s, not %s", relation, v.text(), e.Concepts[target].POS, e.Concepts[id].POS)
		}
		add(&e.Concepts[id].Links, ontology.Link{Relation: relation, Target: target})
		if mutual {
			add(&e.Concepts[target].Links, back)
		}
	}
}

// inheritClass gives a new concept that names no class that of its nearest classed ancestor.
func (e *editor) inheritClass(id ontology.ID) {
	if !e.unclassed[id] {
		return
	}
	delete(e.unclassed, id)
	for _, link := range e.Concepts[id].Links {
		if link.Relation == ontology.Hypernym || link.Relation == ontology.InstanceHypernym {
			e.inheritClass(link.Target)
			e.Concepts[id].Class = e.Concepts[link.Target].Class
			return
		}
	}
}

func add[T comparable](list *[]T, item T) {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}

func remove[T comparable](list *[]T, item T) {
	*list = slices.DeleteFunc(*list, func(other T) bool { return other == item })
}
