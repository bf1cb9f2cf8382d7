import { h, svg } from "../ui.js";
import { drawing, generate, noDiagram, panel, textWidth } from "./panel.js";
import { sentences } from "./sentences.js";

const [mostEdges, rowHeight, gap] = [48, 36, 56];

// connected keeps the edges that lie on a way from the best path's start to its end.
function connected(edges) {
  const reach = (near, far) => {
    const seen = new Set(edges.filter((e) => e.marked).flatMap((e) => [e.from, e.to]));
    for (const node of seen) for (const edge of edges) if (edge[near] === node) seen.add(edge[far]);
    return seen;
  };
  const [ahead, behind] = [reach("from", "to"), reach("to", "from")];
  return edges.filter((e) => ahead.has(e.from) && behind.has(e.to));
}

// place makes one box of the words between two states, in the column of the longest way to them, with the best path on top.
function place(edges) {
  const boxes = [...Map.groupBy(edges, (e) => `${e.from} ${e.to}`).values()].map((words) => ({
    ...words[0], marked: words.some((e) => e.marked), label: [...new Set(words.map((e) => e.label || "∅"))].join(" | "),
  }));
  const into = Map.groupBy(boxes, (box) => box.to);
  const before = (box) => into.get(box.from) ?? [];
  const columnOf = (box) => (box.column ??= 1 + Math.max(-1, ...before(box).map(columnOf)));
  let width = 2;
  for (const [, column] of [...Map.groupBy(boxes, columnOf)].sort(([a], [b]) => a - b)) {
    const pull = (box) => Math.min(...before(box).map((other) => other.y), 1e6);
    column.sort((a, b) => b.marked - a.marked || pull(a) - pull(b));
    const own = Math.max(...column.map((box) => textWidth(box.label, 14))) + 22;
    column.forEach((box, row) => Object.assign(box, { x: width, y: 16 + rowHeight * (row + !column[0].marked), width: own }));
    width += own + gap;
  }
  return { boxes, before, width: width - gap + 2 };
}

function lattice({ edges }) {
  const shown = connected(edges.filter((edge, i) => edge.marked || i < mostEdges));
  const { boxes, before, width } = place(shown);
  const links = boxes.flatMap((box) => before(box).map((from) => {
    const [start, bend] = [from.x + from.width, box.x - gap];
    return svg("path", { class: from.marked && box.marked ? "link best" : "link", d: `M${start} ${from.y}H${bend}c${gap / 2} 0 ${gap / 2} ${box.y - from.y} ${gap} ${box.y - from.y}` });
  }));
  const words = boxes.map(({ x, y, width, label, marked }) => svg("g", { class: marked ? "choice best" : "choice" },
    svg("rect", { x, y: y - 13, width, height: 26, rx: 6 }), svg("text", { x: x + width / 2, y: y + 5 }, label)));
  return h("section.card.stack", null,
    h("div.row.apart", null, h("h2", null, "Lattice"),
      h("span.soft.small", null, `The best path is on top, in bold.${shown.length < edges.length ? " Only the likeliest other paths are drawn." : ""}`)),
    drawing(`A lattice of the words ${boxes.map((box) => box.label).join(", ")}`, width, 16 + Math.max(...boxes.map((box) => box.y)), links, words));
}

export const latticePanel = (tab) => panel(tab, {
  inputs: [{
    name: "graph", label: "A meaning graph, or a sentence", rows: 4, code: true,
    example: "(A / |workable| :POLARITY NEGATIVE\n   :DOMAIN (A2 / |sell<cozen|\n      :AGENT I\n      :PATIENT (T / |trust,reliance| :GPI THEY)))",
  }],
  verb: "Draw the lattice",
  async answer({ graph }, signal) {
    const result = await generate("nitrogen", graph, signal);
    return [result.diagram?.edges.length ? lattice(result.diagram) : noDiagram("nitrogen"), sentences("Best paths", result)];
  },
});
