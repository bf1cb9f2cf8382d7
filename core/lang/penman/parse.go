package penman

import (
	"strings"
	"unicode/utf8"
)

// Parse reads exactly one graph, with any comments. An error is an *Error.
func Parse(source string) (*Graph, error) { return parseAt(source, 1) }

type parser struct {
	scanner
	graph     Graph
	token     token
	variables map[string]int
	symbols   map[int]bool // the nodes that may turn out to be variables
	edges     int
}

func parseAt(source string, line int) (*Graph, error) {
	p := parser{scanner: scanner{rest: source, pos: Position{line, 1}}, variables: map[string]int{}, symbols: map[int]bool{}}
	if len(source) > MaxBytes {
		return nil, errorAt(p.pos, "the graph is longer than the limit of %d bytes; split it", MaxBytes)
	}
	if !utf8.ValidString(source) {
		p.until(func(r rune) bool { return r == utf8.RuneError })
		return nil, errorAt(p.pos, "this is not UTF-8 text; save it as UTF-8")
	}
	if err := p.advance(); err != nil {
		return nil, err
	}
	if p.token.kind != openToken {
		return nil, p.expected(`"(" to open a graph such as (s / sleep-01 :ARG0 (c / cat))`)
	}
	if err := p.instance(1); err != nil {
		return nil, err
	}
	if p.token.kind != endToken {
		return nil, errorAt(p.token.pos, "%s comes after the graph's closing bracket; check that the brackets balance", p.token)
	}
	if err := p.resolve(); err != nil {
		return nil, err
	}
	return &Graph{Nodes: p.graph.Nodes, Meta: p.meta}, nil
}

func (p *parser) advance() (err error) {
	p.token, err = p.next()
	return err
}

func (p *parser) expected(what string) error {
	return errorAt(p.token.pos, "expected %s, but found %s", what, p.token)
}

// expect moves to the next token, which must be of the kind.
func (p *parser) expect(kind tokenKind, what string) error {
	if err := p.advance(); err != nil || p.token.kind == kind {
		return err
	}
	return p.expected(what)
}

// instance reads from an opening bracket to just past the one that closes it.
func (p *parser) instance(depth int) error {
	open, index := p.token.pos, len(p.graph.Nodes)
	if depth > MaxDepth {
		return errorAt(open, "the graph is nested deeper than the limit of %d; split it", MaxDepth)
	}
	if err := p.head(open); err != nil {
		return err
	}
	for {
		switch p.token.kind {
		case closeToken:
			return p.advance()
		case endToken:
			return errorAt(open, "the bracket that opens here is never closed; add a )")
		case roleToken:
			if err := p.edge(index, depth); err != nil {
				return err
			}
		default:
			return p.expected(`a role such as :ARG0, or ")"`)
		}
	}
}

// head reads "variable / concept" and adds the node.
func (p *parser) head(open Position) error {
	if err := p.expect(symbolToken, "a variable, as in (c / cat)"); err != nil {
		return err
	}
	name := p.token
	if first, ok := p.variables[name.text]; ok {
		return errorAt(name.pos, "the variable %s already stands for the node at %s; rename it, or refer to that node without brackets",
			name, p.graph.Nodes[first].Pos)
	}
	if err := p.expect(slashToken, `"/" and a concept, as in (c / cat)`); err != nil {
		return err
	}
	if err := p.advance(); err != nil {
		return err
	}
	if p.token.kind != symbolToken && p.token.kind != stringToken || strings.TrimSpace(p.token.text) == "" {
		return p.expected("a concept, as in (c / cat)")
	}
	p.variables[name.text] = len(p.graph.Nodes)
	p.graph.Nodes = append(p.graph.Nodes, Node{Var: name.text, Concept: p.token.text, Pos: open})
	return p.advance()
}

func (p *parser) edge(from, depth int) error {
	role := p.token
	if p.edges++; p.edges > MaxEdges {
		return errorAt(role.pos, "the graph has more roles than the limit of %d; split it", MaxEdges)
	}
	if err := p.advance(); err != nil {
		return err
	}
	node := &p.graph.Nodes[from]
	node.Edges = append(node.Edges, Edge{Role: roleName(role.text), To: len(p.graph.Nodes), Pos: role.pos})
	constant := Node{Kind: Symbol, Concept: p.token.text, Pos: p.token.pos}
	switch p.token.kind {
	case openToken:
		return p.instance(depth + 1)
	case stringToken:
		constant.Kind = Quoted
	case symbolToken:
		p.symbols[len(p.graph.Nodes)] = mayRefer(roleName(role.text))
	default:
		return errorAt(role.pos, "the role %s has no value; give it a node, a variable or a constant", role)
	}
	p.graph.Nodes = append(p.graph.Nodes, constant)
	return p.advance()
}

// resolve turns the symbols that are variables into references. It comes last
// because a variable may be used before its node.
func (p *parser) resolve() error {
	written := p.graph.Nodes
	nodes := make([]Node, 0, len(written))
	index := make([]int, len(written))
	for i, n := range written {
		if _, variable := p.variables[n.Concept]; p.symbols[i] && variable {
			continue
		}
		if len(nodes) == MaxNodes {
			return errorAt(n.Pos, "the graph has more nodes than the limit of %d; split it", MaxNodes)
		}
		index[i] = len(nodes)
		nodes = append(nodes, n)
	}
	for _, n := range nodes {
		for i := range n.Edges {
			e := &n.Edges[i]
			if target := written[e.To]; p.symbols[e.To] {
				if node, ok := p.variables[target.Concept]; ok {
					e.To, e.Reference = node, true
				} else if danglingVariable(e.Role, target.Concept) {
					return errorAt(target.Pos, "no node has the variable %q; define it, or put it in quotation marks if it is a constant", target.Concept)
				}
			}
			e.To = index[e.To]
		}
	}
	p.graph.Nodes = nodes
	return nil
}

// mayRefer reports whether a symbol under the role can be a variable. The "a"
// of ":determiner a" is the article, whatever the variables are.
func mayRefer(role string) bool { return role != "determiner" }

// danglingVariable reports whether a constant is surely a mistyped variable:
// a small letter and any digits, other than the pronoun, where no literal
// text belongs.
func danglingVariable(role, symbol string) bool {
	if _, operand := Numbered(role, "op"); operand || role == "value" || role == "li" || symbol == "i" {
		return false
	}
	return symbol != "" && 'a' <= symbol[0] && symbol[0] <= 'z' && strings.Trim(symbol[1:], "0123456789") == ""
}
