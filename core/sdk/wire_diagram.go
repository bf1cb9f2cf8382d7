package sdk

import "github.com/motjuste/motjuste/core/internal/wire"

func encodeDiagrams(results []ParaphraseResult) map[uint32]*wire.Diagram {
	diagrams := map[uint32]*wire.Diagram{}
	for i, result := range results {
		if result.Diagram == nil {
			continue
		}
		diagrams[uint32(i)] = &wire.Diagram{
			Nodes: convert(result.Diagram.Nodes, func(n DiagramNode) *wire.DiagramNode {
				return &wire.DiagramNode{Label: []byte(n.Label), Group: []byte(n.Group)}
			}),
			Edges: convert(result.Diagram.Edges, func(e DiagramEdge) *wire.DiagramEdge {
				return &wire.DiagramEdge{From: uint32(e.From), To: uint32(e.To), Label: []byte(e.Label), Marked: e.Marked}
			}),
		}
	}
	return diagrams
}

func decodeDiagram(diagram *wire.Diagram) *Diagram {
	if diagram == nil {
		return nil
	}
	return &Diagram{
		Nodes: convert(diagram.Nodes, func(n *wire.DiagramNode) DiagramNode {
			return DiagramNode{Label: string(n.GetLabel()), Group: string(n.GetGroup())}
		}),
		Edges: convert(diagram.Edges, func(e *wire.DiagramEdge) DiagramEdge {
			return DiagramEdge{From: int(e.GetFrom()), To: int(e.GetTo()), Label: string(e.GetLabel()), Marked: e.GetMarked()}
		}),
	}
}
