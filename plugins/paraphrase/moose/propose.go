package moose

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
)

// A sentence's first few words with a sure replacement cost something to keep, so that its best cover really differs.
const (
	sureWord  = 0.85
	mostStale = 3
)

// proposal is a word that a chooser would put for one of a node's.
type proposal struct {
	lemma string
	doubt float64
	run   text.Run // the tokens that it replaces
	text  string   // of a literal: all of it, with the new word
}

// propose gives nodes the words that a chooser has for them.
func (m *moose) propose(t telling, source string, swaps []swap.Swap, req *request) {
	room := min(mostStale, cmp.Or(req.MaxEdits, mostStale))
	if req.Single {
		room = 0
	}
	var stale []wording
	for _, s := range swaps {
		sure, edit := s.Reliability(), s.Edit()
		if len(req.Style) > 0 {
			sure = s.Worth()
		}
		at := slices.IndexFunc(t.reading.Sources, func(of meaning.Source) bool { return of.Run.From <= s.From && s.To <= of.Run.To })
		if at < 0 || sure < m.minSure || s.Confidence < swap.EvenOdds {
			continue
		}
		n, p := &t.nodes[at], proposal{lemma: s.NewLemma(), doubt: -math.Log(sure), run: text.Run{From: s.From, To: s.To}}
		switch old := source[edit.Start:edit.End]; {
		case n.status == literal && strings.Count(t.surface(at), old) == 1:
			p.text = strings.Replace(t.surface(at), old, edit.Text, 1)
		case n.status != lexical || s.POS != n.pos || p.run != t.reading.Sources[at].Run:
			continue
		}
		n.proposed = append(n.proposed, p)
		w := wording{match: match{nodes: []int{at}}, proposal: &p}
		if sure >= sureWord && !n.stale && len(stale) < room && !t.clash(append(stale, w)) {
			n.stale, stale = true, append(stale, w)
		}
	}
}

// clash reports whether two of a chooser's words are the same, or depend on each other: each was judged beside the other's old word.
func (t telling) clash(changes []wording) bool {
	for i, a := range changes {
		for _, b := range changes[:i] {
			if a.vouched() && b.vouched() && a.proposal.lemma == b.proposal.lemma || t.nodes[a.nodes[0]].parent == b.nodes[0] || t.nodes[b.nodes[0]].parent == a.nodes[0] {
				return true
			}
		}
	}
	return false
}

// proposed returns the options that a chooser gives a node.
func (s *situation) proposed(at int) (options []wording) {
	n := s.nodes[at]
	for i, p := range n.proposed {
		w := wording{match: match{[]int{at}, 0, p.doubt}, proposal: &n.proposed[i], args: s.arguments([]int{at})}
		if n.status == lexical {
			w.lemma, w.sense = p.lemma, n.readings[0].sense
		}
		options = append(options, w)
	}
	return options
}
