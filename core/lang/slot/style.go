package slot

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/style"
)

const marked = lexicon.Informal | lexicon.Slang | lexicon.Literary | lexicon.Archaic | lexicon.Rare | lexicon.Euphemism |
	lexicon.Humorous | lexicon.TradeName | lexicon.Abbreviation | lexicon.Foreign | lexicon.British | lexicon.OtherRegion

// Marked reports whether an option is informal, dated or regional in a way that the user did not ask for.
func (r *Reader) Marked(s *Slot, o Option) bool {
	return o.Known && r.Lexicon.Labels(o.Sense).Has(marked&^s.askedFor())
}

// askedFor returns the labels that the wishes, or the text's dialect, make welcome.
func (s *Slot) askedFor() (labels lexicon.Labels) {
	if s.Dialect == dialect.GB {
		labels = lexicon.British
	}
	for _, wish := range s.Request.Style {
		switch name, up, down := wish.Name, wish.Value > 0, wish.Value < 0; {
		case wish.Weight == 0:
		case name == style.Formality.String() && down:
			labels |= lexicon.Informal | lexicon.Slang | lexicon.Humorous | lexicon.Abbreviation
		case name == style.Trendiness.String() && up:
			labels |= lexicon.Informal | lexicon.Slang
		case name == style.Trendiness.String() && down:
			labels |= lexicon.Archaic | lexicon.Literary | lexicon.Rare
		case name == style.Floridity.String() && up:
			labels |= lexicon.Literary | lexicon.Rare | lexicon.Foreign
		case name == style.Euphemism.String() && up:
			labels |= lexicon.Euphemism
		case name == style.Offensive && wish.Text == "allow":
			labels |= lexicon.Offensive
		}
	}
	return labels
}

// Log odds, at a wish's weight of 1.
const (
	localWeight   = 4.0
	foreignWeight = -3.0
)

// WeighStyle adds, in log odds, how much better an option meets the user's wishes than the slot's word does.
func (r *Reader) WeighStyle(s *Slot, o Option, sum *evidence.Sum) {
	wishes := s.Request.Style
	for i, gain := range r.Gains(s, o, wishes) {
		if gain != 0 {
			sum.Add("nearer to the wish for "+wishes[i].Name, gain, 1)
		}
	}
	if s.Dialect == dialect.Any {
		return
	}
	wish, _ := wishes.Named(style.Dialect)
	// Best respells the words that a chooser proposes, but not those that the user gave.
	misspelt := len(s.Among) > 0 && r.Dialects.Respell(o.Form, s.Dialect) != o.Form
	switch wished := localise.Wished(wishes) != dialect.Any; {
	case wished && o.Lemma == s.local:
		sum.Add("the "+s.Dialect.Name()+" word for it", wish.Weight, localWeight)
	case wished && misspelt || r.Foreign(s, o):
		sum.Add("not "+s.Dialect.Name(), wish.Weight, foreignWeight)
	case misspelt:
		sum.Add("not spelt as the text is", 1, markedWeight)
	}
}

// Foreign reports whether an option belongs to another dialect than the one wished for.
func (r *Reader) Foreign(s *Slot, o Option) bool {
	wished := localise.Wished(s.Request.Style)
	return wished != dialect.Any && o.Known && r.Dialects.Of(o.Sense) == wished.Other()
}

// Gains returns, for each wish, the log odds by which it favours an option over the slot's word, or over a
// plain word where the slot has none. It is nil for a word whose style is not known.
func (r *Reader) Gains(s *Slot, o Option, wishes style.Wishes) []float64 {
	if len(wishes) == 0 || r.Style == nil || !o.Known {
		return nil
	}
	gains, proposed := make([]float64, len(wishes)), r.Style.Of(o.Sense)
	for i, wish := range wishes {
		gains[i] = proposed.Fit(wish)
	}
	if s.Lemma != "" && len(s.Readings) > 0 {
		written := r.Style.Of(r.replaced(s, o))
		for i, wish := range wishes {
			gains[i] -= written.Fit(wish)
		}
	}
	return gains
}

// replaced returns the sense of the slot's word that an option stands for: the one that they share, or else the likeliest.
func (r *Reader) replaced(s *Slot, o Option) lexicon.Sense {
	best := s.Readings[0]
	for _, reading := range s.Readings {
		if r.Lexicon.Concept(reading.Sense) == r.Lexicon.Concept(o.Sense) {
			return reading.Sense
		} else if reading.Chance > best.Chance {
			best = reading
		}
	}
	return best.Sense
}

// withLocal adds the wished dialect's word for the slot's, which the lexicon may not count as a synonym.
func (r *Reader) withLocal(s *Slot, options []Option) []Option {
	if s.local == "" {
		return options
	}
	i := slices.IndexFunc(options, func(o Option) bool { return o.Lemma == s.local })
	if i < 0 {
		i, options = len(options), append(options, Option{Lemma: s.local})
		options[i].Sense, options[i].Known = r.usualSense(s, s.local)
	}
	options[i].Meant, options[i].Understood, options[i].Related = 1, 1, false
	return options
}

// respell puts proposed words, best first, in the slot's dialect. Of two spellings of a word, one is left.
func (r *Reader) respell(s *Slot, words []sdk.Word) []sdk.Word {
	if s.Dialect == dialect.Any || len(s.Among) > 0 {
		return words
	}
	kept := words[:0]
	for _, word := range words {
		if s.Request.N > 0 && len(kept) == s.Request.N {
			break
		}
		word.Lemma, word.Text = r.Dialects.Respell(word.Lemma, s.Dialect), r.Dialects.Respell(word.Text, s.Dialect)
		if word.Lemma != s.Lemma && !slices.ContainsFunc(kept, func(w sdk.Word) bool { return w.Lemma == word.Lemma }) {
			kept = append(kept, word)
		}
	}
	return kept
}
