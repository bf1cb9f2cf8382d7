// The columns, and the chips that choose them.
import { api } from "../api.js";
import { legend } from "../edits.js";
import { editParameters } from "../parameters.js";
import { fill, h, strategyChips } from "../ui.js";
import { Column } from "./column.js";
import { readers } from "./state.js";

const longestWaitForCalm = 300; // milliseconds

export const listStrategies = () => api("plugins?kind=paraphrase");

// columnBoard calls changed() when it has altered state.with or state.clones. It keeps strategies up to date in place.
export function columnBoard(state, strategies, { changed, choose }) {
  const [chips, grid, key, status] = [h("div.choices.grow", { onchange: tick }), h("div.columns"), legend(), h("p.unseen", { role: "status" })];
  const element = h("div.stack", null, h("div.row.apart", null, chips, key), grid, status);
  let columns = new Map(); // by a strategy's name, or by a clone
  let shownInput;

  function drawChips() {
    const rank = ({ strategy }) => (state.with.includes(strategy) ? state.with.indexOf(strategy) : state.with.length);
    const able = readers(strategies, state.input).sort((a, b) => rank(a) - rank(b));
    fill(chips, strategyChips(able, state.with));
    const rest = [...chips.querySelectorAll(".chip")].filter((_, i) => !state.with.includes(able[i].strategy) && !able[i].saved && !able[i].command);
    if (rest.length < 2) return;
    for (const chip of rest) chip.hidden = true;
    const onclick = ({ currentTarget }) => {
      for (const chip of rest) chip.hidden = false;
      rest[0].control.focus();
      currentTarget.remove();
    };
    chips.querySelector(".row").append(h("button.quiet", { type: "button", onclick }, "More strategies"));
  }

  function tick({ target: { value, checked } }) {
    state.with = checked ? [...state.with, value] : state.with.filter((name) => name !== value);
    changed();
  }

  function drop(id) {
    state.with = state.with.filter((name) => name !== id);
    state.clones = state.clones.filter((clone) => clone !== id);
  }

  function remove(id) {
    const { nextElementSibling, previousElementSibling } = columns.get(id).element;
    drop(id);
    drawChips();
    changed();
    (nextElementSibling ?? previousElementSibling ?? chips.querySelector(".chip:not([hidden]) input, button")).focus();
  }

  async function edit(id) {
    const { info, params } = columns.get(id);
    const done = await editParameters(info, params ?? {});
    if (!done) return;
    const made = done.saved ?? { strategy: info.strategy, params: done.params };
    if (done.saved) {
      strategies.splice(0, Infinity, ...(await listStrategies()));
      columns.get(made)?.stop(); // it may have been saved over
      columns.delete(made);
      if (params) drop(id);
      state.with = [...new Set([...state.with, made])];
      drawChips();
    } else {
      state.clones = params ? state.clones.map((clone) => (clone === id ? made : clone)) : [...state.clones, made];
    }
    changed();
    columns.get(made).element.focus();
  }

  function columnFor(id) {
    const name = id.strategy ?? id;
    const info = readers(strategies, state.input).find((s) => s.strategy === name);
    return new Column(name, info, id.params, { choose, edit: () => edit(id), remove: () => remove(id) });
  }

  // Each clone stands beside its original. Columns that stay are not moved, and so keep the focus.
  function arrange() {
    const before = columns;
    const ids = new Set([...state.with.flatMap((name) => [name, ...state.clones.filter((clone) => clone.strategy === name)]), ...state.clones]);
    columns = new Map([...ids].map((id) => [id, (shownInput === state.input && before.get(id)) || columnFor(id)]));
    for (const [id, column] of before) if (columns.get(id) !== column) column.stop();
    const wanted = [...columns.values()].map((column) => column.element);
    for (const child of [...grid.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((child, i) => grid.children[i] === child || grid.insertBefore(child, grid.children[i] ?? null));
    if (!wanted.length) grid.append(h("p.empty", null, "Tick a strategy to see what it says."));
  }

  async function draw(again) {
    arrange();
    if (shownInput !== state.input) drawChips();
    shownInput = state.input;
    key.hidden = state.input !== "text";
    status.textContent = "";
    const { input, text, style, keep, distance, n } = state;
    const calm = Promise.withResolvers();
    setTimeout(calm.resolve, longestWaitForCalm);
    await Promise.all([...columns.values()].map((column) => column.ask({ input, text, style, keep, distance: distance ?? 0, n }, again, calm.promise)));
    requestAnimationFrame(() => setTimeout(calm.resolve)); // once they are painted
    status.textContent = "The columns are ready.";
  }
  return { element, draw };
}
