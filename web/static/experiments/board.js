// The leaderboard: one metric in depth, and then all of them.
import { api } from "../api.js";
import { fill, h, number, percent, show, table } from "../ui.js";
import { choice, extent, figure, interval, majorMetrics, query, whisker } from "./figures.js";

const level = 0.05;

// A lower value of these is the better one, so they are ranked from the least.
const costs = ["perplexity", "self_bleu", "rejected"];

// withoutTwins leaves out a variant, such as "blend (no guards)", whose every figure is that of its strategy.
function withoutTwins(board) {
  const figures = (row) => JSON.stringify([row.coverage, row.metrics, row.intervals]);
  const isTwin = (row, i) => i > 0 && board.results.some((main) => row.strategy.startsWith(`${main.strategy} (`) && figures(row) === figures(main));
  const twins = board.results.filter(isTwin).map((row) => row.strategy);
  const note = twins.length ? [`Left out for scoring just as their strategies do: ${twins.join(", ")}.`] : [];
  return { ...board, results: board.results.filter((row) => !twins.includes(row.strategy)), notes: [...board.notes, ...note] };
}

export const getBoards = async (runs, against, signal) => (await api(`runs/${runs}?${query({ against })}`, null, { signal })).map(withoutTwins);

const significant = (row, { name }) => (row.p_adjusted?.[name] ?? 1) < level;

const rowName = (row) => h("span.name", null, row.strategy, row.trained_on_data && "†", row.failures > 0 && [" ", h("span.badge.bad", null, `${row.failures} failed`)]);

function difference(row, baseline, metric) {
  if (row === baseline) return h("span.badge", null, "baseline");
  const [value, base] = [row.metrics[metric.name], baseline.metrics[metric.name]];
  if (value == null || base == null) return "–";
  return h(significant(row, metric) ? "strong" : "span.soft", null, value > base ? "+" : "", figure(metric, value - base), h("span.star", null, significant(row, metric) ? "*" : ""));
}

function ranking(board, metric) {
  const [baseline, value] = [board.results[0], (row) => row.metrics[metric.name]];
  const sign = costs.includes(metric.name) ? 1 : -1;
  const rows = board.results.toSorted((a, b) => (value(a) == null) - (value(b) == null) || sign * (value(a) - value(b)));
  const share = extent(rows.flatMap((row) => [value(row), ...row.intervals[metric.name]]));
  const p = (row) => row.p?.[metric.name];
  return table("Leaderboard", [
    { title: "Strategy", cell: rowName },
    { title: metric.name, number: true, cell: (row) => h("strong", null, figure(metric, value(row))) },
    { title: "95% interval", cell: (row) => h("div.spread", null, h("span.soft.small.number", null, interval(metric, row.intervals[metric.name])),
      whisker(share, value(row), row.intervals[metric.name], value(baseline))) },
    { title: "Difference", number: true, cell: (row) => difference(row, baseline, metric) },
    { title: "p", number: true, cell: (row) => (p(row) == null ? "" : p(row) < 0.001 ? "< 0.001" : number(p(row), 3)) },
    { title: "Answered", number: true, cell: (row) => percent(row.coverage) },
    { title: "Time", number: true, cell: (row) => `${number(row.seconds)} s` },
  ], rows);
}

export const allMetrics = (board) => [
  h("div.small", null, table(`All metrics of ${board.task} on ${board.data}, ${board.runs.join(", ")}`, [{ title: "Strategy", cell: rowName }, ...majorMetrics(board).map((metric) => ({
    title: metric.name, number: true,
    cell: (row) => h("span", { title: interval(metric, row.intervals[metric.name]) }, figure(metric, row.metrics[metric.name]), h("span.star", null, significant(row, metric) ? "*" : "")),
  }))], board.results)),
  h("p.soft.small", null, board.notes.join(" ")),
];

export function leaderboard(panel, view) {
  const names = view.board.results.map((row) => row.strategy);
  const against = choice("Test against", "against", names, names[0], draw);
  const region = h("div.stack");
  const showBoard = show(region);
  function draw() {
    showBoard(async (signal) => {
      const [board] = against.value === names[0] ? [view.board] : await getBoards(view.runs, against.value, signal);
      return [ranking(board, view.metric), h("h3", null, "All metrics"), allMetrics(board)];
    });
  }
  fill(panel, h("div.row.fields", null, against.element), region,
    h("details", null, h("summary", null, "Signature, to quote"), h("pre", null, view.board.signature)));
  return draw;
}
