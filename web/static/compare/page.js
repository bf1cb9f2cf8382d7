// Compare: one source, and what each strategy makes of it.
import { byId, problem } from "../ui.js";
import { alternativesPanel } from "./alternatives.js";
import { columnBoard, listStrategies } from "./board.js";
import { draftLine } from "./draft.js";
import { requestForm } from "./form.js";
import { example, readState, writeState } from "./state.js";
import { focusWord } from "./words.js";

function start(strategies) {
  const state = readState(strategies);
  const putAside = {}; // by sort of input
  let undone = []; // the user's earlier versions

  const panel = alternativesPanel(state, { pick, lock });
  const form = requestForm(state, { submit, switchTo });
  const board = columnBoard(state, strategies, { changed: () => draw(), choose: panel.open });
  const draft = draftLine(state, { choose: panel.open, undo: () => setMine(undone.pop() ?? null, 0), adopt });

  function draw(again = false) {
    board.draw(again);
    writeState(strategies, state);
    return draft.draw();
  }

  function submit(asked) {
    const typed = form.read();
    if (typed.text !== state.text) [state.mine, undone] = [null, []];
    Object.assign(state, typed);
    draw(asked);
  }

  function replace(part) {
    Object.assign(state, part);
    undone = [];
    form.show(state);
    return draw();
  }

  function switchTo(input) {
    putAside[state.input] = { input: state.input, text: form.read().text || state.text, with: state.with, clones: state.clones, mine: state.mine };
    return replace(putAside[input] ?? example(strategies, input));
  }

  async function adopt() {
    const text = state.mine;
    if (state.input !== "text") switchTo("text");
    await replace({ text, mine: null });
    focusWord(draft.element, 0);
  }

  async function setMine(text, at) {
    state.mine = text === state.text ? null : text;
    writeState(strategies, state);
    await draft.draw();
    focusWord(draft.element, at);
  }

  function pick(text, at) {
    undone.push(state.mine);
    setMine(text, at);
  }

  async function lock(keep) {
    const { at } = draft.element.contains(document.activeElement) ? document.activeElement.dataset : {};
    state.keep = keep;
    form.show({ ...state, text: form.read().text });
    await draw();
    if (at) focusWord(draft.element, Number(at));
  }

  byId("main").append(form.element, draft.element, board.element, panel.element);
  form.show(state);
  form.revealWishes();
  draw();
}

listStrategies().then(start).catch((error) => byId("main").append(problem(error)));
