package linear

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
)

// spell writes a path as text.
func (u *unraveller) spell(path lattice.Sentence) Sentence {
	s := Sentence{Score: path.Score, Order: make([]int, len(path.Words)), Tokens: make([]text.Token, len(path.Words))}
	for i, w := range path.Words {
		n := &u.tree.Nodes[w.ID]
		s.Order[i], s.Tokens[i] = w.ID, text.Token{Text: w.Text, Lemma: n.Lemma, UPOS: n.UPOS, XPOS: n.XPOS}
		if n.XPOS == "POS" && w.Text == "'s" && i > 0 && !u.fixed(w.ID) {
			owner := s.Tokens[i-1]
			if plural := owner.XPOS == "NNS" || owner.XPOS == "NNPS"; plural {
				s.Tokens[i].Text = strings.TrimPrefix(realize.Possessive(owner.Text, plural), owner.Text)
			}
		}
	}
	s.pair("-LRB-", "-RRB-")
	s.pair("``", "''")
	s.absorbCommas()
	s.Text = realize.Spell(s.Tokens)
	return s
}

// absorbCommas drops a comma that opens the sentence or meets a stronger mark (Nunberg 1990).
func (s *Sentence) absorbCommas() {
	for i := len(s.Tokens) - 2; i >= 0; i-- {
		if s.Tokens[i].Text == "," && (i == 0 || text.Among(" , . ; : ? ! ) ", s.Tokens[i+1].Text) || text.Among(" ; : ( ", s.Tokens[i-1].Text)) {
			s.Tokens, s.Order = slices.Delete(s.Tokens, i, i+1), slices.Delete(s.Order, i, i+1)
		}
	}
}

// pair mends marks that hang from different heads, where one has closed before its partner opens.
func (s *Sentence) pair(opening, closing string) {
	var open, early []int
	for i, token := range s.Tokens {
		switch {
		case token.XPOS == closing && len(open) > 0:
			open = open[:len(open)-1]
		case token.XPOS == closing:
			early = append(early, i)
		case token.XPOS == opening:
			open = append(open, i)
		}
	}
	for k := range min(len(open), len(early)) {
		a, b := early[len(early)-1-k], open[k]
		s.Tokens[a], s.Tokens[b], s.Order[a], s.Order[b] = s.Tokens[b], s.Tokens[a], s.Order[b], s.Order[a]
	}
	// Straight quotation marks may all have been taken to open.
	inside := map[string]bool{}
	for i := range s.Tokens {
		if token := &s.Tokens[i]; token.XPOS == opening && (token.Text == `"` || token.Text == "'") {
			if inside[token.Text] = !inside[token.Text]; !inside[token.Text] {
				token.XPOS = closing
			}
		} else if token.XPOS == closing {
			delete(inside, token.Text)
		}
	}
}
