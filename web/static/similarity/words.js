// Neighbours, and the matrix.
import { api } from "../api.js";
import { h, percent, scrolling } from "../ui.js";
import { area, cards, count, items, line, menu, meter, score, shareOf, shorten, tool } from "./tool.js";

const RELATIONS = { synonym: "synonym", antonym: "opposite", hypernym: "broader", hyponym: "narrower", "co-hyponym": "same kind", holonym: "whole", meronym: "part" };
const TONES = { synonym: "good", antonym: "warn" };

export function neighbours(panel) {
  const visit = (word) => {
    run({ word });
    panel.querySelector("[name=word]").focus();
  };
  const label = ({ relation, probability }) => h("span", null, relation in RELATIONS
    && h("span.badge", { class: TONES[relation], title: `${relation}, ${percent(probability)} likely` }, RELATIONS[relation], probability < 0.5 && "?"));
  const list = (result) => {
    if (!result.known) return h("p.empty", null, "This strategy does not know it. Check the spelling, or try another strategy.");
    if (!result.neighbours.length) return h("p.empty", null, "No neighbours of that kind.");
    const share = shareOf(result.neighbours.map((near) => near.score));
    return h("ol.ranking", null, result.neighbours.map((near) => h("li", null,
      h("button.word", { type: "button", onclick: () => visit(near.text) }, near.text), label(near), meter(near.score, share))));
  };
  const run = tool(panel, {
    id: "neighbours", verb: "Find neighbours", strategies: ["ppmi", "lsa", "lin"], example: { word: "car", only: "", n: "12" },
    about: "The nearest words by each strategy. Labels are a model’s guess at the relation, with a question mark where it is unsure.",
    fields: h("div.row.fields", null, line("Word or text", "word"), menu("Relation", "only", { "": "any", ...RELATIONS }), count("How many", "n", 200)),
    async answer({ word, only, n, with: names }, options) {
      const { results } = await api("similarity/neighbours", { text: word, n: Math.min(+n, 200), relations: true, only: only ? [only] : [], with: names }, options);
      return cards(results, list);
    },
  });
}

function heat({ rows, columns }, result) {
  const share = shareOf(result.scores.flatMap((row, i) => row.filter((_, j) => rows[i] !== columns[j])));
  const cell = (value, same) => (value == null ? h("td.unknown", null, h("span", { "aria-hidden": true }, "?"), h("span.unseen", null, "unknown"))
    : h("td", { class: same ? "same" : null, style: { "--share": same ? 0 : share(value) } }, score(value)));
  const head = (scope, most) => (text) => h("th", { scope, title: text }, shorten(text, most));
  return [
    scrolling(`Scores by ${result.strategy}`, h("table.heat", null,
      h("thead", null, h("tr", null, h("td"), columns.map(head("col", 18)))),
      h("tbody", null, rows.map((row, i) => h("tr", null, head("row", 32)(row), result.scores[i].map((value, j) => cell(value, row === columns[j]))))))),
    h("p.soft.small", null, "The stronger the shade, the more alike.", result.scores.flat().includes(null) && " ? means that the strategy does not know, which is not a score of 0."),
  ];
}

export function matrix(panel) {
  tool(panel, {
    id: "matrix", verb: "Compare", strategies: ["ppmi", "lsa"],
    example: { rows: "doctor, nurse, hospital, ship, harbour, sailor, glimfrost", columns: "" },
    about: "Every word or text against every other. Put commas between words, or give one text a line.",
    fields: h("div.row.fields", null, area("Rows", "rows", 2), area("Columns, if not the same", "columns", 2, false)),
    async answer({ rows, columns, with: names }, options) {
      const answer = await api("similarity/matrix", { rows: items(rows, 100), columns: items(columns, 100), with: names }, options);
      return cards(answer.results, (result) => heat(answer, result), answer.columns.length > 9 ? "single" : "wide");
    },
  });
}
