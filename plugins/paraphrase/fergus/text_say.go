package fergus

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
)

// In a list of tokens, these stand for what a move puts before and after its phrase.
const (
	newBefore = -1
	newAfter  = -2
)

// choiceWeight sets a chooser's log reliability against the n-gram model, which it has already consulted.
const choiceWeight = 8

// request makes an unordered tree of the sentence, whose words keep their order but for the move,
// and in which the swaps, all of one token, replace that token. It also gives the token of each node.
func (p *parsed) request(m *move, swaps []*swap.Swap) (request linear.Request, tokens []int) {
	nodes := make([]int, len(p.Tokens))
	for i := range p.Tokens {
		if nodes[i] = len(tokens); m == nil || !slices.Contains(m.dropped, i) {
			tokens = append(tokens, i)
		}
	}
	for _, i := range tokens {
		token, head := p.Tokens[i], p.head(i)
		if head >= 0 {
			head = nodes[head]
		}
		words := []linear.Word{{Text: token.Text}}
		if len(swaps) > 0 && swaps[0].From == i {
			words = nil
			for _, s := range swaps {
				words = append(words, linear.Word{Text: s.Edit().Text, Cost: -choiceWeight * math.Log(s.Reliability())})
			}
		}
		request.Tree.Nodes = append(request.Tree.Nodes, conllu.Node{Lemma: cmp.Or(token.Lemma, token.Text), UPOS: token.UPOS, XPOS: token.XPOS, Head: head, Relation: p.Relations[i]})
		request.Words = append(request.Words, words)
	}
	if m != nil {
		for n, word := range []string{m.before, m.after} {
			node := conllu.Node{Lemma: word, UPOS: "PUNCT", XPOS: ",", Head: nodes[m.node], Relation: "punct"}
			if word == "" {
				continue
			} else if word != "," {
				node.UPOS, node.XPOS, node.Relation = "SCONJ", "IN", "mark"
			}
			request.Tree.Nodes, request.Words = append(request.Tree.Nodes, node), append(request.Words, []linear.Word{{Text: word}})
			tokens = append(tokens, []int{newBefore, newAfter}[n])
		}
	}
	request.MayPrecede = func(a, b int) bool {
		switch a, b := tokens[a], tokens[b]; {
		case a < 0 || b < 0:
			return a == newBefore || b == newAfter
		case m != nil && a == m.node && p.head(b) != a:
			return m.first <= b
		case m != nil && b == m.node && p.head(a) != b:
			return a < m.last
		default:
			return a < b
		}
	}
	return request, tokens
}

// obeys reports whether said has every token in its old order but for the moved phrase, which is whole.
// It may not, where branches of the parse cross.
func (p *parsed) obeys(said []int, m *move) bool {
	if m == nil {
		return slices.IsSorted(said)
	}
	span := p.spans[m.node]
	inside := func(i int) bool { return i < 0 || span.Has(i) }
	start := slices.IndexFunc(said, inside)
	others := slices.DeleteFunc(slices.Clone(said), inside)
	phrase := slices.DeleteFunc(slices.Clone(said[start:][:len(said)-len(others)]), func(i int) bool { return i < 0 })
	return slices.IsSorted(others) && slices.IsSorted(phrase) && !slices.ContainsFunc(phrase, func(i int) bool { return !inside(i) }) &&
		(start == 0 || others[start-1] < m.last) && (start == len(others) || others[start] >= m.first)
}

// spell writes tokens of the source in a new order, each as one of words. Neighbours keep what stood between them.
func (r *retelling) spell(said []int, words []text.Token) string {
	var out strings.Builder
	opening := slices.IndexFunc(r.Tokens, func(t text.Token) bool { return t.UPOS != "PUNCT" })
	for at, i := range said {
		word := words[at].Text
		switch {
		case at == 0 || i < 0 && word == ",":
		case i > 0 && said[at-1] == i-1:
			out.WriteString(r.source[r.Tokens[i-1].End:r.Tokens[i].Start])
		case !r.is(i, " , . ; : ! ) ") && (said[at-1] < 0 || r.Tokens[said[at-1]].XPOS != "``"):
			out.WriteByte(' ')
		}
		if i == opening && at != opening && !r.capitals.Owns(r.Tokens, i) {
			word = strings.ToLower(word)
		} else if at == opening && i != opening {
			word = realize.MatchCase(r.Tokens[opening].Text[:1], word)
		}
		out.WriteString(word)
	}
	return out.String()
}
