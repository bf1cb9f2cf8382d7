"""What everything.py times. Strategies, trainers and tasks are listed by the program itself, so none is missed."""

import base64
import json
import re
import subprocess
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from held_out import HeldOut


@dataclass
class Work:
    """The same items, as each interface takes them. Paths are within the run's scratch folder."""

    args: list[str]
    text: str = ""
    calls: list[Any] = field(default_factory=list)
    posts: list[tuple[str, Any]] = field(default_factory=list)


@dataclass
class Job:
    name: str
    small: int  # items; 0 if the job has only its own data, at one size
    unit: str
    work: Callable[[range], Work]
    long: bool = False  # a trainer or a task


def lines(rows: Iterable[str]) -> str:
    return "".join(row + "\n" for row in rows)


def records(rows: Iterable[dict[str, Any]]) -> str:
    return lines(map(json.dumps, rows))


def saved(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def each(command: str, method: str, item: Callable[[int], Any], strategy: str, numbers: range) -> Work:
    """Describe a command that answers each text, or each tuple of them, on its own."""
    items, request = [item(i) for i in numbers], {"with": [strategy] if strategy else []}
    if isinstance(items[0], str):
        bodies = [{"text": text} for text in items]
    else:
        bodies = [dict(zip("abcd", texts, strict=False)) for texts in items]
    given = items if isinstance(items[0], str) and method != "Parse" else bodies
    return Work(
        [*command.split(), "--json", *(["--with", strategy] if strategy else [])],
        lines("\t".join(body.values()) for body in bodies),
        [[method, given, request]],
        [(command.replace(" ", "/"), body | request) for body in bodies],
    )


def strategies(data: HeldOut, described: list[dict[str, Any]]) -> Iterator[Job]:
    kinds: dict[str, tuple[int, str, str, str, Callable[[int], Any]]] = {
        "choice": (50, "slots", "choose", "Choose", data.slot),
        "paraphrase": (30, "sentences", "paraphrase", "Paraphrase", data.sentence),
        "similarity": (200, "pairs", "similarity pair", "Compare", data.pair),
        "parserank": (15, "sentences", "parse", "Parse", data.sentence),
    }
    for strategy in described:
        small, unit, command, method, item = kinds[strategy["kind"]]
        name = strategy["strategy"]
        yield Job(f"{strategy['kind']}.{name}", small, unit, partial(each, command, method, item, name))


def tools(data: HeldOut) -> Iterator[Job]:
    simple: list[tuple[int, str, str, str, Callable[[int], Any]]] = [
        (50, "pairs", "diff", "Diff", data.edited),
        (50, "words", "word", "Words", data.word),
        (100, "words", "similarity neighbours", "Neighbours", lambda i: data.several(i, 1)[0]),
        (100, "pairs", "similarity relation", "Relate", data.pair),
        (50, "analogies", "similarity analogy", "Analogies", lambda i: data.several(i, 4)),
        (30, "slots", "similarity sense", "Sense", data.slot),
        (10, "pairs", "sp align", "Align", data.edited),
        (5, "questions", "sp ask", "Ask", lambda i: data.slot(i, "#")),
        (3, "sentences", "sp bracket", "Bracket", data.sentence),
    ]
    for small, unit, command, method, item in simple:
        yield Job(command, small, unit, partial(each, command, method, item, ""))

    def tool(name: str, args: list[str], text: str, call: list[Any], body: dict[str, Any]) -> Work:
        return Work(["similarity", name, "--json", *args], text, [call], [(f"similarity/{name}", body)])

    def tag(numbers: range) -> Work:
        texts = [data.sentence(i) for i in numbers]
        return Work(["tag"], lines(texts), [["Tag", texts]])

    def score(numbers: range) -> Work:
        texts = [data.sentence(i) for i in numbers]
        return Work(["ngram", "score", "--json"], lines(texts), [["Fluency", "starter:ngram", texts]])

    def generate(numbers: range) -> Work:
        work = each("generate", "Generate", data.tree, "fergus", numbers)
        return Work([*work.args, "--in", saved("trees.conllu", work.text)], "", work.calls, work.posts)

    def document(numbers: range) -> Work:
        text = "\n\n".join(map(data.passage, numbers))
        return Work(["paraphrase", "--document"], text, [["ParaphraseDocument", text]])

    def matrix(numbers: range) -> Work:
        rows, columns = [data.word(i) for i in numbers], data.several(0, 100)
        against = ["--against-in", saved("columns.txt", lines(columns))]
        return tool("matrix", against, lines(rows), ["Matrix", rows, columns], {"rows": rows, "columns": columns})

    def sort(numbers: range) -> Work:
        words = [data.several(i, 1)[0] for i in numbers]
        return tool("sort", [], lines(words), ["Sort", words], {"words": words})

    def test(name: str, column: str, prompt: Callable[[int], str], settings: dict[str, Any], numbers: range) -> Work:
        asked = [{"question": prompt(i), "options": data.several(i, 4)} for i in numbers]
        table = records({column: question["question"], "options": question["options"]} for question in asked)
        return tool(name, [], table, [name.title(), asked, settings], {"questions": asked})

    def coherence(numbers: range) -> Work:
        text = " ".join(map(data.sentence, numbers))
        return tool("coherence", [], text, ["Coherence", [text], "sentence"], {"text": text})

    def grade(numbers: range) -> Work:
        answers, correct = [data.sentence(i + 1) for i in numbers], data.sentence(0)
        sheet = {"questions": [{"correct": [correct], "answers": [{"text": text} for text in answers]}]}
        table = saved("answers.tsv", lines(["id\tanswer", *(f"{i}\t{text}" for i, text in enumerate(answers))]))
        return tool("grade", [table, "--correct", correct], "", ["Grade", [sheet]], sheet)

    def search(strategy: str, numbers: range) -> Work:
        documents, query = [{"text": data.passage(i)} for i in numbers], data.sentence(0)
        args = ["--with", strategy, "--docs", saved("documents.jsonl", records(documents)), query]
        calls = [["OpenCollection", {"documents": documents}], ["Search", [query], {"with": [strategy]}]]
        return Work(["similarity", "search", *args], "", calls)  # too large for the route, which trains no model

    blend = {"method": "blend", "ngram": 0.3, "syntax": 0.7}
    yield Job("tag", 200, "sentences", tag)
    yield Job("ngram score", 1000, "sentences", score)
    yield Job("generate", 30, "trees", generate)
    yield Job("paraphrase --document", 4, "passages", document)
    yield Job("similarity matrix", 200, "rows of 100", matrix)
    yield Job("similarity sort", 100, "words", sort)
    yield Job("similarity quiz", 200, "questions", partial(test, "quiz", "word", data.word, {}))
    yield Job("similarity cloze", 20, "questions", partial(test, "cloze", "text", lambda i: data.slot(i, "___"), blend))
    yield Job("similarity coherence", 200, "sentences", coherence)
    yield Job("similarity grade", 50, "answers", grade)
    for strategy in ("lsa", "tfidf"):
        yield Job(f"similarity search --with {strategy}", 500, "passages", partial(search, strategy))


def subcommands(binary: str, command: str) -> list[str]:
    listed = subprocess.check_output([binary, "__complete", command, ""], text=True, stderr=subprocess.DEVNULL)
    return [name for name in re.findall(r"^([a-z][\w.-]*)\t", listed, re.MULTILINE) if "." not in name]


def trainers(data: HeldOut, described: list[dict[str, Any]]) -> Iterator[Job]:
    def judged(i: int) -> str:
        return json.dumps({"text": data.slot(i // 2), "substitute": data.word(i), "judgement": i % 2})

    text = (300, "passages", "corpus.jsonl", lambda i: json.dumps({"text": data.passage(i)}))
    parsed = (30, *text[1:])
    treebank = (20, "trees", "corpus.conllu", data.tree)
    corpora: dict[str, tuple[int, str, str, Callable[[int], str]]] = {
        "choice.ensemble": (40, "judgements", "corpus.jsonl", judged),
        "choice.distributional": parsed,
        "paraphrase.phrasal": (100, "rows", "corpus.tsv", lambda i: "\t".join(data.edited(i // 3))),
        "paraphrase.sp": parsed,
        "parserank.sp": parsed,
        "similarity.sp": parsed,
        "choice.edmonds": (100, *text[1:]),
        "choice.pmi": (100, *text[1:]),
        "paraphrase.fergus": treebank,
        "parserank.maxent": (10, *treebank[1:]),
        "parser": (10, *treebank[1:]),
        "tagger": treebank,
        "triples": parsed,
    }

    def train(name: str, file: str, item: Callable[[int], str], numbers: range) -> Work:
        paths = {"corpus": [saved(file, lines(map(item, numbers)))], "out": "model.pack"}
        args = ["train", name, "--corpus", file, "--out", "model.pack"]
        if name == "paraphrase.phrasal":  # the edits are arbitrary, so no rule scores well
            return Work([*args, "--set", "min_score=0"], "", [["TrainStrategy", name, paths, {"min_score": "0"}]])
        return Work(args, "", [["TrainStrategy", name, paths] if "." in name else [f"Train{name.title()}", paths]])

    # Strategies of one plugin share its trainer, and `train starter` is the others in turn.
    plugins = {(each["kind"], each["name"]): each for each in reversed(described) if each.get("trains")}
    names = {f"{each['kind']}.{each['strategy']}": each.get("train_params", []) for each in plugins.values()}
    names |= {name: [] for name in subcommands(data.binary, "train") if name != "starter"}
    for name, settings in sorted(names.items()):
        parses = any(setting["name"] == "parser" for setting in settings)
        small, unit, file, item = corpora.get(name, parsed if parses else text)
        yield Job(f"train {name}", small, unit, partial(train, name, file, item), long=True)


def counters(data: HeldOut) -> Iterator[Job]:
    def count(kind: str, numbers: range) -> Work:
        corpus = saved("corpus.jsonl", records({"text": data.passage(i)} for i in numbers))
        return Work(["count", kind, "--corpus", corpus, "--out", "counts"])

    for kind in subcommands(data.binary, "count"):
        if kind not in ("merge", "show"):
            yield Job(f"count {kind}", 30 if kind == "triples" else 300, "passages", partial(count, kind), long=True)


def tasks(data: HeldOut) -> Iterator[Job]:
    """Give a task items made of held-out text where it takes a table. Their labels are arbitrary."""

    def table(columns: str, row: Callable[[int], Iterable[Any]]) -> tuple[str, Callable[[int], str]]:
        return "items.jsonl", lambda i: json.dumps(dict(zip(columns.split(), row(i), strict=True)))

    trees = ("items.conllu", data.tree)
    own: dict[str, tuple[int, tuple[str, Callable[[int], str]]]] = {
        "bracketing": (
            100,
            table("word1 word2 word3 label", lambda i: [*data.several(i, 3), ("left", "right")[i % 2]]),
        ),
        "categorisation": (50, table("word category", lambda i: [*data.several(i, 1), f"c{i % 5}"])),
        "cloze": (20, table("text options answer", lambda i: [data.slot(i, "___"), data.several(i, 4), "a"])),
        "coherence": (10, table("text", lambda i: [" ".join(data.sentence(8 * i + j) for j in range(8))])),
        "constituency": (100, trees),
        "detection": (50, table("a b label", lambda i: [*data.edited(i), i % 2])),
        "grading": (50, ("items.tsv", lambda i: f"{data.sentence(0)}\t{data.sentence(i + 1)}\t{i % 5}")),
        "near-synonym": (50, table("text options answer", lambda i: [data.slot(i, "[]"), data.several(i, 3), "a"])),
        "paraphrase": (20, table("source references", data.edited)),
        "parsing": (30, trees),
        "pp-attachment": (
            100,
            table("verb noun1 noun2 preposition label", lambda i: [*data.several(i, 3), "with", "VN"[i % 2]]),
        ),
        "realisation": (30, trees),
        "substitution": (30, table("text substitutes", lambda i: [data.slot(i), data.several(i, 3)])),
        "tagging": (100, trees),
        "text-similarity": (100, table("a b score", lambda i: [*data.edited(i), i % 7])),
        "word-similarity": (200, table("a b score", lambda i: [*data.several(i, 2), i % 7])),
    }
    drawn = {"analogies": (50, "items"), "senses": (50, "draw"), "synonym-test": (100, "items")}

    def evaluate(task: str, numbers: range) -> Work:
        args, order = ["eval", task], dict[str, Any](task=task, resamples=1000)
        if task == "learning":  # it trains, on a corpus, which an order cannot name
            corpus = saved("corpus.jsonl", records({"text": data.passage(i)} for i in numbers))
            return Work([*args, "--with", "lsa", "--corpus", corpus, "--set", "items=200,sizes=1,encounters=2"])
        if task in own:
            file, item = own[task][1]
            content = ("correct\tanswer\tgrade\n" if task == "grading" else "") + lines(map(item, numbers))
            args += ["--data", saved(file, content)]
            order["file"] = {"name": file, "content": base64.b64encode(content.encode()).decode()}
        elif task in drawn:
            args += ["--set", f"{drawn[task][1]}={len(numbers)}"]
            order["settings"] = {drawn[task][1]: str(len(numbers))}
        return Work(args, "", [["Lab"], ["Submit", order]], [("runs", order)])

    sizes = {task: entry[0] for task, entry in (own | drawn).items()} | {"learning": 500}
    for task in subcommands(data.binary, "eval"):
        unit = "passages" if task == "learning" else "items"
        yield Job(f"eval {task}", sizes.get(task, 0), unit, partial(evaluate, task), long=True)


def all_jobs(data: HeldOut) -> list[Job]:
    listed = subprocess.check_output([data.binary, "plugins", "list", "--json"], encoding="utf-8")
    ready = [
        each for each in map(json.loads, listed.splitlines()) if not (each.get("not_set_up") or each.get("remote"))
    ]
    return [*strategies(data, ready), *tools(data), *trainers(data, ready), *counters(data), *tasks(data)]
