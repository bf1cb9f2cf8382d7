// The JSON API, which /api/openapi.json describes.
import { fill, h } from "./ui.js";

async function send(path, body, options) {
  const sent = body == null ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { ...sent, ...options }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The console cannot be reached. Is motjuste serve still running?");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

// api gets a path or, given a body, posts it. Pass { method, signal } for more.
export const api = async (path, body, options) => (await send(path, body, options)).json();
api.delete = (path) => api(path, null, { method: "DELETE" });

// download has the browser save an answer under a name.
export async function download(name, path, body) {
  const href = URL.createObjectURL(await (await send(path, body)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

// upload is a chosen file as the API takes it. The server decodes the bytes, so that a file reads as it does on the command line.
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",").at(-1) });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

// follow shows a job's progress in a region, with a button to cancel it, and returns its result.
export async function follow(job, region) {
  const [stage, bar] = [h("span.soft.small", { role: "status" }), h("progress", { "aria-label": job.title })];
  const cancel = h("button.quiet.danger", { type: "button", onclick: () => api.delete(`jobs/${job.id}`) }, "Cancel");
  fill(region, h("div.stack", null, h("div.row.apart", null, stage, cancel), bar));
  try {
    for (let pause = 50; job.state === "running"; pause = Math.min(500, 2 * pause)) {
      stage.textContent = [job.title, job.stage].filter(Boolean).join(": ");
      if (job.total) bar.value = job.done / job.total;
      else bar.removeAttribute("value");
      await new Promise((resolve) => setTimeout(resolve, pause));
      job = await api(`jobs/${job.id}`);
    }
  } finally {
    fill(region);
  }
  if (job.state !== "finished") throw new Error(job.error);
  return job.result;
}
