// An open document, and beside it the suggestion to decide on.
import { download } from "../api.js";
import { editedText, editList, legend } from "../edits.js";
import { counted, fill, h, problem, reasons } from "../ui.js";
import { decisionsOf } from "./decisions.js";
import { reading } from "./reading.js";

// Only one document is open at a time.
let active;
addEventListener("keydown", (event) => active?.onkey(event));
addEventListener("focus", () => active?.refresh());

export function review(doc, { save, onsaved, compare }) {
  const total = doc.suggestions.length;
  const decisions = decisionsOf(doc, { save, onchange: draw, onsaved: saved });
  const having = (decision) => decisions.now.flatMap((is, i) => (is === decision ? [i] : []));
  const page = reading(doc, (i) => i !== current && ((current = i), draw()));
  let [current, drawn] = [having("pending")[0] ?? 0, null];

  function go(i) {
    if (!page.places[i]) return;
    current = i;
    draw();
    if (!side.contains(document.activeElement)) page.places[i].focus({ preventScroll: true });
    page.places[i].scrollIntoView({ block: "nearest" });
  }

  function decide(to) {
    fill(failure);
    decisions.move([current], to);
    const left = having("pending");
    go(left.find((i) => i > current) ?? left[0]);
  }

  function decideRest(to) {
    fill(failure);
    decisions.move(having("pending"), to);
  }

  function saved(error) {
    if (error) fill(failure, problem(`Not saved: ${error.message}`));
    else onsaved(doc.id, having("pending").length);
    unsavedBadge.hidden = Boolean(doc.id);
  }

  const step = (by) => go((current + by + total) % total);
  const undo = () => go(decisions.undo());
  const keys = { a: () => decide("accepted"), r: () => decide("rejected"), u: undo, j: () => step(1), k: () => step(-1) };
  const inText = { arrowright: keys.j, arrowleft: keys.k, enter: () => accept.focus(), " ": () => accept.focus() };

  function onkey(event) {
    const within = element.contains(event.target) || event.target.matches("body, main, [role=tab]");
    const key = event.key?.toLowerCase();
    const action = keys[key] ?? (page.element.contains(event.target) && inText[key]);
    if (!total || !action || !within || event.ctrlKey || event.metaKey || event.altKey || !element.checkVisibility()) return;
    event.preventDefault();
    action();
  }

  // A button that has nothing to do stays focusable, so that the keyboard does not lose its place.
  const button = (selector, label, onclick, key) => h(selector, { type: "button", onclick, "aria-keyshortcuts": key }, label);
  const [accept, reject, undoButton] = [button("button.primary", "Accept", keys.a, "A"), button("button", "Reject", keys.r, "R"), button("button", "Undo", undo, "U")];
  const rest = [button("button.quiet", "Accept the rest", () => decideRest("accepted")), button("button.quiet", "Reject the rest", () => decideRest("rejected"))];
  const reopen = button("button.quiet", "Reopen", () => (decisions.move([current], "pending"), accept.focus()));
  const [position, state, count, bar] = [h("h2"), h("span.badge"), h("p.small.count", { role: "status" }), h("progress", { max: total, "aria-label": "Suggestions decided" })];
  const [proposal, why, failure] = [h("p.prose.proposal", { "aria-live": "polite" }), h("div.stack"), h("div.status")];
  const side = h("aside.card.stack.decide", { "aria-label": "The suggestion" },
    h("div.row.apart", null, position, h("div.row.steps", null, button("button.quiet", "Previous", keys.k, "K"), button("button.quiet", "Next", keys.j, "J"))),
    h("div.row.verbs", null, accept, reject, undoButton), failure,
    h("div.tally", null, bar, count, h("div.row.steps", null, rest)),
    h("div.stack.detail", null, h("div.row.apart.state", null, state, reopen), proposal, h("details", null, h("summary", null, "Why this wording"), why)));

  function draw() {
    page.draw(decisions.now, current);
    if (!total) return;
    const [decision, left, { edits, explanation }] = [decisions.now[current], having("pending").length, doc.suggestions[current]];
    const tally = `${left ? `${left} left` : "None left"} · ${having("accepted").length} accepted · ${having("rejected").length} rejected`;
    if (count.textContent !== tally) count.textContent = tally;
    position.textContent = `${current + 1} of ${total}`;
    bar.value = total - left;
    [state.textContent, state.className] = { pending: ["To decide", "badge"], accepted: ["✓ Accepted", "badge good"], rejected: ["✕ Rejected", "badge bad"] }[decision];
    reopen.hidden = decision === "pending";
    undoButton.ariaDisabled = !decisions.canUndo();
    for (const one of rest) one.ariaDisabled = !left;
    if (drawn === current) return;
    const source = page.sourceOf((drawn = current));
    fill(proposal, editedText(source, edits));
    fill(why, editList(source, edits), reasons(explanation));
  }

  const downloadFile = (id) => download(doc.name, `documents/${id}/file`);
  const unsavedBadge = h("span.badge", { hidden: Boolean(doc.id) }, "not saved yet");
  const nothing = doc.sentences ? `${doc.strategy} has no suggestion for this text. Try another strategy, or set a style.` : "There is no prose to reword: headings, code and indented text are kept as they are.";
  const element = h("div.beside.review", null,
    h("article.card.stack", null,
      h("header.row.apart", null,
        h("div.grow", null, h("h2", null, doc.name, " ", unsavedBadge), h("p.soft.small", null, [doc.strategy, doc.style, counted(doc.sentences, "sentence")].filter(Boolean).join(" · "))),
        h("div.row", null, button("button.quiet", "Compare with the original", () => decisions.whenSaved(compare)), button("button", "Download", () => decisions.whenSaved(downloadFile)))),
      doc.error && problem(`Some sentences have no suggestion, because the strategy failed at ${doc.error}`),
      page.element, total > 0 && legend()),
    total ? side : h("div.stack", null, h("p.empty", null, nothing), failure));
  draw();
  active = { onkey, refresh: decisions.refresh };
  return element;
}
