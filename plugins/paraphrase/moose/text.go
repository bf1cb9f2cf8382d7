package moose

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// orders is how many sentences are asked of a cover. They differ in the voice and order that the graph leaves open.
const orders = 4

// retell paraphrases texts by covering the meaning of each sentence anew.
func (m *moose) retell(ctx context.Context, docs []sdk.Document, req *request) ([]sdk.ParaphraseResult, error) {
	found, err := m.finder.Find(ctx, docs, sdk.Options{Seed: req.Seed, Keep: req.Keep, Style: req.Style}, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return m.reteller.Paraphrase(ctx, docs, found, req.Options, func(s retell.Sentence) (_ []retell.Draft, diagram *sdk.Diagram, _ error) {
		t, problem := m.cover(s, req)
		switch {
		case problem != "" && m.strict:
			return nil, nil, errors.New(problem)
		case problem != "":
			return nil, nil, nil
		case s.Draw:
			diagram = t.draw(t.solutions[0].chosen)
		}
		return m.drafts(t, s.Doc.Text, req), diagram, nil
	})
}

// telling is a sentence with its covers.
type telling struct {
	*situation
	reading   *meaning.Reading
	solutions []solution
}

// cover finds the best covers of a sentence, or says why it has none.
func (m *moose) cover(s retell.Sentence, req *request) (t telling, problem string) {
	if t.reading = m.reteller.Read(s.Doc, s.Index); t.reading == nil {
		return t, "no cover; it is not a statement whose meaning can be read"
	}
	if t.situation = m.situation(t.reading.Graph, true); m.reattach(t.situation) {
		t.situation = m.situation(t.reading.Graph, true)
	}
	unread, words := t.reading.Unread()
	kept := req.keep.Find(t.reading.Tokens)
	for at, source := range t.reading.Sources {
		n := &t.nodes[at]
		if n.status == unknown {
			unread++
		}
		n.kept = slices.ContainsFunc(kept, func(run text.Run) bool { return run.From < source.Run.To && source.Run.From < run.To })
	}
	m.propose(t, s.Doc.Text, s.Swaps, req)
	t.lenient = float64(unread) <= m.maxUnread*float64(words)
	k := spare * req.N
	if req.Single || req.MaxEdits > 0 {
		k *= spare // most covers make several changes
	}
	var leftOver []int
	if t.solutions, leftOver = m.solve(t.situation, req, k); len(leftOver) > 0 {
		return t, t.noCover(leftOver, func(at int) string {
			run := t.reading.Sources[at].Run
			return fmt.Sprintf("“%s” at word %d", t.reading.Written(s.Doc.Text, run), run.From+1)
		})
	}
	if !t.lenient {
		return t, "no cover; left over: the words outside its main statement"
	}
	return t, ""
}

// drafts words the covers of a sentence.
func (m *moose) drafts(t telling, source string, req *request) (drafts []retell.Draft) {
	worded := 0
	for _, found := range t.solutions {
		changes := slices.DeleteFunc(slices.Clone(found.chosen), func(w wording) bool { return !w.changes() })
		if req.Single && len(changes) > 1 || req.MaxEdits > 0 && len(changes) > req.MaxEdits {
			continue
		}
		draft := retell.Draft{Run: t.reading.Run, Score: -found.cost}
		for _, w := range changes {
			if draft.Reworded = append(draft.Reworded, t.reworded(w)...); w.vouched() {
				draft.Confidence = math.Exp(-w.doubt)
			}
		}
		if req.Single && len(changes) == 1 { // one word for several is one change
			draft.Reworded = []text.Run{span(draft.Reworded)}
		}
		if req.Explain {
			draft.Explanation = m.explain(t.situation, found.chosen, req)
		}
		spec := m.specify(t.situation, found.chosen, req)
		sentences, _ := m.expresser.Sentences(spec.graph, spec.words, m.finder.Model(), orders) // what cannot be worded is declined
		if len(changes) > 0 && len(sentences) > 1 {
			sentences = []express.Sentence{t.nearest(sentences, source)}
		}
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

// nearest returns the sentence that keeps most of the source, so that a cover changes only what it chose to.
func (t telling) nearest(sentences []express.Sentence, source string) express.Sentence {
	old := t.reading.Written(source, t.reading.Run)
	changed := func(s express.Sentence) (bytes int) {
		for _, edit := range text.Diff(old, s.Text) {
			bytes += edit.End - edit.Start + len(edit.Text)
		}
		return bytes
	}
	return slices.MinFunc(sentences, func(a, b express.Sentence) int { return changed(a) - changed(b) })
}

// reworded returns the tokens that an option replaces: its nodes' words, and the article of a noun that is no more.
func (t telling) reworded(w wording) (runs []text.Run) {
	if w.vouched() {
		return []text.Run{w.proposal.run}
	}
	for i, at := range w.nodes {
		run := t.reading.Sources[at].Run
		if (i > 0 || w.adverbial()) && t.feature(at, meaning.Determiner) == "a" {
			for run.From > 0 && t.reading.Tokens[run.From].UPOS != "DET" {
				run.From--
			}
		}
		runs = append(runs, run)
	}
	return runs
}

func span(runs []text.Run) text.Run {
	all := runs[0]
	for _, run := range runs {
		all = all.Join(run)
	}
	return all
}
