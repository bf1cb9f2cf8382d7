// Words are links, so that they open in a new tab too; a plain click stays on the page and can be gone back from.
import { address, byId, h } from "../ui.js";

export function visit(state) {
  history.pushState(null, "", location);
  address.set({ sense: null, against: null, ...state });
  dispatchEvent(new Event("visit"));
}

export function wordLink(word, sense, attributes) {
  return h("a", {
    href: `?${new URLSearchParams(sense ? { word, sense } : { word })}`,
    onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      visit({ word, sense });
      byId("tab-lookup").click();
    },
    ...attributes,
  }, word);
}

// lemmaOf takes a word, or a sense key.
export const lemmaOf = (word) => (/%./.test(word) ? word.split("%")[0].replaceAll("_", " ") : word);

export const commas = (items) => items.map((item, i) => [i > 0 && ", ", item]);
