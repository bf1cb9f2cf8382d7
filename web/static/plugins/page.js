import { api } from "../api.js";
import { byId, h, show, table } from "../ui.js";

const region = h("section.card");
byId("main").append(region);
show(region)(async (signal) => table("Strategies", [
  { title: "Strategy", cell: (s) => s.strategy },
  { title: "Kind", cell: (s) => h("span.badge", null, s.kind) },
  { title: "Summary", cell: (s) => s.summary },
], await api("plugins?kind=paraphrase", null, { signal })));
