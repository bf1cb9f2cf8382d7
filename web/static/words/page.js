import { byId, h, tabs } from "../ui.js";
import { glossaryPanel } from "./glossary.js";
import { lookupPanel } from "./lookup.js";

const container = h("div.stack");
byId("main").append(container);
tabs(container, "Words", [
  { id: "lookup", title: "Lexicon", build: lookupPanel },
  { id: "glossary", title: "Your glossary", build: glossaryPanel },
]);
