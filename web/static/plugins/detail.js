// All about one strategy.
import { editParameters, isFixed, limits, showValue } from "../parameters.js";
import { h, latency, notify, table } from "../ui.js";
import { remove } from "./saved.js";
import { badge, labels, redraw, stateOf } from "./state.js";

function parameters(about) {
  if (!about.params.length) return h("p.soft.small", null, about.version ? "It has none." : "They are not known until its plugin has started.");
  const note = (param) => [limits(param), param.choices && `one of ${param.choices.join(", ")}`, isFixed(param) && "config only"].filter(Boolean).join("; ");
  return table("Parameters", [
    { title: "Name", cell: (param) => h("code", null, param.name) },
    { title: "Value", cell: (param) => h("code", null, showValue(about.values?.[param.name] ?? param.default)) },
    { title: "Meaning", cell: (param) => [param.summary, note(param) && h("span.soft", null, ` (${note(param)})`)] },
  ], about.params);
}

function figures(status) {
  const entries = { Version: status.version ?? "–", Calls: status.calls.toLocaleString("en"), Median: latency(status.median_ms), "95th percentile": latency(status.p95_ms), Restarts: status.restarts, Process: status.pid ?? "–" };
  return Object.entries(entries).map(([title, value]) => h("div", null, h("dt", null, title), h("dd", null, value)));
}

// detail returns its element, and a function that brings it up to date. It calls changed after saving or deleting.
export function detail(changed) {
  const [title, actions, summary, advice, numbers, params] = [h("div.row"), h("div.row"), h("div"), h("div.stack"), h("dl.figures"), h("div.params")];
  const log = h("pre.log", { tabindex: 0, role: "region", "aria-label": "Recent log lines" });
  const element = h("section.card.stack.detail", null, h("div.row.apart", null, title, actions), summary, advice, numbers,
    h("h3", null, "Parameters"), params, h("h3", null, "Recent log lines"), log);
  const clone = (about) => editParameters(about, {}, { apply: false }).then((done) => done && changed(about.kind, done.saved), (error) => notify(error.message));
  function update(status, about) {
    const state = stateOf(status, about);
    const failure = about?.error ?? status.last_error;
    redraw(title, [status.strategy, state, about], () => [h("h2", null, status.strategy), badge(state.title, state.tone), labels(about)]);
    redraw(actions, about, () => about && [
      !about.error && h("button.quiet", { onclick: () => clone(about) }, "Clone"),
      about.saved && h("button.quiet.danger", { onclick: () => remove(about.kind, about.strategy, changed) }, "Delete"),
    ]);
    redraw(summary, about, () => about && [
      h("p", null, about.summary),
      about.citation && h("p.soft.small", null, about.citation),
      h("p.soft.small", null, about.command ? ["Runs ", h("code", null, about.command.join(" "))] : `Built-in plugin: ${about.name}`),
    ]);
    redraw(advice, [state, failure, about?.remote], () => [
      about?.remote && h("p.caution", null, "It sends text to another machine, and is called only when you name it."),
      state.advice && h("p.soft.small", null, state.advice),
      failure && (about?.not_set_up ? h("pre", null, failure) : h("p.error.small", null, h("strong", null, "Last error: "), failure)),
    ]);
    redraw(numbers, { ...status, log: null }, () => figures(status));
    redraw(params, about, () => (about ? parameters(about) : h("p.soft.small", null, "Asking its plugin…")));
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 4;
    redraw(log, status.log, () => status.log.join("\n") || h("span.soft", null, "Its plugin has printed nothing."));
    if (following) log.scrollTop = log.scrollHeight;
  }
  return { element, update };
}
