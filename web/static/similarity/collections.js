// Stored documents, and the spaces built from them.
import { api, follow, upload } from "../api.js";
import { attempt, confirmed, counted, field, fill, h, notify, onSubmit, problem } from "../ui.js";
import { NOTES } from "./examples.js";
import { refresh, stock, watch } from "./stock.js";

const MOST_BYTES = 23 << 20; // what fits in a request, once encoded


// entry is a collection's row. It outlives a refresh, so that its progress and messages stay.
function entry(name, heading) {
  const [facts, status] = [h("div.stack"), h("div.stack")];
  const title = h("h3.name", { tabindex: -1 }, name);
  const reporting = (action) => () => action().catch((error) => fill(status, problem(error)));
  const watchJob = async (job) => {
    build.disabled = true;
    const { strategy, warnings } = await follow(job, status).finally(() => (build.disabled = false));
    await refresh();
    fill(status, warnings.map((warning) => h("p.small.caution", null, `Note: ${warning}.`)));
    notify(`${strategy} is now a strategy in every tab.`);
  };
  const build = h("button", { type: "button", "aria-label": `Build a space from ${name}`, onclick: reporting(async () => {
    title.focus();
    await watchJob(await api(`collections/${name}/space`, {}));
  }) }, "Build a space");
  const remove = h("button.quiet.danger", { type: "button", "aria-label": `Delete ${name}`, onclick: reporting(async () => {
    if (!(await confirmed(`Delete ${name}, with any space built from it and that space’s strategy?`))) return;
    await api.delete(`collections/${name}`);
    heading.focus();
    await refresh();
    notify(`${name} was deleted.`);
  }) }, "Delete");
  const find = h("a.small", { href: `?tab=search&search.collection=${name}`, "aria-label": `Search ${name}` }, "Search");
  return {
    element: h("li.stack", null, h("div.row", null, h("div.grow", null, title), build, find, remove), facts, status),
    resume: (job) => reporting(() => watchJob(job))(),
    update({ documents, words, strategy, too_small: tooSmall }) {
      build.hidden = Boolean(strategy || tooSmall);
      if (strategy) find.search = `?tab=search&search.collection=${name}&search.with=${strategy},lsa,tfidf`;
      fill(facts, h("p.soft.small", null, `${counted(documents, "document")}, ${counted(words, "word")}. `,
        tooSmall && `It can be searched, but is too small for more: ${tooSmall}.`,
        strategy && ["Its space is the strategy ", h("span.badge.good", null, strategy), " in every tab, and on the command line with ", h("code", null, `--with ${strategy}`), "."]));
    },
  };
}

function adder() {
  const name = h("input", { value: "notes", required: true, maxlength: 32, pattern: "[a-z0-9][a-z0-9\\-]*", title: "Small letters, digits and hyphens", autocomplete: "off", name: "name" });
  const pasted = h("textarea", { rows: 7, name: "pasted" }, NOTES.join("\n\n"));
  const files = h("input", { type: "file", multiple: true, onchange() {
    if (pasted.value === pasted.defaultValue) pasted.value = ""; // the example is no part of the user's documents
  } });
  const status = h("div");
  const form = h("form.card.stack", null, h("h2", null, "Add a collection"),
    field("Name: small letters, digits and hyphens", name),
    field("Files: text, Markdown, JSON Lines or CSV, up to 23 MiB in all", files),
    field("Or paste text: each paragraph is a document", pasted),
    status, h("div.row", null, h("button.primary", null, "Add collection")));
  const add = async () => {
    const chosen = [...files.files, ...(pasted.value.trim() ? [new File([pasted.value], "pasted")] : [])];
    if (!chosen.length) throw new Error("Choose files, or paste some text.");
    if (chosen.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error("The files are larger than the limit of 23 MiB. Compress them with gzip, or split them.");
    const added = await api("collections", { name: name.value, files: await Promise.all(chosen.map(upload)) });
    name.value = files.value = pasted.value = "";
    await refresh();
    notify(`${added.name} was added.`);
  };
  onSubmit(form, () => attempt(form, status, add));
  return form;
}

export async function collections(panel) {
  const heading = h("h2", { tabindex: -1 }, "Your collections");
  const list = h("ul.collections");
  const none = h("p.empty", null, "None yet. Add the example notes, or documents of your own.");
  const entries = new Map();
  watch(() => {
    for (const [name, { element }] of entries) {
      if (stock.collections.some((c) => c.name === name)) continue;
      element.remove();
      entries.delete(name);
    }
    for (const collection of stock.collections) {
      if (!entries.has(collection.name)) list.append(entries.set(collection.name, entry(collection.name, heading)).get(collection.name).element);
      entries.get(collection.name).update(collection);
    }
    none.hidden = entries.size > 0;
  });
  fill(panel, h("div.columns.wide", null, adder(), h("section.card.stack", null, heading,
    h("p.soft", null, "A collection can be searched at once. A space built from it learns what words mean in your documents, by latent semantic analysis."), none, list)));
  for (const job of await api("jobs")) {
    if (job.kind === "space" && job.state === "running") entries.get(job.title.split(" ").at(-1))?.resume(job);
  }
}
