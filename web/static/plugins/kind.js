// The strategies of one kind: a list, and the chosen one beside it.
import { api } from "../api.js";
import { address, h, latency } from "../ui.js";
import { detail } from "./detail.js";
import { badge, labels, redraw, stateOf } from "./state.js";

// kindView returns its element, a function that takes each new status, and one that chooses a strategy.
export function kindView(kind, changed) {
  const [body, pane] = [h("tbody"), detail(changed)];
  const heading = (title, numeric) => h("th", { scope: "col", class: numeric && "number" }, title);
  const element = h("div.kind", null, h("div.card.list", null, h("table", { "aria-label": `${kind} strategies` },
    h("thead", null, h("tr", null, heading("Strategy"), heading("State"), heading("Median", true), heading("Restarts", true))), body)), pane.element);
  let [statuses, described, rows, asked, chosen] = [[], [], [], null, address.get("strategy")];
  const about = (status) => described.find((s) => s.strategy === status.strategy);

  function row({ strategy }) {
    const parts = { button: h("button", null, strategy), labels: h("span"), state: h("td"), median: h("td.number"), restarts: h("td.number") };
    parts.element = h("tr", { onclick: () => choose(strategy) }, h("th", { scope: "row" }, parts.button, parts.labels), parts.state, parts.median, parts.restarts);
    return parts;
  }

  function draw() {
    const current = statuses.find((s) => s.strategy === chosen) ?? statuses[0];
    redraw(body, statuses.map((s) => s.strategy), () => (rows = statuses.map(row)).map((parts) => parts.element));
    statuses.forEach((status, i) => {
      const [parts, state] = [rows[i], stateOf(status, about(status))];
      parts.button.ariaCurrent = status === current;
      redraw(parts.labels, about(status), () => labels(about(status)));
      redraw(parts.state, state, () => badge(state.title, state.tone));
      redraw(parts.median, status.median_ms, () => latency(status.median_ms));
      redraw(parts.restarts, status.restarts, () => status.restarts);
    });
    if (current) pane.update(current, about(current));
  }

  function choose(strategy) {
    chosen = strategy;
    address.set({ strategy });
    draw();
  }

  // Descriptions wait for plugins to start, so states are drawn without them. They change with the config, and when a plugin mends.
  async function update(status) {
    const focused = rows.find((parts) => parts.button === document.activeElement)?.button.textContent;
    statuses = status.strategies.filter((s) => s.kind === kind);
    draw();
    rows.find((parts) => parts.button.textContent === focused)?.button.focus({ preventScroll: true });
    const key = JSON.stringify([status.reloads, statuses.map((s) => s.version)]);
    if (key === asked) return;
    asked = key;
    const answer = await api(`plugins?kind=${kind}`).catch(() => null);
    if (key !== asked) return;
    if (answer) described = answer;
    else asked = null; // the next refresh asks again
    draw();
  }
  return { element, update, choose };
}
