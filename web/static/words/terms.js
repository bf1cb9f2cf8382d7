// The glossary as last heard of, shared by both tabs.
import { api } from "../api.js";
import { h } from "../ui.js";

export const rules = {
  keep: { title: "Keep", tone: "", help: "Never changed, in any inflection.", synonyms: "Synonyms" },
  prefer: { title: "Prefer", tone: ".good", help: "Comes first, replaces its synonyms, and is kept.", synonyms: "In place of" },
  never: { title: "Never", tone: ".bad", help: "Never proposed, and replaced where it can be.", synonyms: "Say instead" },
  "": { title: "Synonym", tone: "", help: "Only adds synonyms to the lexicon.", synonyms: "Synonyms" },
};

export const ruleBadge = (rule = "") => h(`span.badge${rules[rule].tone}`, null, rules[rule].title.toLowerCase());

export const glossary = Object.assign(new EventTarget(), {
  terms: [],
  find: (word) => glossary.terms.find((term) => term.text.toLowerCase() === word.toLowerCase()),
  async call(path, body, options) {
    const answer = await api(`glossary${path}`, body, options);
    glossary.terms = answer.terms;
    glossary.dispatchEvent(new Event("change"));
    return answer;
  },
  load: () => glossary.call(""),
  save: (term) => glossary.call("/term", term),
  remove: (text) => glossary.call(`/term?${new URLSearchParams({ text })}`, null, { method: "DELETE" }),
});
