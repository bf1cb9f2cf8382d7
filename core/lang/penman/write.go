package penman

import "strings"

// String writes the graph on one line, without its comments. Nodes that the
// root does not reach are left out.
func (g *Graph) String() string {
	if len(g.Nodes) == 0 {
		return ""
	}
	w := writer{graph: g, placed: make([]bool, len(g.Nodes)), written: make([]bool, len(g.Nodes)), variables: map[string]bool{}}
	for _, n := range g.Nodes {
		w.variables[n.Var] = true
	}
	w.place(0)
	w.node(0)
	return w.String()
}

type writer struct {
	strings.Builder
	graph     *Graph
	placed    []bool // nodes that have their place, so that references only name them
	written   []bool
	variables map[string]bool
}

func (w *writer) place(node int) {
	w.placed[node] = true
	for _, e := range w.graph.Nodes[node].Edges {
		if !e.Reference && !w.placed[e.To] {
			w.place(e.To)
		}
	}
}

func (w *writer) node(index int) {
	n := w.graph.Nodes[index]
	w.written[index] = true
	w.WriteString("(" + n.Var + " / " + symbolText(n.Concept))
	for _, e := range n.Edges {
		w.WriteString(" " + roleText(e.Role) + " ")
		switch target := w.graph.Nodes[e.To]; {
		case target.Kind == Quoted,
			target.Kind == Symbol && mayRefer(e.Role) && (w.variables[target.Concept] || danglingVariable(e.Role, target.Concept)):
			w.WriteString(quote(target.Concept))
		case target.Kind == Symbol:
			w.WriteString(symbolText(target.Concept))
		case w.written[e.To], e.Reference && w.placed[e.To]:
			w.WriteString(target.Var)
		default:
			if !w.placed[e.To] {
				w.place(e.To)
			}
			w.node(e.To)
		}
	}
	w.WriteByte(')')
}

func roleText(role string) string {
	base, _ := Base(role)
	if _, ok := Numbered(base, "arg"); ok {
		return ":ARG" + role[len("arg"):]
	}
	return ":" + role
}

// symbolText quotes a concept or symbol that would not be read back bare.
func symbolText(text string) string {
	s := scanner{rest: text}
	if t, err := s.next(); err == nil && t.kind == symbolToken && t.text == text {
		return text
	}
	return quote(text)
}

func quote(text string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(oneLine(text), `\`, `\\`), `"`, `\"`) + `"`
}

func oneLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r", " "), "\n", " ")
}
