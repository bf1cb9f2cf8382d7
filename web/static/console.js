// The form: asks each ticked strategy on its own, so that a slow one holds up no other column.
import { Column, fromTemplate } from "./column.js";
import { addStyleMenus, readStyle } from "./style.js";

const byId = (id) => document.getElementById(id);
let strategies = [];
let distanceMoved = false; // until then, each strategy keeps its configured distance
let underWay = new AbortController();

async function api(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("The console cannot be reached. Is motjuste serve still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

function showProblem(message) {
  byId("problem").textContent = message;
  byId("problem").hidden = !message;
}

async function fill(column, request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const answer = await api("paraphrase", { method: "POST", headers, body: JSON.stringify(request), signal });
    column.show(answer.source, answer.results[0]);
  } catch (error) {
    column.fail(error.message);
  }
}

function compare() {
  underWay.abort();
  underWay = new AbortController();
  const request = {
    text: byId("text").value,
    n: byId("count").valueAsNumber,
    distance: distanceMoved ? byId("distance").valueAsNumber : 0,
    keep: byId("keep").value.split(",").map((word) => word.trim()).filter(Boolean),
    style: readStyle(byId("style")),
    explain: true,
  };
  const ticked = strategies.filter(({ box }) => box.checked);
  showProblem(ticked.length ? "" : "Tick at least one strategy.");
  byId("columns").replaceChildren(...ticked.map(({ info }) => {
    const column = new Column(info);
    fill(column, { ...request, with: [info.strategy] }, underWay.signal);
    return column.element;
  }));
}

function addStrategy(info, _, all) {
  const chip = fromTemplate("strategy");
  const box = chip.querySelector("input");
  // Text leaves the machine only when the user ticks a remote strategy and submits.
  // Of several strategies with one plugin, the first is enough to begin with.
  const first = all.find((other) => other.name === info.name);
  box.checked = !info.remote && (info.default || !info.name || first === info);
  chip.querySelector("span").textContent = info.strategy + (info.remote ? " (remote)" : "");
  byId("strategies").append(chip);
  return { info, box };
}

addStyleMenus(byId("style"));
byId("request").addEventListener("submit", (event) => {
  event.preventDefault();
  compare();
});
byId("distance").addEventListener("input", ({ target }) => {
  distanceMoved = true;
  byId("distance-shown").value = target.value;
});
byId("distance").addEventListener("change", () => byId("request").requestSubmit());
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("request").requestSubmit();
});

try {
  strategies = (await api("plugins?kind=paraphrase")).map(addStrategy);
  const distance = strategies.find(({ info }) => info.default)?.info.values?.distance;
  if (distance) byId("distance").value = byId("distance-shown").value = distance;
  compare();
} catch (error) {
  showProblem(error.message);
}
