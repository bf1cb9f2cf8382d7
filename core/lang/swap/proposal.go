package swap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// Proposal is a replacement that a caller has found and judged for itself.
type Proposal struct {
	Slot slot.Slot // its Tokens, Sentence, From, To, Lemma, XPOS and POS
	Word sdk.Word  // inflected; its Score is the confidence
}

// Settle gives a swap the caller's confidence, which is then its Reliability too.
func (s *Swap) Settle(confidence float64, why *sdk.Explanation) {
	s.Confidence, s.Explanation, s.settled = confidence, why, true
}

// Sound keeps those of one sentence's proposals that cut no idiom, name no group of people, and
// as far as single words go, suit the grammar around them.
func (f *Finder) Sound(proposals []Proposal) []Proposal {
	if len(proposals) == 0 {
		return nil
	}
	idioms := f.idioms(proposals[0].Slot.Tokens)
	return slices.DeleteFunc(proposals, func(p Proposal) bool {
		t := &target{Slot: p.Slot}
		cuts := func(run text.Run) bool { return t.overlaps(run) && (run.From < t.From || t.To < run.To) }
		words := t.To == t.From+1 && firstWord(p.Word.Lemma) == p.Word.Lemma
		return slices.ContainsFunc(idioms, cuts) || f.reader.NamesGroup(&t.Slot) || isFunctional(t.Lemma, t.POS) || isFunctional(p.Word.Lemma, t.POS) ||
			t.To == t.From+1 && !f.standsFree(t) || words && (!f.differs(t, p.Word) || !f.agrees(t, p.Word))
	})
}

func (t *target) overlaps(run text.Run) bool { return run.From < t.To && t.From < run.To }

// Adopt adds to what was found in a document the proposals that obey the request's Keep and Style.
// Of two swaps that make the same edit, the surer stays.
func (f *Finder) Adopt(doc sdk.Document, found *Found, proposals []Proposal, opts sdk.Options) {
	if OnlyDialect(opts.Style) || found.Failure != "" {
		return
	}
	keep, sentence := text.NewPhrases(opts.Keep), -1
	var kept []text.Run
	d := &draft{doc: doc, targets: make([]target, 0, len(proposals))} // swaps point into targets, so it must not grow
	for _, p := range proposals {
		t := target{p.Slot, p.Slot.Sentence}
		if t.sentence != sentence {
			sentence, kept = t.sentence, keep.Find(t.Tokens)
		}
		if slices.ContainsFunc(kept, t.overlaps) || len(without([]target{t}, found.Dialect)) == 0 {
			continue
		}
		d.targets = append(d.targets, t)
		s := Swap{target: &d.targets[len(d.targets)-1], word: p.Word}
		s.Settle(p.Word.Score, p.Word.Explanation)
		d.swaps = append(d.swaps, s)
	}
	f.steer(d, d.item(), opts.Style)
	all := append(found.Swaps, d.swaps...)
	slices.SortStableFunc(all, func(a, b Swap) int {
		return cmp.Or(a.start()-b.start(), a.end()-b.end(), strings.Compare(a.word.Text, b.word.Text), cmp.Compare(b.Confidence, a.Confidence))
	})
	found.Swaps, found.Failure = slices.CompactFunc(all, func(a, b Swap) bool { return a.Edit() == b.Edit() }), d.failure
}

// Dialect returns what is found in a document before any swap: the edits that a wished dialect makes.
func (f *Finder) Dialect(doc sdk.Document, opts sdk.Options) Found {
	edits := f.reader.Dialects.Edits(doc, localise.Wished(opts.Style), text.NewPhrases(opts.Keep))
	if opts.MaxEdits > 0 {
		edits = edits[:min(len(edits), opts.MaxEdits)]
	}
	return Found{Dialect: edits}
}
