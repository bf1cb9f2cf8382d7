// What is said under a wording, and the button that copies it.
import { api } from "../api.js";
import { copy, h, number } from "../ui.js";

export const measure = (source, wordings, signal) => api("compare/measures", { source, wordings }, { signal });

export const figure = (name, value, title) => h("span.figure", { title }, `${name} `, h("b", null, value));

// figures describes the wording at an index of the measures.
export function figures({ words, perplexity, similarity, wordings }, index) {
  const own = wordings[index];
  if (!words) return figure("perplexity", number(own.perplexity, 0), "By the n-gram model. Lower is more fluent.");
  return [
    figure("changed", `${own.words_changed}/${words}`, `${own.words_changed} words changed or moved, where the source has ${words}.`),
    figure("fluency", `×${number(perplexity / own.perplexity, 1)}`, `Above 1 is more fluent than the source: its perplexity is ${number(perplexity, 0)}, and this has ${number(own.perplexity, 0)}.`),
    figure("meaning", number(own.meaning), similarity.error ?? `Similarity to the source, by ${similarity.strategy}.`),
  ];
}

export const copyButton = (text, words) => h("button.quiet", { type: "button", onclick: () => copy(text, () => getSelection().selectAllChildren(words)) }, "Copy");
