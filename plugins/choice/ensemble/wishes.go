package ensemble

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/lexicon/style"
)

const (
	// A word in another style is seldom accepted unasked. So when a style is wished for, one whose link
	// to the meaning is at least sureLink need reach only the share styleLatitude of the cut-off.
	styleLatitude = 0.1
	sureLink      = 0.5
	notionWeight  = 3 // in natural log odds
	longestNotion = 200
)

// restyles reports whether the user asks for a change, other than of dialect or offensiveness.
func restyles(wishes style.Wishes) bool {
	return slices.ContainsFunc(wishes, func(w style.Wish) bool { return w.Name != style.Dialect && w.Name != style.Offensive })
}

// localWord is the wished dialect's own word for the slot's, or "".
func (k *sources) localWord(s *slot.Slot) string {
	if _, wished := s.Request.Style.Named(style.Dialect); wished {
		if local := k.Dialects.Lemma(s.Tokens, text.Run{From: s.From, To: s.To}, s.Lemma, s.POS, s.Dialect); local != s.Lemma {
			return local
		}
	}
	return ""
}

// overlookStyle keeps the network from holding it against a word that its style is not the writer's.
func (f *field) overlookStyle() {
	for i := range f.rows {
		clear(f.rows[i][atFormalityChange:atBasicLevel])
		f.rows[i][atMarked] = 0
	}
}

// weighNotions adds the wishes that Reader.WeighStyle leaves out: what a word should or should not imply.
func (k *sources) weighNotions(s *slot.Slot, o slot.Option, sum *evidence.Sum) {
	for _, wish := range s.Request.Style {
		if !o.Known || wish.Name != style.Imply && wish.Name != style.Avoid {
			continue
		}
		core := k.Lexicon.Concept(o.Sense)
		if nuance := k.Lexicon.Nuance(o.Sense); nuance != nil {
			core = nuance.Core
		}
		conveyed, _ := k.nuances.Conveys(k.nuances.Portray(o.Sense, core), wish.Text[:min(len(wish.Text), longestNotion)])
		if wish.Name == style.Avoid {
			conveyed = -conveyed
		}
		sum.Add("meets the wish to "+wish.Name+" "+wish.Text, conveyed, notionWeight*wish.Weight)
	}
}
