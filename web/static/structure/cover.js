import { h, scrolling } from "../ui.js";
import { generate, noDiagram, panel } from "./panel.js";
import { sentences } from "./sentences.js";

// cover draws the graph as a tree of words, each a box around the nodes that it covers. A marked edge lies inside a word.
function cover({ nodes, edges }) {
  const out = Map.groupBy(edges ?? [], (edge) => edge.from);
  const seen = new Set();
  const word = (head) => {
    if (seen.has(head)) return h("span.soft.mono", null, `${nodes[head].label}, as above`);
    const [inside, below] = [new Map([[head, ""]]), []];
    for (const [node] of inside) {
      seen.add(node);
      for (const edge of out.get(node) ?? []) {
        if (edge.marked && !seen.has(edge.to)) inside.set(edge.to, `${edge.label} `);
        else below.push(edge);
      }
    }
    return h("div", null,
      h("div.covering", { class: inside.size > 1 ? "several" : null }, h("strong.prose", null, nodes[head].group ?? "–"),
        [...inside].map(([node, role]) => h("code", null, role + nodes[node].label))),
      below.length > 0 && h("ul.roles", null, below.map((edge) => h("li", null, h("code.soft", null, edge.label), word(edge.to)))));
  };
  return h("section.card.stack", null,
    h("div.row.apart", null, h("h2", null, "Best cover"), h("span.soft.small", null, "Each box is a word, with the nodes that it covers.")),
    scrolling("The best cover", word(0), "group"));
}

export const coverPanel = (tab) => panel(tab, {
  inputs: [{
    name: "situation", label: "A meaning graph, or a sentence", rows: 4, code: true,
    example: "(c / chase\n   :ARG0 (d / dog :mod (y / young))\n   :ARG1 (k / cat :mod (y2 / young))\n   :location (m / meadow))",
  }],
  verb: "Find covers",
  async answer({ situation }, signal) {
    const result = await generate("moose", situation, signal);
    return h("div.columns", null, result.diagram?.nodes.length ? cover(result.diagram) : noDiagram("moose"), sentences("Cheapest covers", result));
  },
});
