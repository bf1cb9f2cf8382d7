"""Draw the sentences that the judge reports on. No model of ours is trained or tuned on them."""

import json
import random
import re
from pathlib import Path

import xxhash
import zstandard
from timing import read_sentences

SHORTEST, LONGEST = 8, 40
HELD_OUT_ONE_IN = 50  # as in core/model/corpus
# A stop, perhaps inside quotation marks, before a capital; not that of an initial or a title.
BOUNDARY = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|No)\.)(?<!\bMrs\.)"
    r"(?:(?<=[.!?])|(?<=[.!?][\"\u201d\u2019]))\s+(?=[\"\u201c\u2018]?[A-Z])"
)


def split(text: str) -> list[str]:
    return [sentence for line in text.splitlines() for sentence in BOUNDARY.split(line.strip())]


def news(data: Path) -> list[str]:
    files = sorted((data / "wmt21-multiref").glob("*.ref.A.en"))
    return [sentence for file in files for sentence in split(file.read_text(encoding="utf-8"))]


def fiction(corpus: Path) -> list[str]:
    with zstandard.open(corpus / "fiction.jsonl.zst", "rt", encoding="utf-8") as lines:
        documents = [json.loads(line) for line in lines]
    held_out = [doc for doc in documents if xxhash.xxh64_intdigest(doc["id"].encode()) % HELD_OUT_ONE_IN == 0]
    return [sentence for doc in held_out for sentence in split(doc["text"])]


def draw(data: Path, corpus: Path, each: int, seed: int) -> dict[str, str]:
    """Return the genre of each sentence drawn, by sentence. Length is the only filter."""
    web = read_sentences(data / "ud-ewt" / "en_ewt-ud-dev.conllu")
    drawn: dict[str, str] = {}
    for genre, sentences in {"news": news(data), "web": web, "fiction": fiction(corpus)}.items():
        pool = sorted({s for s in sentences if SHORTEST <= len(s.split()) <= LONGEST} - drawn.keys())
        if len(pool) < each:
            raise SystemExit(f"only {len(pool)} sentences of {genre} were found; check the data and corpus folders")
        drawn |= dict.fromkeys(random.Random(seed).sample(pool, each), genre)
    return drawn
