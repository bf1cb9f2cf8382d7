// Hyponymy and the taxonomy, each as a ladder from the broadest concept down to the sense and what is below it.
import { fill, h } from "../ui.js";
import { commas, wordLink } from "./links.js";

const mostBelow = 12;

const name = (rung) => (rung.key ? wordLink(rung.word, rung.key, { title: rung.gloss }) : rung.word);
const basic = (rung) => rung.basic && h("span.badge.good", null, "basic level");
const notKind = (rung) => rung.not_kind && h("span.badge.warn", { title: rung.not_kind }, "not a kind");
const step = (rung) => h("li", { class: rung.basic && "basic" }, name(rung), basic(rung), notKind(rung));

function below(rungs) {
  const list = h("ul.below", null, rungs.slice(0, mostBelow).map(step));
  const showAll = () => {
    fill(list, rungs.map(step));
    list.children[mostBelow].querySelector("a")?.focus();
  };
  if (rungs.length > mostBelow) list.append(h("li", null, h("button.quiet", { type: "button", onclick: showAll }, `${rungs.length - mostBelow} more`)));
  return list;
}

function ladder(title, meaning, self, { above, also, below: under }, lone) {
  return h("div.stack", null, h("div", null, h("h3", null, title), h("p.soft.small", null, meaning)),
    h("div", null,
      h("ol.ladder", { "aria-label": title }, above.map(step),
        h("li.self", { class: self.basic && "basic", "aria-current": "true" }, h("strong", null, self.word), basic(self),
          also.length > 0 && h("span.soft.small", null, "also under ", commas(also.map(name))))),
      under.length > 0 && below(under)),
    !above.length && h("p.soft.small", null, lone));
}

export function hierarchies({ self, hyponymy, taxonomy }, { basic_level: level }, pos) {
  if (!hyponymy.above.length && !hyponymy.below.length) return null;
  const kind = pos === "verb" ? "way" : "kind";
  const reasons = [...new Set(hyponymy.above.map((rung) => rung.not_kind).filter(Boolean))];
  const place = { above: "is above the basic level", at: "is at the basic level", below: `is below the basic level, “${level?.word}”` }[level?.position];
  return h("section.card.stack", { id: "hierarchies" }, h("h2", null, "Hierarchies"),
    place && h("p.soft", null, `“${self.word}” ${place}: the level at which things are ordinarily named.`),
    h("div.columns", null,
      ladder("Hyponymy", pos === "verb" ? "To do each is to do the one above." : "Each is also the one above.", self, hyponymy, "Nothing is above it."),
      ladder("Taxonomy", `Only what it is a ${kind} of, and its own ${kind}s.`, self, taxonomy, `It is a ${kind} of nothing above it.`)),
    reasons.length > 0 && h("p.soft.small", null, `Why not a kind: ${reasons.join("; ")}.`));
}
