import { h, number, reasons } from "../ui.js";

export const sentences = (title, { candidates, rejected }) => h("section.card.stack", null, h("h2", null, title),
  !candidates.length && h("p.soft", null, "No sentence differs from the source and passes the guards."),
  h("ol.ranked", null,
    candidates.map((c) => h("li", null, h("p.prose", null, c.text), h("details", null, h("summary", null, `Why it scores ${number(c.score)}`), reasons(c.explanation)))),
    rejected.map((c) => h("li", null, h("p.prose.soft", null, c.text), h("p.small", null, `Rejected: it ${c.reason}.`)))));
