"""Time rapidfuzz's search for the ten nearest word sequences, on what bench/sp wrote.

    python bench/sp_peer.py FOLDER

It finds the least Levenshtein distance, an easier job than the sum over weighted alignments.
Each word is given as one character, which is the form that rapidfuzz searches fastest.
"""

import sys
import time
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein


def read(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return ["".join(chr(int(word) % sys.maxunicode) for word in line.strip("[]").split()) for line in lines]


def main() -> None:
    folder = Path(sys.argv[1])
    traces, queries = read(folder / "traces.txt"), read(folder / "queries.txt")
    start = time.process_time()
    for query in queries:
        process.extract(query, traces, scorer=Levenshtein.distance, limit=10)
    print(f"rapidfuzz: {len(queries)} queries, {1000 * (time.process_time() - start) / len(queries):.1f} ms each")


if __name__ == "__main__":
    main()
