// The Syntagmatic Paradigmatic model: alignments, and answers with the traces behind them.
import { api } from "../api.js";
import { h, percent, table } from "../ui.js";
import { panel } from "./panel.js";

const operation = (a, b) => (!a ? "insert" : !b ? "delete" : a.toLowerCase() === b.toLowerCase() ? "match" : "change");

const alignment = ({ a, b, probability }, rank) => h("li.row", null, h("span.badge.number", null, percent(probability)),
  h("div.scroll.grow.alignment", { tabindex: 0, role: "group", "aria-label": `Alignment ${rank + 1}` },
    a.map((_, i) => h("div", { class: operation(a[i], b[i]) },
      h("span.prose", null, a[i] || "–"), h("span.prose", null, b[i] || "–"), h("span.soft.small", null, operation(a[i], b[i]))))));

export const alignPanel = (tab) => panel(tab, {
  inputs: [{ name: "a", label: "One sentence", example: "Little John loves Mary" }, { name: "b", label: "Another", example: "Bert loves Ellen" }],
  verb: "Align",
  async answer({ a, b }, signal) {
    const found = await api("sp/align", { a, b, n: 5 }, { signal });
    if (found.error) throw new Error(found.error);
    const count = found.count.length > 9 ? `about 10^${found.count.length - 1}` : Number(found.count).toLocaleString("en");
    return h("section.card.stack", null,
      h("div.row.apart", null, h("h2", null, `The likeliest of ${count} alignments`), h("span.soft.small", null, `Learned from ${found.memory}.`)),
      h("ol.ranked", null, found.alignments.map(alignment)));
  },
});

const probability = { title: "Probability", number: true, cell: (row) => percent(row.probability) };
const card = (title, note, columns, rows) => h("section.card.stack", null, h("h2", null, title), h("p.soft.small", null, note), table(title, columns, rows ?? []));

export const askPanel = (tab) => panel(tab, {
  inputs: [
    {
      name: "corpus", label: "A corpus, one sentence a line, with some questions and their answers", rows: 6,
      example: ["Sampras defeated Agassi", "Kuerten defeated Roddick", "Hewitt defeated Costa", "Who did Kuerten beat? Roddick", "Who did Hewitt beat? Costa"].join("\n"),
    },
    { name: "question", label: "A question, with # for its answer", example: "Who did Sampras beat? #" },
  ],
  verb: "Ask",
  async answer({ corpus, question }, signal) {
    const reply = await api("sp/ask", { text: question, corpus }, { signal });
    if (reply.error) throw new Error(reply.error);
    if (!reply.answers.length) return h("p.empty", null, `No answer: ${reply.reason}`);
    const trace = { title: "Trace", cell: (row) => row.text };
    return [
      h("section.card.row.answers", null, h("h2", null, "Answer"), reply.answers.map((a) => [h("strong.prose", null, a.text), h("span.badge.good.number", null, percent(a.probability))])),
      h("div.columns", null,
        card("1. Sequential retrieval", "Sentences worded like the question.", [trace, probability], reply.sequential),
        card("2. Role patterns", "What stands in each place in those sentences.",
          [{ title: "Filler", cell: (role) => role.filler }, { title: "Aligns with", cell: (role) => role.pattern.map((p) => p.text).join(", ") }], reply.roles),
        card("3. Relational retrieval", "Sentences that bind the same roles, however worded.", [trace, { title: "Gives", cell: (row) => row.answer }, probability], reply.relational)),
    ];
  },
});
