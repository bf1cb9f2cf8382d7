// What is said of one sense: its definition, its style, and its near-synonyms.
import { h, number } from "../ui.js";
import { commas, lemmaOf, wordLink } from "./links.js";

// A scale with no word for its low end starts at 0.
const scales = [
  ["formality", "casual", "formal"], ["slant", "negative", "positive"], ["trendiness", "dated", "trendy"], ["floridity", "terse", "florid"],
  ["abstractness", "concrete", "abstract"], ["force", null, "forceful"], ["euphemism", null, "euphemistic"], ["offensiveness", null, "offensive", 1],
];
const related = {
  antonym: "Opposite", similar_to: "Similar", derivation: "Related", part_meronym: "Parts", part_holonym: "Part of", member_meronym: "Members",
  member_holonym: "Member of", substance_meronym: "Made of", entailment: "Entails", cause: "Causes", topic_domain: "Topic",
};
const dialects = { us: "American", gb: "British" };

export function definition(entry, sense) {
  const spellings = Object.entries(sense.dialect.spellings ?? {}).map(([dialect, word]) => `${word} (${dialects[dialect]})`);
  const facts = [
    ["Synonyms", sense.synonyms.map((word) => wordLink(word))],
    ...Object.entries(related).map(([relation, title]) => [title, (sense.relations[relation] ?? []).map((word) => wordLink(word))]),
    ["Forms", [...new Set(Object.values(entry.forms))]], ["Spelling", spellings], ["Sense key", [h("code", null, sense.key)]],
  ].filter(([, items]) => items.length);
  return [
    h("p.prose", null, sense.gloss),
    sense.examples.length > 0 && h("ul.soft", null, sense.examples.slice(0, 3).map((example) => h("li", null, `“${example}”`))),
    h("dl.facts", null, facts.map(([title, items]) => [h("dt", null, title), h("dd", null, commas(items))])),
  ];
}

function scale([name, low, high, most = 3], { value, source }) {
  const place = (x) => 100 * (low ? (x + most) / (2 * most) : x / most);
  const [zero, at] = [place(0), place(Math.max(-most, Math.min(most, value)))];
  return h("tr", null, h("th", { scope: "row" }, name),
    h("td.track", null,
      h("div", { "aria-hidden": true, style: { "--zero": `${zero}%`, "--at": `${at}%`, "--from": `${Math.min(zero, at)}%`, "--length": `${Math.abs(at - zero)}%` } }, h("i")),
      h("p", null, h("span", null, low ?? "plain"), " ", h("span", null, high))),
    h("td.number", { title: `Source: ${source}` }, number(value, 1)));
}

export function profile({ style, genre, dialect }) {
  return h("section.card.stack", { id: "style" }, h("h2", null, "Style"),
    h("table.profile", null, h("tbody", null, scales.map((ends) => scale(ends, style[ends[0]])))),
    h("p.soft.small", null, genre.name === "general" ? "At home in any genre" : `At home in: ${genre.name}`, dialect.only && `; ${dialects[dialect.only]} English`, ". A plain word is at 0."));
}

export function nearSynonyms(sense, compare) {
  const { members, core, source } = sense.cluster;
  const member = ({ word, key, nuances }) => h("li", null,
    h("div.row.apart", null, key === sense.key ? h("strong", null, word) : wordLink(word, key),
      key !== sense.key && h("button.quiet", { type: "button", "aria-label": `Compare with ${word}`, onclick: () => compare(word, key) }, "Compare")),
    h("p.soft.small", null, nuances.join("; ") || "a plain word for it"));
  return h("section.card.stack", { id: "near" }, h("h2", null, "Near-synonyms"),
    members.length < 2 ? h("p.soft", null, "The lexicon has none in this sense. You can add your own in your glossary.") : [
      h("p.soft.small", null, `They share: ${core}.`, source === "derived" && " Their differences are estimated."),
      h("ul.members", null, members.map(member)),
    ]);
}

export function contrast({ unknown, senses, core, differences }, a, b) {
  const side = (key) => {
    const lemma = lemmaOf(key);
    const own = differences.filter((d) => d.word.toLowerCase() === lemma);
    return h("div", null, h("p.prose", null, wordLink(own[0]?.word ?? lemma, key)),
      own.length ? h("ul.claims", null, own.map((d) => h("li", null, d.claim))) : h("p.soft", null, "Nothing more is known to set it apart."));
  };
  if (unknown.length) return h("p.soft", null, `The lexicon has no word “${unknown[0]}”.`);
  if (!senses.length) return h("p.soft", null, `“${a}” and “${b}” are not near-synonyms in any sense. `, h("a", { href: "/similarity" }, "Similarity"), " scores any two words.");
  return [h("p.soft", null, `Both mean: ${core}.`), h("div.columns", null, senses.map(side))];
}
