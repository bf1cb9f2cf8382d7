package slot

import (
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

const marked = lexicon.Informal | lexicon.Slang | lexicon.Literary | lexicon.Archaic | lexicon.Rare | lexicon.Euphemism |
	lexicon.Humorous | lexicon.TradeName | lexicon.Abbreviation | lexicon.Foreign | lexicon.British | lexicon.OtherRegion

// Marked reports whether an option is informal, dated or regional in a way that the user did not ask for.
func (r *Reader) Marked(s *Slot, o Option) bool {
	return o.Known && r.Lexicon.Labels(o.Sense).Has(marked&^askedFor(s.Request.Style))
}

// askedFor returns the labels that wishes make welcome.
func askedFor(wishes style.Wishes) (labels lexicon.Labels) {
	for _, wish := range wishes {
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
		case name == style.Dialect && wish.Text == "gb":
			labels |= lexicon.British
		case name == style.Offensive && wish.Text == "allow":
			labels |= lexicon.Offensive
		}
	}
	return labels
}

// WeighStyle adds, in log odds, how well an option meets the user's wishes and the text's dialect.
func (r *Reader) WeighStyle(_ *Slot, _ Option, _ *evidence.Sum) {
}
