package core_test

import (
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

func TestGraphvizKeepsLabelsAsText(t *testing.T) {
	got := core.Graphviz(`say "no"`, sdk.Diagram{
		Nodes: []sdk.DiagramNode{{}, {Label: `\N&lt;`, Group: "a}\nb"}},
		Edges: []sdk.DiagramEdge{{From: 0, To: 1, Label: `"]; x`, Marked: true}},
	})
	want := `digraph {
  label="say \"no\""
  rankdir=LR
  n0 [shape=point]
  subgraph cluster0 { label="a}\nb"; n1 [label="\\N&amp;lt;"] }
  n0 -> n1 [label="\"]; x", penwidth=3]
}
`
	if got != want {
		t.Errorf("got %s", got)
	}
}
