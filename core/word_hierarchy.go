package core

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// Hierarchies are a sense's place in hyponymy ("every X is a Y") and in the taxonomy within it ("X is a kind of Y").
type Hierarchies struct {
	Self     Rung      `json:"self"`
	Hyponymy Hierarchy `json:"hyponymy"`
	Taxonomy Hierarchy `json:"taxonomy"`
}

// Hierarchy is the way down to a concept, and the step below it.
type Hierarchy struct {
	Above []Rung `json:"above"` // broadest first
	Also  []Rung `json:"also"`  // its other parents
	Below []Rung `json:"below"` // commonest first
}

// Rung is a concept in a hierarchy.
type Rung struct {
	Word    string `json:"word"`
	Key     string `json:"key"` // of that word's sense
	Gloss   string `json:"gloss"`
	Basic   bool   `json:"basic"`              // it is the basic level
	NotKind string `json:"not_kind,omitempty"` // why the link between it and the sense is not one of kind
}

// Hierarchies places the sense that a key names.
func (w *Workbench) Hierarchies(ctx context.Context, key string) (Hierarchies, error) {
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return Hierarchies{}, err
	}
	sense, ok := lex.SenseByKey(key)
	if !ok {
		return Hierarchies{}, fmt.Errorf("the sense %.100q was %w", key, ErrNotFound)
	}
	l := ladder{lex, taxonomy.New(lex), lex.Concept(sense)}
	self := l.rung(l.id)
	self.Word, self.Key = strings.Clone(lex.Lemma(sense)), strings.Clone(lex.Key(sense))
	found := Hierarchies{self, l.hierarchy(l.hypernyms), l.hierarchy(l.kinds.Parents)}
	for _, rungs := range []*[]Rung{&found.Taxonomy.Above, &found.Taxonomy.Also, &found.Taxonomy.Below} {
		*rungs = slices.DeleteFunc(*rungs, func(r Rung) bool { return r.NotKind != "" })
	}
	return found, nil
}

// ladder is the hierarchies as seen from one concept.
type ladder struct {
	lex   *lexicon.Lexicon
	kinds *taxonomy.Taxonomy
	id    ontology.ID
}

func (l ladder) linked(id ontology.ID, relations ...ontology.Relation) (ids []ontology.ID) {
	for _, link := range l.lex.Ontology().Links(id) {
		if slices.Contains(relations, link.Relation) {
			ids = append(ids, link.Target)
		}
	}
	return ids
}

func (l ladder) hypernyms(id ontology.ID) []ontology.ID {
	return l.linked(id, ontology.Hypernym, ontology.InstanceHypernym)
}

func (l ladder) hierarchy(parents func(ontology.ID) []ontology.ID) Hierarchy {
	basic := l.kinds.Level(l.id).Basic
	var above []ontology.ID
	for at := l.id; ; {
		next := slices.DeleteFunc(slices.Clone(parents(at)), func(id ontology.ID) bool { return id == l.id || slices.Contains(above, id) })
		if len(next) == 0 {
			break
		}
		// Of several ways up, the one through the basic level is drawn.
		at = next[max(0, slices.IndexFunc(next, func(id ontology.ID) bool { return l.kinds.Covers(basic, id) }))]
		above = append(above, at)
	}
	also := slices.DeleteFunc(slices.Clone(parents(l.id)), func(id ontology.ID) bool { return slices.Contains(above, id) })
	slices.Reverse(above)
	below := l.linked(l.id, ontology.Hyponym, ontology.InstanceHyponym)
	slices.SortStableFunc(below, func(a, b ontology.ID) int { return l.count(b) - l.count(a) })
	return Hierarchy{generic.Map(above, l.rung), generic.Map(also, l.rung), generic.Map(below, l.rung)}
}

func (l ladder) count(id ontology.ID) (count int) {
	for _, s := range l.lex.Members(id) {
		count += l.lex.Count(s)
	}
	return count
}

func (l ladder) rung(id ontology.ID) Rung {
	r := Rung{Gloss: strings.Clone(l.lex.Ontology().Gloss(id))}
	if name, ok := l.kinds.Name(id); ok {
		r.Word, r.Key = strings.Clone(l.lex.Lemma(name)), strings.Clone(l.lex.Key(name))
	} else {
		r.Word = r.Gloss
	}
	level := l.kinds.Level(l.id)
	verdict, above := l.kinds.KindOf(l.id, id)
	if r.Basic = level.Position != "" && level.Position != taxonomy.Above && level.Basic == id; !above && id != l.id {
		verdict, _ = l.kinds.KindOf(id, l.id)
		r.Basic = level.Position == taxonomy.Above && l.kinds.Level(id).Position == taxonomy.At
	}
	if !verdict.Kind {
		r.NotKind = strings.Clone(verdict.Reason)
	}
	return r
}
