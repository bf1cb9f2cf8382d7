"""Inputs of any size, drawn from the corpus documents that train nothing."""

import json
import re
import subprocess
from functools import cached_property
from pathlib import Path
from random import Random

import xxhash
import zstandard

HELD_OUT_ONE_IN = 50
LINE_WORDS = 100
TREES = 2500
SENTENCE = re.compile(r"(?:^|(?<=[.?!] ))[A-Z](?:[^.?!\[\]\\#_\t\"]){40,200}[.?!](?= |$)")
LONG_WORD = re.compile(r"(?<= )[a-z]{5,}(?= )")


def held_out_paragraphs(corpus: Path) -> list[str]:
    paragraphs = []
    for path in sorted(corpus.glob("*.jsonl.zst")):
        with zstandard.open(path, "rt", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                if xxhash.xxh64_intdigest(str(record["id"]).encode()) % HELD_OUT_ONE_IN == 0:
                    paragraphs += record["text"].split("\n\n")
    return paragraphs


class HeldOut:
    """Each method gives the item with a given number, the same in every run."""

    def __init__(self, corpus: Path, binary: str) -> None:
        self.binary = binary
        self.paragraphs = held_out_paragraphs(corpus)
        Random(0).shuffle(self.paragraphs)
        found = (sentence for paragraph in self.paragraphs for sentence in SENTENCE.findall(paragraph))
        self.sentences: list[str] = [sentence for sentence in found if LONG_WORD.search(sentence)]
        Random(0).shuffle(self.sentences)
        self.words: list[str] = [word for sentence in self.sentences for word in LONG_WORD.findall(sentence)]
        self.distinct = list(dict.fromkeys(self.words))
        Random(0).shuffle(self.words)

    def sentence(self, i: int) -> str:
        return self.sentences[i % len(self.sentences)]

    def word(self, i: int) -> str:
        """Words are drawn as often as they occur."""
        return self.words[i % len(self.words)]

    def several(self, i: int, count: int) -> list[str]:
        return [self.distinct[(i * count + j) % len(self.distinct)] for j in range(count)]

    def slot(self, i: int, mark: str = r"[\g<0>]") -> str:
        return LONG_WORD.sub(mark, self.sentence(i), count=1)

    def pair(self, i: int) -> tuple[str, str]:
        return self.word(2 * i), self.word(2 * i + 1)

    def edited(self, i: int) -> tuple[str, str]:
        return self.sentence(i), self.slot(i, self.word(i))

    @cached_property
    def passages(self) -> list[str]:
        passages, words = [], []
        for paragraph in self.paragraphs:
            words += paragraph.split()
            if len(words) >= LINE_WORDS:
                passages.append(" ".join(words))
                words = []
        return passages

    def passage(self, i: int) -> str:
        return self.passages[i % len(self.passages)]

    @cached_property
    def trees(self) -> list[str]:
        command = [self.binary, "parse", "--candidates", "1"]
        parsed = subprocess.check_output(command, input="\n".join(self.sentences[:TREES]), encoding="utf-8")
        return [tree + "\n" for tree in parsed.strip().split("\n\n")]

    def tree(self, i: int) -> str:
        return self.trees[i % len(self.trees)]
