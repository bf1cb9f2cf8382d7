// Coherence, cloze and grading.
import { api } from "../api.js";
import { h, number, problem, reasons, svg, table } from "../ui.js";
import { ANSWERS, STORY } from "./examples.js";
import { area, cards, count, items, line, lines, menu, meter, score, shareOf, sized, tool } from "./tool.js";

const working = (results) => results.filter((result) => !result.error);

// course plots each link, with a gap where one is unknown.
function course({ links, weakest, mean }, width) {
  const share = shareOf(links.map((link) => link.score));
  const x = (link) => 14 + ((link.from - 1) / (links.length - 1 || 1)) * (width - 28);
  const y = (value) => 96 - 84 * share(value);
  const known = links.filter((link) => link.score != null);
  const path = known.map((link, i) => `${known[i - 1]?.from === link.from - 1 ? "L" : "M"}${x(link)} ${y(link.score)}`).join("");
  const every = Math.ceil((36 * links.length) / width);
  return svg("svg", { width, height: 124, role: "img", "aria-label": "The links along the text, which the table below lists" },
    svg("line", { class: "mean", x1: 0, x2: width, y1: y(mean), y2: y(mean) }),
    svg("path", { class: "branch", d: path, stroke: "var(--accent)" }),
    links.length < 100 && known.map((link) => svg("circle", { cx: x(link), cy: y(link.score), r: 3, fill: "var(--accent)" })),
    weakest.map((link) => svg("circle", { class: "weakest", cx: x(link), cy: y(link.score), r: 7 })),
    links.filter((_, i) => i % every === 0).map((link) => svg("text", { class: "axis", x: x(link), y: 121, "text-anchor": "middle" }, link.from + 1)));
}

export function coherence(panel) {
  const column = (result) => {
    const share = shareOf(result.links.map((link) => link.score));
    return {
      title: result.strategy, number: true,
      cell: (i) => i > 0 && h("span.link", null, result.weakest[0]?.from === i && h("span.badge.warn", null, "weakest"), meter(result.links[i - 1].score, share)),
    };
  };
  tool(panel, {
    id: "coherence", verb: "Measure", strategies: ["lsa", "ppmi"], example: { text: STORY, by: "sentence" },
    about: "How closely each part of a text follows on the one before. A dip marks a change of subject.",
    fields: h("div.row.fields", null, area("Text", "text", 3), menu("Compare", "by", { sentence: "sentences", paragraph: "paragraphs" })),
    async answer({ text, by, with: names }, options) {
      const { parts, results } = await api("similarity/coherence", { text, by, n: 1, with: names }, options);
      return [
        cards(results, (result) => (result.mean == null ? h("p.empty", null, "This strategy knows too few of the words.") : [
          sized((width) => course(result, width)),
          h("p.soft.small", null, `Mean ${score(result.mean)} (dashed), deviation ${score(result.deviation)}. The weakest link (ringed) leads into ${by} ${result.weakest[0].from + 1}.`),
        ])),
        working(results).length > 0 && h("div.card.listing", null, table("Each part’s likeness to the one before", [
          { title: "No.", cell: (i) => h("span.soft.number", null, i + 1) },
          { title: `Each ${by}, and its likeness to the one before`, cell: (i) => h("p.prose", null, parts[i]) },
          ...working(results).map(column),
        ], [...parts.keys()])),
      ];
    },
  });
}

export function cloze(panel) {
  const ranking = (result) => {
    if (result.choice == null) return h("p.empty", null, "This strategy knows none of the options.");
    const share = shareOf(result.options.map((option) => option.score));
    return [
      h("ol.ranking", null, result.options.map((option) => h("li", null, h("span.word", null, option.text),
        h("span", null, option.score === result.options[0].score && h("span.badge.good", null, "chosen")), meter(option.score, share)))),
      h("details", null, h("summary", null, "Why"), h("div.stack", null, h("p.soft.small", null, result.evidence),
        result.options.map((option) => option.explanation && [h("h3", null, option.text), reasons(option.explanation)]))),
    ];
  };
  tool(panel, {
    id: "cloze", verb: "Fill the blank", strategies: ["ppmi", "lsa", "esa"],
    example: { text: "The captain lowered the ___ as the storm closed on the ship.", choices: "sails, prices, curtains, spoons, taxes", method: "blend" },
    about: "Which option fits the blank best? Write the blank as ___. To compare strategies, use similarity alone.",
    fields: [h("div.row", null, line("Text with a blank", "text")), h("div.row.fields", null, line("Options, between commas", "choices"),
      menu("Evidence", "method", { blend: "similarity, n-grams and syntax", total: "similarity alone" }))],
    async answer({ text, choices, method, with: names }, options) {
      const { questions } = await api("similarity/cloze", { questions: [{ question: text, options: items(choices) }], method, explain: true, with: names }, options);
      return cards(questions[0].results, ranking);
    },
  });
}

export function grading(panel) {
  tool(panel, {
    id: "grading", verb: "Grade", strategies: ["ppmi", "lsa"],
    example: { question: "Why does ice float on water?", correct: "Ice is less dense than liquid water, because water expands when it freezes.", answers: ANSWERS, max: "5" },
    about: "Grades short answers by their likeness to a correct one. Likeness is not truth: use it to sort answers and to check your own grades.",
    fields: [h("div.row.fields", null, line("Question", "question"), count("Top grade", "max", 1000)),
      h("div.row.fields", null, area("Correct answers, one a line", "correct", 5), area("Students’ answers, one a line", "answers", 5))],
    async answer({ question, correct, answers, max, with: names }, options) {
      const texts = lines(answers);
      const questions = [{ question, correct: lines(correct), answers: texts.map((text) => ({ text })) }];
      const { scale, results } = await api("similarity/grade", { questions, scale: { min: 0, max: +max }, explain: texts.length <= 200, with: names }, options);
      const grade = ({ grade, status }) => (grade == null ? h("span.soft.small", null, status) : meter(grade, (value) => value / scale.max, 1));
      const explained = (i) => working(results).filter((result) => result.grades[0][i].explanation);
      const answer = (i) => [h("p.prose", null, texts[i]), explained(i).length > 0 && h("details", null, h("summary", null, "Why"),
        h("div.columns", null, explained(i).map((result) => h("div", null, h("h3", null, result.strategy), reasons(result.grades[0][i].explanation)))))];
      return [
        results.map((result) => result.error && problem(result.error)).filter(Boolean),
        h("div.card.listing", null, table("Grades", [
          { title: `Answer, with its grade out of ${number(scale.max, 0)}`, cell: answer },
          ...working(results).map((result) => ({ title: result.strategy, number: true, cell: (i) => grade(result.grades[0][i]) })),
        ], [...texts.keys()])),
      ];
    },
  });
}
