// Ratings and agreement, a card for each question.
import { counted, h, number, percent, table } from "../ui.js";


const record = (r) => `${r.wins}–${r.ties}–${r.losses}`;

// reach is how far from the mean of 1000 the plots must go; they share one scale.
function interval({ value, low, high }, reach) {
  const at = (rating) => `${50 + (50 * (rating - 1000)) / reach}%`;
  return h("div.interval", { "aria-hidden": true, style: { "--low": at(low), "--high": at(high), "--value": at(value) } });
}

function ratings({ question, standings }, reach) {
  return table(`Ratings for ${question.name}`, [
    { title: "System", cell: (s) => s.system },
    { title: "Rating", number: true, cell: (s) => h("b", null, number(s.rating?.value, 0)) },
    { title: "95% interval", cell: ({ rating }) => (rating
      ? h("div.range", null, h("span.number.soft.small", null, `${number(rating.low, 0)} to ${number(rating.high, 0)}`), interval(rating, reach))
      : h("span.soft.small", null, "no votes")) },
    { title: "Won–tied–lost", number: true, cell: record },
  ], standings);
}

function headToHead({ question, standings }) {
  const against = (other) => (s) => (Object.hasOwn(s.against, other) ? record(s.against[other]) : "–");
  return h("details", null, h("summary", null, "Head to head"), table(`Head to head on ${question.name}`, [
    { title: "Won–tied–lost against", cell: (s) => s.system },
    ...standings.map(({ system }) => ({ title: system, number: true, cell: against(system) })),
  ], standings));
}

function agreement({ pairs, alike, alpha }) {
  if (!pairs) return "Agreement shows once two judges have voted on the same pair.";
  const share = `Judges voted alike ${percent(alike)} of the time, on ${counted(pairs, "shared pair")}.`;
  if (alpha == null) return `${share} Krippendorff’s α needs votes of more than one kind.`;
  return [h("b", null, `Krippendorff’s α is ${number(alpha)}`), ", where 1 is full agreement and 0 is chance. ", share];
}

export function findings(results) {
  const bounds = results.findings.flatMap((f) => f.standings).flatMap(({ rating }) => (rating ? [rating.low, rating.high] : []));
  const reach = 1.05 * Math.max(100, ...bounds.map((bound) => Math.abs(bound - 1000)));
  return h("div.stack.findings", null,
    results.findings.map((f) => h("section.card.stack", null,
      h("div.row.apart", null, h("div", null, h("h2.question", null, f.question.name), h("p.soft.small", null, f.question.prompt)), h("span.badge", null, counted(f.votes, "vote"))),
      f.votes ? [ratings(f, reach), h("p.soft.small", null, agreement(f.agreement)), headToHead(f)] : h("p.empty", null, "No votes yet. Open a judge’s ballot, or send them its link."))),
    h("p.soft.small", null, "Bradley-Terry ratings, with a mean of 1000. A lead of 100 points wins 64% of the votes, and a tie is half a win."));
}
