// A text whose words can be chosen, by pointer or by arrow keys. It is one tab stop.
import { editedText } from "../edits.js";
import { h } from "../ui.js";

const wordPattern = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*)/u;
const encoder = new TextEncoder();

// The locked phrases that hold a word.
export const locksOn = (word, keep) => keep.filter((phrase) => phrase.toLowerCase().split(wordPattern).includes(word.toLowerCase()));

// wordsOf draws a wording, with its edits on the source if it has any. choose gets { anchor, text, at, replaced }.
export function wordsOf(source, { text, edits }, { choose, keep = [] }) {
  const words = [];
  let at = 0;
  const draw = (run) => run.split(wordPattern).map((part, i) => {
    const start = at;
    at += encoder.encode(part).length;
    if (i % 2 === 0) return part || null;
    const locked = locksOn(part, keep).length > 0;
    words.push(h("span", { role: "button", tabindex: words.length ? -1 : 0, "aria-haspopup": "dialog", "data-at": start, class: locked && "locked", title: locked && "Locked" }, part));
    return words.at(-1);
  });
  const open = (anchor) => choose({ anchor, text, at: Number(anchor.dataset.at), replaced: anchor.closest("mark:not(.structure)")?.dataset.was });

  return h("p.prose.words", {
    role: "toolbar", "aria-label": "Words of the sentence",
    onclick: ({ target }) => words.includes(target) && getSelection().isCollapsed && open(target),
    onfocusin: ({ target }) => words.forEach((word) => (word.tabIndex = word === target ? 0 : -1)),
    onkeydown(event) {
      const i = words.indexOf(event.target);
      const next = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: words.length - 1 }[event.key];
      if (event.altKey || event.metaKey) return;
      if (next != null) words[next]?.focus();
      else if (event.key === "Enter" || event.key === " ") open(event.target);
      else return;
      event.preventDefault();
    },
  }, edits.length ? editedText(source, edits, draw) : draw(text));
}

// focusWord moves the focus to the last word of a region that starts at or before a byte.
export const focusWord = (region, at) => [...region.querySelectorAll("[data-at]")].findLast((word) => word.dataset.at <= at)?.focus();
