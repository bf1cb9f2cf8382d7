// One strategy's column. Text from users and plugins enters the page as text nodes only.

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// Edits count UTF-8 bytes, and JavaScript strings do not.
function byteSlicer(text) {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return (start, end) => decoder.decode(bytes.subarray(start, end));
}

const number = (value) => (Number.isInteger(value) ? String(value) : value.toFixed(2)).replace("-", "−");

function explanation(why) {
  const weighted = number(why.value) + (why.weight ? ` × ${number(why.weight)}` : "");
  const item = element("li", element("div", element("span", why.feature), element("code", weighted)));
  if (why.children) item.append(element("ul", ...why.children.map(explanation)));
  return item;
}

function candidateItem(slice, candidate) {
  const item = fromTemplate("candidate");
  const part = (name) => item.querySelector(name);
  let at = 0;
  for (const edit of candidate.edits) {
    part(".text").append(slice(at, edit.start), element("mark", edit.text));
    part(".edits").append(element("span", `${slice(edit.start, edit.end).trim() || "∅"} → ${edit.text.trim() || "∅"}`));
    at = edit.end;
  }
  part(".text").append(slice(at));
  part(".score").textContent = candidate.score.toFixed(2);
  part("details").append(candidate.explanation
    ? element("ul", explanation(candidate.explanation))
    : element("p", "This strategy gives no reasons."));
  if (candidate.reason) {
    part(".reason").textContent = `It ${candidate.reason}.`;
    part(".reason").hidden = false;
  }
  return item;
}

export class Column {
  element = fromTemplate("column");

  constructor(info) {
    this.#part("h2").textContent = info.strategy;
    const uses = info.params.filter((param) => param.type.startsWith("strateg") && info.values[param.name]);
    this.#part(".about").textContent = [info.summary, ...uses.map((param) => `${param.name}: ${String(info.values[param.name]).replaceAll(",", ", ")}`)].join(" · ");
  }

  show(source, result) {
    if (result.error) return this.fail(result.error);
    const item = candidateItem.bind(null, byteSlicer(source));
    this.#part(".time").textContent = `${result.milliseconds.toFixed(1)} ms`;
    this.#part(".candidates").append(...result.candidates.map(item));
    this.#part(".rejected ul").append(...result.rejected.map(item));
    this.#part(".rejected").hidden = !result.rejected.length;
    this.#finish(result.candidates.length ? "" : "No paraphrase was good enough to show.");
  }

  fail(message) {
    this.#part(".status").classList.add("error");
    this.#finish(`Failed: ${message}`);
  }

  #finish(status) {
    this.#part(".status").textContent = status;
    this.#part(".status").hidden = !status;
    this.element.setAttribute("aria-busy", "false");
  }

  #part(selector) {
    return this.element.querySelector(selector);
  }
}
