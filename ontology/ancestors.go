package ontology

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Top stands for the root that is imagined above WordNet's several hundred hierarchies of verbs.
const Top ID = math.MaxUint32

type ancestor struct {
	id           ID
	depth, links int32 // links on the shortest chain up to it
}

// deepestFirst is the order of every lineage, so that two can be merged.
func deepestFirst(a, b ancestor) int {
	if a.depth != b.depth {
		return int(b.depth - a.depth)
	}
	return int(a.id) - int(b.id)
}

// lineage is a concept together with all that is above it.
type lineage struct {
	ancestors []ancestor
	toRoot    int32 // links to the nearest root
	toTop     int32 // one more than to the farthest ancestor, as NLTK counts it
}

func (r Relation) leadsUp() bool { return r == Hypernym || r == InstanceHypernym }

// climb appends id and its ancestors to an empty slice, nearest first, each once and without its depth.
func (o *Ontology) climb(found []ancestor, id ID) []ancestor {
	parents := o.parents()
	found = append(found, ancestor{id: id})
	for i := 0; i < len(found); i++ {
		for _, parent := range parents.ids[parents.starts[found[i].id]:parents.starts[found[i].id+1]] {
			if !slices.ContainsFunc(found, func(a ancestor) bool { return a.id == parent }) {
				found = append(found, ancestor{id: parent, links: found[i].links + 1})
			}
		}
	}
	return found
}

// parentList spares every climb the hundreds of other links that general concepts have.
type parentList struct {
	starts []uint32 // in ids, of each concept and then of the end
	ids    []ID
}

func (o *Ontology) listParents() *parentList {
	p := &parentList{make([]uint32, 1, o.Len()+1), make([]ID, 0, o.Len())}
	for id := range ID(o.Len()) {
		for _, link := range o.Links(id) {
			if link.Relation.leadsUp() {
				p.ids = append(p.ids, link.Target)
			}
		}
		p.starts = append(p.starts, uint32(len(p.ids)))
	}
	return p
}

func (o *Ontology) lineage(id ID) *lineage {
	slot := &o.lineages()[id]
	if l := slot.Load(); l != nil {
		return l
	}
	l := &lineage{ancestors: slices.Clone(o.climb(make([]ancestor, 0, 64), id)), toRoot: math.MaxInt32}
	for i := range l.ancestors {
		a := &l.ancestors[i]
		a.depth = int32(o.Depth(a.id))
		if l.toTop = a.links + 1; a.depth == 0 {
			l.toRoot = min(l.toRoot, a.links)
		}
	}
	slices.SortFunc(l.ancestors, deepestFirst)
	slot.Store(l)
	return l
}

// shared yields each ancestor that two lineages have in common, deepest first,
// with the links from one concept up to it and down to the other.
func (l *lineage) shared(other *lineage) iter.Seq2[ID, int32] {
	return func(yield func(ID, int32) bool) {
		for a, b := l.ancestors, other.ancestors; len(a) > 0 && len(b) > 0; {
			switch order := deepestFirst(a[0], b[0]); {
			case order < 0:
				a = a[1:]
			case order > 0:
				b = b[1:]
			default:
				if !yield(a[0].id, a[0].links+b[0].links) {
					return
				}
				a, b = a[1:], b[1:]
			}
		}
	}
}

// Subsumes reports whether specific is general itself, or a kind or an instance of it.
func (o *Ontology) Subsumes(general, specific ID) bool {
	return slices.ContainsFunc(o.lineage(specific).ancestors, func(a ancestor) bool { return a.id == general })
}

// LowestSubsumers appends the concepts that subsume both a and b and have no other such below them, deepest first.
func (o *Ontology) LowestSubsumers(to []ID, a, b ID) []ID {
	start := len(to)
	for id := range o.lineage(a).shared(o.lineage(b)) {
		if !slices.ContainsFunc(to[start:], func(lower ID) bool { return o.Subsumes(id, lower) }) {
			to = append(to, id)
		}
	}
	return to
}

// Distance returns the links on the shortest path that climbs from a and then descends to b, and the concept
// at which it turns. A path between verbs may turn at Top. It is not ok if there is no path.
func (o *Ontology) Distance(a, b ID) (links int, turn ID, ok bool) {
	from, to := o.lineage(a), o.lineage(b)
	least := int32(math.MaxInt32)
	for id, length := range from.shared(to) {
		if length < least {
			least, turn = length, id
		}
	}
	if o.POS(a) == Verb && o.POS(b) == Verb && from.toTop+to.toTop < least {
		least, turn = from.toTop+to.toTop, Top
	}
	return int(least), turn, least < math.MaxInt32
}

// Steps is the Distance from a concept to one that subsumes it, which may be Top.
func (o *Ontology) Steps(id, subsumer ID) int {
	if subsumer == Top {
		return int(o.lineage(id).toTop)
	}
	links, _, _ := o.Distance(id, subsumer)
	return links
}

// height is the depth of the deepest concept of a part of speech, and at least 1. For verbs it counts Top.
func (o *Ontology) height(pos POS) int {
	deepest := 0
	for _, r := range o.records {
		if r.pos == pos {
			deepest = max(deepest, int(r.depth))
		}
	}
	if pos == Verb {
		deepest++
	}
	return cmp.Or(deepest, 1)
}
