package express

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/internal/generic"
)

// entity is a name, date or amount, which is written by convention and not by grammar.
type entity struct {
	Forms       []entityForm
	Preposition string   // what it takes as a time or a place, or "" for none
	Used        []string // the roles that the forms say
	Human       bool
	// Noun is set if the forms are only a common noun with its article, such as
	// "morning". With modifiers it is better said as any other noun.
	Noun string
	// Attribute, if any, is how it stands before a noun: "German", "five-year".
	Attribute string
}

// entityForm is one way to write an entity.
type entityForm struct {
	Text   string
	Weight float64 // log10, 0 for the usual way
	Plural bool
}

// entity writes a node that is a name, a date, an amount or a literal.
func (e *Expresser) entity(g *penman.Graph, node int) (entity, bool) {
	r := entityReader{Expresser: e, graph: g, node: node}
	r.read()
	return r.said, len(r.said.Forms) > 0
}

// entityReader notes the roles that it takes from one node.
type entityReader struct {
	*Expresser
	graph *penman.Graph
	node  int
	said  entity
}

func (r *entityReader) read() {
	n := r.graph.Nodes[r.node]
	switch {
	case n.Constant():
	case r.graph.Value(r.node, "name") != "" && r.graph.Value(r.node, "name") != unknown:
		r.name()
	case n.Concept == "date-entity":
		r.date()
	case n.Concept == "date-interval" || n.Concept == "value-interval":
		r.interval()
	case n.Concept == "ordinal-entity":
		r.place()
	case n.Concept == "percentage-entity":
		r.percentage()
	case n.Concept == "rate-entity-91":
		r.rate()
	case n.Concept == "score-entity":
		r.add(strings.Join(r.operands(r.node), "-"), 0)
	case strings.HasSuffix(n.Concept, "-quantity"):
		r.quantity()
	case strings.HasSuffix(n.Concept, "-entity"): // string, url, email-address, phone-number
		r.add(r.take("value"), 0)
	case among(" multiple several few many couple ", n.Concept):
		r.multiple()
	case n.Concept == "name":
		r.add(strings.Join(r.operands(r.node), " "), 0)
	}
}

func (r *entityReader) add(text string, weight float64) {
	if text != "" {
		r.said.Forms = append(r.said.Forms, entityForm{Text: text, Weight: weight})
	}
}

// take returns the constant or word under a role, with a word that narrows it
// ("square mile", "early morning"), and notes the role as said. It leaves a
// question to the grammar.
func (r *entityReader) take(role string) string {
	child, ok := r.graph.Nodes[r.node].Child(role)
	if !ok || r.graph.Nodes[child].Concept == unknown {
		return ""
	}
	r.said.Used = append(r.said.Used, role)
	if narrower, ok := r.graph.Nodes[child].Child(mod); ok {
		return r.text(narrower) + " " + r.text(child)
	}
	return r.text(child)
}

// text is a constant as written, or the name or word of a simple node.
func (r *entityReader) text(node int) string {
	n := r.graph.Nodes[node]
	if n.Constant() {
		return n.Concept
	}
	if name, ok := n.Child("name"); ok && r.graph.Nodes[name].Concept != "name" {
		return r.graph.Nodes[name].Concept
	} else if ok {
		return strings.Join(r.operands(name), " ")
	}
	return concept.Word(n.Concept)
}

func (r *entityReader) operands(node int) (words []string) {
	for _, op := range r.graph.Nodes[node].Operands() {
		words = append(words, r.graph.Nodes[op].Concept)
	}
	for _, edge := range r.graph.Nodes[node].Edges {
		if _, ok := penman.Numbered(edge.Role, "op"); ok && node == r.node {
			r.said.Used = append(r.said.Used, edge.Role)
		}
	}
	return words
}

// rate writes a bare number or an amount for each unit: "twice a week", "$5 an
// hour". A rate of anything else is left to the grammar.
func (r *entityReader) rate() {
	n := r.graph.Nodes[r.node]
	role := generic.If(r.graph.Value(r.node, arg2) != "", arg2, "arg3")
	amount, counted := n.Child(arg1)
	period, timed := n.Child(role)
	if !counted || !timed {
		return
	}
	each, amounts := r.wholeQuantity(period), r.wholeQuantity(amount)
	if count := r.graph.Nodes[amount]; count.Constant() {
		amounts = []entityForm{{Text: times(count.Concept)}}
	}
	if len(each) == 0 {
		return
	}
	r.said.Used = []string{arg1, role}
	for _, form := range amounts {
		if unit, single := strings.CutPrefix(each[0].Text, "one "); single && !each[0].Plural {
			r.add(form.Text+" "+realize.Article(unit)+" "+unit, form.Weight)
			r.add(form.Text+" per "+unit, form.Weight-0.5)
		} else {
			r.add(form.Text+" every "+each[0].Text, form.Weight)
		}
	}
}

// wholeQuantity returns the forms of a quantity, if they say all of its roles.
func (r *entityReader) wholeQuantity(node int) []entityForm {
	n, inner := r.graph.Nodes[node], entityReader{Expresser: r.Expresser, graph: r.graph, node: node}
	if strings.HasSuffix(n.Concept, "-quantity") {
		inner.quantity()
	}
	return generic.If(len(inner.said.Used) == len(n.Edges), inner.said.Forms, nil)
}

// interval joins two dates or amounts, and says a shared year once.
func (r *entityReader) interval() {
	var ends []string
	for _, op := range r.graph.Nodes[r.node].Operands() {
		end := entityReader{Expresser: r.Expresser, graph: r.graph, node: op}
		if n := r.graph.Nodes[op]; n.Constant() {
			end.add(n.Concept, 0)
		} else if !strings.HasSuffix(n.Concept, "-interval") {
			end.read()
		}
		if len(end.said.Forms) == 0 {
			return
		}
		ends = append(ends, end.said.Forms[0].Text)
	}
	if len(ends) != 2 {
		return
	}
	r.operands(r.node)
	if from, year, ok := strings.Cut(ends[0], ", "); ok && strings.HasSuffix(ends[1], ", "+year) {
		ends[0] = from
	}
	r.said.Preposition = "from"
	r.add(ends[0]+" to "+ends[1], 0)
}
