import { byId, h, tabs } from "../ui.js";
import { coverPanel } from "./cover.js";
import { latticePanel } from "./lattice.js";
import { parsesPanel } from "./parses.js";
import { alignPanel, askPanel } from "./sp.js";

const container = h("div.stack");
byId("main").append(container);
tabs(container, "Kinds of structure", [
  { id: "parses", title: "Parses", build: parsesPanel },
  { id: "lattice", title: "Nitrogen lattice", build: latticePanel },
  { id: "cover", title: "MOOSE cover", build: coverPanel },
  { id: "align", title: "Alignments", build: alignPanel },
  { id: "ask", title: "Answers", build: askPanel },
]);
