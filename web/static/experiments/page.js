import { address, byId, fill, h, notify, problem, show } from "../ui.js";
import { orderForm } from "./order.js";
import { results } from "./results.js";
import { pastRuns } from "./runs.js";

const [form, warnings, shown] = [h("section.card.stack.order", { "aria-busy": "true" }), h("div.stack", { role: "status" }), h("div.stack")];
const showResults = show(shown);
const past = pastRuns((runs) => open(runs).then(reveal));

// On a narrow screen the results are out of sight of the form and the list.
const reveal = () => shown.querySelector("h2")?.scrollIntoView({ block: "nearest" });

// open shows runs, as in "3,4", or the example. Choices within the runs that were open do not carry over.
function open(runs, notes = []) {
  address.set({ runs, against: null, across: null, metric: null, a: null, b: null, by: null, slice: null, search: null, order: null });
  fill(warnings, notes.map((note) => h("p.warning.small", null, note)));
  return draw();
}

async function draw() {
  const hadFocus = shown.contains(document.activeElement);
  await Promise.all([showResults((signal) => results(address.get("runs") ?? "example", open, signal)), past.refresh()]);
  if (hadFocus) shown.querySelector("h2")?.focus();
}

function finished({ run, warnings }) {
  notify(`Run ${run} is finished.`);
  return open(run, warnings ?? []).then(reveal);
}

fill(shown, h("p.empty", null, "Measuring…"));
byId("main").append(h("div.lab", null, form, h("section.card.results", { "aria-label": "Results" }, warnings, shown), past.element));
draw();
fill(form, h("h2", null, "New experiment"), await orderForm(finished, past.refresh).catch(problem));
form.ariaBusy = "false";
