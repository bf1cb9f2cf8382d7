// The design of a new study.
import { api, upload } from "../api.js";
import { address, attempt, field, fill, h, onSubmit, show, strategyChips, ticked } from "../ui.js";
import { example } from "./example.js";

const [maxQuestions, maxSystems] = [5, 8];

function questionList() {
  const list = h("div.stack");
  const count = () => {
    add.hidden = list.children.length >= maxQuestions;
    for (const button of list.querySelectorAll("button")) button.disabled = list.children.length === 1;
  };
  const row = ({ name, prompt }) => {
    const element = h("div.row.asking", null,
      h("input", { name: "question", value: name, required: true, maxlength: 80, placeholder: "Short name", "aria-label": "The question’s short name" }),
      h("input.grow", { name: "prompt", value: prompt, required: true, maxlength: 300, placeholder: "What the judge reads", "aria-label": "The question" }),
      h("button.quiet.danger", { type: "button", onclick: () => (element.remove(), count(), add.focus()) }, "Remove"));
    return element;
  };
  const add = h("button.quiet", { type: "button", onclick: () => (list.appendChild(row({})).firstChild.focus(), count()) }, "Add a question");
  fill(list, example.questions.map(row));
  return h("fieldset", null, h("legend", null, "Questions, asked of every pair"), h("div.stack", null, list, h("div", null, add)));
}

// Each origin has a panel, and gives its part of the request.
function fromSentences(strategies) {
  const text = h("textarea", { rows: 7 }, example.text);
  const file = h("input", { type: "file", onchange: () => (text.disabled = file.files.length > 0) });
  const single = h("input", { type: "checkbox" });
  return {
    title: "Sentences",
    panel: h("fieldset.stack", null, field("Sentences, one to a line", text), field("Or a file: plain text, or a table with a column called text", file),
      strategyChips(strategies, example.systems), h("label.small", null, single, " Allow only one edit, so that more votes can train ensemble")),
    request: async () => ({ max_edits: Number(single.checked), ...(file.files[0] ? { file: await upload(file.files[0]) } : { text: text.value }) }),
  };
}

function fromRun(runs) {
  const systems = h("div");
  const replace = show(systems);
  const list = () => replace(async (signal) => {
    const names = await api(`judgeable-runs/${run.value}`, null, { signal });
    const main = names.filter((name) => name !== "copy" && !name.endsWith("(no guards)"));
    return strategyChips(names.map((strategy) => ({ strategy })), (main.length > 1 ? main : names).slice(0, maxSystems));
  });
  const run = h("select", { onchange: list }, runs.toReversed().map((r) => h("option", { value: r.run, selected: String(r.run) === address.get("run") }, `Run ${r.run}: ${r.task} on ${r.data}`)));
  return {
    title: "A stored run",
    panel: h("fieldset.stack", null, runs.length ? [field("Run", run), systems]
      : h("p.empty", null, "No run is stored. Make one under ", h("a", { href: "/experiments" }, "Experiments"), ", where you can also bring in other systems’ outputs.")),
    opened: () => runs.length && list(),
    request: async () => ({ run: Number(run.value) }),
  };
}

export async function designForm(create) {
  const [strategies, runs] = await Promise.all([api("plugins?kind=paraphrase"), api("judgeable-runs")]);
  const origins = [fromSentences(strategies), fromRun(runs)];
  let origin;
  const choose = (chosen) => {
    origin = chosen;
    for (const { panel } of origins) panel.hidden = panel.disabled = panel !== chosen.panel;
    chosen.opened?.();
  };
  choose(origins[address.get("run") ? 1 : 0]);

  const [submit, status] = [h("button.primary", null, "Create the study"), h("div", { role: "status" })];
  const form = h("form.card.stack.design", null, h("h2", null, "A new study"),
    field("Name, which judges do not see", h("input", { name: "title", required: true, maxlength: 80, value: "My study" })),
    questionList(),
    h("fieldset", null, h("legend", null, "Draw from"), h("div.row", null, origins.map((o) =>
      h("label.chip", null, h("input", { type: "radio", name: "origin", checked: o === origin, onchange: () => choose(o) }), o.title)))),
    origins.map((o) => o.panel),
    h("div.row.fields", null, field("Sample size", h("input", { type: "number", name: "sample", min: 1, max: 500, value: 20, required: true })),
      field("Seed", h("input", { type: "number", name: "seed", value: 1, required: true })), submit),
    status);

  onSubmit(form, () => attempt(submit, status, async () => {
    fill(status, h("p.soft.small", null, "Drawing the sample…"));
    const given = new FormData(form);
    await create({
      name: given.get("title"), systems: ticked(form), sample: Number(given.get("sample")), seed: Number(given.get("seed")),
      questions: given.getAll("question").map((name, i) => ({ name, prompt: given.getAll("prompt")[i] })), ...(await origin.request()),
    });
  }));
  return form;
}
