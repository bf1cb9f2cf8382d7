// The first tab: the form for a new document, the saved ones, and the one that is open.
import { api, follow, upload } from "../api.js";
import { styleControls } from "../style.js";
import { address, confirmed, field, fill, h, notify, onSubmit, problem, show } from "../ui.js";
import { example } from "./examples.js";
import { review } from "./review.js";

const pasted = (text) => new File([text], text === example ? "Example.md" : `${text.match(/[\p{L}\p{N}]{1,12}/gu)?.slice(0, 4).join(" ") ?? "Text"}.md`);

export async function reviewPanel(panel, compare) {
  const text = h("textarea", { rows: 4, name: "text", placeholder: "Paste text or Markdown, or drop a file here" });
  const file = h("input", { type: "file", name: "file", hidden: true, accept: ".md,.markdown,.txt,text/*", onchange: () => choose(file.files[0]) });
  const [strategy, style] = [h("select", { name: "with" }), styleControls()];
  const [chosenName, status, list, opened] = [h("span.row.small"), h("div.status"), h("div.saved"), h("div")];
  const uploadButton = h("button", { type: "button", onclick: () => file.click() }, "Upload a file…");
  const form = h("form.card.stack", { "aria-label": "New document", ondragover: (event) => hasFile(event) && event.preventDefault(), ondrop },
    field("Text or Markdown", text),
    h("div.row.fields.apart", null, h("div.row", null, uploadButton, file, chosenName), h("div.row.fields", null, field("Strategy", strategy), h("button.primary", null, "Suggest"))),
    h("details", null, h("summary", null, "Style"), style.element), status);
  const heading = h("h2", { tabindex: -1 }, "Saved documents");
  fill(panel, h("div.beside.start", null, form, h("section.card.stack", null, heading, list)), opened);
  const showOpened = show(opened);
  let chosen, openId, working, saved = [];
  text.value = example;

  const hasFile = (event) => event.dataTransfer.types.includes("Files");

  function ondrop(event) {
    if (!hasFile(event)) return;
    event.preventDefault();
    choose(event.dataTransfer.files[0]);
  }

  // A file goes to the server as it is, since a text area would change its line endings.
  function choose(one) {
    [chosen, file.value, text.disabled] = [one, "", Boolean(one)];
    fill(chosenName, one && [one.name, h("button.quiet", { type: "button", onclick: () => (choose(null), uploadButton.focus()) }, "Use the text instead")]);
  }

  function drawList() {
    const focused = list.contains(document.activeElement) && document.activeElement.id;
    fill(list, saved.length ? h("ul", null, saved.map(entry)) : h("p.soft.small", null, "None yet. A document is saved when you ask for suggestions, and each decision as you make it."));
    if (focused) (document.getElementById(focused) ?? heading).focus();
  }

  function entry({ id, name, strategy, changed, pending }) {
    const onclick = (event) => event.ctrlKey || event.metaKey || (event.preventDefault(), open(id, true));
    return h("li", null,
      h("div", null, h("a", { href: `?id=${id}`, id: `open-${id}`, "aria-current": id === openId, onclick }, name),
        h("p.soft.small", null, `${pending ? `${pending} left` : "done"} · ${strategy} · ${new Date(changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`)),
      h("button.quiet.danger", { type: "button", id: `delete-${id}`, "aria-label": `Delete ${name}`, onclick: () => remove(id, name).catch(report) }, "Delete"));
  }

  const report = (error) => fill(status, problem(error));
  const refresh = () => api("documents").then((all) => ((saved = all), drawList()), (error) => fill(list, problem(error)));

  async function remove(id, name) {
    if (!(await confirmed(`Delete “${name}” and the decisions on it?`))) return;
    await api.delete(`documents/${id}`).finally(refresh);
    notify(`Deleted ${name}.`);
    if (id === openId) open(null);
  }

  function setOpen(id) {
    address.set({ id: (openId = id) });
    return refresh();
  }

  function onsaved(id, pending) {
    const listed = saved.find((one) => one.id === id);
    if (listed && listed.pending !== pending) Object.assign(listed, { pending, changed: Date.now() }), drawList();
  }

  // The example is saved only when the user acts on it.
  async function openExample(signal) {
    const local = (await strategies).find((one) => !one.remote);
    const request = { file: await upload(pasted(example)), with: [local.strategy], explain: true };
    const save = async () => {
      const { id } = await api("documents", request);
      await (signal.aborted ? refresh() : setOpen(id));
      return api(`documents/${id}`);
    };
    return review(await api("documents/preview", request, { signal }), { save, onsaved, compare });
  }

  async function open(id, focus) {
    setOpen(id);
    await showOpened(async (signal) => (id ? review(await api(`documents/${id}`, null, { signal }), { onsaved, compare }) : openExample(signal)));
    if (focus) opened.querySelector(".reading [tabindex='0']")?.focus();
  }

  async function start(work) {
    if (working) return;
    working = true;
    fill(status, h("p.soft.small", { role: "status" }, "Reading…"));
    try {
      const { id, job } = await work();
      const made = id ?? (await follow(job, status));
      fill(status);
      await open(made, true);
    } catch (error) {
      report(error);
    }
    working = false;
  }

  onSubmit(form, () => start(async () => api("documents", { file: await upload(chosen ?? pasted(text.value)), with: [strategy.value], style: style.value(), explain: true })));
  const strategies = api("plugins?kind=paraphrase").then((all) => all.filter((one) => !one.not_set_up));
  open(Number(address.get("id")) || null);
  fill(strategy, (await strategies).map((one) => h("option", { value: one.strategy, title: one.summary }, one.strategy, one.remote && " (remote: sends your text elsewhere)")));
  const job = (await api("jobs")).find(({ kind, state }) => kind === "document" && state === "running");
  if (job) start(() => ({ job }));
}
