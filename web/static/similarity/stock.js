// The strategies and collections, which every tab shows and one can change.
import { api } from "../api.js";

export const stock = { strategies: [], collections: [] };

const watchers = [];

// watch draws now, and again after each refresh.
export function watch(draw) {
  watchers.push(draw);
  draw();
}

export async function refresh() {
  [stock.strategies, stock.collections] = await Promise.all([api("plugins?kind=similarity"), api("collections")]);
  for (const draw of watchers) draw();
}
