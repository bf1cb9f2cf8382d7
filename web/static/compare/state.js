// What the page shows, and how the URL holds it. Only what differs from the opening example is written there.
import { address } from "../ui.js";

const row = (id, lemma, upos, features, head, relation) => [id, "_", lemma, upos, "_", features, head, relation, "_", "_"].join("\t");

export const inputs = {
  text: { title: "Text", example: "The lawyers postponed the meeting because a huge storm had cut off a lot of roads." },
  graph: { title: "Meaning graph", notation: "in PENMAN notation", example: "(d / drain\n   :agent Tom\n   :patient (o / oil)\n   :source (e / engine))" },
  tree: {
    title: "Tree", notation: "in CoNLL-U, its rows in any order",
    example: [
      row(1, "ferry", "NOUN", "Number=Sing", 3, "obj"), row(2, "yesterday", "NOUN", "Number=Sing", 3, "obl:tmod"), row(3, "miss", "VERB", "Tense=Past", 0, "root"),
      row(4, "early", "ADJ", "_", 1, "amod"), row(5, "we", "PRON", "Number=Plur", 3, "nsubj"), row(6, "the", "DET", "_", 1, "det"), row(7, ".", "PUNCT", "_", 3, "punct"),
    ].join("\n"),
  },
};

const usualCount = 3;
const good = ["blend", "lexical", "syntactic", "phrasal", "nitrogen", "moose", "fergus"];

// A plugin that could not describe itself lists no inputs.
export const readers = (strategies, input) => strategies.filter((s) => !s.not_set_up && (s.inputs.length ? s.inputs : ["text"]).includes(input));

// The default strategy and other good ones, three in all, and every third party's.
function opening(strategies, input) {
  const able = readers(strategies, input);
  const local = able.filter((s) => !s.remote && !s.command);
  const best = new Set([local.find((s) => s.default), ...good.map((name) => local.find((s) => s.strategy === name))].filter(Boolean));
  return [...[...best].slice(0, 3), ...able.filter((s) => s.command)].map((s) => s.strategy);
}

// What belongs to one sort of input, and is put aside while another is shown.
export const example = (strategies, input) => ({ input, text: inputs[input].example, with: opening(strategies, input), clones: [], mine: null });

export const list = (text) => text.split(",").map((item) => item.trim()).filter(Boolean);

function readClones() {
  try {
    return JSON.parse(address.get("clones")).filter((clone) => typeof clone.strategy === "string").map(({ strategy, params }) => ({ strategy, params: { ...params } }));
  } catch {
    return [];
  }
}

export function readState(strategies) {
  const usual = example(strategies, Object.hasOwn(inputs, address.get("input")) ? address.get("input") : "text");
  const named = address.get("with");
  return {
    ...usual,
    text: address.get("text") ?? usual.text,
    with: named == null ? usual.with : [...new Set(list(named))],
    clones: readClones(),
    mine: address.get("mine"),
    style: address.get("style") ?? "",
    keep: list(address.get("keep") ?? ""),
    distance: Number(address.get("distance")) || null,
    n: Number(address.get("n")) || usualCount,
  };
}

export function writeState(strategies, state) {
  const usual = example(strategies, state.input);
  const unless = (value, same) => (value === same ? null : value);
  address.set({
    input: unless(state.input, "text"),
    text: unless(state.text, usual.text),
    with: unless(state.with.join() || ",", usual.with.join()),
    clones: unless(JSON.stringify(state.clones), "[]"),
    style: state.style,
    keep: state.keep.join(),
    distance: state.distance,
    n: unless(state.n, usualCount),
    mine: state.mine,
  });
}
