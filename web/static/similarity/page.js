import { byId, h, tabs } from "../ui.js";
import { collections } from "./collections.js";
import { map } from "./map.js";
import { search } from "./search.js";
import { sorting } from "./sorting.js";
import { refresh } from "./stock.js";
import { cloze, coherence, grading } from "./texts.js";
import { matrix, neighbours } from "./words.js";

const page = h("div.stack");
const loaded = refresh();
const tab = (id, title, build) => ({ id, title, build: (panel) => loaded.then(() => build(panel)) });

page.setAttribute("aria-busy", "true");
loaded.catch(() => {}).then(() => page.removeAttribute("aria-busy")); // the open tab shows a failure
byId("main").append(page);
tabs(page, "Tools", [
  tab("neighbours", "Neighbours", neighbours),
  tab("matrix", "Matrix", matrix),
  tab("map", "Map", map),
  tab("sorting", "Sorting", sorting),
  tab("coherence", "Coherence", coherence),
  tab("cloze", "Cloze", cloze),
  tab("grading", "Grading", grading),
  tab("search", "Search", search),
  tab("collections", "Your collections", collections),
]);
