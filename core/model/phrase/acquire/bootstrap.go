package acquire

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	rounds      = 3
	minStrength = 0.95
	minExamples = 10
)

// A setting is the context of two spans: the class of the word on each side, and for each of the two
// places on each side whether the sentences have a linked word there, the same class, or neither.
type setting uint16

const settings = classes * classes * 81

// tally counts, for each setting, the pairs in it that correspond and those that do not.
type tally [settings]struct{ right, wrong int32 }

// span is the words of a sentence from one place up to another.
type span struct {
	in       sentence
	from, to int
}

func (s span) words() sentence { return s.in[s.from:s.to] }

// alignment links the words of two sentences, in order.
type alignment struct {
	a, b  sentence
	links []int8 // for each word of a, its place in b or -1
}

// proposal is a pair of spans, and the group in which they stand.
type proposal struct {
	a, b  span
	group int
}

// bootstrap learns in turn which contexts hold corresponding words, and which phrases stand in those
// contexts. Identical words start it off; the pairs of one round are linked in the next.
func (m *miner) bootstrap(ctx context.Context) error {
	known := make([][]int32, len(m.lemmas))
	var proposals []proposal
	for round := range rounds {
		m.Progress.Step("bootstrapping contexts", int64(round), rounds)
		aligned, err := parallel.Map(ctx, m.groups, func(g group) []alignment { return g.alignWords(known) })
		if err != nil {
			return err
		}
		counts := new(tally)
		for _, alignments := range aligned {
			for _, al := range alignments {
				al.count(counts)
			}
		}
		proposals = proposals[:0]
		for g, alignments := range aligned {
			for _, al := range alignments {
				add := func(a, b span) { proposals = append(proposals, proposal{a, b, g}) }
				al.propose(counts, add)
				if round == rounds-1 {
					al.gaps(func(a, b span) { m.proposeListed(a, b, add) })
				}
			}
		}
		known = recurring(proposals, len(m.lemmas))
	}
	for _, p := range proposals {
		m.note(p.a, p.b, Parallel, p.group, m.passages[m.groups[p.group].passage].dated)
	}
	return nil
}

// recurring lists for each lemma those that replace it in several groups, and in a tenth of all its replacements.
func recurring(proposals []proposal, lemmas int) [][]int32 {
	type seen struct{ count, last int }
	pairs, totals := map[[2]int32]seen{}, make([]int, lemmas)
	for _, p := range proposals {
		if a, b := p.a.words(), p.b.words(); len(a) == 1 && len(b) == 1 && a[0].isContent() && a[0].class == b[0].class {
			key := [2]int32{min(a[0].id, b[0].id), max(a[0].id, b[0].id)}
			if s := pairs[key]; s.count == 0 || s.last != p.group {
				pairs[key] = seen{s.count + 1, p.group}
				totals[key[0]]++
				totals[key[1]]++
			}
		}
	}
	known := make([][]int32, lemmas)
	for key, s := range pairs {
		if s.count > 1 && 10*s.count >= max(totals[key[0]], totals[key[1]]) {
			known[key[0]], known[key[1]] = append(known[key[0]], key[1]), append(known[key[1]], key[0])
		}
	}
	return known
}

// alignWords aligns every two versions by a longest common subsequence, in which known pairs count as equal.
func (g group) alignWords(known [][]int32) (alignments []alignment) {
	var longest [maxTokens + 1][maxTokens + 1]uint8
	for v, a := range g.versions {
		for _, b := range g.versions[:v] {
			clear(longest[len(a)][:])
			for i, x := range slices.Backward(a) {
				row, next, others := &longest[i], &longest[i+1], known[x.id]
				row[len(b)] = 0
				for j, y := range slices.Backward(b) {
					if x.id == y.id || x.class == y.class && slices.Contains(others, y.id) {
						row[j] = next[j+1] + 1
					} else {
						row[j] = max(next[j], row[j+1])
					}
				}
			}
			if 5*int(longest[0][0]) < len(a)+len(b) { // too unlike to be versions of each other
				continue
			}
			links := slices.Repeat([]int8{-1}, len(a))
			for i, j := 0, 0; i < len(a) && j < len(b); {
				switch longest[i][j] {
				case longest[i+1][j]:
					i++
				case longest[i][j+1]:
					j++
				default:
					links[i] = int8(j)
					i, j = i+1, j+1
				}
			}
			alignments = append(alignments, alignment{a, b, links})
		}
	}
	return alignments
}

func (s sentence) classAt(i int) uint8 {
	if i < 0 || i >= len(s) {
		return mark
	}
	return s[i].class
}

// likeness is 2 for linked words or like edges, 1 for words of one class, and otherwise 0.
func (al alignment) likeness(i, j int) setting {
	outA, outB := i < 0 || i >= len(al.a), j < 0 || j >= len(al.b)
	switch {
	case outA && outB, !outA && !outB && int(al.links[i]) == j:
		return 2
	case al.a.classAt(i) == al.b.classAt(j):
		return 1
	}
	return 0
}

func (al alignment) setting(i, endI, j, endJ int) setting {
	around := setting(al.a.classAt(i-1))*classes + setting(al.a.classAt(endI))
	return around*81 + al.likeness(i-2, j-2)*27 + al.likeness(i-1, j-1)*9 + al.likeness(endI, endJ)*3 + al.likeness(endI+1, endJ+1)
}

// count takes each link as a right example, and as wrong ones its word with the neighbours of its partner,
// alone or joined to the partner.
func (al alignment) count(counts *tally) {
	for i, link := range al.links {
		if j := int(link); j >= 0 && al.a[i].isContent() {
			counts[al.setting(i, i+1, j, j+1)].right++
			for _, other := range [...][2]int{{j - 1, j}, {j + 1, j + 2}, {j - 1, j + 1}, {j, j + 2}} {
				if other[0] >= 0 && other[1] <= len(al.b) {
					counts[al.setting(i, i+1, other[0], other[1])].wrong++
				}
			}
		}
	}
}

// strong reports whether a setting predicts correspondence. Links on both sides do, until examples say otherwise.
func (t *tally) strong(s setting) bool {
	if c := t[s]; c.right+c.wrong >= minExamples {
		return float64(c.right) >= minStrength*float64(c.right+c.wrong)
	}
	return s/9%3 == 2 && s/3%3 == 2
}

// propose yields the unlike spans in strong settings: each stretch between links, the words at its ends,
// the stretch with a neighbour that it may lean on ("at once", "in order to"), and links between unlike words.
func (al alignment) propose(counts *tally, yield func(a, b span)) {
	try := func(i, endI, j, endJ int) {
		if min(i, j) >= 0 && i < endI && j < endJ && endI <= len(al.a) && endJ <= len(al.b) &&
			max(endI-i, endJ-j) <= maxWords && counts.strong(al.setting(i, endI, j, endJ)) {
			yield(span{al.a, i, endI}, span{al.b, j, endJ})
		}
	}
	al.gaps(func(a, b span) {
		try(a.from, a.to, b.from, b.to)
		if a.from > 0 && !al.a[a.from-1].isContent() {
			try(a.from-1, a.to, b.from-1, b.to)
		}
		if al.a.classAt(a.to) == preposition {
			try(a.from, a.to+1, b.from, b.to+1)
		}
		if min(a.to-a.from, b.to-b.from) > 1 {
			try(a.from, a.from+1, b.from, b.from+1)
			try(a.to-1, a.to, b.to-1, b.to)
		}
	})
	for i, link := range al.links {
		if j := int(link); j >= 0 && al.a[i].id != al.b[j].id {
			try(i, i+1, j, j+1)
		}
	}
}

// gaps yields what the two sentences have between one link and the next. One of the two may be empty.
func (al alignment) gaps(yield func(a, b span)) {
	i, j := 0, 0
	for endI := 0; endI <= len(al.a); endI++ {
		endJ := len(al.b)
		if endI < len(al.a) {
			if endJ = int(al.links[endI]); endJ < 0 {
				continue
			}
		}
		if endI > i || endJ > j {
			yield(span{al.a, i, endI}, span{al.b, j, endJ})
		}
		i, j = endI+1, endJ+1
	}
}
