package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
)

// Graphviz writes a diagram in the DOT language, with the edges of the best answer in bold.
func Graphviz(title string, diagram sdk.Diagram) string {
	// Graphviz reads backslash escapes and character entities in a label.
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`, "\r", "")
	quote := func(label string) string { return `"` + escape.Replace(label) + `"` }

	var out strings.Builder
	fmt.Fprintf(&out, "digraph {\n  label=%s\n  rankdir=LR\n", quote(title))
	var groups []string
	for i, node := range diagram.Nodes {
		line := fmt.Sprintf("n%d [label=%s]", i, quote(node.Label))
		if node.Label == "" {
			line = fmt.Sprintf("n%d [shape=point]", i)
		}
		if node.Group != "" {
			if !slices.Contains(groups, node.Group) {
				groups = append(groups, node.Group)
			}
			line = fmt.Sprintf("subgraph cluster%d { label=%s; %s }", slices.Index(groups, node.Group), quote(node.Group), line)
		}
		fmt.Fprintf(&out, "  %s\n", line)
	}
	for _, edge := range diagram.Edges {
		style := ""
		if edge.Marked {
			style = ", penwidth=3"
		}
		fmt.Fprintf(&out, "  n%d -> n%d [label=%s%s]\n", edge.From, edge.To, quote(edge.Label), style)
	}
	return out.String() + "}\n"
}
