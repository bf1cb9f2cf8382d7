// A form for a strategy's parameters, built from its plugin's description, and the dialog that clones a strategy with it.
import { api } from "./api.js";
import { attempt, field, fill, h, notify, select } from "./ui.js";

// isFixed is true of a parameter that only a config file may set.
export const isFixed = (param) => Boolean(param.config_only) || ["path", "url", "model"].includes(param.type);

export const showValue = (value) => (value == null ? "not set" : value === "" ? "none" : String(value));

export const describeChanges = (params) => Object.entries(params ?? {}).map(([name, value]) => `${name} = ${showValue(value)}`).join(", ");

const listed = (value) => (Array.isArray(value) ? value : String(value ?? "").split(/[,+]/).filter(Boolean));

// Each control is { element, read }, for a parameter, its value, and the attributes that label it.
function oneOf(options, value, labelled) {
  const element = select(options, value, labelled);
  return { element, read: () => element.value };
}

function numeric({ name, type, range }, value, labelled) {
  const box = h("input", { ...labelled, type: "number", required: true, min: range?.min, max: range?.max, step: type === "int" ? 1 : "any", value });
  const read = () => box.valueAsNumber;
  const span = range ? range.max - range.min : Infinity;
  if (span > 100) return { element: box, read }; // a slider would be too coarse
  const step = type === "int" ? 1 : 10 ** Math.floor(Math.log10(span / 100));
  const slider = h("input", { type: "range", "aria-label": `${name} slider`, tabindex: -1, min: range.min, max: range.max, step, value, oninput: () => (box.value = slider.value) });
  box.addEventListener("input", () => (slider.value = box.value));
  return { element: [slider, box], read };
}

function several(offered, value, labelled) {
  const first = listed(value);
  const boxes = offered.map(([name]) => h("input", { type: "checkbox", value: name, checked: first.includes(name) }));
  const element = h("div.row", { role: "group", "aria-label": labelled.name }, offered.map(([, title], i) => h("label.chip", null, boxes[i], title)));
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
  // Their order may matter to the plugin, so those that stay keep theirs.
  return { element, read: () => [...new Set([...first.filter((name) => chosen().includes(name)), ...chosen()])].join(",") };
}

function control(param, value, labelled, strategies) {
  const offered = strategies.filter((s) => s.kind === param.kind && (!s.error || listed(value).includes(s.strategy)))
    .map((s) => [s.strategy, s.strategy + (s.remote ? " (remote)" : "")]);
  if (param.type === "strategies") return several(offered, value, labelled);
  if (param.type === "strategy") return oneOf(param.optional || param.default === "" ? [["", "none"], ...offered] : offered, value, labelled);
  if (param.type === "int" || param.type === "float") return numeric(param, value, labelled);
  if (param.choices) return oneOf(param.choices.map((choice) => [choice, showValue(choice)]), value, labelled);
  const element = h("input", param.type === "bool" ? { ...labelled, type: "checkbox", checked: String(value) === "true" } : { ...labelled, value });
  return { element, read: () => (param.type === "bool" ? element.checked : element.value) };
}

// limits words a parameter's range and default.
export const limits = (param) => [param.range && `${param.range.min} to ${param.range.max}`, param.default != null && !(param.kind && param.default === "default") && `default ${showValue(param.default)}`].filter(Boolean).join("; ");

// parameterForm returns the fields for an entry of /api/plugins, and a function that gives the values that differ from its own.
export function parameterForm(strategy, changes, strategies) {
  const readers = {};
  const row = (param, i) => {
    const [id, own] = [`parameter-${i}`, strategy.values?.[param.name]];
    const about = h("p.soft.small", { id: `${id}-about` }, param.summary, limits(param) && ` (${limits(param)})`);
    if (isFixed(param)) return h("div.parameter", null, h("span", null, h("code", null, param.name), " ", h("span.badge", null, "config only")), h("code.soft", null, showValue(own)), about);
    const { element, read } = control(param, changes[param.name] ?? own, { id, name: param.name, "aria-describedby": about.id }, strategies);
    readers[param.name] = read;
    const badge = h("span.badge.good", { hidden: read() === own }, "changed");
    return h("div.parameter", { class: param.type === "strategies" ? "wide" : null, oninput: () => (badge.hidden = read() === own) },
      h("span", null, h("label.mono", { for: param.type === "strategies" ? null : id }, param.name), " ", badge), h("div", null, element), about);
  };
  const rank = (param) => (isFixed(param) ? 2 : param.kind ? 0 : 1);
  const fields = strategy.params.toSorted((a, b) => rank(a) - rank(b)).map(row);
  return {
    fields: fields.length ? fields : h("p.empty", null, "This strategy has no parameters."),
    read: () => Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, read()]).filter(([name, value]) => value !== strategy.values?.[name])),
  };
}

const turnsRemote = (strategy, params, strategies) => !strategy.remote && strategy.params.some((param) =>
  listed(params[param.name]).some((name) => strategies.some((s) => s.remote && s.kind === param.kind && s.strategy === name)));

function freeName(strategy, strategies) {
  for (let n = 2; ; n++) {
    const name = `${strategy.strategy}-${n}`;
    if (!strategies.some((s) => s.kind === strategy.kind && s.strategy === name)) return name;
  }
}

// editParameters asks for changes to an entry of /api/plugins. It gives { params } to apply, { saved: name }, or null if the user left.
export async function editParameters(strategy, changes = {}, { apply = true } = {}) {
  const kinds = new Set([strategy.kind, ...strategy.params.map((param) => param.kind).filter(Boolean)]);
  const strategies = await api(`plugins?${new URLSearchParams([...kinds].map((kind) => ["kind", kind]))}`);
  const [fields, outcome] = [h("div.parameters", { tabindex: 0, role: "group", "aria-label": "Parameters" }), h("div.stack", { role: "status" })];
  const name = h("input", { value: freeName(strategy, strategies), maxlength: 64, spellcheck: "false", onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    act(save);
  } });
  let form, answer = null;
  const build = (values) => {
    form = parameterForm(strategy, values, strategies);
    fill(fields, form.fields);
    fill(outcome);
  };
  const finish = (value) => {
    answer = value;
    dialog.close();
  };
  const clone = () => ({ kind: strategy.kind, name: name.value.trim(), base: strategy.strategy, params: form.read() });
  const act = (action) => dialog.firstChild.reportValidity() && attempt(dialog, outcome, action);
  async function use() {
    const params = form.read();
    if (turnsRemote(strategy, params, strategies)) throw new Error("This would send text to another machine. Save it under a name, which will be labelled remote.");
    finish({ params });
  }
  async function save() {
    const saved = clone();
    await api("plugins/saved", saved);
    notify(`Saved ${saved.name}.`);
    finish({ saved: saved.name });
  }
  async function copy() {
    const { toml } = await api("plugins/toml", clone());
    const said = h("p.soft.small", null, "Paste this at the end of your config.toml.");
    fill(outcome, h("pre", { tabindex: 0 }, toml), said);
    navigator.clipboard?.writeText(toml).then(() => said.prepend("Copied. "), () => getSelection().selectAllChildren(outcome.firstChild));
  }
  const button = (selector, title, onclick) => h(selector, { type: "button", onclick }, title);
  const onsubmit = (event) => {
    event.preventDefault();
    act(apply ? use : save);
  };
  const dialog = h("dialog.clone", { "aria-labelledby": "clone-title" }, h("form.stack", { onsubmit },
    h("div.row.apart", null, h("h2", { id: "clone-title" }, `Clone ${strategy.strategy} `, strategy.remote && h("span.badge.warn", null, "remote")),
      button("button.quiet", "Reset", () => build({}))),
    h("p.soft.small", null, strategy.summary), fields, outcome,
    h("div.row.fields.apart", null,
      h("div.row.fields", null, field("Name", name), apply && button("button", "Save", () => act(save)), button("button", "Copy as TOML", () => act(copy))),
      h("div.row", null, button("button", "Cancel", () => finish(null)), h("button.primary", null, apply ? "Apply" : "Save")))));
  fields.addEventListener("input", () => fill(outcome));
  build(changes);
  document.body.append(dialog);
  dialog.showModal();
  fields.querySelector("select, input:not([type=range])")?.focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return answer;
}
