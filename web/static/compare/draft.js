// The line under the form: the source, word by word, until a pick turns it into the user's own version.
import { h, show } from "../ui.js";
import { copyButton, figures, measure } from "./measures.js";
import { wordsOf } from "./words.js";

export function draftLine(state, { choose, undo, adopt }) {
  const element = h("section.draft", { "aria-label": "Source, or your version" });
  const load = show(element);

  async function content(signal) {
    const source = state.input === "text" ? state.text : "";
    const { mine, keep } = state;
    if (mine == null) {
      return source && [h("div.row", null, h("h2", null, "Source"), h("span.soft.small", null, "Click any word to swap it or lock it.")),
        wordsOf(source, { text: source, edits: [] }, { choose, keep })];
    }
    const measures = await measure(source, [mine], signal);
    const words = wordsOf(source, { text: mine, edits: measures.wordings[0].edits }, { choose, keep });
    return [h("div.row", null, h("h2", null, "Your version"), h("span.figures", null, figures(measures, 0)), h("span", null,
      copyButton(mine, words), h("button.quiet", { type: "button", onclick: undo }, "Undo"), h("button.quiet", { type: "button", onclick: adopt }, "Make it the source"))), words];
  }
  return { element, draw: () => load(async (signal) => (await content(signal)) || null) };
}
