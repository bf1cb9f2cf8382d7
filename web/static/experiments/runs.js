// The list of stored runs.
import { api } from "../api.js";
import { address, confirmed, fill, h, notify, problem } from "../ui.js";

const when = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
const opened = () => address.get("runs")?.split(",").map(Number) ?? [];

export function pastRuns(open) {
  const [list, outcome, chosen] = [h("ul.runs"), h("div"), new Set(opened().length > 1 ? opened() : [])];
  const heading = h("h2", { tabindex: -1 }, "Past runs");
  const compare = h("button.quiet", { type: "button", disabled: true, onclick: () => open([...chosen].sort((a, b) => a - b).join(",")) }, "Compare ticked");

  async function remove(run) {
    if (!(await confirmed(`Delete run ${run}, with its outputs and uploads?`))) return;
    await api.delete(`runs/${run}`);
    chosen.delete(run);
    notify(`Run ${run} is deleted.`);
    heading.focus();
    await (opened().includes(run) ? open(opened().filter((id) => id !== run).join(",")) : refresh());
  }

  function entry({ run, started, state, task, data, systems }) {
    const [title, finished] = [`Run ${run}: ${task}`, state === "finished"];
    const tick = ({ target }) => {
      chosen[target.checked ? "add" : "delete"](run);
      compare.disabled = chosen.size < 2;
    };
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      open(run);
    };
    return h("li", null,
      h("input", { type: "checkbox", id: `tick-${run}`, "aria-label": `Compare run ${run}`, disabled: !finished, checked: chosen.has(run), onchange: tick }),
      h("div", null,
        finished ? h("a", { id: `open-${run}`, href: `?runs=${run}`, "aria-current": opened().includes(run), onclick }, title) : [title, " ", h("span.badge.warn", null, state)],
        h("p.soft.small", null, [data, systems?.join(", "), when.format(new Date(started))].filter(Boolean).join(" · "))),
      h("button.quiet.danger", { type: "button", id: `delete-${run}`, "aria-label": `Delete run ${run}`, onclick: () => remove(run).catch(fail) }, "Delete"));
  }

  const fail = (error) => fill(outcome, problem(error));
  const refresh = () => api("runs").then((runs) => {
    const focused = list.contains(document.activeElement) && document.activeElement.id;
    fill(outcome);
    fill(list, runs.length ? runs.map(entry) : h("li.soft.small.none", null, "None yet. Those that you run here or with motjuste eval are kept."));
    compare.hidden = runs.length < 2;
    compare.disabled = chosen.size < 2;
    if (focused) document.getElementById(focused)?.focus();
  }, fail);

  compare.hidden = true;
  return { element: h("section.card.stack.past", null, h("div.row.apart", null, heading, compare), list, outcome), refresh };
}
