import { upload } from "../api.js";
import { attempt, byId, confirmed, counted, field, fill, h, notify, onSubmit, table } from "../ui.js";
import { commas, lemmaOf, wordLink } from "./links.js";
import { glossary, ruleBadge, rules } from "./terms.js";

const mostRows = 200;

function termForm() {
  let was;
  const text = h("input", { id: "term", required: true, maxlength: 100, placeholder: "client", autocomplete: "off" });
  const synonyms = h("input", { id: "synonyms", placeholder: "customer, buyer", autocomplete: "off" });
  const note = h("input", { id: "note", maxlength: 1000, autocomplete: "off" });
  const [title, help, faults, synonymsField] = [h("h2"), h("p.soft.small"), h("div"), field("", synonyms)];
  const submit = h("button.primary");
  const cancel = h("button", { type: "button", onclick: () => edit().focus() }, "Cancel");
  const explain = () => {
    const rule = rules[form.elements.rule.value];
    [help.textContent, synonymsField.firstChild.textContent] = [rule.help, `${rule.synonyms} (optional)`];
  };
  const form = h("form.card.stack", { onchange: explain }, title, field("Word or phrase", text),
    h("fieldset", null, h("legend", null, "Rule"), h("div.row.rules", null, Object.entries(rules).map(([value, rule]) =>
      h("label.chip", null, h("input", { type: "radio", name: "rule", value, checked: value === "prefer" }), rule.title)))),
    help, synonymsField, field("Note (optional)", note), h("div.row", null, submit, cancel), faults);

  function edit(term) {
    was = term?.text;
    const list = (term?.synonyms ?? []).map((word) => word.replaceAll(";", "\\;"));
    [text.value, note.value] = [was ?? "", term?.note ?? ""];
    synonyms.value = list.some((word) => word.includes(",")) ? `${list.join("; ")};` : list.join(", ");
    if (term) form.querySelector(`[name="rule"][value="${term.rule ?? ""}"]`).checked = true;
    [title.textContent, submit.textContent, cancel.hidden] = term ? ["Edit the term", "Save", false] : ["Add a term", "Add", true];
    fill(faults);
    explain();
    return text;
  }
  onSubmit(form, () => attempt(form, faults, async () => {
    const semicolon = /(?<!\\);/;
    const list = synonyms.value.split(semicolon.test(synonyms.value) ? semicolon : ",").map((word) => word.replaceAll("\\;", ";"));
    await glossary.save({ text: text.value, rule: form.elements.rule.value, synonyms: list, note: note.value, was });
    notify(`Saved “${text.value.trim()}”. Every strategy obeys it now.`);
    edit().focus();
  }));
  edit();
  return { form, edit };
}

const nothingYet = () => h("div.stack", null,
  h("p.empty", null, "No terms yet. Add one, or import a CSV file such as this:"),
  h("pre", null, "term,rule,synonyms,note\nclient,prefer,customer; buyer,\nutilize,never,use,plain English\nsmart meter,keep,,our product"));

export async function glossaryPanel(panel) {
  const { form, edit } = termForm();
  const [title, list, faults] = [h("h2", { tabindex: -1 }), h("div.stack", { id: "terms" }), h("div")];
  const filter = h("input", { type: "search", "aria-label": "Filter the terms", placeholder: "Filter", oninput: draw });
  const file = h("input", { id: "import", type: "file", accept: ".csv,.tsv,.txt,.json,.jsonl", hidden: true, onchange: () => attempt(card, faults, async () => {
    const chosen = await upload(file.files[0]).finally(() => (file.value = ""));
    const { imported } = await glossary.call("/import", chosen).catch((error) => {
      throw new Error(`Nothing was imported. ${error.message}`);
    });
    notify(`Imported ${counted(imported, "term")}.`);
  }) });
  const destroy = async (question, change) => (await confirmed(question)) && attempt(card, faults, async () => {
    await change();
    notify("Deleted.");
    title.focus();
  });
  const exported = h("a.button", { href: "/api/glossary/export", download: true }, "Export");
  const clear = h("button.quiet.danger", { type: "button", onclick: () => destroy(`Delete all ${counted(glossary.terms.length, "term")}?`, () => glossary.call("", null, { method: "DELETE" })) }, "Delete all");
  const card = h("section.card.stack", null,
    h("div.row.apart", null, title, h("div.row", null, filter, h("button", { type: "button", onclick: () => file.click() }, "Import CSV"), exported, file)),
    faults, list, h("div", null, clear));

  const columns = [
    { title: "Term", cell: (term) => wordLink(term.text) },
    { title: "Rule", cell: (term) => ruleBadge(term.rule) },
    { title: "Synonyms", cell: ({ rule, synonyms }) => synonyms && [
      ["prefer", "never"].includes(rule) && h("span.soft", null, `${rules[rule].synonyms.toLowerCase()} `),
      commas(synonyms.map((word) => wordLink(lemmaOf(word), lemmaOf(word) === word ? null : word))),
    ] },
    { title: "Note", cell: (term) => h("span.soft", null, term.note) },
    { title: h("span.unseen", null, "Actions"), number: true, cell: (term) => [
      h("button.quiet", { type: "button", "aria-label": `Edit ${term.text}`, onclick: () => edit(term).focus() }, "Edit"),
      h("button.quiet.danger", { type: "button", "aria-label": `Delete ${term.text}`, onclick: () => destroy(`Delete “${term.text}”?`, () => glossary.remove(term.text)) }, "Delete"),
    ] },
  ];

  function draw() {
    const { terms } = glossary;
    const sought = filter.value.trim().toLowerCase();
    const found = terms.filter((t) => [t.text, t.rule, t.synonyms, t.note].join(" ").toLowerCase().includes(sought)).sort((a, b) => a.text.localeCompare(b.text));
    title.textContent = terms.length ? counted(terms.length, "term") : "Terms";
    filter.hidden = exported.hidden = clear.hidden = !terms.length;
    if (!terms.length) return fill(list, nothingYet());
    fill(list, found.length ? table("Terms", columns, found.slice(0, mostRows)) : h("p.empty", null, "No term matches."),
      found.length > mostRows && h("p.soft.small", null, `The first ${mostRows} of ${counted(found.length, "term")}. Filter to find the rest.`));
  }
  glossary.addEventListener("change", draw);
  byId("tab-glossary").addEventListener("click", () => attempt(card, faults, glossary.load));
  fill(panel, h("div.beside", null, card, form));
  await attempt(card, faults, glossary.load);
}
