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
	mostStale = 3   // unless a style is wished
	staleWord = 0.1 // beyond the doubt about the replacement
)

// proposal is a word that a chooser would put for one of a node's.
type proposal struct {
	lemma string
	doubt float64
	run   text.Run // the tokens that it replaces
	text  string   // of a literal: all of it, with the new word
}

// propose gives nodes the words that a chooser has for them.
func (m *moose) propose(t telling, source string, swaps []*swap.Swap, req *request) {
	room := min(mostStale, cmp.Or(req.MaxEdits, mostStale))
	if len(req.Style) > 0 {
		room = cmp.Or(req.MaxEdits, len(swaps))
	}
	if req.Single {
		room = 0
	}
	owners := map[string]int{}
	for _, s := range swaps {
		sure, worth, edit := s.Reliability(), s.Reliability(), s.Edit()
		if len(req.Style) > 0 {
			sure, worth = s.Confidence, s.Worth()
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
		if owner, taken := owners[p.lemma]; taken && owner != at {
			continue // two words would become one
		}
		n.proposed, owners[p.lemma] = append(n.proposed, p), at
		if worth >= sureWord && n.stale == 0 && room > 0 {
			n.stale, room = p.doubt+staleWord, room-1
		}
	}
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
