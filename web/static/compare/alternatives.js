// The panel that opens at a word: what else could stand there, how each differs, and the lock.
import { api } from "../api.js";
import { pieces } from "../edits.js";
import { fill, h, number, show } from "../ui.js";
import { locksOn } from "./words.js";

const mostClaims = 3;

// nuance puts first what is true of the alternative, and leaves the figures and further claims to the tooltip.
function nuance({ lemma, note, differences }) {
  const own = differences.filter(({ word }) => word === lemma);
  const claims = [...own.map(({ claim }) => claim), ...differences.filter((d) => !own.includes(d)).map(({ word, claim }) => `“${word}” ${claim}`)];
  const brief = claims.slice(0, mostClaims).map((claim) => claim.replace(/ \(-?\d[^)]*\)$/, ""));
  return h("span.nuance", { title: claims.join("\n") }, note ?? brief.join("; "));
}

function place(panel, anchor) {
  const { left, bottom } = anchor.getBoundingClientRect();
  panel.style.setProperty("--left", `${scrollX + left}px`);
  panel.style.setProperty("--top", `${scrollY + bottom + 6}px`);
}

function moveFocus(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
  event.preventDefault();
}

// alternativesPanel calls pick(text, at) with the text as a chosen word leaves it, and lock(keep) with the words to keep.
export function alternativesPanel(state, { pick, lock }) {
  const [head, body] = [h("div.row.apart"), h("div")];
  const element = h("div.alternatives", { popover: true, role: "dialog", tabindex: -1, onkeydown: moveFocus }, head, body);
  element.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !element.contains(relatedTarget) && queueMicrotask(() => element.togglePopover(false)));
  element.addEventListener("beforetoggle", ({ newState }) => (opener.ariaExpanded = newState === "open"));
  const load = show(body);
  let opener;
  addEventListener("resize", () => opener && place(element, opener));
  const closing = (action) => () => (element.hidePopover(), action());

  function title(word, replaced) {
    // Strategies start from the source, so a word that one of them brought in is locked by way of what it replaced.
    const inSource = state.input !== "text" || !replaced?.trim();
    const target = inSource ? word : replaced.trim().replace(/^an? /i, "");
    const locks = state.keep.filter((phrase) => phrase.toLowerCase() === target.toLowerCase() || locksOn(target, [phrase]).length);
    const keep = locks.length ? state.keep.filter((phrase) => !locks.includes(phrase)) : [...state.keep, target];
    element.ariaLabel = `Alternatives to ${word}`;
    fill(head, h("h2", null, word), h("button.quiet", { type: "button", onclick: closing(() => lock(keep)) }, `${locks.length ? "Unlock" : "Lock"} “${target}”`));
  }

  function option(text, alternative) {
    const within = alternative.edits.at(-1).start + 1; // the new word, even if "a" becomes "an" before it
    const onclick = closing(() => pick(pieces(text, alternative.edits).map((piece) => piece.text).join(""), within));
    return h("li", null, h("button", { type: "button", onclick },
      h("span.prose", null, alternative.text), h("span.number.soft.small", null, number(alternative.score)), nuance(alternative)));
  }

  async function open({ anchor, text, at, replaced }) {
    element.togglePopover(false);
    (opener = anchor).focus(); // to which the focus returns
    title(anchor.textContent, replaced);
    fill(body, h("p.soft.small", null, "Looking…"));
    element.togglePopover(true);
    place(element, anchor);
    element.focus({ preventScroll: true });
    await load(async (signal) => {
      const found = await api("compare/alternatives", { text, at, style: state.style, n: 8 }, { signal });
      if (found.error) throw new Error(found.error);
      if (found.word.includes(" ")) title(found.word, replaced);
      if (!found.alternatives.length) return h("p.soft.small", null, "No other word is known to fit here.");
      return [h("ol", null, found.alternatives.map((alternative) => option(text, alternative))), h("p.soft.small", null, `Ranked by ${found.strategy}.`)];
    });
    element.scrollIntoView({ block: "nearest" });
  }
  return { element, open };
}
