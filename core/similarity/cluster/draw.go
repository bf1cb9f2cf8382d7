package cluster

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"
)

// place is where a node is drawn.
type place struct {
	depth   float64 // 0 at the words, 1 at the root
	row     int     // of its first word
	middle  float64 // the row halfway between its halves
	cluster int     // from 1; 0 above the cut
}

// layout places every node, and returns the words from top to bottom, and the levels at depths 0 and 1.
func (t Tree) layout() (places []place, order []int, high, low float64) {
	places = make([]place, t.root()+1)
	for i, root := range t.cut(len(t.Clusters)) {
		for _, leaf := range t.appendLeaves(nil, root) {
			places[leaf], order = place{row: len(order), middle: float64(len(order)), cluster: i + 1}, append(order, leaf)
		}
	}
	if len(t.Merges) == 0 {
		return places, order, 1, 0
	}
	high, low = float64(t.Merges[0].Level), float64(t.Merges[len(t.Merges)-1].Level)
	if arms := max((high-low)/10, 0.01); high < 1 && high+arms > 1 { // no cosine is higher
		high = 1
	} else {
		high += arms
	}
	for i, m := range t.Merges {
		a, b := places[m.A], places[m.B]
		p := place{depth: (high - float64(m.Level)) / (high - low), row: a.row, middle: (a.middle + b.middle) / 2}
		if a.cluster == b.cluster {
			p.cluster = a.cluster
		}
		places[len(t.Leaves)+i] = p
	}
	return places, order, high, low
}

func (t Tree) widestLeaf() (width int) {
	for _, leaf := range t.Leaves {
		width = max(width, uniseg.StringWidth(leaf))
	}
	return width
}

// Lines draws the dendrogram in text, a word a line with its cluster's number, above a scale.
func (t Tree) Lines() (lines []string) {
	if len(t.Merges) == 0 {
		return nil
	}
	const (
		columns               = 48
		left, right, up, down = 1, 2, 4, 8
	)
	strokes := []rune(" ───│┘└┴│┐┌┬│┤├┼") // by the sum of the directions
	places, order, high, low := t.layout()
	cells := make([][columns + 1]byte, len(order))
	column := func(p place) int { return int(p.depth*columns + 0.5) }
	for i, m := range t.Merges {
		to := column(places[len(t.Leaves)+i])
		for _, half := range []place{places[m.A], places[m.B]} {
			for x := column(half); x < to; x++ {
				cells[half.row][x] |= right
				cells[half.row][x+1] |= left
			}
		}
		for y := places[m.A].row; y < places[m.B].row; y++ {
			cells[y][to] |= down
			cells[y+1][to] |= up
		}
	}
	width, digits := t.widestLeaf(), len(fmt.Sprint(len(t.Clusters)))
	for y, leaf := range order {
		word, line := t.Leaves[leaf], make([]rune, columns+1)
		for x, cell := range cells[y] {
			line[x] = strokes[cell]
		}
		label := fmt.Sprintf("%*d %s%*s ", digits, places[leaf].cluster, word, width-uniseg.StringWidth(word), "")
		lines = append(lines, label+strings.TrimRight(string(line), " "))
	}
	return append(lines, fmt.Sprintf("%*s%-*.2f%8.2f", digits+width+2, "", columns-7, high, low))
}

// Lengths in the picture, in pixels.
const (
	margin, rowHeight, treeWidth = 16, 18, 420
	letterWidth                  = 8 // generous, as the viewer chooses the font
	ticks                        = 5
)

// Panel is a dendrogram with its heading.
type Panel struct {
	Title string
	Tree
}

// WriteSVG draws dendrograms side by side, with a colour for each cluster.
func WriteSVG(w io.Writer, panels []Panel) error {
	var body strings.Builder
	width, rows := float64(margin), 0
	for _, p := range panels {
		width, rows = p.draw(&body, width)+2*margin, max(rows, len(p.Leaves))
	}
	height := (rows + 6) * rowHeight
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%d" viewBox="0 0 %.0f %d" font-family="sans-serif" font-size="13">
<title>Dendrogram</title>
<rect width="100%%" height="100%%" fill="white"/>
%s</svg>
`, width, height, width, height, body.String())
	return err
}

// draw returns the panel's right edge.
func (p Panel) draw(svg *strings.Builder, left float64) float64 {
	write := func(x, y float64, attributes, content string) {
		fmt.Fprintf(svg, `<text x="%.1f" y="%.1f" %s>`, x, y, attributes)
		_ = xml.EscapeText(svg, []byte(content)) // a Builder does not fail
		svg.WriteString("</text>\n")
	}
	write(left, 1.3*rowHeight, `font-weight="bold"`, p.Title)
	start := left + float64(p.widestLeaf()*letterWidth) + margin/2
	right := max(start+treeWidth, left+float64(len(p.Title)*letterWidth))
	if len(p.Leaves) == 0 {
		write(left, 3*rowHeight, "", "no word is known")
		return right
	}
	places, order, high, low := p.layout()
	x := func(depth float64) float64 { return start + depth*treeWidth }
	y := func(row float64) float64 { return (row + 4) * rowHeight }
	// Okabe and Ito's palette, without its palest.
	palette := []string{"#0072B2", "#D55E00", "#009E73", "#CC79A7", "#000000", "#E69F00"}
	colour := func(at place) string {
		if at.cluster == 0 {
			return "#999999"
		}
		return palette[(at.cluster-1)%len(palette)]
	}
	write(x(0.5), y(-1.7), `text-anchor="middle" fill="#555555" font-size="11"`, "level at which clusters join")
	for tick := range ticks {
		depth := float64(tick) / (ticks - 1)
		fmt.Fprintf(svg, `<path d="M%.1f %.1fV%.1f" stroke="#e6e6e6"/>`+"\n", x(depth), y(-0.6), y(float64(len(order))-0.4))
		write(x(depth), y(-0.9), `text-anchor="middle" fill="#555555" font-size="11"`, fmt.Sprintf("%.2f", high-depth*(high-low)))
	}
	for _, leaf := range order {
		write(start-margin/4, y(places[leaf].middle)+4, `text-anchor="end" fill="`+colour(places[leaf])+`"`, p.Leaves[leaf])
	}
	for i, m := range p.Merges {
		a, b, joined := places[m.A], places[m.B], places[len(p.Leaves)+i]
		fmt.Fprintf(svg, `<path d="M%.1f %.1fH%.1fV%.1fH%.1f" fill="none" stroke-width="1.5" stroke="%s"/>`+"\n",
			x(a.depth), y(a.middle), x(joined.depth), y(b.middle), x(b.depth), colour(joined))
	}
	if len(p.Unknown) > 0 {
		write(left, y(float64(len(order))+0.7), `fill="#555555"`, fmt.Sprintf("unknown words left out: %d", len(p.Unknown)))
	}
	return right
}
