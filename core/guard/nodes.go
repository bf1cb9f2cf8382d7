package guard

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/text"
)

// ForTree prepares to check sentences made from an unordered tree. They must
// use those words in keep that the tree has.
func (g *Guards) ForTree(tree conllu.Unordered, keep text.Phrases) *Structure {
	s := g.newStructure(keep)
	s.anyPreposition = tree.Deep()
	for _, node := range tree.Nodes {
		word := text.Fold(node.Lemma)
		s.allow(word)
		unsure := node.Feats.Get("Typo") == "Yes" || node.Feats.Get("Abbr") == "Yes" // the lemma does not tell the form
		switch {
		case unsure:
		case node.UPOS == "PROPN":
			s.names = append(s.names, node.Lemma)
		case node.UPOS == "NUM":
			s.numbers = append(s.numbers, amount{written: node.Lemma})
		}
		if text.Negates(word) || node.Feats.Get("Polarity") == "Neg" && word != "nor" {
			s.negations = append(s.negations, negated{word: node.Lemma, shared: unsure})
		}
	}
	return s
}

// ForGraph prepares to check sentences made from a graph of meaning. They must
// use those words in keep that name its concepts.
func (g *Guards) ForGraph(graph *penman.Graph, keep text.Phrases) *Structure {
	s := g.newStructure(keep)
	s.rewords = true
	r := graphReader{Structure: s, graph: graph, parent: make([]int, len(graph.Nodes))}
	for i, node := range graph.Nodes {
		for _, edge := range node.Edges {
			if !edge.Reference {
				r.parent[edge.To] = i
			}
		}
	}
	for i, node := range graph.Nodes {
		if !node.Constant() {
			r.instance(i)
		}
	}
	return s
}

type graphReader struct {
	*Structure
	graph  *penman.Graph
	parent []int
}

func (r graphReader) instance(i int) {
	node := r.graph.Nodes[i]
	r.word(concept.Word(node.Concept))
	if _, known := concept.Frame(node.Concept); known && len(concept.Senses(r.lex, node.Concept)) == 0 {
		r.mention(node.Concept) // "covid-19"
	}
	if node.Concept == "name" {
		var words []string
		for _, op := range node.Operands() {
			words = append(words, r.graph.Nodes[op].Concept)
		}
		r.name(strings.Join(words, " "))
		return
	}
	for _, edge := range node.Edges {
		role, target := meaning.Role(edge.Role), r.graph.Nodes[edge.To]
		if marker := meaning.Marker(role); marker != "" {
			r.word(marker)
		}
		if target.Constant() {
			r.constant(i, role, target)
		} else if edge.Reference && r.negative(edge.To) { // "no one" may be said again
			r.negations = append(r.negations, negated{shared: true})
		}
	}
}

func (r graphReader) negative(node int) bool {
	return slices.ContainsFunc(pieces(text.Fold(r.graph.Nodes[node].Concept)), text.Negates)
}

// word notes words that a sentence may use, and any negation in them.
func (r graphReader) word(written string) {
	r.allow(text.Fold(written))
	said, _ := negationsIn(written)
	for _, word := range said {
		r.negations = append(r.negations, negated{word: word})
	}
}

func (r graphReader) name(name string) {
	r.word(name)
	r.names = append(r.names, name)
}

func (r graphReader) constant(owner int, role string, constant penman.Node) {
	kind, value := r.graph.Nodes[owner].Concept, constant.Concept
	_, err := strconv.ParseFloat(value, 64)
	numeric := err == nil && strings.ContainsAny(value, "0123456789")
	whole, _ := strconv.Atoi(value)
	switch {
	case role == "wiki" || role == "li":
		r.mention(value)
	case role == meaning.Polarity && meaning.Negative(value), kind == "have-polarity-91" && value == "-":
		r.negations = append(r.negations, negated{word: concept.Word(kind), concept: kind, shared: r.coordinated(owner) || r.negative(owner)})
	case role == meaning.Determiner && strings.EqualFold(value, "none"): // no determiner, and no negation
	case meaning.IsFeature(role):
		r.word(value)
	case role == "name", role == meaning.Value && constant.Kind == penman.Quoted && !numeric && strings.HasSuffix(kind, "-entity"):
		r.name(value)
	case role == "time" && strings.Contains(value, ":"):
		r.clock(value)
	case role == "month" && whole >= 1 && whole <= len(months):
		month := months[whole-1]
		r.allow(month)
		r.numbers = append(r.numbers, amount{written: value, also: month + " " + month[:3]})
	case value == "1" && r.graph.Nodes[r.parent[owner]].Concept == "multiple": // "for days"
	case kind == "ordinal-entity" && strings.HasPrefix(value, "-"):
		r.numbers = append(r.numbers, amount{written: value[1:], also: "last final penultimate latest"})
	case numeric:
		r.numbers = append(r.numbers, amount{written: value})
	default:
		r.word(value)
	}
}

// clock lets a time be told by either kind of clock.
func (r graphReader) clock(written string) {
	r.mention(written)
	hours, rest, _ := strings.Cut(written, ":")
	minutes, _, _ := strings.Cut(rest, ":")
	t, err := time.Parse("15:04", hours+":"+minutes)
	if err != nil {
		return
	}
	r.mention(t.Format("3"))
	hour := amount{written: t.Format("3"), also: t.Format("15") + " " + strconv.Itoa(t.Hour())}
	if t.Hour()%12 == 0 {
		hour.also += " noon midday midnight"
	}
	if t.Minute() == 0 {
		r.numbers = append(r.numbers, hour)
	} else {
		r.numbers = append(r.numbers, amount{written: strconv.Itoa(t.Minute()), also: "half quarter to"})
	}
}

// coordinated reports whether a node follows a negated one in a coordination,
// where one "not" may serve both.
func (r graphReader) coordinated(node int) bool {
	for _, op := range r.graph.Nodes[r.parent[node]].Operands() {
		if op == node {
			break
		}
		if meaning.Negative(r.graph.Value(op, meaning.Polarity)) {
			return true
		}
	}
	return false
}
