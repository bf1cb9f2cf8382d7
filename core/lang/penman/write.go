package penman

import "strings"

// String writes the graph on one line, without its comments. Nodes that the
// root does not reach are left out.
func (g *Graph) String() string { return g.write(false) }

// Indented writes the graph's fields as comments, then the graph with one role
// a line.
func (g *Graph) Indented() string {
	var comments strings.Builder
	for _, f := range g.Meta {
		comments.WriteString(strings.TrimSpace("# ::"+f.Key+" "+oneLine(f.Value)) + "\n")
	}
	return comments.String() + g.write(true)
}

type writer struct {
	strings.Builder
	graph     *Graph
	indent    bool
	placed    []bool // nodes that have their place, so that references only name them
	written   []bool
	variables map[string]bool
}

func (g *Graph) write(indent bool) string {
	if len(g.Nodes) == 0 {
		return ""
	}
	w := writer{graph: g, indent: indent, placed: make([]bool, len(g.Nodes)), written: make([]bool, len(g.Nodes)), variables: map[string]bool{}}
	for _, n := range g.Nodes {
		w.variables[n.Var] = true
	}
	w.place(0)
	w.node(0, 1)
	return w.String()
}

func (w *writer) place(node int) {
	w.placed[node] = true
	for _, e := range w.graph.Nodes[node].Edges {
		if !e.Reference && !w.placed[e.To] {
			w.place(e.To)
		}
	}
}

func (w *writer) node(index, depth int) {
	n := w.graph.Nodes[index]
	w.written[index] = true
	w.WriteString("(" + n.Var + " / " + symbolText(n.Concept))
	for _, e := range n.Edges {
		if w.indent {
			w.WriteString("\n" + strings.Repeat("    ", depth))
		} else {
			w.WriteByte(' ')
		}
		w.WriteString(roleText(e.Role) + " ")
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
			w.node(e.To, depth+1)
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
