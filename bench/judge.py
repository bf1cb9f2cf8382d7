"""Judge paraphrasers with models that motjuste neither uses nor is tuned on.

Every system is asked for five candidates. Its first is the best that differs from the source by more than spacing.
The best beam of flan-t5-base is often nearly a copy, so flan-t5-bold takes the most changed of the same beams.

  answered   share of the sentences that have a first candidate
  faithful   share of those where bart-large-mnli's likeliest label is entailment in both directions
  changed    mean, over those, of the word-level edit distance over the source's length, ignoring case and
             punctuation, and at most 1. A moved word is deleted and inserted.
  perplexity median, over those, of GPT-2's perplexity for the candidate over that for the source
  useful     share of ALL the sentences whose candidate is faithful and has at least 10% changed
  per s      sentences a second, of wall time and of CPU time. Ours includes starting; the peers' leaves out loading.
"""

import argparse
import csv
import json
import os
import re
import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, fields
from functools import partial
from pathlib import Path
from typing import TypeVar

import judge_models
import xxhash
from judge_sample import draw
from rapidfuzz.distance import Levenshtein
from timing import run

CANDIDATES = 5
REALLY_CHANGED = 0.10
PEERS = ("nlpaug", "flan-t5-base", "flan-t5-bold")

Value = TypeVar("Value")
Outputs = tuple[list[list[str]], float, float]  # each sentence's candidates; wall seconds; CPU seconds


@dataclass
class Verdict:
    system: str
    genre: str
    source: str
    output: str = ""
    forward: str = ""
    backward: str = ""  # not asked once the forward direction has failed
    changed: float = 0
    perplexity_ratio: float = 0

    @property
    def faithful(self) -> bool:
        return self.forward == self.backward == "entailment"


def cached(
    file: Path, keys: list[str], compute: Callable[[list[str]], Iterator[tuple[str, Value]]]
) -> dict[str, Value]:
    """Return a value for each key. New ones are appended to the file as they come, so a stopped run loses little."""
    known: dict[str, Value] = {}
    if file.exists():
        known = dict(json.loads(line) for line in file.read_text(encoding="utf-8").splitlines())
    if missing := sorted(set(keys) - known.keys()):
        print(f"{file.stem}: {len(missing)} to do", file=sys.stderr)
        with file.open("a", encoding="utf-8", buffering=1) as out:
            for key, value in compute(missing):
                known[key] = value
                print(json.dumps([key, value]), file=out)
    return known


def run_motjuste(binary: str, strategy: str, sentences: list[str]) -> Outputs:
    command = [binary, "paraphrase", "--with", strategy, "-n", str(CANDIDATES), "--json"]
    run(command, ["The first run installs the models."])
    before = os.times()
    wall, output = run(command, sentences)
    after = os.times()
    results = [json.loads(line)["results"][0] for line in output.rstrip("\n").split("\n")]
    if errors := [result["error"] for result in results if result.get("error")]:
        print(f"{strategy} failed on {len(errors)} sentences, which count as unanswered: {errors[0]}", file=sys.stderr)
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return [[candidate["text"] for candidate in result.get("candidates") or []] for result in results], wall, cpu


def run_peer(args: argparse.Namespace, peer: str, sentences: list[str]) -> Outputs:
    if peer == "flan-t5-bold":
        beams, wall, cpu = run_peer(args, "flan-t5-base", sentences)
        pairs = zip(sentences, beams, strict=True)
        return [sorted(texts, key=partial(share_changed, source), reverse=True) for source, texts in pairs], wall, cpu

    def compute(keys: list[str]) -> Iterator[tuple[str, Outputs]]:
        if peer == "nlpaug":
            command = [args.nlpaug_python, str(Path(__file__).with_name("nlpaug_peer.py")), str(CANDIDATES), "--json"]
            yield keys[0], json.loads(run(command, sentences)[1])
        else:
            yield keys[0], judge_models.flan_t5(sentences, CANDIDATES)

    key = xxhash.xxh64_hexdigest(json.dumps([sentences, CANDIDATES, judge_models.PROMPT]).encode())
    return cached(args.cache / f"{peer}.jsonl", [key], compute)[key]


def first_candidate(source: str, candidates: list[str]) -> str:
    return next((" ".join(text.split()) for text in candidates if "".join(text.split()) != "".join(source.split())), "")


def share_changed(source: str, output: str) -> float:
    # Apostrophes and hyphens part words, so that a system which only respaces them has changed nothing.
    before, after = (re.findall(r"[^\W_]+", text.casefold()) for text in (source, output))
    return min(1.0, float(Levenshtein.distance(before, after)) / max(1, len(before)))


def judge(verdicts: list[Verdict], cache: Path) -> None:
    answered = [v for v in verdicts if v.output]
    labels = cached(cache / "entailment.jsonl", [f"{v.source}\n{v.output}" for v in answered], judge_models.entailments)
    for v in answered:
        v.forward = labels[f"{v.source}\n{v.output}"]
    entailed = [v for v in answered if v.forward == "entailment"]
    labels = cached(cache / "entailment.jsonl", [f"{v.output}\n{v.source}" for v in entailed], judge_models.entailments)
    for v in entailed:
        v.backward = labels[f"{v.output}\n{v.source}"]
    texts = [text for v in answered for text in (v.source, v.output)]
    perplexity = cached(cache / "perplexity.jsonl", texts, judge_models.perplexities)
    for v in answered:
        v.changed = share_changed(v.source, v.output)
        v.perplexity_ratio = perplexity[v.output] / perplexity[v.source]


def summary(verdicts: list[Verdict]) -> str:
    answered = [v for v in verdicts if v.output]
    if not answered:
        return f"{0:9.1%}{'-':>9}{'-':>9}{'-':>11}{0:8.1%}"
    return (
        f"{len(answered) / len(verdicts):9.1%}"
        f"{statistics.fmean(v.faithful for v in answered):9.1%}"
        f"{statistics.fmean(v.changed for v in answered):9.1%}"
        f"{statistics.median(v.perplexity_ratio for v in answered):10.2f}x"
        f"{statistics.fmean(v.faithful and v.changed >= REALLY_CHANGED for v in verdicts):8.1%}"
    )


def write_verdicts(file: Path, verdicts: list[Verdict]) -> None:
    def cell(value: str | float) -> str:
        if not isinstance(value, str):
            return f"{value:.3f}"
        return "'" + value if value.startswith(("=", "+", "-", "@")) else value  # not a spreadsheet formula

    with file.open("w", encoding="utf-8", newline="") as out:
        table = csv.writer(out, delimiter="\t", lineterminator="\n")
        table.writerow([*(field.name for field in fields(Verdict)), "faithful"])
        table.writerows([*map(cell, astuple(v)), v.faithful] for v in verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("systems", nargs="+", help=f"motjuste strategies, and the peers {', '.join(PEERS)}")
    parser.add_argument("--data", type=Path, required=True, help="the folder with wmt21-multiref and ud-ewt")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder with fiction.jsonl.zst")
    parser.add_argument("--cache", type=Path, required=True, help="keeps the peers' outputs and times, and verdicts")
    parser.add_argument("--out", type=Path, help="the TSV of sources, outputs and verdicts (CACHE/verdicts.tsv)")
    parser.add_argument("--binary", default="motjuste", help="the motjuste program")
    parser.add_argument("--nlpaug-python", default=sys.executable, help="a Python that has nlpaug")
    parser.add_argument("--each", type=int, default=100, help="sentences from each of news, web and fiction")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    genres = draw(args.data, args.corpus, args.each, args.seed)
    sentences = list(genres)

    everything: list[Verdict] = []
    print(f"{'':14} answered faithful  changed perplexity  useful    per s  per CPU s")
    for system in args.systems:
        outputs, wall, cpu = (
            run_peer(args, system, sentences) if system in PEERS else run_motjuste(args.binary, system, sentences)
        )
        verdicts = [
            Verdict(system, genres[source], source, first_candidate(source, candidates))
            for source, candidates in zip(sentences, outputs, strict=True)
        ]
        judge(verdicts, args.cache)
        print(f"{system:14}{summary(verdicts)}{len(sentences) / wall:9.1f}{len(sentences) / cpu:11.1f}")
        for genre in dict.fromkeys(genres.values()):
            print(f"  {genre:12}{summary([v for v in verdicts if v.genre == genre])}", flush=True)
        everything += verdicts
        write_verdicts(args.out or args.cache / "verdicts.tsv", everything)


if __name__ == "__main__":
    main()
