// What every page builds with. Strings enter the page as text nodes only: nothing here or elsewhere parses markup.

export const byId = (id) => document.getElementById(id);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (value != null && (value !== false || name.startsWith("aria-"))) element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

// h("button.quiet", { onclick }, "Undo"). Children may be nested arrays; null and false are left out.
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = build(document.createElement(tag), attributes, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

export const svg = (tag, attributes, ...children) => build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (element, ...children) => element.replaceChildren(...nodes(children));

export const field = (label, control) => h("label.field", null, h("span", null, label), control);

// select takes options that are names, or [value, title].
export const select = (options, chosen, attributes) => h("select", attributes,
  options.map((option) => [option].flat()).map(([value, title = value]) => h("option", { value, selected: value === chosen }, title)));

// scrolling lets the keyboard reach what is too wide.
export const scrolling = (label, content, role = "region") => h("div.scroll", { tabindex: 0, role, "aria-label": label }, content);

export const problem = (error) => h("p.error", { role: "alert" }, error.message ?? error);

// show returns a function that replaces a region's content with what work returns, or with its error.
// Calling it again aborts the signal of the work before.
export function show(region) {
  let underWay;
  return async (work) => {
    underWay?.abort();
    const { signal } = (underWay = new AbortController());
    region.setAttribute("aria-busy", "true");
    const content = await Promise.resolve(signal).then(work).catch(problem);
    if (signal.aborted) return;
    fill(region, content);
    region.setAttribute("aria-busy", "false");
  };
}

// attempt runs a change unless a region is busy with another, and shows in faults what went wrong.
export async function attempt(region, faults, change) {
  if (region.ariaBusy === "true") return;
  region.ariaBusy = "true";
  fill(faults);
  await change().catch((error) => fill(faults, problem(error)));
  region.ariaBusy = "false";
}

let noticeTimer;

// notify says briefly, to screen readers too, that something was done.
export function notify(message) {
  byId("notice").textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").textContent = ""), 4000);
}

// copy puts a text on the clipboard, which browsers offer only on loopback or over TLS. Elsewhere it has the text selected.
export async function copy(text, selectIt) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    selectIt();
    notify("The browser does not let this page copy. The text is selected for you to copy.");
  }
}

// onSubmit runs a form's action on submit, and on Ctrl-Enter in its text areas.
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

export const number = (value, places = 2) => (value == null ? "–" : value.toFixed(places).replace(/^-(?=[0.]+$)/, "").replace("-", "−"));

export const percent = (rate) => (rate == null ? "–" : `${number(100 * rate, 1)}%`);
export const latency = (ms) => (ms ? `${number(ms, ms < 10 ? 1 : 0)} ms` : "–");
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// Offsets count UTF-8 bytes, and JavaScript strings do not.
export function byteSlicer(text) {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return (start, end) => decoder.decode(bytes.subarray(start, end));
}

function reason(why, depth) {
  const brief = (value) => number(value, Number.isInteger(value) ? 0 : 2);
  const weighted = brief(why.value) + (why.weight ? ` × ${brief(why.weight)}` : "");
  const line = [h("span", null, why.feature), h("span.number", null, weighted)];
  const below = why.children && h("ul", null, why.children.map((child) => reason(child, depth - 1)));
  return h("li", null, below && depth < 1 ? h("details", null, h("summary", null, line), below) : [h("div", null, line), below]);
}

// reasons draws an explanation tree. What lies below a depth is folded.
export const reasons = (why, { depth = Infinity } = {}) => (why ? h("ul.reasons", null, reason(why, depth)) : h("p.reasons", null, "This strategy gives no reasons."));

// table takes columns such as { title, cell: (row) => content, number: true }.
export function table(label, columns, rows) {
  const align = (column) => (column.number ? "number" : null);
  return scrolling(label, h("table", null,
    h("thead", null, h("tr", null, columns.map((column) => h("th", { scope: "col", class: align(column) }, column.title)))),
    h("tbody", null, rows.map((row) => h("tr", null, columns.map((column) => h("td", { class: align(column) }, column.cell(row))))))));
}

// strategyChips lets the user tick strategies, as /api/plugins lists them. Read them with ticked.
export function strategyChips(strategies, names) {
  return h("fieldset", null, h("legend", null, "Strategies"), h("div.row", null,
    strategies.filter((s) => !s.not_set_up).map((s) => h("label.chip", { title: s.summary },
      h("input", { type: "checkbox", name: "with", value: s.strategy, checked: names.includes(s.strategy) }),
      s.strategy, s.remote && h("span.badge.warn", null, "remote")))));
}

export const ticked = (form) => new FormData(form).getAll("with");

// The URL holds a page's state, so that it can be bookmarked and shared.
export const address = {
  get: (name) => new URLSearchParams(location.search).get(name),
  set(values) {
    const url = new URL(location);
    for (const [name, value] of Object.entries(values)) {
      if (value == null || value === "") url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    history.replaceState(null, "", url);
  },
};

// tabs takes [{ id, title, build: (panel) => … }], builds each panel when it is first chosen, and keeps the choice in the URL.
export function tabs(container, label, entries, parameter = "tab") {
  const panels = entries.map(({ id }) => h("div.stack", { role: "tabpanel", id: `panel-${id}`, "aria-labelledby": `tab-${id}`, hidden: true }));
  const built = new Set();
  const choose = (chosen) => {
    buttons.forEach((button, i) => {
      button.setAttribute("aria-selected", i === chosen);
      button.tabIndex = i === chosen ? 0 : -1;
      panels[i].hidden = i !== chosen;
    });
    address.set({ [parameter]: chosen ? entries[chosen].id : null });
    if (built.has(chosen)) return;
    built.add(chosen);
    Promise.resolve(panels[chosen]).then(entries[chosen].build).catch((error) => fill(panels[chosen], problem(error)));
  };
  const buttons = entries.map(({ id, title }, i) => h("button", {
    type: "button", role: "tab", id: `tab-${id}`, "aria-controls": `panel-${id}`,
    onclick: () => choose(i),
    onkeydown({ key }) {
      const next = buttons.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % buttons.length);
      if (next === buttons[i]) return;
      next.focus();
      next.click();
    },
  }, title));
  fill(container, h("div", { role: "tablist", "aria-label": label }, buttons), panels);
  choose(Math.max(0, entries.findIndex(({ id }) => id === address.get(parameter))));
}

// confirmed asks before something is destroyed.
export function confirmed(question, verb = "Delete") {
  const dialog = h("dialog", { "aria-label": question }, h("form.stack", { method: "dialog" }, h("p", null, question),
    h("div.row", null, h("button", { value: "" }, "Cancel"), h("button.danger", { value: "yes" }, verb))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}
