"""Time text to a latent semantic space beside scikit-learn and gensim. See docs/performance.md.

All get the same passages and words, and so factorise the same matrix A. The error of a space with
orthonormal axes V is |A - A V V'| / |A|. Ours is judged by its exported vectors, rounded to a byte a dimension.
Memory is the peak of the sum over a command's processes.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import zstandard
from gensim.models import KeyedVectors
from lsa_peer import log_entropy_matrix

DIMENSIONS = 300
SETTINGS = "lemmas=false,documents=lines,passage=0,power=0"  # what the peers do
PASSAGE_WORDS = 150  # the paper's mean
MOST_VOCABULARY = 60_768  # the paper's
CORPUS_WORDS = 55_000_000  # roughly; it decides how thinly documents are sampled
# Words that motjuste would split in two, and the peers would not.
FUSED = re.compile(
    r"\b(cannot|gonna|wanna|gotta|outta|(ai|are|[cw]ould|should|did|do|does|had|has|have|is|was|were)nt)\b"
)


def documents(corpus: Path, one_in: int) -> Iterator[list[str]]:
    for path in sorted(corpus.glob("*.jsonl.zst")):
        with zstandard.open(path, "rt", encoding="utf-8") as records:
            for record in islice(records, 0, None, one_in):
                yield re.findall("[a-z]+", FUSED.sub("", json.loads(record)["text"].lower()))


def write_passages(corpus: Path, size: int, text: Path) -> tuple[int, int]:
    """Write a sample of the corpus, a passage a line, and return how many words to keep and their least count."""
    words = islice(chain.from_iterable(documents(corpus, max(CORPUS_WORDS // size, 1))), size)
    counts: Counter[str] = Counter()
    with text.open("w", encoding="utf-8") as out:
        while passage := list(islice(words, PASSAGE_WORDS)):
            counts.update(passage)
            print(*passage, file=out)
    ranked = [*sorted(counts.values(), reverse=True)[: MOST_VOCABULARY + 1], 0]
    vocabulary = ranked.index(ranked[min(MOST_VOCABULARY, len(ranked) - 1)])  # no tie is split
    print(f"{counts.total()} words, in passages of {PASSAGE_WORDS}; {vocabulary} kept", flush=True)
    return vocabulary, ranked[vocabulary - 1]


def measure(command: list[str]) -> str:
    before, start, peak = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]))
        time.sleep(0.05)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{wall:.1f} s, {cpu:.1f} s of CPU, {peak / 1e6:.0f} MB"


def error(matrix: Any, axes: Any) -> float:
    basis = np.linalg.qr(axes.astype(np.float64))[0]
    kept = sum(np.square(matrix[i : i + 20_000] @ basis).sum() for i in range(0, matrix.shape[0], 20_000))
    return float(np.sqrt(1 - kept / np.square(matrix.data, dtype=np.float64).sum()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("corpus", type=Path, help="a folder of .jsonl.zst files")
    parser.add_argument("--words", type=int, default=4_600_000)
    parser.add_argument("--peers", nargs="*", choices=["sklearn", "gensim"], default=["sklearn", "gensim"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        text, model, config, vectors, saved = (
            Path(folder, name) for name in ("a.txt", "a.pack", "a.toml", "a.bin", "a.npz")
        )
        vocabulary, min_count = write_passages(args.corpus, args.words, text)
        matrix, weights, words = log_entropy_matrix(text, vocabulary)

        subprocess.run([args.binary, "word", "dog"], capture_output=True, check=True)  # installs WordNet
        settings = f"{SETTINGS},dimensions={DIMENSIONS},vocabulary={vocabulary},min_count={min_count}"
        cost = measure(
            [args.binary, "train", "similarity.lsa", f"--corpus={text}", f"--out={model}", "--set", settings]
        )
        config.write_text(f"[similarity.lsa]\nmodel = {json.dumps(str(model))}\n", encoding="utf-8")
        export = [args.binary, "similarity", "export", "--with=lsa", f"--config={config}", f"--out={vectors}"]
        subprocess.run(export, capture_output=True, check=True)
        axes = KeyedVectors.load_word2vec_format(vectors, binary=True)[words] / weights[:, None]
        print(f"motjuste: {cost}, error {error(matrix, axes):.5f}", flush=True)

        for peer in args.peers:
            script = Path(__file__).with_name("lsa_peer.py")
            cost = measure([sys.executable, *map(str, (script, peer, text, vocabulary, DIMENSIONS, saved))])
            with np.load(saved) as space:
                rows = {word: i for i, word in enumerate(str(space["words"]).split())}
                axes = space["axes"][[rows[word] for word in words]]
            print(f"{peer}: {cost}, error {error(matrix, axes):.5f}", flush=True)


if __name__ == "__main__":
    main()
