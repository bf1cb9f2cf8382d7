package acquire

import "slices"

// proposeListed yields the parts of a gap that a dictionary has as near synonyms: those need no strong context.
func (m *miner) proposeListed(a, b span, yield func(a, b span)) {
	const maxGap = 12
	if min(a.to-a.from, b.to-b.from) == 0 || max(a.to-a.from, b.to-b.from) > maxGap {
		return
	}
	these, those := m.entries(a), m.entries(b)
	for _, x := range these {
		for _, y := range those {
			if slices.Contains(x.near, y.lemma) || slices.Contains(y.near, x.lemma) {
				yield(x.span, y.span)
			}
		}
	}
}

type entry struct {
	span
	lemma string
	near  []string
}

// entries cuts a span into the longest phrases that have near synonyms.
func (m *miner) entries(s span) (entries []entry) {
	for from := s.from; from < s.to; {
		longest := entry{span: span{s.in, from, from + 1}}
		for to, lemma := from+1, s.in[from].lemma; ; to, lemma = to+1, lemma+" "+s.in[to].form {
			if near := m.closeTo(lemma); near != nil {
				longest = entry{span{s.in, from, to}, lemma, near}
			}
			if to == s.to || to-from == maxWords || to-from > 1 && !m.Lexicon.StartsPhrase(lemma) {
				break
			}
		}
		if from = longest.to; longest.near != nil {
			entries = append(entries, longest)
		}
	}
	return entries
}
