// What the tools share: a form with a choice of strategies, its state in the URL, and a card for each strategy's result.
import { address, field, fill, h, number, onSubmit, problem, select, show, strategyChips, ticked } from "../ui.js";
import { stock, watch } from "./stock.js";

const LONGEST_IN_URL = 1500;

// picker shows each plugin's own strategy and the user's spaces, and keeps the variants a click away.
function picker(names, extra) {
  const region = h("div");
  let all = false;
  const draw = () => {
    if (region.firstChild) names = [...region.querySelectorAll(":checked")].map((box) => box.value);
    const strategies = [...stock.strategies, ...extra].filter((s) => !s.not_set_up);
    const first = (s) => names.includes(s.strategy) || (!s.remote && s.strategy === s.name) || stock.collections.some((c) => c.strategy === s.strategy);
    const others = strategies.filter((s) => !first(s));
    fill(region, strategyChips([...strategies.filter(first), ...(all ? others : [])], names));
    if (all || !others.length) return;
    const more = () => {
      all = true;
      draw();
      region.querySelectorAll("input")[strategies.length - others.length]?.focus();
    };
    region.querySelector(".row").append(h("button.quiet", { type: "button", onclick: more }, `${others.length} more`));
  };
  watch(draw);
  return region;
}

// tool fills a panel and runs its example, or what the URL holds. `answer` gets the form's values by name, with
// the strategies as `with`, and options for api. It returns a function that runs the tool with other values.
export function tool(panel, { id, about, fields, example, strategies, extra = [], verb, answer }) {
  const usual = { ...example, with: strategies.join(",") };
  const asked = (name) => address.get(`${id}.${name}`) ?? usual[name];
  const local = asked("with").split(",").filter((name) => [...stock.strategies, ...extra].some((s) => s.strategy === name && !s.remote));
  const form = h("form.card.stack", null, h("p.soft", null, about), fields,
    h("div.row.fields", null, h("div.grow", null, picker(local, extra)), h("button.primary", null, verb)));
  const results = h("div.stack.results");
  const update = show(results);
  const set = (name, value) => {
    const control = form.elements[name];
    control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  };
  const run = (changes = {}) => {
    for (const change of Object.entries(changes)) set(...change);
    const values = { ...Object.fromEntries(new FormData(form)), with: ticked(form) };
    address.set(Object.fromEntries(Object.keys(usual).map((name) => {
      const value = String(values[name]);
      const same = name === "with" ? values.with.toSorted().join() === strategies.toSorted().join() : value === usual[name];
      return [`${id}.${name}`, same || value.length > LONGEST_IN_URL ? null : value];
    })));
    return update((signal) => (values.with.length ? answer(values, { signal }) : h("p.empty", null, "Tick one or more strategies.")));
  };
  onSubmit(form, run);
  form.addEventListener("change", ({ target }) => {
    const remote = stock.strategies.some((s) => s.remote && ticked(form).includes(s.strategy));
    if (!remote && target.matches("select, [type=checkbox]")) run();
  });
  fill(panel, form, results);
  run(Object.fromEntries(Object.keys(example).map((name) => [name, asked(name)])));
  return run;
}

const grown = (label) => (label.classList.add("grow"), label);

export const line = (label, name) => grown(field(label, h("input", { name, required: true, autocomplete: "off" })));

export const area = (label, name, rows, required = true) => grown(field(label, h("textarea", { name, rows, required })));

export const count = (label, name, max) => field(label, h("input", { name, type: "number", min: 1, max, placeholder: "auto" }));

export const menu = (label, name, options) => field(label, select(Object.entries(options), null, { name }));

export const lines = (text) => text.split("\n").map((item) => item.trim()).filter(Boolean);

// items reads a list: an item a line or, on a single line that is not a sentence, between commas.
export function items(text, most) {
  const list = lines(text).length > 1 || /[.!?]["”’]?\s*$/.test(text) ? lines(text) : lines(text.replace(/[,;\t]/g, "\n"));
  if (list.length > most) throw new Error(`There are ${list.length} items, and this page takes ${most}. The command line takes more.`);
  return list;
}

export const shorten = (text, most) => ([...text].length > most ? `${[...text].slice(0, most - 1).join("").trimEnd()}…` : text);

export const cards = (results, body, kind = "") => h("div.columns", { class: kind }, results.map((result) => h("section.card.stack", null,
  h("header.row.apart", null, h("h2", null, result.strategy), h("span.soft.small.model", { title: result.model }, result.model)),
  result.error ? problem(result.error) : body(result))));

export const unknown = (words) => words.length > 0 && h("p.soft.small.words", null, `Unknown to this strategy, and left out: ${words.join(", ")}`);

// shareOf places a score between the least and the greatest of some, and zero. Strategies have scales of their own.
export function shareOf(scores) {
  const known = scores.filter((score) => score != null && Math.abs(score) < 1e20);
  const [low, high] = known.reduce(([a, b], score) => [Math.min(a, score), Math.max(b, score)], [0, 0]);
  return (score) => Math.max(0, Math.min(1, (score - low) / (high - low || 1)));
}

export const score = (value, places = 2) => (value >= 1e20 ? "∞" : number(value, places));

export const meter = (value, share, places) => (value == null ? h("span.meter.soft.small", null, "unknown")
  : h("span.meter", null, h("span.bar", { style: { "--share": share(value) } }), h("span.number", null, score(value, places))));

// sized draws a picture at the width that it is given, so that its text keeps its size.
export function sized(draw) {
  const frame = h("div.picture");
  let drawn;
  const observer = new ResizeObserver(() => requestAnimationFrame(() => {
    if (!frame.isConnected) observer.disconnect();
    else if (frame.clientWidth && frame.clientWidth !== drawn) fill(frame, draw((drawn = frame.clientWidth)));
  }));
  observer.observe(frame);
  return frame;
}
