// A text with its edits marked by level. An edit is { start, end, text, level }, in bytes of the source.
import { byteSlicer, h } from "./ui.js";

const levels = ["word", "phrase", "structure"];

// pieces cuts a candidate into { text } for what stays, and { text, was, level } for each edit.
export function pieces(source, edits) {
  const slice = byteSlicer(source);
  let at = 0;
  const cut = edits.flatMap(({ start, end, text, level = "word" }) => {
    const kept = slice(at, start);
    at = end;
    return [{ text: kept }, { text, was: slice(start, end), level }];
  });
  return [...cut, { text: slice(at) }];
}

const describe = ({ text, was, level }) => `${level}: ${!was.trim() ? "added" : `${text.trim() ? "was" : "removed"} “${was.trim()}”`}`;

// editedText returns the nodes of a candidate, for a p.prose. draw makes the nodes of each run of its text, in order.
export function editedText(source, edits, draw = (text) => text) {
  return pieces(source, edits).map((piece) => {
    if (!piece.level) return draw(piece.text);
    const [core, lead] = [piece.text.trim(), piece.text.length - piece.text.trimStart().length];
    return [draw(piece.text.slice(0, lead)), h(`mark.${piece.level}`, { title: describe(piece), "data-was": piece.was }, core ? draw(core) : null), draw(piece.text.slice(lead + core.length))];
  });
}

// editList says in words what each edit does.
export const editList = (source, edits) => h("ul.edits", null, pieces(source, edits).filter(({ level }) => level).map(({ text, was, level }) =>
  h("li", null, h("span", null, `${was.trim() || "∅"} → ${text.trim() || "∅"}`), h("span.soft", null, level))));

export const legend = () => h("p.legend", null, "Edits:", levels.map((level) => h(`mark.${level}`, null, level)));
