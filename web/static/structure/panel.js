// What the tabs share: a form over a result, and room for a wide drawing.
import { api } from "../api.js";
import { address, field, fill, h, onSubmit, scrolling, show, svg } from "../ui.js";

// panel fills a tab and shows its example. Each input is { name, label, example, rows, code }, and is kept in the URL.
export function panel(tab, { inputs, controls, verb, answer }) {
  const boxes = inputs.map(({ name, example, rows, code }) => {
    const box = h(rows ? `textarea.${code ? "mono" : "prose"}` : "input", { rows, required: true, spellcheck: "false", autocomplete: "off" });
    box.value = address.get(name) ?? example;
    return box;
  });
  const form = h("form.card.stack", null, inputs.map(({ label }, i) => field(label, boxes[i])),
    h("div.row.fields.apart", null, controls ?? h("span"), h("button.primary", null, verb)));
  const region = h("div.stack");
  const redraw = show(region);
  const run = () => {
    address.set(Object.fromEntries(inputs.map(({ name, example }, i) => [name, boxes[i].value === example || boxes[i].value.length > 2000 ? null : boxes[i].value])));
    redraw((signal) => answer(Object.fromEntries(inputs.map(({ name }, i) => [name, boxes[i].value])), signal, form));
  };
  onSubmit(form, run);
  fill(tab, form, region);
  run();
}

export const drawing = (label, width, height, ...shapes) => scrolling(label, svg("svg", { width, height, "aria-hidden": true }, shapes), "group");

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

export function textWidth(text, size) {
  ruler.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

// generate asks a generator about a graph, or about plain text, and returns its result with the diagram.
export async function generate(strategy, text, signal) {
  const isGraph = /^(\s*#.*\n)*\s*\(/.test(text);
  const request = { text: isGraph ? text : text.replace(/\s+/g, " "), with: [strategy], draw: true, explain: true };
  const [result] = (await api(isGraph ? "generate" : "paraphrase", request, { signal })).results;
  if (result.error) throw new Error(result.error);
  return result;
}

export const noDiagram = (strategy) => h("p.empty", null, `${strategy} has nothing to draw for this. Try one short statement, or a graph.`);
