// The strategies that were saved in the console.
import { api } from "../api.js";
import { describeChanges } from "../parameters.js";
import { confirmed, h, notify, problem } from "../ui.js";
import { badge } from "./state.js";

export async function remove(kind, name, changed) {
  if (!await confirmed(`Delete the saved strategy ${name}?`)) return;
  try {
    await api.delete(`plugins/saved/${encodeURIComponent(kind)}/${encodeURIComponent(name)}`);
    notify(`Deleted ${name}.`);
  } catch (error) {
    notify(error.message);
  }
  await changed();
}

export function savedList({ strategies, error }, changed) {
  if (error) return problem(`None is in use until their file is mended or removed.\n${error}`);
  if (!strategies.length) return h("p.soft", null, "None yet. Clone a strategy, here or in Compare, and save it under a name. The command line and experiments can then use it too.");
  return h("ul.saved", null, strategies.map((s) => h("li", null,
    h("div", null, h("strong", null, s.name), " ", s.problem && badge("not in use", "bad"),
      h("p.soft.small", null, [`${s.kind}.${s.base}`, describeChanges(s.params)].filter(Boolean).join(" with ")),
      s.problem && h("p.small", null, s.problem)),
    h("button.quiet.danger", { "aria-label": `Delete ${s.name}`, onclick: () => remove(s.kind, s.name, changed) }, "Delete"))));
}
