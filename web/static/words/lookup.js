import { api } from "../api.js";
import { address, attempt, byId, field, fill, h, notify, onSubmit, show } from "../ui.js";
import { hierarchies } from "./hierarchy.js";
import { visit, wordLink } from "./links.js";
import { contrast, definition, nearSynonyms, profile } from "./sense.js";
import { glossary, rules } from "./terms.js";

const example = "mistake";

// marks are buttons that give a word a rule, or take it away.
function marks(word) {
  const faults = h("div");
  const press = (rule) => attempt(group, faults, async () => {
    const term = glossary.find(word) ?? { text: word };
    const off = term.rule === rule;
    if (off && !term.synonyms && !term.note) await glossary.remove(word);
    else if (off && !term.synonyms) throw new Error("This term has a note. Delete it in your glossary.");
    else await glossary.save({ ...term, rule: off ? "" : rule });
    notify(off ? `“${word}” has no rule now.` : `“${word}”: ${rules[rule].help.toLowerCase()}`);
  });
  const group = h("div.row.marks", { role: "group", "aria-label": `Your glossary's rule for ${word}`, "data-word": word },
    ["keep", "prefer", "never"].map((rule) => h("button", {
      type: "button", value: rule, title: rules[rule].help, "aria-pressed": glossary.find(word)?.rule === rule, onclick: () => press(rule),
    }, rules[rule].title)));
  return { group, faults };
}

glossary.addEventListener("change", () => {
  for (const button of document.querySelectorAll(".marks button")) button.ariaPressed = glossary.find(button.parentNode.dataset.word)?.rule === button.value;
});

function headword(word, badges, ...content) {
  const { group, faults } = marks(word);
  return h("section.card.stack", null,
    h("div.row.apart", null, h("div.row", null, h("h2.headword", { id: "headword", tabindex: -1 }, word), badges), group), faults, content);
}

function senseList(entries, chosen, word) {
  return h("nav.senses", { "aria-label": "Senses" }, entries.map((entry) => h("div", null,
    h("h3", null, `${entry.lemma}, ${entry.pos}`),
    h("ol", null, entry.senses.map((sense, i) => {
      const link = wordLink(word, sense.key, { "aria-current": sense === chosen && "true" });
      fill(link, h("span.number.soft", null, i + 1), h("span", null, sense.gloss));
      return h("li", null, link);
    })))));
}

async function against(a, b, sense, signal) {
  // The sense on show is compared if the other word is in its cluster, and otherwise the two nearest.
  const member = sense?.cluster.members.find((m) => m.word.toLowerCase() === b.toLowerCase());
  const answer = await api("word/contrast", member ? { a: sense.key, b: member.key } : { a, b }, { signal });
  return h("section.card.stack", { id: "contrast", tabindex: -1 }, h("h2", null, `“${a}” against “${b}”`), contrast(answer, a, b));
}

async function describe(word, other, signal) {
  const [{ entries }] = await Promise.all([api("word", { text: word }, { signal }), glossary.load().catch(() => {})]);
  const all = entries.flatMap((entry) => entry.senses.map((sense) => ({ entry, sense })));
  if (!all.length) {
    return headword(word, null, h("p.soft", null, "The lexicon does not have this word. Check its spelling, or give it a rule here, or synonyms in your glossary."));
  }
  const commonest = all.filter(({ entry, sense }) => sense === entry.senses[0]).reduce((a, b) => (b.sense.count > a.sense.count ? b : a));
  const { entry, sense } = all.find((one) => one.sense.key === address.get("sense")) ?? commonest;
  const [places, compared] = await Promise.all([
    api(`word/hierarchies?${new URLSearchParams({ sense: sense.key })}`, null, { signal }), other && against(word, other, sense, signal),
  ]);
  const badges = [entry.pos, ...sense.labels].map((label) => h("span.badge", null, label.replaceAll("_", " ")));
  return h("div.entry", null, senseList(entries, sense, word), h("div.stack.detail", null,
    compared || null,
    headword(places.self.word, badges, definition(entry, sense)),
    h("div.columns", null, nearSynonyms(sense, (near) => visit({ word, sense: sense.key, against: near })), profile(sense)),
    hierarchies(places, sense, entry.pos)));
}

export function lookupPanel(panel) {
  const word = h("input", { id: "word", required: true, maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const other = h("input", { id: "against", maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const form = h("form.row.fields", { role: "search" }, field("Word or phrase", word), field("Against (optional)", other), h("button.primary", null, "Look up"));
  const region = h("div");
  const showIn = show(region);

  async function draw() {
    const inSenses = document.activeElement.closest(".senses");
    const keepsFocus = form.contains(document.activeElement) || !region.children.length;
    const scrolled = region.querySelector(".senses")?.scrollTop ?? 0;
    [word.value, other.value] = [address.get("word") ?? example, address.get("against") ?? ""];
    await showIn((signal) => describe(word.value, other.value, signal));
    if (inSenses) {
      region.querySelector(".senses")?.scrollTo(0, scrolled);
      region.querySelector(".senses [aria-current='true']")?.focus({ preventScroll: true });
    } else if (!keepsFocus) (byId("contrast") ?? byId("headword"))?.focus();
  }
  onSubmit(form, () => visit({ word: word.value.trim(), against: other.value.trim() }));
  addEventListener("visit", draw);
  addEventListener("popstate", () => {
    if (address.get("tab") === "glossary") return byId("tab-glossary").click();
    byId("tab-lookup").click();
    draw();
  });
  fill(panel, form, region);
  return draw();
}
