package style

import "github.com/motjuste/motjuste/lexicon"

// bounds say how far from plain a label puts a sense, at the least.
var bounds = [...]struct {
	label  lexicon.Labels
	column int
	bound  float64
}{
	{lexicon.Informal, int(Formality), -1},
	{lexicon.Slang, int(Formality), -2},
	{lexicon.Formal, int(Formality), 1.5},
	{lexicon.Literary, int(Floridity), 1.5},
	{lexicon.Archaic, int(Trendiness), -2},
	{lexicon.Euphemism, int(Euphemism), 2},
	{lexicon.Offensive, int(Formality), -1.5},
	{lexicon.Offensive, int(Slant), -1},
	{lexicon.Offensive, int(Scales), 0.8},
}

// obey moves values that fall short of what labels say. Labels are applied on reading, so that an overlay's count too.
// A tenth of the shortfall is kept, which leaves words with the same label in their order.
func (p *Profile) obey(labels lexicon.Labels) {
	for _, b := range bounds {
		if v := p.column(b.column); labels.Has(b.label) && v.Value/b.bound < 1 {
			*v = Value{b.bound + (v.Value-b.bound)/10, Labelled, 0.8}
		}
	}
	if p.Genre.Name != General {
		return
	}
	switch {
	case labels.Has(lexicon.Informal | lexicon.Slang):
		p.Genre = Home{"conversation", Labelled, 0.7}
	case labels.Has(lexicon.Literary):
		p.Genre = Home{"fiction", Labelled, 0.7}
	case labels.Has(lexicon.Technical) && p.Genre.Source == Assumed:
		p.Genre = Home{"technical", Labelled, 0.7}
	}
}

// OfLabels returns the style that labels alone imply.
func OfLabels(labels lexicon.Labels) Profile {
	p := Profile{Genre: Home{Name: General}}
	p.obey(labels)
	return p
}
