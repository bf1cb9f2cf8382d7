// The ballot. Its elements stay put while their text changes, so that focus and a thumb's place are kept.
import { api } from "../api.js";
import { byId, fill, h, notify, problem } from "../ui.js";

const path = `vote/${location.pathname.split("/").at(-1)}`;
let ballot, waiting;

const key = (name) => h("kbd", { "aria-hidden": true }, name);

// A double click is one vote, and not one on the next question too.
const voter = (choice) => (event) => event.detail > 1 || vote(choice);

function side(choice, letter, arrow) {
  const text = h("span.prose");
  const button = h("button.side", { type: "button", "aria-keyshortcuts": letter, onclick: voter(choice) },
    h("span.row.apart", null, h("b", null, letter), key(arrow)), text);
  return { button, show: (parts) => fill(text, parts.map((part) => (part.changed ? h("mark", null, part.text) : part.text))) };
}

const [left, right] = [side("left", "A", "←"), side("right", "B", "→")];
const [who, count, source, prompt, which] = [h("span"), h("span.number"), h("p.prose"), h("h2"), h("p.soft.small")];
const bar = h("progress", { "aria-label": "Your progress" });
const tie = h("button", { type: "button", "aria-keyshortcuts": "T", onclick: voter("tie") }, "About the same ", key("↓"));
const undoButton = h("button", { type: "button", "aria-keyshortcuts": "U", onclick: undo }, "Undo ", key("U"));
const pair = h("div.stack.pair", { "aria-live": "polite" },
  h("div.original", null, h("h3", null, "Original"), source), h("div.asked", null, which, prompt), h("div.sides", null, left.button, right.button));
const thanks = h("div.card.stack.thanks", { tabindex: -1 }, h("h2", null, "That is all. Thank you."), h("p.soft", null, "Your votes are saved, and you can close this page."));
const trouble = h("div");
const sheet = h("div.stack.ballot", { hidden: true },
  h("div", null, h("div.row.apart.soft.small", null, who, count), bar), pair, thanks,
  h("div.stack.actions", null, trouble, h("div.row", null, undoButton, tie)),
  h("p.soft.small.hint", null, "Marked words differ from the original. Each vote is saved at once: stop when you like, and come back by the same link."));

function draw() {
  const { next, done, total } = ballot;
  fill(who, `Voting as ${ballot.judge}`);
  fill(count, `${done} of ${total} done`);
  bar.value = done / total;
  undoButton.setAttribute("aria-disabled", ballot.last == null);
  const finished = !next && thanks.hidden;
  [sheet.hidden, pair.hidden, tie.hidden, thanks.hidden] = [false, !next, !next, Boolean(next)];
  if (finished) thanks.focus();
  if (!next) return;
  fill(which, `Pair ${Math.floor(next.step / next.questions) + 1}`, next.questions > 1 && `, question ${next.question + 1} of ${next.questions}`);
  fill(prompt, next.prompt);
  fill(source, next.source);
  left.show(next.left);
  right.show(next.right);
}

// send moves on only when the console has stored the change.
async function send(step, body, method) {
  if (waiting) return false;
  sheet.setAttribute("aria-busy", (waiting = true));
  try {
    ballot = await api(`${path}/${step}`, body, { method, signal: AbortSignal.timeout(15_000) });
    fill(trouble);
    draw();
    return true;
  } catch (error) {
    fill(trouble, problem(`That may not be saved, so try it again. ${error.message}`));
    return false;
  } finally {
    sheet.setAttribute("aria-busy", (waiting = false));
  }
}

async function vote(choice) {
  if (!ballot?.next || !(await send(ballot.next.step, { choice }, "PUT"))) return;
  // The pair may stay for another question, so show that the vote was taken.
  ({ left: left.button, right: right.button, tie })[choice].animate({ background: ["var(--tint)", "var(--card)"] }, 400);
  if (!matchMedia("(prefers-reduced-motion)").matches) prompt.animate({ opacity: [0, 1] }, 300);
  if (pair.getBoundingClientRect().top < 0) scrollTo(0, 0);
}

async function undo() {
  if (ballot?.last != null && (await send(ballot.last, null, "DELETE"))) notify("Your last vote is taken back.");
}

const choices = { arrowleft: "left", a: "left", arrowright: "right", b: "right", arrowdown: "tie", t: "tie" };

addEventListener("keydown", (event) => {
  const pressed = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || !(pressed === "u" || pressed in choices)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (pressed === "u") undo();
  else vote(choices[pressed]);
});

try {
  ballot = await api(path);
  draw();
  byId("main").append(sheet);
} catch (error) {
  byId("main").append(problem(error));
}
