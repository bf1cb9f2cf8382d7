// The second tab: two versions of a text, sentence by sentence.
import { api, upload } from "../api.js";
import { editedText, legend, pieces } from "../edits.js";
import { address, fill, h, onSubmit, problem, show } from "../ui.js";
import { exampleVersions } from "./examples.js";

const rowsAtATime = 100;
const verdicts = {
  altered: ["bad", "! Meaning differs", "altered in meaning"],
  added: ["warn", "+ Added", "added"],
  removed: ["warn", "− Removed", "removed"],
  reworded: ["good", "= Same meaning", "only reworded"],
  moved: ["plain", "↕ Moved", "moved"],
  same: ["plain", "Unchanged", "unchanged"],
};
const altersMeaning = ({ verdict }) => ["altered", "added", "removed"].includes(verdict);

function row({ verdict, a, b, edits, changes = [] }) {
  const [tone, label] = verdicts[verdict];
  const side = (name, text, content) => h("p.prose", { "data-side": text ? name : null }, content);
  return h("li.passage", { "data-verdict": verdict },
    side("Before", a, edits ? pieces(a, edits).map(({ text, was, level }) => (level ? was && h("del", null, was) : text)) : a),
    side("After", b, edits ? editedText(a, edits) : b),
    h("div", null, h(`span.badge.${tone}`, null, label), h("ul.small", null, changes.map(({ description, harmless, why }) =>
      h("li", { class: harmless ? "soft" : null }, description, why && !harmless && h("span.soft", null, ` (${why})`))))));
}

function comparison(passages) {
  const counts = Object.entries(verdicts).map(([verdict, [, , said]]) => [passages.filter((p) => p.verdict === verdict && (verdict !== "moved" || p.a)).length, said]);
  const altering = passages.filter(altersMeaning).length;
  const filters = { "Every change": (p) => p.verdict !== "same", "Changes of meaning": altersMeaning, "All sentences": () => true };
  const changed = passages.some(filters["Every change"]);
  const list = h("ol.passages");
  const more = h("button", { type: "button", onclick: () => extend()?.focus() });
  let waiting;
  function extend() {
    const rows = waiting.splice(0, rowsAtATime).map(row);
    list.append(...rows);
    [more.hidden, more.textContent] = [!waiting.length, `Show more (${waiting.length} left)`];
    return rows[0] && Object.assign(rows[0], { tabIndex: -1 });
  }
  function filter(name) {
    waiting = passages.filter(filters[name]);
    fill(list, !waiting.length && h("li.empty", null, "There are none."));
    extend();
  }
  filter("Every change");
  return h("section.card.stack", null,
    h("div.row.apart", null,
      h("div", { role: "status" },
        h("h2", null, altering ? `${altering} ${altering === 1 ? "change alters" : "changes alter"} the meaning` : changed ? "No change of meaning was found" : "The versions have the same sentences"),
        h("p.soft.small", null, counts.filter(([n]) => n).map((count) => count.join(" ")).join(" · "))),
      h("div.row", { role: "radiogroup", "aria-label": "Show" }, Object.keys(filters).map((name, i) =>
        h("label.chip", null, h("input", { type: "radio", name: "show", checked: i === 0, onchange: () => filter(name) }), name)))),
    list, h("div.row.apart", null, legend(), more));
}

// versionsPanel returns a function that shows a saved document's original and current text.
export function versionsPanel(panel) {
  const [result, failure] = [h("div"), h("div.status")];
  const showResult = show(result);
  const saved = h("select", { "aria-label": "A saved document", hidden: true, onchange: () => saved.value && showSaved(saved.value) });
  const edited = () => ((saved.value = ""), address.set({ versions: null }));

  function version(name, label) {
    const area = h("textarea", { rows: 5, id: `version-${name}`, oninput: edited });
    const file = h("input", { type: "file", hidden: true, name, async onchange() {
      fill(failure);
      await upload(file.files[0]).then((sent) => api("documents/text", sent)).then((text) => ((area.value = text), edited()), (error) => fill(failure, problem(error)));
      file.value = "";
    } });
    const button = h("button.quiet", { type: "button", "aria-label": `Upload a file as ${label}`, onclick: () => file.click() }, "Upload a file");
    return [area, h("div.field", null, h("div.row.apart", null, h("label.soft.small", { for: area.id }, label), button, file), area)];
  }

  const [[before, beforeField], [after, afterField]] = [version("a", "Before"), version("b", "After")];
  const compare = (load) => showResult(async (signal) => {
    if (load) ({ a: before.value, b: after.value } = await load(signal));
    if (!before.value.trim() && !after.value.trim()) return h("p.empty", null, "Paste or upload the two versions.");
    return comparison(await api("documents/diff", { a: before.value, b: after.value }, { signal }));
  });

  async function listSaved() {
    const all = await api("documents").catch(() => []);
    fill(saved, new Option("Or a saved document, against its original…", ""), all.map(({ id, name, strategy }) => new Option(`${name} (${strategy})`, id)));
    [saved.hidden, saved.value] = [!all.length, address.get("versions") ?? ""];
  }

  function showSaved(id) {
    address.set({ versions: id });
    compare((signal) => api(`documents/${Number(id)}/versions`, null, { signal }));
  }

  const form = h("form.card.stack", { "aria-label": "Two versions" }, h("div.columns", null, beforeField, afterField), h("div.row", null, h("button.primary", null, "Find the changes"), saved), failure);
  onSubmit(form, () => compare());
  fill(panel, form, result);
  document.getElementById("tab-versions").addEventListener("click", listSaved);
  listSaved();
  if (address.get("versions")) showSaved(address.get("versions"));
  else compare(() => exampleVersions);
  return showSaved;
}
