package ontology

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
)

// Concept is a concept in editable form. Its ID is its index among those given to Write.
type Concept struct {
	POS       POS
	Class     uint8 // an index into Classes
	Satellite bool
	Gloss     string
	Examples  []string
	Links     []Link
	Offset    uint32
}

type record struct {
	depth     uint32
	offset    uint32
	pos       POS
	class     uint8
	satellite bool
	_         uint8
}

// Write adds concepts to a pack.
func Write(w *pack.Writer, concepts []Concept) {
	records, glosses := make([]record, len(concepts)), make([]string, len(concepts))
	for i, depth := range depths(concepts) {
		c := &concepts[i]
		records[i] = record{depth: depth, offset: c.Offset, pos: c.POS, class: c.Class, satellite: c.Satellite}
		glosses[i] = c.Gloss
	}
	pack.Put(w, "concepts", records)
	w.PutTexts("glosses", glosses)
	ragged.PutTexts(w, "examples", len(concepts), func(i int) []string { return concepts[i].Examples })
	ragged.Put(w, "links", len(concepts), func(i int) []Link { return concepts[i].Links })
}

// Read returns the ontology that Write put in a pack. If it is missing, f.Err says so.
func Read(f *pack.File) *Ontology {
	o := &Ontology{
		records:  pack.Get[record](f, "concepts"),
		glosses:  f.Texts("glosses"),
		examples: ragged.GetTexts(f, "examples"),
		links:    ragged.Get[Link](f, "links"),
	}
	o.parents = sync.OnceValue(o.listParents)
	o.lineages = sync.OnceValue(func() []atomic.Pointer[lineage] { return make([]atomic.Pointer[lineage], o.Len()) })
	return o
}

// Concepts returns an editable copy, whose strings still point into the pack.
func (o *Ontology) Concepts() []Concept {
	concepts := make([]Concept, o.Len())
	for i, r := range o.records {
		id := ID(i)
		concepts[i] = Concept{r.pos, r.class, r.satellite, o.Gloss(id), slices.Clone(o.Examples(id)), slices.Clone(o.Links(id)), r.offset}
	}
	return concepts
}

func depths(concepts []Concept) []uint32 {
	depth := make([]uint32, len(concepts))
	entered, left := make([]bool, len(concepts)), make([]bool, len(concepts))
	var visit func(ID)
	visit = func(id ID) {
		if entered[id] {
			return
		}
		entered[id] = true
		for _, link := range concepts[id].Links {
			if !link.Relation.leadsUp() {
				continue
			}
			// A parent that has been entered and not left closes a cycle.
			if visit(link.Target); left[link.Target] {
				depth[id] = max(depth[id], depth[link.Target]+1)
			}
		}
		left[id] = true
	}
	for id := range concepts {
		visit(ID(id))
	}
	return depth
}
