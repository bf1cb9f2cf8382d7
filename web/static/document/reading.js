// The document's source, with each suggestion in its place.
import { pieces } from "../edits.js";
import { byteSlicer, fill, h } from "../ui.js";

const longBlock = 4000;
const plain = (text) => text.replace(/\r\n?/g, "\n");

// tracked draws a text with what its edits take out, struck through, and what they put in.
const tracked = (source, edits) => pieces(source, edits).map(({ text, was, level }) =>
  (level ? [was && h("del", null, was), text && h("ins", null, h(`mark.${level}`, null, text))] : plain(text)));

// blocksOf cuts the source into paragraphs, so that the browser lays out only those in view.
function blocksOf(doc, slice, places) {
  const blocks = [];
  let block, fence;
  const add = (node, text) => {
    if (!block) blocks.push((block = { nodes: [], size: 0, kind: fence || /^(\||(---|\+\+\+)\n)/.test(text) ? "mono" : /^#{1,6} /.test(text) ? "heading" : null }));
    block.nodes.push(node);
    block.size += text.length;
  };
  const addLines = (text, startsLine) => plain(text).split(/(?<=\n)/).forEach((line, i) => {
    const whole = startsLine || i > 0;
    if (whole && !fence && !line.trim() && line.endsWith("\n")) return (block = null);
    const mark = whole && line.match(/^\s*(```+|~~~+)/)?.[1];
    if (mark && !fence) [block, fence] = [null, mark];
    else if (mark && mark.startsWith(fence)) return add(line, line), (block = fence = null);
    if (line) add(line, line);
    if (line.endsWith("\n") && (block.kind === "heading" || block.size > longBlock)) block = null;
  });
  let at = 0;
  doc.suggestions.forEach(({ start, end }, i) => {
    addLines(slice(at, start), i === 0);
    add(places[i], slice(start, (at = end)));
  });
  addLines(slice(at), at === 0);
  return blocks.map(({ nodes, kind, size }) => h("p", { class: kind, style: { "--lines": Math.ceil(size / 80) } }, nodes));
}

// reading returns the element, each suggestion's place in it, and draw(decisions, current), which touches only what has changed.
export function reading(doc, onpick) {
  const slice = byteSlicer(doc.source);
  const sourceOf = (i) => slice(doc.suggestions[i].start, doc.suggestions[i].end);
  const places = doc.suggestions.map((_, i) => h("span.suggestion", { role: "button", tabindex: -1, onfocus: () => onpick(i), onclick: () => onpick(i) }));
  const content = {
    pending: tracked,
    accepted: (source, edits) => pieces(source, edits).map(({ text, level }) => (level && text ? h(`mark.${level}`, null, text) : plain(text))),
    rejected: plain,
  };
  let shownCurrent;
  function draw(decisions, current) {
    places.forEach((place, i) => {
      if (place.dataset.decision === decisions[i]) return;
      place.dataset.decision = decisions[i];
      fill(place, content[decisions[i]](sourceOf(i), doc.suggestions[i].edits));
    });
    for (const [place, is] of [[shownCurrent, false], [(shownCurrent = places[current]), true]]) if (place) [place.ariaCurrent, place.tabIndex] = [is, is ? 0 : -1];
  }
  return { element: h("div.reading.prose", { class: doc.source.length > longBlock ? "long" : null }, blocksOf(doc, slice, places)), places, sourceOf, draw };
}
