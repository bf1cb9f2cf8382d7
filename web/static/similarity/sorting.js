// Sorting, drawn as a dendrogram whose words are bracketed in their groups.
import { api } from "../api.js";
import { h, svg } from "../ui.js";
import { colourOf } from "./map.js";
import { area, cards, count, items, menu, score, shorten, sized, tool, unknown } from "./tool.js";

const [ROW, BETWEEN] = [20, 12];

function draw({ clusters, leaves, merges }, width) {
  const left = Math.min(width / 2, 44 + 7.5 * Math.max(...leaves.map((leaf) => shorten(leaf, 18).length)));
  const [top, bottom] = [Math.max, Math.min].map((pick) => pick(...merges.map((merge) => merge.level)));
  const [nodes, marks] = [[], []];
  let y = 0;
  clusters.forEach((words, i) => {
    marks.push(svg("rect", { class: "band", y, width: left - 4, height: words.length * ROW, rx: 5 }), svg("text", { class: "axis", x: 7, y: y + 14 }, i + 1));
    for (const word of words) {
      nodes[leaves.indexOf(word)] = { x: left, y: y + ROW / 2, group: i + 1 };
      marks.push(svg("text", { x: left - 12, y: y + 14, "text-anchor": "end" }, svg("title", null, word), shorten(word, 18)));
      y += ROW;
    }
    y += BETWEEN;
  });
  for (const merge of merges) {
    const [a, b] = [nodes[merge.a], nodes[merge.b]];
    const node = { x: left + 14 + ((top - merge.level) / (top - bottom || 1)) * (width - left - 16), y: (a.y + b.y) / 2, group: a.group === b.group && a.group };
    nodes.push(node);
    marks.push(svg("path", { class: "branch", d: `M${a.x} ${a.y}H${node.x}V${b.y}H${b.x}`, stroke: node.group ? colourOf(node.group) : "var(--edge)" }, svg("title", null, score(merge.level))));
  }
  return svg("svg", { width, height: y + 8, role: "img", "aria-label": clusters.map((words, i) => `Group ${i + 1}: ${words.join(", ")}`).join(". ") }, marks,
    merges.length > 1 && [svg("text", { class: "axis", x: left + 14, y: y + 4 }, score(top)), svg("text", { class: "axis", x: width, y: y + 4, "text-anchor": "end" }, score(bottom))]);
}

export function sorting(panel) {
  tool(panel, {
    id: "sorting", verb: "Sort", strategies: ["ppmi", "lsa", "wordnet"],
    example: { words: "otter, hammer, plum, badger, cherry, chisel, wagon, fox, pear, truck, axe, bicycle, rabbit, peach", k: "", linkage: "" },
    about: "Words sorted into groups. The sooner two branches join, the more alike they are.",
    fields: h("div.row.fields", null, area("Words between commas, or one text a line", "words", 2), count("Groups", "k", 300),
      menu("Linkage", "linkage", { "": "auto", average: "average", ward: "Ward", complete: "complete", single: "single" })),
    async answer({ words, k, linkage, with: names }, options) {
      const { results } = await api("similarity/sort", { words: items(words, 300), k: +k, linkage, with: names }, options);
      return cards(results, (result) => [result.leaves.length > 0 && sized((width) => draw(result, width)), unknown(result.unknown)]);
    },
  });
}
