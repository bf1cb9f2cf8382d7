package moose

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/parallel"
)

// orders is how many sentences are asked of the cover that keeps every word: the source, and those in another order.
const orders = 3

// proposal is a word that a chooser would put for a node's.
type proposal struct {
	lemma string
	doubt float64
}

// retell paraphrases texts by covering the meaning of each sentence anew.
func (m *moose) retell(ctx context.Context, docs []sdk.Document, req *request) ([]sdk.ParaphraseResult, error) {
	found, err := m.finder.Find(ctx, docs, sdk.Options{Seed: req.Seed, Keep: req.Keep, Style: req.Style}, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return parallel.Times(ctx, len(docs), func(i int) (result sdk.ParaphraseResult) {
		if result.Error = found[i].Failure; result.Error != "" {
			return result
		}
		drafts := make([][]retell.Draft, len(docs[i].Sentences))
		for n := range drafts {
			t, problem := m.cover(docs[i], n, found[i].Swaps, req)
			if problem != "" && m.strict {
				return sdk.ParaphraseResult{Error: fmt.Sprintf("sentence %d: %s", n+1, problem)}
			} else if problem != "" {
				continue
			}
			if drafts[n] = m.drafts(t, req); req.Draw && result.Diagram == nil {
				result.Diagram = t.draw(t.solutions[0].chosen)
			}
		}
		result.Candidates = m.reteller.Compose(docs[i], drafts, req.Options)
		return result
	})
}

// telling is a sentence with its covers.
type telling struct {
	*situation
	reading   *meaning.Reading
	solutions []solution
}

// cover finds the best covers of a sentence, or says why it has none.
func (m *moose) cover(doc sdk.Document, sentence int, swaps []swap.Swap, req *request) (t telling, problem string) {
	if t.reading = m.reteller.Read(doc, sentence); t.reading == nil {
		return t, "no cover; it is not a statement whose meaning can be read"
	}
	t.situation = m.situation(t.reading.Graph, true)
	unread, words := t.reading.Unread()
	kept := req.keep.Find(t.reading.Tokens)
	for at, source := range t.reading.Sources {
		n := &t.nodes[at]
		if n.status == unknown {
			unread++
		}
		n.kept = slices.ContainsFunc(kept, func(run text.Run) bool { return run.From < source.Run.To && source.Run.From < run.To })
	}
	m.propose(t, sentence, swaps, req)
	t.lenient = float64(unread) <= m.maxUnread*float64(words)
	k := spare * req.N
	if req.Single || req.MaxEdits > 0 {
		k *= spare // most covers make several changes
	}
	var leftOver []int
	if t.solutions, leftOver = m.solve(t.situation, req, k); len(leftOver) > 0 {
		return t, t.noCover(leftOver, func(at int) string {
			run := t.reading.Sources[at].Run
			return fmt.Sprintf("“%s” at word %d", doc.Text[t.reading.Tokens[run.From].Start:t.reading.Tokens[run.To-1].End], run.From+1)
		})
	}
	if !t.lenient {
		return t, "no cover; left over: the words outside its main statement"
	}
	return t, ""
}

// A sentence's first few words with a sure replacement cost something to keep, so that its best cover really differs.
const (
	sureWord  = 0.85
	mostStale = 3
)

// propose gives nodes the words that a chooser has for them.
func (m *moose) propose(t telling, sentence int, swaps []swap.Swap, req *request) {
	room := min(mostStale, cmp.Or(req.MaxEdits, mostStale))
	if req.Single {
		room = 0
	}
	var stale []wording
	for _, s := range swaps {
		at := slices.IndexFunc(t.reading.Sources, func(source meaning.Source) bool { return source.Run == text.Run{From: s.From, To: s.To} })
		if s.Sentence() != sentence || at < 0 || t.nodes[at].status != lexical || s.POS != t.nodes[at].pos {
			continue
		}
		sure := s.Reliability()
		if len(req.Style) > 0 {
			sure = s.Worth()
		}
		if sure < m.minSure || s.Confidence < swap.EvenOdds {
			continue
		}
		n, w := &t.nodes[at], wording{match: match{nodes: []int{at}}, lemma: s.NewLemma()}
		n.proposed = append(n.proposed, proposal{s.NewLemma(), -math.Log(sure)})
		if sure >= sureWord && !n.stale && len(stale) < room && !t.clash(append(stale, w)) {
			n.stale, stale = true, append(stale, w)
		}
	}
}

// drafts words the covers of a sentence.
func (m *moose) drafts(t telling, req *request) (drafts []retell.Draft) {
	worded := 0
	for _, found := range t.solutions {
		draft := retell.Draft{Run: t.reading.Run, Score: -found.cost}
		changes := slices.DeleteFunc(slices.Clone(found.chosen), func(w wording) bool { return !w.changes() })
		if req.Single && len(changes) > 1 || req.MaxEdits > 0 && len(changes) > req.MaxEdits || t.clash(changes) {
			continue
		}
		for _, w := range changes {
			for _, at := range w.nodes {
				draft.Reworded = append(draft.Reworded, t.reading.Sources[at].Run)
			}
			if w.vouched {
				draft.Confidence = min(math.Exp(-w.doubt), 1)
			}
		}
		if req.Single && len(changes) == 1 { // one word for several is one change
			draft.Reworded = []text.Run{span(draft.Reworded)}
		}
		if req.Explain {
			draft.Explanation = m.explain(t.situation, found.chosen, req)
		}
		n := 1
		if len(changes) == 0 {
			n = orders
		}
		spec := m.specify(t.situation, found.chosen, req)
		sentences, _ := m.expresser.Sentences(spec.graph, spec.words, m.finder.Model(), n) // what cannot be worded is declined
		for _, s := range sentences {
			draft.Text = s.Text
			drafts = append(drafts, draft)
		}
		if worded++; worded > req.N+1 && !req.Single {
			break
		}
	}
	return drafts
}

func span(runs []text.Run) text.Run {
	all := runs[0]
	for _, run := range runs {
		all = text.Run{From: min(all.From, run.From), To: max(all.To, run.To)}
	}
	return all
}

// clash reports whether two changes bring the same word, or depend on each other: each was judged beside the other's old word.
func (t telling) clash(changes []wording) bool {
	for i, a := range changes {
		for _, b := range changes[:i] {
			if a.lemma == b.lemma || t.nodes[a.nodes[0]].parent == b.nodes[0] || t.nodes[b.nodes[0]].parent == a.nodes[0] {
				return true
			}
		}
	}
	return false
}

// canRecast reports whether a clause of a text reads well in another frame. Only an active one with short, plain
// arguments does, since their order changes.
func (m *moose) canRecast(s *situation, w wording, from, to linking) bool {
	at := w.nodes[0]
	if s.feature(at, meaning.Voice) == "passive" || s.feature(at, meaning.Form) == "participle" {
		return false
	}
	for i, a := range w.args {
		if from.place(w.args, i) != to.place(w.args, i) && (a.reference || !s.short(a.node)) {
			return false
		}
		if from.slots[i] == nil && meaning.Marker(a.role) != "" && s.feature(a.node, meaning.Place) == "after" {
			return false // it may belong to the noun that would move away from it
		}
	}
	return !slices.ContainsFunc([]linking{from, to}, func(l linking) bool {
		fillers := make([]string, len(l.frame.Slots))
		for i := range fillers {
			if j := slices.Index(l.slots, &l.frame.Slots[i]); j >= 0 {
				fillers[i] = s.surface(w.args[j].node)
			}
		}
		return !m.book.Fits(w.lemma, *l.frame, fillers)
	})
}

// short reports whether a node is a noun phrase with nothing after its head.
func (s *situation) short(at int) bool {
	if s.nodes[at].status == literal && strings.Contains(s.surface(at), " ") || s.feature(at, meaning.Comma) == "+" {
		return false
	}
	return s.nodes[at].kind() == thing && !slices.ContainsFunc(s.children[at], func(child int) bool { return s.feature(child, meaning.Place) == "after" })
}
