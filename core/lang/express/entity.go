package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/ontology"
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
	case r.graph.Value(r.node, "name") != "":
		r.name()
	case n.Concept == "date-entity":
		r.date()
	case n.Concept == "date-interval" || n.Concept == "value-interval":
		r.interval()
	case n.Concept == "ordinal-entity":
		r.place()
	case n.Concept == "percentage-entity":
		r.percentage()
	case n.Concept == "score-entity":
		r.add(strings.Join(r.operands(r.node), "-"), 0)
	case strings.HasSuffix(n.Concept, "-quantity"):
		r.quantity()
	case strings.HasSuffix(n.Concept, "-entity") && n.Concept != "rate-entity": // string, url, email-address, phone-number
		r.add(r.take("value"), 0)
	case oneOfWords(n.Concept, "multiple several few many couple"):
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

// take returns the constant or the word under a role, and notes the role as said.
func (r *entityReader) take(role string) string {
	child, ok := r.graph.Nodes[r.node].Child(role)
	if !ok {
		return ""
	}
	r.said.Used = append(r.said.Used, role)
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

func oneOfWords(word, list string) bool {
	return word != "" && strings.Contains(" "+list+" ", " "+word+" ")
}

// The kinds of named thing that AMR supplies where the sentence has only the name.
const (
	placeKinds = "location city city-district county state province territory country local-region country-region world-region continent" +
		" lake mountain volcano island planet star constellation facility airport station port park market road square"
	kindsWithThe = "ocean sea river gulf bay strait canal peninsula valley canyon desert forest moon tunnel bridge railway-line building" +
		" theater museum palace hotel worship-place government-organization military political-party criminal-organization research-institute" +
		" league treaty law war ship newspaper award natural-disaster earthquake"
	otherKinds = "person family animal language nationality ethnic-group regional-group religious-group political-movement organization" +
		" company market-sector school university team sports-facility zoo amusement-park event incident conference game festival product" +
		" vehicle aircraft aircraft-type spaceship car-make work-of-art picture music show broadcast-program publication book magazine" +
		" journal natural-object food-dish disease program thing name entity"
)

// name leaves the article open where the kind of thing does not settle it. With
// a :determiner the graph has settled it, and the name stands bare.
func (r *entityReader) name() {
	n := r.graph.Nodes[r.node]
	name, kind := r.text(r.node), concept.Word(n.Concept)
	r.said = entity{Used: []string{"name", "wiki"}, Preposition: namePreposition(kind), Human: r.personal(kind)}
	_, settled := n.Child("determiner")
	noun := strings.ReplaceAll(kind, "-", " ")
	lower := strings.ToLower(name)
	switch {
	case name == "":
	case settled || kind == "person" || strings.HasPrefix(lower, "the "):
		r.add(name, 0)
	case strings.Trim(name, "0123456789") == "" && kind != "thing":
		r.add(noun+" "+name, 0)
	case oneOfWords(kind, kindsWithThe) || takesThe(lower):
		r.add("the "+name, 0)
		r.add(name, -1.5)
	case oneOfWords(kind, placeKinds+" "+otherKinds):
		r.add(name, 0)
		r.add("the "+name, -1)
	case strings.Contains(lower, noun):
		r.add("the "+name, 0)
		r.add(name, -0.5)
	default:
		r.add("the "+noun+" "+name, 0)
		r.add(name, -6)
	}
	if r.graph.Value(r.node, "number") == "plural" {
		for i := range r.said.Forms {
			r.said.Forms[i].Plural = true
		}
	}
}

// takesThe spots names that are descriptions: "the United States", "the North Pole".
func takesThe(name string) bool {
	words := strings.Fields(name)
	return oneOfWords(name, "us u.s. usa uk u.k. eu un netherlands philippines bahamas alps himalayas indies arctic antarctic") && len(words) == 1 ||
		len(words) > 1 && (slices.Contains(words, "of") ||
			oneOfWords(words[len(words)-1], "states kingdom union republic emirates nations islands mountains pole east empire"))
}

func namePreposition(kind string) string {
	switch {
	case oneOfWords(kind, "island planet moon star asteroid mountain road bridge river ship"):
		return "on"
	case oneOfWords(kind, "airport station school university company hotel festival conference event"):
		return "at"
	}
	return "in"
}

func (r *entityReader) personal(kind string) bool {
	senses := r.lex.Senses(kind, ontology.Noun)
	return kind == "person" || len(senses) > 0 && r.lex.Ontology().Class(r.lex.Concept(senses[0])) == "noun.person"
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
