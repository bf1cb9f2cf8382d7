package syntactic

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
)

// item is a token of the rewritten text.
type item struct {
	from int // in the source, or absent for new text
	text string
	soft bool // a comma that the engine added
}

// placed is a change with its tokens found. An insertion has an empty run.
type placed struct {
	*change
	text.Run
	busy, made bool
}

// arrangement makes a rule's changes to a match.
type arrangement struct {
	*match
	changes []placed
	failed  bool
}

// arrange returns the tokens that a matched rule makes of the passage, or nil if it declines.
func (m *match) arrange(r *rule) []item {
	a := arrangement{match: m, changes: make([]placed, 0, len(r.changes))}
	for i := range r.changes {
		c := &r.changes[i]
		run, found := m.run(c.span)
		if !found {
			continue
		}
		switch {
		case c.action == "before":
			run.To = run.From
		case c.action == "after":
			run.From = run.To
		case c.span.shape == '[' && c.span.until == nil:
			run = m.withCommas(m.nodes[c.span.node], run, c.action == "delete")
		}
		a.changes = append(a.changes, placed{change: c, Run: run})
	}
	// Insertions come first at their place, and then the widest change.
	slices.SortStableFunc(a.changes, func(x, y placed) int {
		return cmp.Or(x.From-y.From, min(x.To-x.From, 1)-min(y.To-y.From, 1), y.To-x.To)
	})
	items := a.copy(make([]item, 0, len(m.tokens)+len(r.changes)+4), text.Run{To: len(m.tokens)}, true)
	if a.failed || m.broken || slices.ContainsFunc(a.changes, a.lost) {
		return nil
	}
	return items
}

// lost reports whether a change could not be made, as it is an insertion into text that is gone, or straddles another.
func (a *arrangement) lost(c placed) bool {
	return !c.made && (c.From == c.To ||
		slices.ContainsFunc(a.changes, func(other placed) bool { return other.From < c.From && c.From < other.To && other.To < c.To }))
}

// withCommas widens the run of a subtree that leaves its place to the commas that belong to it.
func (t *tree) withCommas(i int, run text.Run, deleted bool) text.Run {
	before, after := t.is(run.From-1, ","), t.is(run.To, ",")
	up := t.head(i)
	if up == absent {
		return run
	}
	left := i < up
	// A comma after a phrase on the right may be there for the next clause.
	inner := left || t.extent[up].Has(run.To+1) && !t.startsClause(run.To+1, up)
	if !deleted {
		before, after = false, after && inner && t.endsInAside(i, run)
	} else if left {
		before = before && after && t.extent[up].Has(run.From-2) && !t.fronted(run.From-2, up)
	} else {
		after = after && inner && (before || t.endsInAside(i, run))
	}
	if before {
		run.From--
	}
	if after {
		run.To++
	}
	return run
}

// branch returns the dependent of up that holds token i.
func (t *tree) branch(i, up int) int {
	for t.head(i) != up && t.head(i) != absent {
		i = t.head(i)
	}
	return i
}

func (t *tree) startsClause(i, up int) bool {
	rel := t.baseRel(t.branch(i, up))
	return rel == "conj" || rel == "advcl" || rel == "parataxis" || rel == "acl"
}

func (t *tree) fronted(i, up int) bool {
	rel := t.baseRel(t.branch(i, up))
	return rel == "advcl" || rel == "obl" || rel == "advmod" || rel == "discourse"
}

// copy appends the tokens of a run, with the changes that lie within it.
func (a *arrangement) copy(items []item, run text.Run, whole bool) []item {
	at := run.From
	for i := range a.changes {
		c := &a.changes[i]
		atEdge := c.From == c.To && (c.From == run.From || c.From == run.To)
		covers := c.From <= run.From && c.To >= run.To
		if c.busy || c.From < at || c.To > run.To || !whole && (atEdge || covers) {
			continue
		}
		items = a.verbatim(items, at, c.From)
		c.busy, c.made = true, true
		for _, p := range c.pieces {
			items = a.write(items, p)
		}
		c.busy, at = false, c.To
	}
	return a.verbatim(items, at, run.To)
}

func (a *arrangement) verbatim(items []item, from, to int) []item {
	for i := from; i < to; i++ {
		items = append(items, item{from: i, text: a.tokens[i].Text})
	}
	return items
}

// mostGrowth bounds how many times longer than its source a rewrite may grow.
const mostGrowth = 8

func (a *arrangement) write(items []item, p piece) []item {
	if a.failed = a.failed || len(items) > mostGrowth*len(a.tokens); a.failed {
		return items
	}
	made, aside := phrase{head: absent, lemma: p.literal}, false
	if p.literal != "" {
		made.say(p.literal)
	} else if run, found := a.run(p.span); found {
		made.head = a.headOf(p.span, run)
		made.items, made.lemma, made.tag = a.copy(nil, run, false), a.words[made.head].lemma, a.tokens[made.head].XPOS
		aside = (p.span.shape == '[' && p.span.until == nil || p.span.until != nil && run.To == a.extent[made.head].To) &&
			a.endsInAside(made.head, run)
	} else {
		return items
	}
	for _, f := range p.functions {
		a.failed = a.failed || !f(a.match, &made)
	}
	if items = append(items, made.items...); aside {
		items = append(items, item{from: absent, text: ",", soft: true})
	}
	return items
}
