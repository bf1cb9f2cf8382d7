// One strategy's column. It asks by itself, so that a slow strategy holds up no other.
import { api } from "../api.js";
import { editList, editedText } from "../edits.js";
import { describeChanges } from "../parameters.js";
import { fill, h, latency, number, problem, reasons, show } from "../ui.js";
import { copyButton, figure, figures, measure } from "./measures.js";
import { list } from "./state.js";
import { wordsOf } from "./words.js";

function candidateItem(source, candidate, choose, explained) {
  const words = wordsOf(source, candidate, { choose });
  const score = h("span.score.number.soft.small", { title: "The strategy's own score, which does not compare with another's." }, h("span.unseen", null, "score "), number(candidate.score));
  const why = h("div.stack.why", { hidden: true });
  const load = show(why);
  function toggle({ currentTarget }) {
    currentTarget.ariaExpanded = !why.toggleAttribute("hidden");
    if (why.hidden || why.querySelector(".reasons")) return;
    load(async () => {
      const { explanation } = (await explained()).candidates.find(({ text }) => text === candidate.text) ?? {};
      return [candidate.edits.length > 0 && editList(source, candidate.edits), reasons(explanation, { depth: 1 })];
    });
  }
  return h("li", null, words, score, h("div.under", null, h("span.figures", { "aria-busy": true }),
    h("button.quiet", { type: "button", "aria-expanded": false, onclick: toggle }, "Why"), copyButton(candidate.text, words)), why);
}

const rejectedItem = (source, { text, edits, guard, reason }) => h("li", null,
  h("p.prose", null, edits.length ? editedText(source, edits) : text), h("p.reason.small", null, h("span.badge.bad", null, guard), ` It ${reason}.`));

function describe({ summary, params, values }) {
  const used = params.filter((param) => param.type.startsWith("strateg")).flatMap((param) => list(String(values?.[param.name] ?? "")));
  return [summary, used.length && `uses ${used.join(", ")}`].filter(Boolean).join("; ");
}

export class Column {
  #time = h("span.time.number.soft.small");
  #body = h("div.body");
  #underWay;
  #asked;

  // info is the strategy as /api/plugins lists it, if it does. params makes the column a clone.
  constructor(name, info, params, { choose, edit, remove }) {
    Object.assign(this, { name, info, params, choose });
    const about = params ? describeChanges(params) || "Nothing is changed yet." : info && describe(info);
    const label = params ? `clone of ${name}` : name;
    const verb = params ? "Edit" : "Clone";
    this.element = h("section.card.column", { tabindex: -1 },
      h("header", null,
        h("h2", null, name), params && h("span.badge.good", null, "clone"), info?.remote && h("span.badge.warn", null, "remote"), this.#time,
        info && !info.error && h("button.quiet", { type: "button", "aria-label": `${verb} ${label}`, onclick: edit }, verb),
        h("button.quiet", { type: "button", "aria-label": `Close ${label}`, title: "Close", onclick: remove }, "×")),
      h("p.about.soft.small", null, about),
      this.#body);
    // Text leaves the machine only once the user has said so here. A plugin that failed to describe itself might be remote too.
    this.held = !info || info.remote || Boolean(info.error);
  }

  // ask fills the column, unless it shows that request already. The measures wait for calm, so as to delay no other column.
  async ask(request, again, calm) {
    if (this.held) return this.#hold(request);
    // Reasons are most of an answer's bytes, so they wait until they are wanted, if asking twice is harmless.
    const explain = Boolean(this.info.remote || this.info.nondeterministic || this.info.command);
    const body = { ...request, with: [this.name], params: this.params, explain };
    if (!again && this.#asked === JSON.stringify(body)) return;
    this.#asked = JSON.stringify(body);
    this.stop();
    const { signal } = (this.#underWay = new AbortController());
    this.element.ariaBusy = true;
    if (!this.#body.hasChildNodes()) fill(this.#body, h("p.status", null, "Working…"));
    const result = await api("compare/column", body, { signal }).catch((error) => ({ error: error.message, candidates: [], rejected: [] }));
    if (signal.aborted) return;
    this.#show(request.text, result, () => (explain ? result : api("compare/column", { ...body, explain: true })));
    this.element.ariaBusy = false;
    if (result.candidates.length) Promise.resolve(calm).then(() => this.#measure(request, result.candidates, signal));
  }

  stop() {
    this.#underWay?.abort();
  }

  #hold(request) {
    if (!this.info) return fill(this.#body, h("div.status", null, problem(`No strategy called “${this.name}” is set up here to read this input.`)));
    const onclick = () => {
      this.held = false;
      this.element.focus();
      fill(this.#body);
      this.ask(request);
    };
    fill(this.#body, h("div.status.stack", null,
      this.info.error ? problem(this.info.error) : h("p", null, "This strategy sends your text to another machine."),
      h("div", null, h("button", { type: "button", onclick }, this.info.error ? "Try again" : `Send it to ${this.name}`))));
  }

  #show(source, { candidates, rejected, error, milliseconds }, explained) {
    if (this.#body.contains(document.activeElement)) this.element.focus();
    this.#time.textContent = milliseconds ? latency(milliseconds) : "";
    fill(this.#body,
      error ? h("div.status", null, problem(error)) : !candidates.length && h("p.status", null, "Nothing was good enough to show. Try another strategy, or fewer wishes and locks."),
      h("ol.candidates", null, candidates.map((candidate) => candidateItem(source, candidate, this.choose, explained))),
      rejected.length > 0 && h("details.rejected", { open: !candidates.length },
        h("summary", null, `${rejected.length} rejected by the guards`), h("ul", null, rejected.map((item) => rejectedItem(source, item)))));
  }

  async #measure({ input, text }, candidates, signal) {
    const measures = await measure(input === "text" ? text : "", candidates.map((candidate) => candidate.text), signal).catch((error) => error);
    if (signal.aborted) return;
    this.#body.querySelectorAll(".figures").forEach((line, i) => {
      fill(line, measures.wordings ? figures(measures, i) : figure("measures", "failed", measures.message));
      line.ariaBusy = false;
    });
  }
}
