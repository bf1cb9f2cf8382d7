package sdk

// Diagram is a picture of how a strategy came to its answer, such as a word lattice.
type Diagram struct {
	Nodes []DiagramNode `json:"nodes"`
	Edges []DiagramEdge `json:"edges"`
}

// DiagramNode is a point of a Diagram. One with no Label is drawn as a dot.
type DiagramNode struct {
	Label string `json:"label"`
	Group string `json:"group,omitempty"` // nodes of one group are drawn in a box with this title
}

// DiagramEdge is an arrow between two nodes, given by their indices.
type DiagramEdge struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Label  string `json:"label"`
	Marked bool   `json:"marked,omitempty"` // it belongs to the best answer
}
