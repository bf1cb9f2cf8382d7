"""Time ppmi's training and exact neighbours beside gensim's, in one run. See docs/performance.md."""

import argparse
import json
import os
import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import zstandard
from timing import run

PEER = [sys.executable, str(Path(__file__).with_name("gensim_vectors_peer.py"))]
TOLERANCE = 1e-5  # of a cosine


@dataclass
class Cost:
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s, {self.cpu:.2f} s of CPU"

    def against(self, peer: "Cost") -> str:
        return f"{peer.wall / self.wall:.1f}x, {peer.cpu / self.cpu:.1f}x in CPU"


def measure(command: list[str], lines: list[str]) -> tuple[Cost, str]:
    """Return the cost of a whole process with its children, and its output."""
    before = os.times()
    wall, output = run(command, lines)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(wall, cpu), output


def configured(binary: str, scratch: Path, plugin: str, key: str, file: Path) -> list[str]:
    """Return the start of a command for which similarity.timed reads file."""
    config = scratch / "config.toml"
    config.write_text(f'[similarity.timed]\nplugin = "{plugin}"\n{key} = {json.dumps(str(file))}\n', encoding="utf-8")
    return [binary, "--config", str(config)]


def men(command: list[str]) -> str:
    _, report = run([*command, "eval", "word-similarity", "--data", "men", "--with", "timed", "--json"], [])
    row = json.loads(report)["results"][0]
    return f"men {row['metrics']['spearman']:.3f} at coverage {row['coverage']:.3f}"


def training(args: argparse.Namespace, scratch: Path) -> None:
    """Both sides start from the same file of raw documents and end with vectors on disk."""
    documents, model, vectors = scratch / "documents.jsonl", scratch / "ppmi.pack", scratch / "peer.bin"
    with documents.open("wb") as out:
        for path in args.corpus:
            out.write(zstandard.open(path).read() if path.suffix == ".zst" else path.read_bytes())
    ours, _ = measure([args.binary, "train", "similarity.ppmi", "--corpus", str(documents), "--out", str(model)], [])
    print(f"motjuste ppmi: {ours}; {men(configured(args.binary, scratch, 'ppmi', 'model', model))}", flush=True)
    for method in args.methods.split(","):
        peer, _ = measure([*PEER, method, str(vectors), str(documents)], [])
        score = men(configured(args.binary, scratch, "vectors", "file", vectors))
        print(f"gensim {method}: {peer}; {score}; motjuste is {ours.against(peer)}", flush=True)


def neighbours(args: argparse.Namespace, scratch: Path) -> None:
    """Ours is a whole process, and gensim's is its searches alone, without start or loading."""
    text, vectors = scratch / "ppmi.txt", scratch / "ppmi.bin"
    for file in text, vectors:
        run([args.binary, "similarity", "export", "--with", "ppmi", "--out", str(file)], [])
    listed = [line.split(" ", 1)[0] for line in text.read_text(encoding="utf-8").splitlines()[1:]]
    words = random.Random(0).sample(listed, args.queries)
    theirs = json.loads(run([*PEER, "neighbours", str(vectors)], words)[1])
    peer = Cost(theirs["wall"], theirs["cpu"])
    print(f"gensim most_similar, {len(words)} queries among {len(listed)} words: {peer}")
    command = configured(args.binary, scratch, "vectors", "file", vectors)
    for name, strategy in ("ppmi", "ppmi"), ("vectors", "timed"):
        search = [*command, "similarity", "neighbours", "--with", strategy, "-n", "10", "--json"]
        run(search, words[:1])  # compiles the file
        ours, output = measure(search, words)
        for line, expected in zip(output.splitlines(), theirs["lists"], strict=True):
            for found, (_, cosine) in zip(json.loads(line)["results"][0]["neighbours"], expected, strict=True):
                if abs(found["score"] - cosine) > TOLERANCE:
                    sys.exit(f"the neighbours disagree: {line} and {expected}")
        print(f"motjuste {name}, with the same cosines: {ours} ({ours.against(peer)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    jobs = parser.add_subparsers(required=True)
    train = jobs.add_parser("train")
    train.add_argument("corpus", type=Path, nargs="+", help=".jsonl or .jsonl.zst files")
    train.add_argument("--methods", default="cbow,skip-gram", help="gensim's; cbow is its default and the faster")
    train.set_defaults(job=training)
    search = jobs.add_parser("neighbours")
    search.add_argument("--queries", type=int, default=5000)
    search.set_defaults(job=neighbours)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run([args.binary, "similarity", "pair", "warm", "up"], [])
        args.job(args, Path(scratch))


if __name__ == "__main__":
    main()
