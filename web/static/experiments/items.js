// Two rows' answers side by side, a page at a time. The server filters and orders them.
import { api } from "../api.js";
import { editedText, legend } from "../edits.js";
import { address, counted, field, fill, h, number, show } from "../ui.js";
import { choice, figure, query } from "./figures.js";
import { ways } from "./slices.js";

const pageSize = 25;
const orders = [["apart", "Largest difference"], ["a", "A higher"], ["b", "B higher"], ["given", "As in the data"]];

function answer(side, given, source, value) {
  const text = given.edits ? editedText(source, given.edits) : given.text;
  return h("div.answer", null,
    h("span.side", null, side),
    h("div", null,
      given.error ? h("p.error.small", null, given.error) : given.text ? h("p.prose", null, text) : h("p.soft", null, "No answer"),
      h("p.soft.small", null, [given.text === source && "Unchanged", given.rejected && `First candidate rejected: ${given.rejected}`,
        given.others && `Then: ${given.others.join(", ")}`].filter(Boolean).join(" · "))),
    h("span.number.small", null, value(given.value)));
}

function item({ id, input, gold, a, b }, value, alone) {
  const source = input?.[0]?.values[0];
  const part = (selector, labelled) => ({ name, values }) => values.length > 0 &&
    h(selector, null, labelled && h("span.label", null, `${name} `), values.slice(0, 8).join(" · "), values.length > 8 && " …");
  return h("li", null,
    h("div.asked", null, h("div", null, input?.map(part("p.prose", input.length > 1)), gold?.map(part("p.soft.small", true))), h("span.soft.small", null, `#${id}`)),
    answer("A", a, source, value), !alone && answer("B", b, source, value));
}

// rival prefers another strategy to a variant of the same one.
const rival = (names, name) => names.find((other) => other !== name && !other.endsWith(")")) ?? names.find((other) => other !== name) ?? name;

function build(panel, view) {
  const names = view.board.results.map((row) => row.strategy);
  const a = choice("A", "a", names, names[0], restart);
  const b = choice("B", "b", names, rival(names, a.value), restart);
  const order = choice("Order", "order", orders, "apart", restart);
  const search = h("input", { type: "search", name: "search", value: address.get("search"), oninput() {
    address.set({ search: search.value });
    restart();
  } });
  let [by, slice, offset, matches] = [address.get("by"), address.get("slice"), 0, 0];
  const filter = slice && ways[by] && h("button.quiet", { type: "button", title: "Remove this filter", onclick() {
    address.set({ slice: (slice = null) });
    filter.remove();
    search.focus();
    restart();
  } }, `${ways[by][0]}: ${slice} ✕`);
  const [tally, pages] = [h("p.soft.small", { role: "status" }), h("span")];
  const list = h("div.scroll.items", { tabindex: 0, role: "region", "aria-label": "Items" });
  const showList = show(list);
  const turn = (page) => {
    offset = pageSize * Math.max(0, Math.min(Math.floor(page) - 1 || 0, Math.ceil(matches / pageSize) - 1));
    draw();
  };
  const page = h("input", { type: "number", min: 1, value: 1, "aria-label": "Page", onchange: () => turn(page.valueAsNumber) });
  const step = (title, pages) => h("button.quiet", { type: "button", onclick: () => turn(offset / pageSize + 1 + pages) }, title);
  const [previous, next] = [step("Previous", -1), step("Next", 1)];

  function restart() {
    offset = 0;
    draw();
  }

  function draw() {
    showList(async (signal) => {
      const [{ metric }, alone] = [view, a.value === b.value];
      const found = await api(`runs/${view.runs}/items?${query({
        a: a.value, b: b.value, metric: metric.name, order: order.value, search: search.value, by, slice, offset, limit: pageSize })}`, null, { signal });
      const what = found.by_score ? "Its score, in standard deviations," : `On each item alone, ${metric.name}`;
      ({ matches } = found);
      const higher = `${what} is higher for A in ${found.a_higher.toLocaleString("en")} and for B in ${found.b_higher.toLocaleString("en")}.`;
      tally.textContent = `${counted(matches, "item")}. ${alone ? "" : higher}`;
      page.value = offset / pageSize + 1;
      pages.textContent = `of ${(page.max = Math.max(1, Math.ceil(matches / pageSize)))}`;
      [previous.ariaDisabled, next.ariaDisabled] = [offset === 0, offset + pageSize >= matches];
      list.scrollTop = 0;
      const value = (v) => (found.by_score ? number(v) : figure(metric, v));
      return matches ? h("ol", null, found.items.map((each) => item(each, value, alone))) : h("p.empty", null, "No item matches.");
    });
  }
  fill(panel, h("div.row.fields", null, names.length > 1 && [a.element, b.element, order.element], h("div.grow", null, field("Search", search))),
    h("div.row.apart", null, h("div.row", null, filter, tally), view.board.slices.includes("edit") && legend()), list,
    h("nav.row.small.pager", { "aria-label": "Pages of items" }, previous, page, pages, next));
  return draw;
}

export function items(panel, view) {
  let draw = build(panel, view);
  view.rebuildItems = () => (draw = build(panel, view))();
  return () => draw();
}
