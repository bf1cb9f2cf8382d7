import { api } from "../api.js";
import { address, attempt, byId, field, fill, h, show } from "../ui.js";
import { example } from "./example.js";
import { findings } from "./findings.js";
import { designForm } from "./form.js";
import { studyView } from "./study.js";

const picker = h("select", { onchange: () => open(picker.value) });
const pickerField = field("Study", picker);
const region = h("div.stack", { tabindex: -1, id: "study" });
const replace = show(region);

// created opens a new study, with its owner as the first judge.
async function created(request) {
  const { id } = await api("studies", request);
  await api(`studies/${id}/judges`, { name: "Me" });
  await open(id);
  region.focus();
}

async function preview() {
  const status = h("div");
  const start = h("button.primary", { type: "button", onclick: () => attempt(start, status, () => created(example)) }, "Start the example study");
  return [
    h("div", null, h("h2.title", null, "What results look like ", h("span.badge.warn", null, "made-up votes")),
      h("p.soft.small", null, "Three simulated judges and four imaginary systems. Nothing here is stored.")),
    h("div.beside", null, findings(await api("studies/simulated")),
      h("section.card.stack.start", null, h("h2", null, "Run your own"),
        h("ol.steps", null,
          h("li", null, "Name the questions and the systems, and draw a sample of sentences."),
          h("li", null, "Send each judge a link. They see two versions at a time, and never who wrote them."),
          h("li", null, "Read the ratings here as the votes come in.")),
        start, h("p.soft.small", null, `It asks about meaning and fluency, for ${example.systems.length} strategies on ${example.sample} sentences.`), status)),
  ];
}

// open shows a study by its id, the form for "new", the made-up results for "example", or else the newest study.
function open(wanted) {
  return replace(async (signal) => {
    const studies = await api("studies", null, { signal });
    const chosen = String(wanted ?? studies[0]?.id ?? "example");
    address.set({ study: wanted, run: chosen === "new" ? address.get("run") : null });
    fill(picker, chosen === "new" && h("option", { value: "new" }, "A new study"),
      studies.map((s) => h("option", { value: s.id }, `${s.name} (${s.created.slice(0, 10)})`)), h("option", { value: "example" }, "Made-up results"));
    picker.value = chosen;
    if (chosen === "example") return preview();
    if (chosen === "new") return designForm(created);
    return studyView(Number(chosen), () => open(null).then(() => picker.focus()));
  });
}

const create = h("button", { type: "button", onclick: () => open("new").then(() => region.querySelector("input")?.focus()) }, "New study");
byId("main").append(h("div.row.fields.picker", null, pickerField, create), region);
open(address.get("run") ? "new" : address.get("study"));
