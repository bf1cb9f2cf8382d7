// A strategy's state in words, and regions that follow it.
import { fill, h } from "../ui.js";

const states = {
  ready: { tone: "good", title: "ready" },
  stopped: { title: "idle", advice: "It starts when it is first asked, and stops again when it has not been used for a while." },
  starting: { tone: "warn", title: "starting…", advice: "Its program has started, and has not yet described itself. Requests wait for it." },
  loading: { tone: "warn", title: "loading…", advice: "It is loading its model, and requests wait for it. A first load may download or compile files: the log says more." },
  attached: { tone: "attached", title: "attached", advice: "It runs under your debugger, with no deadline. To have it started as usual again, remove attach from its table or unset MOTJUSTE_ATTACH." },
  failed: { tone: "bad", title: "failed", advice: "The next request tries it again. Mend what the error names: a change to its program or its table is taken up as soon as you save." },
  unset: { title: "not set up", advice: "It runs once your config.toml gives it what is named below. The console takes that up as soon as you save." },
};

// stateOf takes an entry of /api/plugins/status, and its entry of /api/plugins if that has come.
export const stateOf = (status, about) => states[about?.not_set_up ? "unset" : about?.error && status.state === "stopped" ? "failed" : status.state];

export const badge = (title, tone) => h("span.badge", { class: tone }, title);

export const labels = (about) => [about?.default && badge("default"), about?.saved && badge("saved"), about?.remote && badge("remote", "warn")];


const drawn = new WeakMap();

// redraw fills a region only when what it shows has changed, so that focus, selection and scrolling outlast a refresh.
export function redraw(region, shown, build) {
  const key = JSON.stringify(shown ?? null);
  if (drawn.get(region) === key) return;
  drawn.set(region, key);
  fill(region, build());
}
