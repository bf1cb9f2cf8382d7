// The results of one run or several.
import { address, counted, h, tabs } from "../ui.js";
import { allMetrics, getBoards, leaderboard } from "./board.js";
import { choice, majorMetrics, query } from "./figures.js";
import { items } from "./items.js";
import { plots } from "./plots.js";
import { slices } from "./slices.js";

const formats = [["csv", "CSV"], ["latex", "LaTeX"], ["markdown", "Markdown"], ["text", "Text"], ["json", "JSON"], ["jsonl", "Every item (JSON Lines)"]];

const named = (runs) => `${runs.length > 1 ? "Runs" : "Run"} ${runs.join(", ")}`;

const title = (board) => [h("h2", { tabindex: -1 }, `${board.task} on ${board.data}`), h("span.soft.small", null, counted(board.items, "item"))];

// The links are made when they are wanted, since the baseline may have changed.
function exports(runs) {
  const link = ([format, name]) => h("a", { download: true, href: `/api/runs/${runs}/export?format=${format}`, onclick({ target }) {
    target.search = query({ format, against: address.get("against") });
  } }, name);
  return h("footer.row.small", null, h("span.soft", null, "Download"), formats.map(link));
}

function severalSets(runs, boards, open) {
  return [h("p.soft", null, "These runs have different items or settings, so each has a table of its own."),
    boards.map((board) => h("div.stack.set", null,
      h("div.row", null, title(board), h("button.quiet", { type: "button", onclick: () => open(board.runs.join(",")) }, `Open ${named(board.runs).toLowerCase()}`)),
      allMetrics(board))),
    exports(runs)];
}

export async function results(given, open, signal) {
  const runs = encodeURIComponent(given);
  const boards = await getBoards(runs, null, signal);
  if (boards.length > 1) return severalSets(runs, boards, open);
  const [board] = boards;
  const names = majorMetrics(board).map(({ name }) => name);
  const chosen = choice("Metric", "metric", names, names[0], () => redraws.forEach((redraw) => redraw()));
  // A tab gives the function that redraws it for another metric. One that is hidden waits until it is shown.
  const redraws = [];
  const view = {
    runs, board,
    get metric() { return board.definitions.find(({ name }) => name === chosen.value); },
    showItems(values) {
      address.set({ ...values, search: null });
      const tab = container.querySelector("#tab-items");
      view.rebuildItems?.();
      tab.click();
      tab.focus();
    },
  };
  const tab = (id, title, make) => ({ id, title, build(panel) {
    const draw = make(panel, view);
    let drawn;
    const redraw = () => {
      if (panel.hidden || drawn === chosen.value) return;
      drawn = chosen.value;
      draw();
    };
    redraws.push(redraw);
    container.querySelector(`#tab-${id}`).addEventListener("click", redraw);
    redraw();
  } });
  const container = h("div.stack");
  tabs(container, "Results", [tab("board", "Leaderboard", leaderboard), tab("slices", "Slices", slices), tab("items", "Items", items), tab("plots", "Plots", plots)]);
  const judged = board.task === "paraphrase" && board.runs.length === 1 && board.run > 0;
  return [
    h("div.row.apart", null,
      h("div.row", null, title(board), board.run ? h("span.badge.good", null, named(board.runs)) : h("span.badge", null, "Example, not stored"),
        judged && h("a.small", { href: `/judge?run=${board.run}` }, "Have people judge it")),
      h("div.metric", null, chosen.element)),
    container, exports(runs)];
}
