// Each row's score on parts of the items.
import { api } from "../api.js";
import { counted, fill, h, show, table } from "../ui.js";
import { choice, extent, figure, interval, query, whisker } from "./figures.js";

export const ways = {
  length: ["Length", "Items are split by the words in their input, into quarters where lengths allow."],
  edit: ["Edit type", "Each strategy's items are split by the deepest edit that it made, so a column holds different items in each row."],
  guard: ["Guard", "Each strategy's items are split by the guard that rejected its first candidate, so a column holds different items in each row."],
};

export function slices(panel, view) {
  const by = choice("Slice by", "by", view.board.slices.map((way) => [way, ways[way][0]]), "length", draw);
  const region = h("div.stack.slices");
  const showSlices = show(region);

  function draw() {
    showSlices(async (signal) => {
      const [all, { metric }] = [await api(`runs/${view.runs}/slices?${query({ by: by.value })}`, null, { signal }), view];
      const share = extent(all.flatMap(({ cells }) => cells.flatMap((cell) => [cell.metrics[metric.name], ...cell.intervals[metric.name] ?? []])));
      const column = ({ name, cells }) => ({ title: name, cell(row) {
        const cell = cells.find(({ strategy }) => strategy === row.strategy);
        if (!cell) return h("span.soft", null, "–");
        const [value, bounds] = [cell.metrics[metric.name], cell.items > 1 ? cell.intervals[metric.name] : undefined];
        const onclick = () => view.showItems({ a: row.strategy, b: null, by: by.value, slice: name });
        return h("div.cell", null,
          h("div", null, h("strong.number", null, figure(metric, value)), " ", h("span.soft.small.number", null, interval(metric, bounds))),
          whisker(share, value, bounds),
          h("button.quiet", { type: "button", "aria-label": `${counted(cell.items, "item")} of ${row.strategy}: ${name}`, onclick }, counted(cell.items, "item")));
      } });
      return [table("Slices", [{ title: "Strategy", cell: (row) => h("span.name", null, row.strategy) }, ...all.map(column)], view.board.results),
        h("p.soft.small", null, `${metric.name}, with 95% intervals on one scale. ${ways[by.value][1]} A few items make an interval too narrow.`)];
    });
  }
  fill(panel, h("div.row.fields", null, by.element), region);
  return draw;
}
