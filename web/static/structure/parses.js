import { api } from "../api.js";
import { h, percent, problem, reasons, strategyChips, svg, ticked } from "../ui.js";
import { drawing, panel, textWidth } from "./panel.js";

const [rise, mostSentences] = [24, 20];

// levels gives each word's arc a height above all the arcs that it spans.
function levels(heads) {
  const ends = (i) => [Math.min(i, heads[i] - 1), Math.max(i, heads[i] - 1)];
  const level = [];
  for (const i of [...heads.keys()].filter((i) => heads[i]).sort((a, b) => Math.abs(heads[a] - 1 - a) - Math.abs(heads[b] - 1 - b))) {
    const [from, to] = ends(i);
    level[i] = 1 + level.reduce((most, other, j) => (ends(j)[0] >= from && ends(j)[1] <= to ? Math.max(most, other) : most), 0);
  }
  return level;
}

function arcs(tokens, { heads, relations }, marked) {
  let width = 0;
  const xs = tokens.map(({ text }) => {
    const own = Math.max(72, textWidth(text, 16) + 20);
    return (width += own) - own / 2;
  });
  const level = levels(heads);
  const base = rise * (1 + level.reduce((a, b) => Math.max(a, b), 0)) + 12;
  const shapes = tokens.map((token, i) => {
    const x = xs[i];
    const from = heads[i] ? xs[heads[i] - 1] + Math.sign(i + 1 - heads[i]) * Math.max(4, 13 - 3 * level[i]) : x;
    const y = heads[i] ? base - rise * level[i] : 14;
    const turn = 8 * Math.sign(x - from);
    const path = heads[i] ? `M${from} ${base}V${y + 8}q0 -8 ${turn} -8H${x - turn}q${turn} 0 ${turn} 8V${base}` : `M${x} ${y + 6}V${base}`;
    return svg("g", { class: marked.includes(i + 1) ? "arc differs" : "arc" },
      svg("path", { d: `${path}m-3 -5l3 5l3 -5` }),
      svg("text", { class: "relation", x: (from + x) / 2, y: y + 4 }, relations[i]),
      svg("text", { class: "word", x, y: base + 20 }, token.text),
      svg("text", { class: "tag", x, y: base + 36 }, token.upos));
  });
  const told = tokens.map((token, i) => `${token.text}: ${attachment(tokens, { heads, relations }, i + 1)}`).join("; ");
  return drawing(told, width, base + 44, shapes);
}

const attachment = (tokens, { heads, relations }, word) =>
  (heads[word - 1] ? `${relations[word - 1]} of “${tokens[heads[word - 1] - 1].text}”` : "the root");

function ranked(tokens, parses) {
  return h("ol.ranked", null, parses.map((parse, rank) => {
    const marked = rank ? parse.differs : (parses[1]?.differs ?? []);
    return h("li.stack", null,
      h("div.row", null, h("strong.number", null, `${rank + 1}.`), parse.probability != null && h("span.badge.number", null, percent(parse.probability)),
        h("span.small.change", null, marked.map((word) => `“${tokens[word - 1].text}” is ${attachment(tokens, parse, word)}`).join("; "))),
      arcs(tokens, parse, marked),
      parse.explanation && h("details", null, h("summary", null, "Why"), reasons(parse.explanation)));
  }));
}

export async function parsesPanel(tab) {
  const rankers = await api("plugins?kind=parserank");
  panel(tab, {
    inputs: [{ name: "sentence", label: "Text", rows: 1, example: "She saw the man with a telescope." }],
    controls: h("div.grow", null, strategyChips(rankers, rankers.filter((s) => s.default && !s.remote).map((s) => s.strategy))),
    verb: "Parse",
    async answer({ sentence }, signal, form) {
      if (!ticked(form).length) return h("p.empty", null, "Tick a strategy to rank the parses.");
      const { sentences, error } = await api("parse", { text: sentence, with: ticked(form), n: 3, explain: true }, { signal });
      if (error) throw new Error(error);
      return [
        sentences.slice(0, mostSentences).map(({ tokens, results }) => results.map((result) => h("section.card.stack", null,
          h("div.row.apart", null, h("h2", null, result.strategy), h("span.soft.small", null, "Bold, dashed arcs differ between the parses.")),
          result.error ? problem(result.error) : ranked(tokens, result.parses)))),
        sentences.length > mostSentences && h("p.empty", null, `Only the first ${mostSentences} sentences are drawn.`),
      ];
    },
  });
}
