package text

import "slices"

// diffBudget is how many tokens one search may insert or delete. It bounds the
// time for each token, and the memory.
const diffBudget = 256

// Diff returns edits that turn source into target exactly. Each covers whole
// tokens, or the gaps between them, and neighbouring changes are one edit.
//
// It keeps a longest common subsequence of tokens (Myers 1986, "An O(ND)
// Difference Algorithm and Its Variations"). Past 256 changed tokens it settles
// for the path that has come furthest and searches on from there, so long and
// unlike texts take linear time and may get more edits than they need.
func Diff(source, target string) []Edit {
	d := differ{source: source, target: target, from: scan(source, nil), to: scan(target, nil)}
	for x, y := 0, 0; x < len(d.from) && y < len(d.to); {
		x, y = d.search(x, y)
	}
	var edits []Edit
	var last match
	end := match{span{len(source), len(source)}, span{len(target), len(target)}}
	for _, next := range append(d.matches, end) {
		old, replacement := source[last.from.end:next.from.start], target[last.to.end:next.to.start]
		if old != replacement {
			lead, trail := sharedGaps(old, replacement)
			edits = append(edits, Edit{last.from.end + lead, next.from.start - trail, replacement[lead : len(replacement)-trail]})
		}
		last = next
	}
	return edits
}

// sharedGaps measures the white space that a and b both start with, and both end with.
func sharedGaps(a, b string) (lead, trail int) {
	if n := skipGap(a, 0); a[:n] == b[:skipGap(b, 0)] {
		lead = n
	}
	if gap := trailingGap(a[lead:]); gap == trailingGap(b[lead:]) {
		trail = len(gap)
	}
	return lead, trail
}

type match struct{ from, to span }

type differ struct {
	source, target string
	from, to       []span
	matches        []match
	// reach[cost*(cost+1)/2+i] is the furthest source token that cost changes
	// get to when i of them are deletions, or -1.
	reach []int
}

func (d *differ) equal(x, y int) bool {
	return x < len(d.from) && y < len(d.to) &&
		d.source[d.from[x].start:d.from[x].end] == d.target[d.to[y].start:d.to[y].end]
}

// search aligns the tokens from x0 and y0 on, and returns how far it came.
func (d *differ) search(x0, y0 int) (x, y int) {
	d.reach = d.reach[:0]
	for cost := 0; ; cost++ {
		best := -1
		for i := range cost + 1 {
			shift := y0 - x0 + cost - 2*i
			at, _ := d.step(cost, i, x0)
			if at < 0 || at > len(d.from) || at+shift > len(d.to) {
				d.reach = append(d.reach, -1)
				continue
			}
			for d.equal(at, at+shift) {
				at++
			}
			d.reach = append(d.reach, at)
			// Of equal paths the most even one wins, so that unlike stretches stay abreast.
			if gain := 2*at + shift - x - y; best < 0 || gain > 0 || gain == 0 && 2*i <= cost {
				best, x, y = i, at, at+shift
			}
		}
		if cost == diffBudget || x == len(d.from) && y == len(d.to) {
			d.trace(cost, best, x0, y0)
			return x, y
		}
	}
}

// step returns where the path of this cost with i deletions stands after its last
// change, and how many deletions it had before that.
func (d *differ) step(cost, i, x0 int) (x, before int) {
	if cost == 0 {
		return x0, 0
	}
	row := d.reach[cost*(cost-1)/2:][:cost]
	x, before = -1, i
	if i < cost {
		x = row[i]
	}
	if i > 0 && row[i-1] >= max(x, 0) {
		x, before = row[i-1]+1, i-1
	}
	return x, before
}

// trace records the matches along a path.
func (d *differ) trace(cost, i, x0, y0 int) {
	first := len(d.matches)
	for ; cost >= 0; cost-- {
		start, before := d.step(cost, i, x0)
		for x := d.reach[cost*(cost+1)/2+i] - 1; x >= start; x-- {
			d.matches = append(d.matches, match{d.from[x], d.to[x+y0-x0+cost-2*i]})
		}
		i = before
	}
	slices.Reverse(d.matches[first:])
}
