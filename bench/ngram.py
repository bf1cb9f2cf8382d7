"""Time n-gram queries beside KenLM's probing table on the same ARPA file, and compare scores. See docs/performance.md.

Both sides are timed inside compiled programs, on one core, once over the text. It needs g++, Go and KenLM's source.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
REPEATS = 9
TOLERANCE = 1e-4  # of a sentence's log probability: the two add back-offs in a different order
MODES = {"ids": "one query at a time, on word numbers", "text": "tokens in, sentence scores out"}
# KenLM gives an unknown word all of <unk>, and folds nothing; without its comments, so does motjuste.
COMMENT = b"# motjuste:"


def call(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def build_peer(source: Path, program: Path) -> None:
    files = [path for folder in ("lm", "util", "util/double-conversion") for path in (source / folder).glob("*.cc")]
    library = [path for path in files if not path.stem.endswith(("main", "test"))]
    flags = ["-O3", "-DNDEBUG", "-DKENLM_MAX_ORDER=6", "-w", f"-I{source}"]
    call("g++", *flags, HERE / "ngram_peer.cc", *library, "-o", program)


def export(binary: str, model: str, arpa: Path) -> None:
    commented = arpa.with_name("commented.arpa")
    call(binary, "ngram", "convert", model, commented)
    with commented.open("rb") as lines, arpa.open("wb") as out:
        out.writelines(line for line in lines if not line.startswith(COMMENT))


def compare(ours: list[Path], theirs: list[Path], mode: str) -> bool:
    """Print the times of the two programs, run in turn, and return whether their scores are equal."""
    runs = [[list(map(float, call(*side, mode).split())) for side in (ours, theirs)] for _ in range(REPEATS)]
    our_time, peer_time = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    our_best, peer_best = (min(run[side][0] for run in runs) for side in (0, 1))
    gaps = [abs(a - b) for a, b in zip(runs[0][0][1:], runs[0][1][1:], strict=True)]
    print(
        f"{MODES[mode]}: KenLM {peer_time:.0f} ns a word, motjuste {our_time:.0f} ({peer_time / our_time:.2f}x);",
        f"at best {peer_best:.0f} and {our_best:.0f} ({peer_best / our_best:.2f}x);",
        f"the scores of {len(gaps):,} sentences differ by at most {max(gaps):.1g}",
        flush=True,
    )
    return max(gaps) <= TOLERANCE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("kenlm", type=Path, help="KenLM's source, as in the archive of the Python package kenlm")
    parser.add_argument("text", type=Path, help="a sentence on each line, tokenised and cased as the model's words are")
    parser.add_argument("--model", default="starter:ngram", help="a pack or an ARPA file")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the compiled peer for the next run")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        arpa, pack, table, ours = (Path(scratch, name) for name in ("model.arpa", "model.pack", "model.bin", "ours"))
        peer = Path(args.keep or scratch, "ngram_peer").absolute()
        if not peer.exists():
            build_peer(args.kenlm, peer)
        call("go", "build", "-C", HERE / "ngram", "-o", ours)
        export(args.binary, args.model, arpa)
        call(args.binary, "ngram", "convert", arpa, pack)
        call(peer, arpa, table)
        print(f"KenLM's table has {table.stat().st_size / 1e6:.0f} MB, and the pack {pack.stat().st_size / 1e6:.0f} MB")
        equal = [compare([ours, pack, args.text], [peer, table, args.text], mode) for mode in MODES]
    if not all(equal):
        sys.exit("the scores differ")


if __name__ == "__main__":
    main()
