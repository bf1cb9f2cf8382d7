"""Time the WordNet measures on word pairs beside NLTK's, as whole processes. See docs/performance.md."""

import argparse
import json
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import nltk
from nltk.corpus import wordnet, wordnet_ic
from timing import median_of, run

COUNTS = "ic-brown-add1.dat"
REPEATS = 5
AUXILIARIES = ("be", "have", "do")
METHODS = {
    "path": "path",
    "wu-palmer": "wup",
    "leacock-chodorow": "lch",
    "resnik": "res",
    "jiang-conrath": "jcn",
    "lin": "lin",
}


def score_with_nltk(measure: str) -> None:
    """Print the best score over the noun and verb senses of each pair on standard input."""
    method = METHODS[measure] + "_similarity"
    counts = [wordnet_ic.ic(COUNTS)] if measure in ("resnik", "jiang-conrath", "lin") else []
    for line in sys.stdin:
        first, second = line.split()
        senses = [(wordnet.synsets(first, pos), wordnet.synsets(second, pos)) for pos in "nv"]
        scores = [getattr(a, method)(b, *counts) for these, those in senses for a in these for b in those]
        print(json.dumps(max(scores, default=None)))


def draw_pairs(count: int, evenly: bool) -> list[str]:
    """Pair at random the nouns and verbs of WordNet's tagged texts: as often as they occur there, or all alike."""
    uses: Counter[str] = Counter()
    with wordnet.open("cntlist.rev") as lines:
        for key, _, tagged in map(str.split, lines):
            word, rest = key.split("%")
            if rest[0] in "12" and word.isalpha() and word not in AUXILIARIES:
                uses[word] += int(tagged)
    random.seed(1)
    words = random.choices(list(uses), None if evenly else list(uses.values()), k=2 * count)
    return [f"{a}\t{b}" for a, b in zip(words[:count], words[count:], strict=True)]


def agreement(ours: str, theirs: str) -> float:
    scores = [json.loads(line)["results"][0]["score"] for line in ours.splitlines()]
    pairs = zip(scores, map(json.loads, theirs.splitlines()), strict=True)
    return sum(a == b or (None not in (a, b) and abs(a - b) < 1e-6) for a, b in pairs) / len(scores)


def processor_time() -> float:
    """Return that of all finished child processes."""
    times = os.times()
    return times.children_user + times.children_system


def compare(binary: str, measure: str, pairs: list[str], config: Path) -> None:
    counts = json.dumps(str(nltk.data.find(f"corpora/wordnet_ic/{COUNTS}")))
    config.write_text(f'[similarity.timed]\nplugin = "wordnet"\nmeasure = "{measure}"\nmodel = {counts}\n')
    ours = [binary, "similarity", "pair", "--config", str(config), "--with", "timed", "--json"]
    start = processor_time()
    peer_time, theirs = run([sys.executable, __file__, binary, "--peer", "--measures", measure], pairs)
    peer_work = processor_time() - start
    same = agreement(run(ours, pairs)[1], theirs)
    start = processor_time()
    our_time = median_of(REPEATS, lambda: run(ours, pairs)[0])
    our_work = (processor_time() - start) / REPEATS
    print(
        f"{measure}: NLTK {peer_time:.1f} s, motjuste {our_time:.3f} s ({peer_time / our_time:.0f}x);",
        f"processor time {peer_work:.1f} s and {our_work:.3f} s ({peer_work / our_work:.0f}x);",
        f"{same:.2%} of scores equal",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("--pairs", type=int, default=50_000)
    parser.add_argument("--measures", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--evenly", action="store_true", help="favour rare words, whose few senses NLTK is quickest at")
    parser.add_argument("--peer", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.peer:
        score_with_nltk(args.measures[0])
        return
    pairs = draw_pairs(args.pairs, args.evenly)
    with tempfile.TemporaryDirectory() as scratch:
        for measure in args.measures:
            compare(args.binary, measure, pairs, Path(scratch, "config.toml"))


if __name__ == "__main__":
    main()
