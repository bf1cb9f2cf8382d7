package express

import "github.com/motjuste/motjuste/core/lang/meaning"

// recastList says "neither tea nor coffee" and "he and I".
func (b *builder) recastList(n *node) {
	if !n.isCoordination() || n.isClause() || n.closed() {
		return
	}
	if n.concept == "or" && n.negative() {
		n.concept = "nor"
		delete(n.features, meaning.Polarity)
	}
	if first := n.child("op1"); first != nil && first.concept == "i" && !first.closed() && n.has("op2") {
		n.add("op999", n.take("op1"))
	}
}

// distribute gives the features of a coordination of clauses to each of them.
func (b *builder) distribute(n *node) {
	if !n.isCoordination() || !n.isClause() {
		return
	}
	for _, part := range n.operands() {
		for _, feature := range [...]string{meaning.Mode, meaning.Tense, meaning.Form, meaning.Polarity} {
			if value := n.features[feature]; value != "" && part.features[feature] == "" {
				part.set(feature, value)
			}
		}
	}
}
