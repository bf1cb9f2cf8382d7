package ontology

import (
	"iter"
	"slices"
	"sync/atomic"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
)

// ID is a concept, from 0 up to Len. It has meaning within one pack only:
// store a sense key instead.
type ID uint32

// Link leads from a concept to another.
type Link struct {
	Relation Relation
	Target   ID
}

// Ontology is a read-only graph of concepts.
type Ontology struct {
	records  []record
	glosses  pack.Texts
	examples func() ragged.Rows[string]
	links    ragged.Rows[Link]

	// These are made on first use.
	parents  func() *parentList
	lineages func() []atomic.Pointer[lineage]
}

// Len is the number of concepts.
func (o *Ontology) Len() int { return len(o.records) }

// POS returns the concept's part of speech.
func (o *Ontology) POS(id ID) POS { return o.records[id].pos }

// Gloss returns the definition, without its examples.
func (o *Ontology) Gloss(id ID) string { return o.glosses.At(int(id)) }

// Examples returns phrases and sentences that use the concept.
func (o *Ontology) Examples(id ID) []string { return o.examples().At(int(id)) }

// Class returns the broad semantic class, such as "noun.animal".
func (o *Ontology) Class(id ID) string { return classes[o.records[id].class] }

// Satellite reports whether an adjective is a shade of another, to which SimilarTo leads.
func (o *Ontology) Satellite(id ID) bool { return o.records[id].satellite }

// Offset is the concept's place in the WordNet data file of its part of speech, by which
// other programs' files name it. It is 0 for a concept from an overlay.
func (o *Ontology) Offset(id ID) int { return int(o.records[id].offset) }

// Depth is the number of links on the longest chain of Hypernym and
// InstanceHypernym links above the concept, so 0 for a root, and every concept
// is deeper than its ancestors. A link that closes a cycle is not followed.
func (o *Ontology) Depth(id ID) int { return int(o.records[id].depth) }

// Links returns the links that hold for the concept as a whole. Those between
// single words, such as antonyms, are the lexicon's SenseLinks.
func (o *Ontology) Links(id ID) []Link { return o.links.At(int(id)) }

// Related yields the targets of the concept's links of one relation.
func (o *Ontology) Related(id ID, relation Relation) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for _, link := range o.Links(id) {
			if link.Relation == relation && !yield(link.Target) {
				return
			}
		}
	}
}

// Closure returns every other concept that chains of the given relations reach
// from id, each once, nearest first.
func (o *Ontology) Closure(id ID, relations ...Relation) []ID {
	found, seen := []ID{id}, map[ID]bool{id: true}
	for i := 0; i < len(found); i++ {
		for _, link := range o.Links(found[i]) {
			if slices.Contains(relations, link.Relation) && !seen[link.Target] {
				seen[link.Target] = true
				found = append(found, link.Target)
			}
		}
	}
	return found[1:]
}
