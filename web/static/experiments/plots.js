// One metric against another, and the figure that `--plot` draws.
import { fill, h, number, scrolling, svg } from "../ui.js";
import { choice, extent, figure, majorMetrics, query, scaled } from "./figures.js";

const [width, height, left, right, top, bottom] = [860, 380, 64, 190, 16, 48];

// axis places values between two lengths, with ticks at multiples of 1, 2 or 5 times a power of ten.
function axis(values, from, to) {
  const range = extent(values);
  const margin = (range.high - range.low) / 20 || 1;
  const share = extent([range.low - margin, range.high + margin]);
  const least = (share.high - share.low) / 7;
  const step = [1, 2, 5, 10].map((multiple) => multiple * 10 ** Math.floor(Math.log10(least))).find((size) => size >= least);
  const ticks = Array.from({ length: 8 }, (_, i) => (Math.ceil(share.low / step) + i) * step).filter((at) => at <= share.high);
  const places = Math.min(12, Math.max(0, -Math.floor(Math.log10(step))));
  return Object.assign((value) => from + (to - from) * share(value), { ticks: ticks.map((at) => [at, number(at, places)]) });
}

function tradeOff(board, across, up) {
  const spread = (row, metric) => [row.metrics[metric.name], ...row.intervals[metric.name]].map((value) => scaled(metric, value ?? row.metrics[metric.name]));
  const points = board.results.map((row) => ({ row, xs: spread(row, across), ys: spread(row, up) }))
    .filter(({ xs, ys }) => xs[0] != null && ys[0] != null).sort((a, b) => b.ys[0] - a.ys[0]);
  if (!points.length) return h("p.empty", null, "No row has both metrics.");
  const [x, y] = [axis(points.flatMap((p) => p.xs), left, width - right), axis(points.flatMap((p) => p.ys), height - bottom, top)];
  const line = (kind, x1, y1, x2, y2) => svg("line", { class: kind, x1, y1, x2, y2 });
  const text = (anchor, at, words, more) => svg("text", { x: at[0], y: at[1], "text-anchor": anchor, ...more }, words);
  let labelled = 0; // names stand in the margin, each below the last
  const marks = points.map(({ row, xs, ys }) => {
    const [cx, cy] = [x(xs[0]), y(ys[0])];
    labelled = Math.max(cy, labelled + 17);
    return svg("g", { class: "point" }, svg("title", null, `${row.strategy}: ${up.name} ${figure(up, row.metrics[up.name])}, ${across.name} ${figure(across, row.metrics[across.name])}`),
      svg("path", { class: "leader", d: `M${cx} ${cy}H${width - right}L${width - right + 14} ${labelled}` }),
      line("bar", x(xs[1]), cy, x(xs[2]), cy), line("bar", cx, y(ys[1]), cx, y(ys[2])), svg("circle", { cx, cy, r: 4.5 }),
      text("start", [width - right + 18, labelled + 4], row.strategy));
  });
  return svg("svg", { class: "plot", viewBox: `0 0 ${width} ${Math.max(height, labelled + 12)}`, role: "img", "aria-label": `${up.name} against ${across.name}; the leaderboard has the figures` },
    x.ticks.map(([at, label]) => [line("grid", x(at), top, x(at), height - bottom), text("middle", [x(at), height - bottom + 18], label, { class: "tick" })]),
    y.ticks.map(([at, label]) => [line("grid", left, y(at), width - right, y(at)), text("end", [left - 8, y(at) + 4], label, { class: "tick" })]),
    text("middle", [(left + width - right) / 2, height - 8], across.name), text("middle", [(bottom - top - height) / 2, 14], up.name, { transform: "rotate(-90)" }), marks);
}

export function plots(panel, view) {
  const metrics = majorMetrics(view.board);
  const names = metrics.map(({ name }) => name);
  const across = choice("Plot against", "across", names, names.includes("meaning") ? "meaning" : names.at(-1), draw);
  const region = h("div.stack");
  function draw() {
    const src = `/api/runs/${view.runs}/export?${query({ format: "svg", metric: view.metric.name })}`;
    fill(region,
      names.length > 1 && [scrolling("Trade-off", tradeOff(view.board, metrics[names.indexOf(across.value)], view.metric)), h("p.soft.small", null, "Bars are 95% intervals. Rates are times 100.")],
      h("div.row", null, h("h3", null, "Figure for a paper"), h("a.small", { href: src, download: true }, "Download SVG")),
      scrolling("Figure", h("img.figure", { src, alt: `The results of ${view.board.task} on ${view.board.data}; the leaderboard has the figures` })));
  }
  fill(panel, names.length > 1 && h("div.row.fields", null, across.element), region);
  return draw;
}
