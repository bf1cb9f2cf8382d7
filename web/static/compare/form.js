// The source and the wishes.
import { slider, styleControls } from "../style.js";
import { field, h, number, onSubmit } from "../ui.js";
import { inputs, list } from "./state.js";

// requestForm calls submit(asked) when the user asks or moves a control, and switchTo(input) for another sort of source.
export function requestForm(state, { submit, switchTo }) {
  const onchange = () => element.reportValidity() && submit(false);
  const source = h("textarea", { id: "source", rows: 1, required: true });
  const style = styleControls(state.style, onchange);
  const distance = slider({ name: "distance", min: 0.05, max: 1, step: 0.05, rest: 0.45, unset: "auto", say: number, value: state.distance, onchange });
  const count = h("input", { type: "number", id: "count", min: 1, max: 100, required: true, value: state.n, onchange });
  const keep = h("input", { id: "keep", placeholder: "comma-separated", autocomplete: "off", onchange });
  const submitButton = h("button.primary");
  const hint = h("span.soft.small");

  const { formality, floridity, slant, dialect, ...extra } = style.controls;
  for (const control of Object.values(extra)) control.classList.add("extra");
  const options = h("div.sliders", { id: "options" },
    formality, floridity, slant, distance.element, dialect, field("Candidates", count), field("Locked words", keep), Object.values(extra));
  const more = h("button.quiet", { type: "button", "aria-controls": "options", onclick: () => expand(more.ariaExpanded !== "true") });
  function expand(open) {
    more.ariaExpanded = options.classList.toggle("open", open);
    more.textContent = open ? "Fewer options" : "More options";
  }

  const kinds = h("div.kinds", { role: "radiogroup", "aria-label": "Start from" }, Object.entries(inputs).map(([input, { title }]) =>
    h("label", null, h("input.unseen", { type: "radio", name: "input", value: input, checked: input === state.input, onchange: () => switchTo(input) }), title)));
  const element = h("form.card.stack.request", null, h("div.row", null, kinds, hint), h("div.entry", null, source, submitButton), more, options);
  onSubmit(element, () => submit(true));
  element.addEventListener("invalid", ({ target }) => target.checkVisibility() || expand(true), true);

  return {
    element,
    read: () => ({ text: source.value, style: style.value(), keep: list(keep.value), distance: distance.value(), n: count.valueAsNumber }),
    show({ input, text, keep: locked }) {
      const { title, notation } = inputs[input];
      Object.assign(source, { value: text, ariaLabel: title, className: notation ? "mono" : "prose", spellcheck: !notation, rows: Math.min(8, text.split("\n").length) });
      kinds.querySelector(`[value="${input}"]`).checked = true;
      keep.value = locked.join(", ");
      hint.textContent = notation ?? "";
      submitButton.textContent = notation ? "Generate" : "Paraphrase";
    },
    // A wish that came in the URL must not work unseen.
    revealWishes: () => expand([...options.querySelectorAll(".slider:not(.unset), select, [name=wishes]")].some((control) => control.value !== "" && !control.checkVisibility())),
  };
}
