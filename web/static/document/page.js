import { address, byId, h, tabs } from "../ui.js";
import { reviewPanel } from "./library.js";
import { versionsPanel } from "./versions.js";

const container = h("div.stack");
let showVersions;

// The other tab reads the address when it is first built.
function compare(id) {
  address.set({ versions: id });
  showVersions?.(id);
  byId("tab-versions").focus();
  byId("tab-versions").click();
}

byId("main").append(container);
tabs(container, "What to do with a document", [
  { id: "review", title: "Review suggestions", build: (panel) => reviewPanel(panel, compare) },
  { id: "versions", title: "Compare versions", build: (panel) => (showVersions = versionsPanel(panel)) },
]);
