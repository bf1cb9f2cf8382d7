// A document's decisions. Each shows at once and is saved in its turn; what the server holds has the last word.
import { api } from "../api.js";
import { notify } from "../ui.js";

let unsaved = 0;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// save stores a document that has no id yet. onchange follows every change, and onsaved every answer, with its error if any.
export function decisionsOf(doc, { save, onchange, onsaved }) {
  const [now, history] = [[...doc.decisions], []];
  let [held, queue, waiting] = [doc.decisions, Promise.resolve(), 0];

  async function ensureSaved() {
    if (doc.id) return;
    const stored = await save();
    if (JSON.stringify(stored.suggestions) !== JSON.stringify(doc.suggestions)) throw new Error("The suggestions have changed since this page was opened. Reload it.");
    doc.id = stored.id;
  }

  function inTurn(work) {
    waiting++;
    return (queue = queue.then(ensureSaved).then(work).then(() => null, (error) => error).then((error) => {
      if (--waiting === 0) Object.assign(now, held), onchange();
      onsaved(error);
    }));
  }

  // step.suggestions is read when its turn comes: by then an earlier move has learnt which of its own held.
  function send(step, from, to) {
    for (const i of step.suggestions) if (now[i] === from) now[i] = to;
    unsaved++;
    inTurn(async () => {
      const { suggestions } = step;
      step.suggestions = [];
      const { changed, decisions } = await api(`documents/${doc.id}/decisions`, { suggestions, from, to });
      [step.suggestions, held] = [changed, decisions];
      if (suggestions.some((i) => held[i] !== to)) notify("A decision made in another tab was kept.");
    }).finally(() => unsaved--);
    onchange();
  }

  return {
    now,
    canUndo: () => history.length > 0,
    move(suggestions, to) {
      const step = { suggestions, from: now[suggestions[0]], to, first: suggestions[0] };
      if (!suggestions.length || step.from === to) return;
      history.push(step);
      send(step, step.from, to);
    },
    // undo takes back the last move, and returns its first suggestion.
    undo() {
      const step = history.pop();
      if (step) send(step, step.to, step.from);
      return step?.first;
    },
    refresh: () => doc.id && inTurn(async () => (held = (await api(`documents/${doc.id}/decisions`, { suggestions: [], from: "pending", to: "pending" })).decisions)),
    whenSaved: (work) => inTurn(() => work(doc.id)),
  };
}
