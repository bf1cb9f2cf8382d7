package express

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/ontology"
)

// askingVerbs keep a question that is under them: "knows what she wants", not "what does he know that she wants".
const askingVerbs = " ask inquire demand wonder know understand remember forget explain tell see find-out learn guess decide show question discover care "

func (n *node) isQuestion() bool {
	return n.asked != nil || n.is(meaning.Mode, "interrogative") || slices.ContainsFunc(n.roles, func(r role) bool { return r.to.concept == "amr-choice" }) || !n.isClause() && n.holdsUnknown()
}

// holdsUnknown reports whether a phrase is a wh-phrase.
func (n *node) holdsUnknown() bool {
	return n.concept == unknown || !n.isClause() && slices.ContainsFunc(n.roles, func(r role) bool { return r.name != relative && r.to.holdsUnknown() })
}

// markQuestions gives each wh-phrase to the clause at whose front it stands.
func (b *builder) markQuestions(n *node) {
	if n.kind(ontology.Verb) && n.via == "" {
		if n.asked = n.findUnknown(); n.asked != nil && n.asked.to != n.subject() {
			n.asked.to.silent = true
		}
	}
	for _, r := range n.roles {
		b.markQuestions(r.to)
	}
}

func (n *node) findUnknown() *role {
	speech := n.quoted()
	for i, r := range n.roles {
		if r.to != speech && !r.to.silent && r.to.holdsUnknown() {
			return &n.roles[i]
		}
	}
	if among(askingVerbs, n.lemma()) || speech != nil {
		return nil
	}
	for _, r := range n.roles {
		if meaning.IsCore(r.name) && r.to.kind(ontology.Verb) {
			if found := r.to.findUnknown(); found != nil {
				return found
			}
		}
	}
	return nil
}

// whAdverb is the word that asks for the whole of a role, or that joins a relative clause by it.
func whAdverb(name string) string {
	switch name {
	case "location", "destination", "direction", "arg4":
		return "where"
	case "time":
		return "when"
	case "cause", "purpose":
		return "why"
	case "manner", "instrument":
		return "how"
	case "duration":
		return "how long"
	case "frequency":
		return "how often"
	case "degree", "extent", meaning.Quantity:
		return "how much"
	}
	return ""
}

// fronted is the wh-phrase at the front of a question.
func (b *builder) fronted(n *node, s setting) part {
	if n.asked == nil || !n.asked.to.silent {
		return empty
	}
	phrase := *n.asked.to
	phrase.silent = false
	if adverb := whAdverb(n.asked.name); adverb != "" && phrase.concept == unknown {
		before, after := b.qualifiers(&phrase, s)
		return b.Seq(before, b.say(adverb), after)
	}
	if subject := n.subject(); phrase.concept == unknown && n.concept == "be" && subject != nil && subject.referent().isPronoun() && b.human(subject) {
		return b.oneOf(0.5, "who", "what")
	}
	if phrase.concept == unknown && n.asked.name == arg0 && len(phrase.roles) == 0 {
		return b.oneOf(0.5, "who", "what")
	}
	if whAdverb(n.asked.name) != "" {
		return b.adjunct(n, role{n.asked.name, &phrase}, s).words
	}
	return b.predicate(&phrase, setting{scene: s.scene}, realize.Agreement{})
}
