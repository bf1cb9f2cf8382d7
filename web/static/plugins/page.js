import { api } from "../api.js";
import { byId, fill, h, problem, tabs } from "../ui.js";
import { kindView } from "./kind.js";
import { savedList } from "./saved.js";
import { redraw } from "./state.js";

const refreshMilliseconds = 1500;
const kinds = { paraphrase: "Paraphrase", choice: "Word choice", similarity: "Similarity", parserank: "Parse ranking" };

const [failures, trouble, strategies, saved] = [h("div.failures"), h("div.trouble"), h("div.stack"), h("div")];
const savedTitle = h("h2", { tabindex: -1 }, "Saved strategies");
const views = {};
let status;

function draw() {
  const failed = status.strategies.filter((s) => s.state === "failed").map((s) => [s.kind, s.strategy]);
  redraw(failures, failed, () => failed.length > 0 && [h("span.soft.small", null, "Failed:"),
    failed.map(([kind, name]) => h("button.quiet.danger", { onclick: () => reveal(kind, name) }, `${kind}.${name}`))]);
  redraw(trouble, status.reload_error, () => status.reload_error && problem(`Your latest change is not all in use. What last worked goes on running until you mend this:\n${status.reload_error}`));
  redraw(saved, status.saved, () => savedList(status.saved, changed));
  for (const view of Object.values(views)) view.update(status);
}

async function refresh() {
  try {
    status = await api("plugins/status");
    draw();
  } catch (error) {
    redraw(trouble, error.message, () => problem(error));
  }
}

async function reveal(kind, name) {
  byId(`tab-${kind}`).click();
  await null; // the tab builds its panel first
  views[kind].choose(name);
  views[kind].element.querySelector('[aria-current="true"]').focus();
}

// changed follows the saving of a strategy or, given none, its deletion, which takes the focused button away.
async function changed(kind, name) {
  await refresh();
  if (name) reveal(kind, name);
  else savedTitle.focus();
}

const step = (text, command) => h("li", null, h("p.small", null, text), h("pre", null, command));

document.querySelector("main > header").append(failures);
byId("main").append(trouble, strategies, h("div.kind", null,
  h("section.card.stack", null, savedTitle, saved),
  h("section.card.stack", null, h("h2", null, "Add a plugin of your own"), h("ol.stack.steps", null,
    step("Make a working plugin, in Go or Python. The command prints how to build it.", "motjuste plugins new mine --kind paraphrase --lang python"),
    step("Add it to your config. It appears here at once, and restarts whenever you change it.", "motjuste plugins add mine"),
    step("Check that it keeps the protocol.", "motjuste plugins check mine")))));

strategies.ariaBusy = "true";
await refresh();
tabs(strategies, "Kinds of strategy", Object.entries(kinds).map(([id, title]) => ({ id, title, build(panel) {
  views[id] = kindView(id, changed);
  fill(panel, views[id].element);
  if (status) views[id].update(status);
} })), "kind");
strategies.ariaBusy = "false";

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, refreshMilliseconds));
  if (!document.hidden) await refresh();
}
