// The style controls: a menu for each scale and for the dialect, read as --style would be typed.
import { fromTemplate } from "./column.js";

const scale = (low, ...words) => words.map((word, i) => {
  const value = low + i;
  return [value, `${value > 0 ? "+" : ""}${value} ${word}`.replace("-", "−")];
});

const menus = {
  formality: scale(-3, "slang", "informal", "casual", "plain", "careful", "formal", "stiff"),
  euphemism: scale(0, "direct", "soft", "veiled", "evasive"),
  slant: scale(-3, "hostile", "negative", "cool", "neutral", "warm", "positive", "glowing"),
  trendiness: scale(-3, "archaic", "dated", "older", "timeless", "current", "trendy", "faddish"),
  floridity: scale(-3, "bare", "spare", "simple", "plain", "polished", "florid", "ornate"),
  abstractness: scale(-3, "vivid", "concrete", "tangible", "middling", "general", "abstract", "rarefied"),
  force: scale(0, "mild", "firm", "strong", "extreme"),
  dialect: [["us", "American"], ["gb", "British"]],
};

export function addStyleMenus(fieldset) {
  fieldset.querySelector("legend").after(...Object.entries(menus).map(([name, choices]) => {
    const menu = fromTemplate("wish");
    menu.querySelector("span").textContent = name[0].toUpperCase() + name.slice(1);
    menu.querySelector("select").name = name;
    menu.querySelector("select").append(...choices.map(([value, text]) => new Option(text, value)));
    return menu;
  }));
}

export function readStyle(fieldset) {
  return [...fieldset.elements]
    .filter(({ value }) => value.trim())
    .map(({ name, value }) => (name ? `${name}=${value}` : value))
    .join(",");
}
