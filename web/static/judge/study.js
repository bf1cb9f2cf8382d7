// One stored study: its results, its judges and its exports.
import { api } from "../api.js";
import { byId, confirmed, copy, counted, field, fill, h, notify, onSubmit, problem, table } from "../ui.js";
import { findings } from "./findings.js";

function judgeEntry(judge, total, act) {
  const { id, name, key, votes } = judge;
  const button = (role, label, onclick, kind = "") => h(`button.quiet${kind}`, { type: "button", id: `${role}-${id}`, "aria-label": `${label}: ${name}`, onclick }, label);
  const destroy = (role, label, question, path) => button(role, label, async () => (await confirmed(question, label.split(" ")[0])) && act(() => api.delete(path)), ".danger");
  const link = h("input.mono.grow", { readonly: true, id: `address-${id}`, value: `${location.origin}/vote/${key}`, "aria-label": `The link of ${name}` });
  return h("li.stack.judge", null,
    h("div.row.apart", null, h("b", null, name), h("span.row", null, !key && h("span.badge.warn", null, "revoked"), h("span.number.soft.small", null, `${votes} of ${total}`))),
    h("progress", { value: votes, max: total, "aria-label": `The progress of ${name}` }),
    key && h("div.row.link", null, link, button("copy", "Copy", () => copy(link.value, () => link.select())),
      h("a.small", { id: `ballot-${id}`, href: link.value, target: "_blank", "aria-label": `Open the ballot: ${name}` }, "Open")),
    h("div.row.tools", null,
      key ? destroy("link", "Revoke link", `Revoke the link of ${name}? The votes stay.`, `judges/${id}/link`) : button("link", "New link", () => act(() => api(`judges/${id}/link`, {}))),
      votes > 0 && destroy("votes", "Delete votes", `Delete the ${counted(votes, "vote")} of ${name}?`, `judges/${id}/votes`),
      destroy("judge", "Delete judge", `Delete ${name}, with ${counted(votes, "vote")}?`, `judges/${id}`)));
}

function exportsOf(study) {
  const link = (id, path, label, name) => h("a", { id, href: `/api/studies/${study.id}/${path}`, download: true, "aria-label": name }, label);
  if (!study.votes) return h("p.soft.small", null, "Once there are votes, you can download them here, and train ensemble on them.");
  return [
    h("p", null, "All votes, as ", link("csv", "votes?format=csv", "CSV"), " or ", link("jsonl", "votes?format=jsonl", "JSON Lines"), "."),
    h("h3", null, "To train ensemble"),
    h("ul.small", null, study.findings.map(({ question, trainable, votes }, i) => h("li.row.apart", null,
      h("span", null, `${question.name}: ${trainable} of ${counted(votes, "vote")} usable`),
      trainable > 0 && link(`train-${i}`, `judgements?${new URLSearchParams({ question: question.name })}`, "Download", `Download the judgements of ${question.name}`)))),
    h("p.soft.small", null, "A vote is usable if it is no tie and the two versions differ in one word."),
    study.findings.some((f) => f.trainable) && h("pre", null, "motjuste train choice.ensemble \\\n  --corpus judgements.jsonl \\\n  --out mine.pack"),
  ];
}

const invitation = ({ key, name }) => h("div.empty.stack.invitation", null,
  h("p", null, "No votes yet. Send each judge a link, or vote yourself. The ratings will show here."),
  h("a.button", { href: `/vote/${key}`, target: "_blank" }, `Start voting as ${name}`));

const coverage = (study) => h("details", null, h("summary", null, "The sample"), h("div.stack", null,
  h("p.soft.small", null, `Of ${counted(study.tried, "sentence")} drawn with seed ${study.seed}, ${study.sentences} had two different versions. A system is rated only where it gave one.`),
  table("Answers in the sample", [{ title: "System", cell: (i) => study.systems[i] }, { title: "Sentences answered", number: true, cell: (i) => study.answered[i] }], [...study.systems.keys()])));

export async function studyView(id, onDeleted) {
  let study = await api(`studies/${id}`);
  const [results, judges, exported, trouble] = [h("div"), h("ul.stack"), h("div.stack"), h("div")];
  const name = h("input", { required: true, maxlength: 80, placeholder: "Name", autocomplete: "off" });

  function draw() {
    const focused = [judges, exported].some((part) => part.contains(document.activeElement)) && document.activeElement.id;
    const first = !study.votes && study.judges.find((judge) => judge.key);
    fill(results, first ? invitation(first) : findings(study));
    fill(judges, study.judges.map((judge) => judgeEntry(judge, study.pairs * study.questions.length, act)));
    fill(exported, exportsOf(study));
    if (focused) (byId(focused) ?? name).focus();
  }

  async function act(change) {
    try {
      await change?.();
      const fresh = await api(`studies/${id}`);
      fill(trouble);
      if (JSON.stringify(fresh) === JSON.stringify(study)) return;
      study = fresh;
      draw();
    } catch (error) {
      fill(trouble, problem(error));
    }
  }

  const add = h("form.row.fields.add", null, field("Add a judge", name), h("button", null, "Add"));
  onSubmit(add, () => act(() => api(`studies/${id}/judges`, { name: name.value }).then(() => add.reset())));
  const destroy = async () => {
    if (await confirmed(`Delete “${study.name}”, with its judges and ${counted(study.votes, "vote")}?`)) await api.delete(`studies/${id}`).then(onDeleted, (error) => fill(trouble, problem(error)));
  };
  // The owner is likely to be coming back from a ballot.
  const refresh = () => (results.isConnected ? document.hidden || act() : document.removeEventListener("visibilitychange", refresh));
  document.addEventListener("visibilitychange", refresh);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  draw();
  return [
    h("div.row.apart", null,
      h("div", null, h("h2.title", null, study.name), h("p.soft.small", null, [counted(study.systems.length, "system"), counted(study.sentences, "sentence"), counted(study.pairs, "pair")].join(" · "))),
      h("div.row", null, h("button.quiet", { type: "button", onclick: () => act().then(() => notify(`${counted(study.votes, "vote")} so far.`)) }, "Refresh"),
        h("button.quiet.danger", { type: "button", onclick: destroy }, "Delete study"))),
    h("div.beside", null, h("div.stack", null, results, coverage(study)), h("div.stack.aside", null,
      h("section.card.stack", null, h("h2", null, "Judges"), judges, add, trouble,
        h("p.soft.small", null, "A link lets its holder vote, and nothing else.", local && " These work on this machine only. For others, set MOTJUSTE_TOKEN and serve on another --addr.")),
      h("section.card.stack", null, h("h2", null, "Export"), exported))),
  ];
}
