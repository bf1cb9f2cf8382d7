// How figures are written and drawn, and the controls that the tabs share.
import { address, field, number, select, svg } from "../ui.js";


export const scaled = (metric, value) => (value == null ? null : value * (metric.rate ? 100 : 1));

export const figure = (metric, value) => number(scaled(metric, value), metric.rate || Math.abs(value) >= 10 ? 1 : 3);

export const interval = (metric, [low, high] = []) => (low == null ? "" : `[${figure(metric, low)}, ${figure(metric, high)}]`);

export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""));

// choice is a menu whose value is kept in the URL. It has .element and .value.
export function choice(label, name, options, usual, onchange) {
  const values = options.map((option) => [option].flat()[0]);
  const chosen = { value: values.includes(address.get(name)) ? address.get(name) : usual };
  chosen.element = field(label, select(options, chosen.value, { name, onchange({ target }) {
    address.set({ [name]: (chosen.value = target.value) });
    onchange();
  } }));
  return chosen;
}

export const majorMetrics = (board) => board.definitions.filter((metric) => !metric.minor);

// extent returns where a value lies among some, from 0 to 1.
export function extent(values) {
  const known = values.filter((value) => value != null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  return Object.assign((value) => (high > low ? (value - low) / (high - low) : 0.5), { low, high });
}

// whisker draws a value with its interval, and a line at a value to compare it with. The figures beside it say the same.
export function whisker(share, value, [low, high] = [], reference = null) {
  const x = (at) => `${4 + 92 * share(at)}%`;
  return svg("svg", { class: "whisker", "aria-hidden": "true" },
    reference != null && svg("line", { class: "reference", x1: x(reference), x2: x(reference), y1: 0, y2: "100%" }),
    low != null && svg("line", { x1: x(low), x2: x(high), y1: "50%", y2: "50%" }),
    value != null && svg("circle", { cx: x(value), cy: "50%", r: 4 }));
}
