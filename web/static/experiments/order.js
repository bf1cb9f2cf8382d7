// The form that starts an experiment, and follows it.
import { api, download, follow, upload } from "../api.js";
import { parameterForm } from "../parameters.js";
import { field, fill, h, onSubmit, problem, select, strategyChips, ticked } from "../ui.js";

const ownFile = ":file";
const states = { "built-in": "built in", here: "on this machine", "to-download": "to download", missing: "missing" };
const tests = [["bootstrap", "Paired bootstrap"], ["t", "Paired t-test"], ["wilcoxon", "Wilcoxon signed-rank"], ["sign", "Sign test"]];
const columns = {
  paraphrase: "One sentence a line, or a table with the columns source and references.",
  substitution: "A table with the columns text, with the word in [brackets], and substitutes.",
  "word-similarity": "A table with the columns a, b and score.",
  "text-similarity": "A table with the columns a, b and score.",
};

function about(task, set) {
  if (!set) return columns[task.name] ?? "A file in this task's format; docs/tasks.md gives it.";
  return [set.summary && `${set.summary.replace(/\.$/, "")}.`, set.reserved && " This is official test data: do not tune on it.",
    set.state === "missing" && " It is not in the folder that MOTJUSTE_DATA names. Put it there, or unset that to have it downloaded.",
    set.state === "to-download" && ` It will be downloaded first. Terms: ${set.terms}`];
}

// taskFields returns the parts of the form that depend on the task, and a function that reads them.
function taskFields(task, strategies) {
  const file = h("input", { type: "file", name: "file", "aria-label": "Your file of items" });
  const note = h("p.soft.small");
  const describe = (name) => {
    file.required = name === ownFile;
    file.hidden = file.disabled = !file.required;
    fill(note, about(task, task.sets.find((set) => set.name === name)));
  };
  const sets = task.sets.map((set) => [set.name, set.name ? `${set.name} (${states[set.state]})` : "The task's usual items"]);
  const data = select([...sets, [ownFile, "A file of your own…"]], null, { name: "data", onchange: () => describe(data.value) });
  describe(data.value);
  const offered = task.systems?.map((strategy) => ({ strategy, default: true })) ?? strategies.filter((s) => s.kind === task.kind);
  const values = Object.fromEntries(task.settings.map((s) => [s.name, s.default]));
  const withDefault = [...new Set(task.settings.filter((s) => s.default === "default").map((s) => s.kind))].map((kind) => ({ kind, strategy: "default" }));
  const settings = parameterForm({ params: task.settings, values }, {}, [...withDefault, ...strategies]);
  return {
    main: [h("p.soft.small", null, `${task.summary}.`), field("Data", data), file, note,
      strategyChips(offered, offered.filter((s) => s.default && !s.remote).map((s) => s.strategy))],
    settings: task.settings.length > 0 && settings.fields,
    read: async () => ({
      task: task.name,
      ...(data.value === ownFile ? { file: await upload(file.files[0]) } : { data: data.value }),
      settings: Object.fromEntries(Object.entries(settings.read()).map(([name, value]) => [name, String(value)])),
    }),
  };
}

export async function orderForm(finished, changed) {
  const [tasks, strategies, jobs] = await Promise.all([api("tasks"), api("plugins"), api("jobs")]);
  const [main, settings, progress, outcome] = [h("div.stack"), h("div.settings"), h("div.stack"), h("div.stack")];
  let fields;
  const choose = (name) => {
    fields = taskFields(tasks.find((task) => task.name === name), strategies);
    fill(main, fields.main);
    fill(settings, fields.settings);
    fill(outcome);
  };
  const outputs = h("input", { type: "file", name: "outputs", multiple: true });
  const seed = h("input", { type: "number", step: 1, value: 0, required: true });
  const resamples = h("input", { type: "number", min: 1, max: 100000, placeholder: 3000 });
  const test = select(tests);
  const run = h("button.primary", null, "Run");
  const attempt = (work) => {
    fill(outcome);
    return work().catch((error) => fill(outcome, problem(error)));
  };
  const order = async () => ({ ...await fields.read(), seed: seed.valueAsNumber });

  async function saveInputs() {
    if (form.reportValidity()) await download("inputs.jsonl", "tasks/inputs", await order());
  }

  // The button is not disabled meanwhile, which would take the focus from it.
  async function watch(start) {
    if (run.ariaDisabled === "true") return;
    run.ariaDisabled = "true";
    await attempt(async () => finished(await follow(await start(), progress)));
    run.ariaDisabled = "false";
    if (document.activeElement === document.body) run.focus({ preventScroll: true });
    changed();
  }

  const form = h("form.stack", { "aria-label": "New experiment" },
    field("Task", select(tasks.map((task) => task.name), "paraphrase", { name: "task", onchange: ({ target }) => choose(target.value) })), main,
    h("details", null, h("summary", null, "Outputs from other systems"), h("div.stack", null,
      h("p.soft.small", null, "Give a system the inputs, and add what it returns: a line for each item, or a table with id and output. Each file is one more row."),
      h("div", null, h("button.quiet", { type: "button", onclick: () => attempt(saveInputs) }, "Download the inputs")), field("Files of outputs", outputs))),
    h("details", null, h("summary", null, "Settings"), h("div.stack", null, h("div.row.fields", null, field("Test", test), field("Seed", seed), field("Resamples", resamples)), settings)),
    run, progress, outcome);
  onSubmit(form, () => watch(async () => api("runs", {
    ...await order(), test: test.value, resamples: Number(resamples.value),
    with: ticked(form).length ? ticked(form) : ["none"], outputs: await Promise.all([...outputs.files].map(upload)),
  })));
  choose("paraphrase");
  const running = jobs.findLast((job) => job.kind === "experiment" && job.state === "running");
  if (running) watch(() => running);
  return form;
}
