package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// argument is a node that an option leaves open.
type argument struct {
	edge      int // among those of the option's head
	node      int
	role      string
	reference bool
}

// The arguments that have no edge from the head.
const (
	byParent = -1 // the node above, whose edge is an inverse one
	raised   = -2 // a child of another node of the option, as in "be obedient to her"
)

// linking says where in the clause each argument of a verb goes.
type linking struct {
	frame   *entries.Frame  // nil where the general rules decide
	slots   []*entries.Slot // for each argument; nil for one that is outside the frame
	recast  bool            // the frame is an alternant of the one that the graph fits
	passive bool
}

// arguments returns what a set of nodes leaves open.
func (s *situation) arguments(nodes []int) (args []argument) {
	head := nodes[0]
	if role, inverse := inverseOf(s.nodes[head]); inverse {
		args = append(args, argument{byParent, s.nodes[head].parent, role, true})
	}
	for i, e := range s.graph.Nodes[head].Edges {
		if role := roleOf(e.Role); s.nodes[e.To].status != owned && (role != focus || !e.Reference) && (e.Reference || !slices.Contains(nodes, e.To)) {
			args = append(args, argument{i, e.To, role, e.Reference})
		}
	}
	for _, at := range nodes[1:] {
		for _, child := range s.children[at] {
			if !slices.Contains(nodes, child) {
				args = append(args, argument{raised, child, s.nodes[child].role, false})
			}
		}
	}
	return args
}

// link finds the frame that takes most of the arguments and is saturated by them. Of several, the plainest is meant.
func link(frames []entries.Frame, args []argument) (best linking, ok bool) {
	fewestLeft := len(args) + 1
	for i := range frames {
		slots, fits := bind(&frames[i], args, false)
		l, left := linking{frame: &frames[i], slots: slots}, 0
		for _, slot := range slots {
			if slot == nil {
				left++
			}
		}
		if fits && l.keepsInverse(args) && (left < fewestLeft || left == fewestLeft && l.has(entries.Subject) && !best.has(entries.Subject)) {
			best, fewestLeft, ok = l, left, true
		}
	}
	return best, ok
}

// alternants returns the other frames that say what a clause does. They are found by its shape, whatever its roles.
func (m *moose) alternants(s *situation, w wording, frames []entries.Frame) (found []linking) {
	shape := slices.Clone(w.args)
	for i := range shape {
		shape[i].role = w.place(w.args, i)
	}
	for i := range frames {
		from := linking{frame: &frames[i]}
		if from.frame.Alternation == "" || s.fromText && !from.frame.Sure {
			continue
		}
		var fits bool
		if from.slots, fits = bind(from.frame, shape, true); !fits {
			continue
		}
		for j := range frames {
			to := linking{frame: &frames[j], recast: true}
			if to.frame.Alternation != from.frame.Alternation {
				continue
			}
			to.slots, fits = rebind(to.frame, from.slots)
			if fits && to.keepsInverse(w.args) && to.has(entries.Subject) == from.has(entries.Subject) && to.places(w.args) != from.places(w.args) &&
				(!s.fromText || m.canRecast(s, w, from, to)) {
				found = append(found, to)
			}
		}
	}
	return found
}

// keepsInverse reports whether the node above stays in its role, as the noun of a relative clause must.
func (l linking) keepsInverse(args []argument) bool {
	return len(args) == 0 || args[0].edge != byParent || l.place(args, 0) == args[0].role
}

func (l linking) has(function entries.Function) bool {
	return slices.ContainsFunc(l.slots, func(slot *entries.Slot) bool { return slot != nil && slot.As == function })
}

// bind gives each slot of a frame its argument: by the slot's roles or, as in a graph that names the frame's
// preposition, by the surface, where ARG1 is whatever the object is.
func bind(frame *entries.Frame, args []argument, bySurface bool) (slots []*entries.Slot, ok bool) {
	bySurface = bySurface || slices.ContainsFunc(frame.Slots, func(slot entries.Slot) bool {
		return slot.As == entries.Oblique && slices.ContainsFunc(args, func(a argument) bool { return a.role == placeOf(slot) })
	})
	slots = make([]*entries.Slot, len(args))
	for i := range frame.Slots {
		slot := &frame.Slots[i]
		for j, a := range args {
			fills := a.role == placeOf(*slot)
			if !bySurface {
				fills = slices.ContainsFunc(slot.Roles, func(role string) bool { return roleOf(role) == a.role })
			}
			if fills && slots[j] == nil {
				slots[j] = slot
				break
			}
		}
	}
	for j, a := range args {
		if slots[j] == nil && (meaning.IsCore(a.role) || a.role == meaning.Predicate) {
			return nil, false
		}
	}
	return slots, saturated(frame, slots)
}

// rebind moves the arguments of one frame to the slots that have the same names in its alternant.
func rebind(frame *entries.Frame, from []*entries.Slot) (slots []*entries.Slot, ok bool) {
	slots = make([]*entries.Slot, len(from))
	for j, old := range from {
		if old == nil {
			continue
		}
		i := slices.IndexFunc(frame.Slots, func(slot entries.Slot) bool { return slot.Roles[0] == old.Roles[0] })
		if i < 0 {
			return nil, false
		}
		slots[j] = &frame.Slots[i]
	}
	return slots, saturated(frame, slots)
}

// saturated reports whether every slot that must be filled is. An agent can be left unsaid by a passive or a command.
func saturated(frame *entries.Frame, filled []*entries.Slot) bool {
	for i := range frame.Slots {
		slot := &frame.Slots[i]
		agent := slot.As == entries.Subject && roleOf(slot.Roles[0]) == meaning.Agent
		if !slot.Optional && !agent && !slices.Contains(filled, slot) {
			return false
		}
	}
	return true
}

// placeOf returns the role that stands for a slot's place in a SemSpec.
func placeOf(slot entries.Slot) string {
	switch slot.As {
	case entries.Subject:
		return meaning.Agent
	case entries.Object:
		return meaning.Patient
	case entries.Indirect:
		return meaning.Recipient
	}
	return meaning.Preposition + strings.ReplaceAll(slot.Preposition, " ", "-")
}

// place returns the role of an argument in the SemSpec.
func (l linking) place(args []argument, i int) string {
	if l.slots == nil || l.slots[i] == nil {
		return args[i].role
	}
	return placeOf(*l.slots[i])
}

// places names a linking by what it makes of the arguments, which several frames may agree on.
func (l linking) places(args []argument) string {
	var key strings.Builder
	for i := range args {
		key.WriteString(l.place(args, i) + " ")
	}
	return key.String()
}

// canBePassive reports whether a clause reads as well with its object for subject.
func (m *moose) canBePassive(s *situation, w wording) bool {
	at := w.nodes[0]
	if s.feature(at, meaning.Voice) != "" || s.feature(at, meaning.Mode) == "imperative" ||
		s.feature(at, meaning.Form) != "" || m.ontology.Class(m.lex.Concept(w.sense)) == "verb.stative" || w.lemma == "have" || w.lemma == "get" {
		return false
	}
	found := 0
	for i, a := range w.args {
		if place := w.place(w.args, i); place == meaning.Recipient {
			return false
		} else if place == meaning.Agent || place == meaning.Patient {
			if a.reference || s.nodes[a.node].kind() != thing {
				return false
			}
			found++
		}
	}
	return found == 2
}
