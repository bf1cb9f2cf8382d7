// The style controls: a slider for each scale, and the dialect. Their value reads as --style is typed.
import { field, h } from "./ui.js";

// Each scale's lowest value, and a word for each step.
const scales = {
  formality: [-3, "slang", "informal", "casual", "plain", "careful", "formal", "stiff"],
  floridity: [-3, "bare", "spare", "simple", "plain", "polished", "florid", "ornate"],
  slant: [-3, "hostile", "negative", "cool", "neutral", "warm", "positive", "glowing"],
  force: [0, "mild", "firm", "strong", "extreme"],
  euphemism: [0, "direct", "soft", "veiled", "evasive"],
  trendiness: [-3, "archaic", "dated", "older", "timeless", "current", "trendy", "faddish"],
  abstractness: [-3, "vivid", "concrete", "tangible", "middling", "general", "abstract", "rarefied"],
};

// slider is a range that may be left unset, which is not the same as any of its values. Its value is then null.
export function slider({ name, min, max, step = 1, rest = 0, unset = "any", say = String, value = null, onchange }) {
  const input = h("input", { type: "range", name, min, max, step, id: `slider-${name}`, oninput: () => set(input.valueAsNumber), onchange });
  // A click on the thumb where it rests moves nothing, yet asks for that value.
  input.addEventListener("click", () => value == null && (set(input.valueAsNumber), onchange?.()));
  const clear = () => (set(null), input.focus(), onchange?.());
  const [shown, reset] = [h("span"), h("button.quiet", { type: "button", "aria-label": `Unset ${name}`, onclick: clear }, "×")];
  const element = h("div.slider", null, h("div", null, h("label", { for: input.id }, name), shown, reset), input);
  function set(to) {
    input.value = (value = to) ?? rest;
    input.ariaValueText = shown.textContent = to == null ? unset : say(to);
    reset.hidden = element.classList.toggle("unset", to == null);
  }
  set(value);
  return { element, value: () => value };
}

// styleControls starts from wishes such as "formality=2,dialect=gb", and calls onchange when the user has moved one.
// It returns its element, value() for the request's style, and each control by name, for a page that lays them out itself.
export function styleControls(wishes = "", onchange = undefined) {
  const left = new Set((wishes ?? "").split(",").map((wish) => wish.trim()).filter(Boolean));
  const take = (name, values) => values.find((value) => left.delete(`${name}=${value}`));
  const sliders = Object.entries(scales).map(([name, [min, ...words]]) => [name,
    slider({ name, min, max: min + words.length - 1, say: (value) => words[value - min], value: take(name, words.map((_, i) => min + i)), onchange })]);
  const dialect = h("select", { name: "dialect", onchange }, new Option("Any", ""), new Option("American", "us"), new Option("British", "gb"));
  dialect.value = take("dialect", ["us", "gb"]) ?? "";
  const other = h("input", { name: "wishes", placeholder: "genre=legal", autocomplete: "off", value: [...left].join(","), onchange });
  const controls = { ...Object.fromEntries(sliders.map(([name, { element }]) => [name, element])), dialect: field("Dialect", dialect), other: field("Other wishes", other) };
  return {
    element: h("div.sliders", { role: "group", "aria-label": "Style" }, Object.values(controls)),
    controls,
    value: () => [...sliders.map(([name, { value }]) => value() != null && `${name}=${value()}`), dialect.value && `dialect=${dialect.value}`, other.value.trim()].filter(Boolean).join(","),
  };
}
