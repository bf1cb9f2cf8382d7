import { api } from "../api.js";
import { fill, h, reasons } from "../ui.js";
import { NOTES } from "./examples.js";
import { stock, watch } from "./stock.js";
import { cards, line, menu, meter, shareOf, shorten, tool } from "./tool.js";

const BASELINE = { strategy: "tfidf", name: "tfidf", summary: "Matches the words themselves: the baseline." };

function hits(result) {
  if (!result.hits.length) return h("p.empty", null, result.known ? "No document matches." : "No document has these words. Try others, or another strategy.");
  const share = shareOf(result.hits.map((hit) => hit.score));
  return [
    result.added && h("p.soft.small.words", null, `Also searched for: ${result.added.join(", ")}`),
    h("ol.hits", null, result.hits.map((hit) => h("li", null,
      h("div.row.apart", null, h("h3.words", null, hit.title || hit.id), meter(hit.score, share)),
      h("p.prose", null, shorten(hit.text, 240)),
      h("details", null, h("summary", null, hit.text.length > 240 ? "Whole passage, and why" : "Why"),
        h("div.stack", null, hit.text.length > 240 && h("p.prose", null, hit.text), reasons(hit.explanation)))))),
  ];
}

export function search(panel) {
  const source = menu("In", "collection", {});
  watch(() => {
    const select = source.querySelector("select");
    const chosen = select.value;
    fill(select, h("option", { value: "" }, "the example notes"), stock.collections.map(({ name }) => h("option", { selected: name === chosen }, name)));
  });
  tool(panel, {
    id: "search", verb: "Search", strategies: ["lsa", "tfidf"], extra: [BASELINE], example: { query: "a physician treats an infection", collection: "", expand: "" },
    about: "Finds documents by meaning, even when they share no word with the query; tfidf matches only the words. Add your own under “Your collections”.",
    fields: h("div.row.fields", null, line("Query", "query"), source, menu("Related words", "expand", { "": "leave out", yes: "add to the query" })),
    async answer({ query, collection, expand, with: names }, options) {
      const where = collection ? { collection } : { documents: NOTES.map((text, i) => ({ id: `Note ${i + 1}`, text })) };
      const { results } = await api("similarity/search", { query, ...where, expand: Boolean(expand), n: collection ? 10 : 5, explain: true, with: names }, options);
      return cards(results, hits);
    },
  });
}
