// The map. The server places the points; labels are placed here, where their widths are known.
import { api } from "../api.js";
import { h, number, svg } from "../ui.js";
import { area, cards, items, shorten, sized, tool, unknown } from "./tool.js";

const [LINE, DOT, MARGIN] = [17, 5, 30];
const SHAPES = ["M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "M-4-4h8v8h-8z", "M0-5 5 4h-10z", "M0-5.5 5.5 0 0 5.5-5.5 0z", "M0 5 5-4h-10z"];
const COLOURS = ["accent", "blue", "amber", "violet"]; // one fewer than the shapes, so that twenty groups differ

export const colourOf = (group) => `var(--${COLOURS[(group - 1) % COLOURS.length]})`;

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

// freeBox finds the nearest room for a label, on ever wider rings. There is always room below the map.
function freeBox(point, w, taken, width) {
  for (let reach = DOT + 3; ; reach += 6) {
    for (const turn of [0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4]) {
      const [dx, dy] = [Math.cos((turn * Math.PI) / 6), Math.sin((turn * Math.PI) / 6)];
      const x = Math.max(0, Math.min(width - w, point.x + dx * reach - (w / 2) * (1 - Math.max(-1, Math.min(1, 2 * dx)))));
      const box = { x, y: point.y + dy * (reach + LINE / 2) - LINE / 2, w, h: LINE, far: reach > 2 * DOT + 6 };
      if (box.y >= 0 && !taken.some((other) => overlap(box, other))) return box;
    }
  }
}

function draw(result, width) {
  const pen = h("canvas").getContext("2d");
  pen.font = `13px ${getComputedStyle(document.body).fontFamily}`;
  const [across, down] = ["x", "y"].map((axis) => Math.max(...result.points.map((point) => point[axis])));
  const scale = Math.min(width - 2 * MARGIN, (300 + 5 * result.points.length) / (down || 1));
  const points = result.points.map((point) => ({ ...point, x: (width - across * scale) / 2 + point.x * scale, y: MARGIN + point.y * scale }));
  const taken = points.map(({ x, y }) => ({ x: x - DOT, y: y - DOT, w: 2 * DOT, h: 2 * DOT }));
  const marks = points.map((point) => {
    const label = shorten(point.text, 24);
    const box = freeBox(point, pen.measureText(label).width + 4, taken, width);
    taken.push(box);
    return svg("g", null, svg("title", null, `${point.text} (group ${point.group})`),
      box.far && svg("line", { class: "leader", x1: point.x, y1: point.y, x2: Math.max(box.x, Math.min(box.x + box.w, point.x)), y2: Math.max(box.y, Math.min(box.y + LINE, point.y)) }),
      svg("path", { d: SHAPES[(point.group - 1) % SHAPES.length], transform: `translate(${point.x} ${point.y})`, fill: colourOf(point.group) }),
      svg("text", { x: box.x + 2, y: box.y + 13 }, label));
  });
  const groups = Object.values(Object.groupBy(points, (point) => point.group)).map((group) => group.map((point) => point.text).join(", "));
  const height = Math.max(down * scale + 2 * MARGIN, ...taken.map((box) => box.y + box.h));
  return svg("svg", { class: "map", width, height, role: "img", "aria-label": `A map with these groups: ${groups.join("; ")}` }, marks);
}

export function map(panel) {
  tool(panel, {
    id: "map", verb: "Draw the map", strategies: ["ppmi", "lsa"],
    example: { words: "violin, piano, flute, trumpet, drum, bread, cheese, butter, soup, wine, rain, snow, wind, thunder, fog, judge, lawyer, jury, witness, prison" },
    about: "The more alike, the nearer; the axes mean nothing. Words that the strategy sorts together share a shape.",
    fields: h("div.row", null, area("Words between commas, or one text a line", "words", 2)),
    async answer({ words, with: names }, options) {
      const { results } = await api("similarity/map", { words: items(words), with: names }, options);
      return cards(results, (result) => [
        result.points.length > 0 && sized((width) => draw(result, width)),
        result.fit != null && h("p.soft.small", null, `Fit ${number(result.fit)}: at 1, the distances would keep the order of all the scores.`),
        unknown(result.unknown),
      ], "wide");
    },
  });
}
