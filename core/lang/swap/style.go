package swap

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

const (
	faintShare = 0.01 // of a wish's weight, for the chooser
	clearGain  = 0.4  // log odds; a smaller gain or loss is within the style model's error
	greatGain  = 1.5
	fullGain   = 4.5 // log odds; a whole scale's worth
	// EvenOdds is the least confidence of a further edit, whatever it gains in style.
	EvenOdds   = 0.5
	likelyWord = 0.25 // a chooser's score that vouches for the sense
)

// OnlyDialect reports whether a dialect is all that is wished, so that nothing else may change.
func OnlyDialect(wishes style.Wishes) bool {
	return len(wishes) > 0 && !slices.ContainsFunc(wishes, func(w style.Wish) bool { return w.Name != style.Dialect })
}

// faint weakens the wishes that steer can judge. A chooser then offers the marked words that they ask for, while
// its scores still say whether a word keeps the meaning: a fine style must not make up for the wrong sense.
func faint(wishes style.Wishes) style.Wishes {
	wishes = slices.Clone(wishes)
	for i, wish := range wishes {
		if wish.Name != style.Dialect && wish.Name != style.Imply && wish.Name != style.Avoid {
			wishes[i].Weight *= faintShare
		}
	}
	return wishes
}

// without drops the targets that edits change already. Both are in text order.
func without(targets []target, edits []sdk.Edit) []target {
	return slices.DeleteFunc(targets, func(t target) bool {
		for len(edits) > 0 && edits[0].End <= t.start() {
			edits = edits[1:]
		}
		return len(edits) > 0 && edits[0].Start < t.end()
	})
}

// steer spells each swap for the text, gives it its gain in style, and drops those that move away from the wishes.
func (f *Finder) steer(d *draft, item sdk.ChoiceItem, wishes style.Wishes) {
	in := f.reader.Dialects.For(&d.doc, wishes)
	for i := range d.swaps { // a third party's chooser knows nothing of dialects
		d.swaps[i].word.Text = f.reader.Dialects.Respell(d.swaps[i].word.Text, in)
	}
	if len(wishes) == 0 || len(d.swaps) == 0 {
		return
	}
	slots, err := f.reader.Slots(item, sdk.Options{Style: wishes})
	if err != nil {
		d.failure = err.Error()
		return
	}
	kept, at := d.swaps[:0], 0
	for _, s := range d.swaps {
		for s.target != &d.targets[at] {
			at++
		}
		option := f.reader.Option(slots[at], s.word.Lemma)
		gains := f.reader.Gains(slots[at], option, wishes)
		for _, gain := range gains {
			s.gain += gain
		}
		s.clustered = f.clustered(slots[at], option)
		s.synonym = s.clustered && s.word.Score >= likelyWord/2 || !option.Related && option.Meant > 0 && s.word.Score >= likelyWord
		harms := s.gain < 0 || slices.ContainsFunc(gains, func(gain float64) bool { return gain < -clearGain })
		if !harms && !f.reader.Foreign(slots[at], option) {
			kept = append(kept, s)
		}
	}
	d.swaps = kept
}

// clustered reports whether an overlay has an option in one cluster of near-synonyms with the slot's word.
func (f *Finder) clustered(s *slot.Slot, o slot.Option) bool {
	nuance := f.lex.Nuance(o.Sense)
	return o.Known && nuance != nil && slices.ContainsFunc(s.Readings, func(reading slot.Reading) bool {
		own := f.lex.Nuance(reading.Sense)
		return own != nil && own.Core == nuance.Core
	})
}

// helps reports whether a swap clearly moves toward the wished style.
func (s Swap) helps() bool { return s.gain >= clearGain }

// Mends reports whether a swap is a sure step toward the wished style, to be made however many others are.
func (s *Swap) Mends() bool { return s.gain >= greatGain && s.Confidence >= EvenOdds }

// Worth is a swap's confidence, raised by its gain in style.
func (s *Swap) Worth() float64 {
	return s.Confidence * (1 + min(s.gain, fullGain))
}
