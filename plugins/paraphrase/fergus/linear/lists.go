package linear

import "github.com/motjuste/motjuste/core/lang/text"

// mayPrecede adds the grammar of lists to what the request allows. The request has the last word.
func (u *unraveller) mayPrecede(a, b int) bool {
	if u.MayPrecede != nil {
		if allowed := u.MayPrecede(a, b); !allowed || !u.MayPrecede(b, a) {
			return allowed
		}
	}
	return !u.leads(b, a)
}

// leads reports whether a list needs node a before node b, where each is one head or a daughter of it.
// The tree model knows as much, but only well enough for its best order.
func (u *unraveller) leads(a, b int) bool {
	x, y := &u.tree.Nodes[a], &u.tree.Nodes[b]
	switch {
	case x.Head == b || x.Head == y.Head && x.Relation == "cc":
		return x.Relation == "cc" && u.tree.Nodes[x.Head].Relation == "conj" && y.Relation != "punct" && y.Relation != "cc"
	case y.Relation == "conj" && (y.Head == a || x.Relation == "flat"):
		return true
	case y.Relation == "conj" && x.Relation == "conj":
		return !u.joined(a) && u.joined(b) && u.count(y.Head, u.joined) == 1
	case y.Relation == "cc" && y.Head != a && x.Lemma == ",":
		return u.tree.Nodes[y.Head].Relation == "conj" && u.count(y.Head, u.asksForComma) == 1
	}
	return false
}

// joined reports whether a node is a conjunct with a conjunction.
func (u *unraveller) joined(node int) bool {
	return u.tree.Nodes[node].Relation == "conj" && u.tree.Daughter(node, "cc") != nil
}

// asksForComma reports whether a node is a comma, or a phrase that one may set off.
func (u *unraveller) asksForComma(node int) bool {
	n := &u.tree.Nodes[node]
	return n.Lemma == "," || text.Among("advcl obl advmod parataxis discourse vocative ccomp appos", text.BaseRelation(n.Relation))
}

func (u *unraveller) count(head int, passes func(daughter int) bool) (n int) {
	for _, d := range u.tree.Nodes[head].Daughters {
		if passes(d) {
			n++
		}
	}
	return n
}
