"""Time choice.ensemble beside a masked BERT-base on the same cores, in one run. See docs/performance.md."""

import argparse
import json
import os
import sys
from pathlib import Path

from timing import median_of, run

PEER = [sys.executable, str(Path(__file__).with_name("bert_peer.py"))]
PEER_SLOTS = 96
CONTENT_TAGS = {"NOUN", "VERB", "ADJ", "ADV"}


def read_slots(treebank: Path) -> list[str]:
    """Return each sentence of eight words or more, once for each content word, which is put in brackets."""
    slots = []
    for block in treebank.read_text(encoding="utf-8").split("\n\n"):
        rows = [row for row in (line.split("\t") for line in block.splitlines()) if row[0].isdigit()]
        words = [row[1] for row in rows]
        if len(words) < 8 or any(mark in word for word in words for mark in "[]\\"):
            continue
        for i, row in enumerate(rows):
            if row[3] in CONTENT_TAGS and words[i].isalpha():
                slots.append(" ".join([*words[:i], f"[{words[i]}]", *words[i + 1 :]]))
    return slots


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file to take sentences from")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    slots = read_slots(args.treebank)
    ours = [args.binary, "choose", "--with", "ensemble", "--json"]

    run(ours, slots[:1])  # installs WordNet and the models
    before = cpu_of_children()
    _, output = run(ours, slots)
    our_cpu = (cpu_of_children() - before) / len(slots)
    answered = sum(bool(json.loads(line)["results"][0]["candidates"]) for line in output.splitlines())
    print(f"{len(slots)} slots; {answered / len(slots):.1%} get a word")

    # Our time includes starting every process with empty caches, and tagging each slot's sentence anew.
    # The peer's leaves out its loading.
    our_rate = len(slots) / median_of(args.repeats, lambda: run(ours, slots)[0])
    sample = slots[:: len(slots) // PEER_SLOTS][:PEER_SLOTS]
    peer_wall, peer_cpu = (float(seconds) / len(sample) for seconds in run(PEER, sample)[1].split())
    print(f"slots/s: motjuste {our_rate:.0f}, BERT-base {1 / peer_wall:.1f} ({our_rate * peer_wall:.0f}x)")
    print(f"CPU ms a slot: motjuste {1000 * our_cpu:.3f}, BERT-base {1000 * peer_cpu:.1f} ({peer_cpu / our_cpu:.0f}x)")
    start = median_of(7 * args.repeats, lambda: run(ours, slots[:1])[0])
    print(f"one slot, cold process: motjuste {1000 * start:.0f} ms")


if __name__ == "__main__":
    main()
