"""Plugins for the tests that run under the real host. The argument names the class to serve."""

import ctypes
import multiprocessing
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import motjuste as mj
from motjuste import Candidate, Edit, Param

print("printed at import", end="")


class Choice(mj.Chooser):
    needs = mj.Needs.PARSES
    to = Param.strategy("choice", "go")

    def choose_batch(self, items, options):
        return self.host.chooser(self.to).choose_batch(items, options)


class Paraphrase(mj.Paraphraser):
    needs = mj.Needs.PARSES
    inputs = ("text", "graph", "tree")
    to = Param.strategy("paraphrase", "go")

    def paraphrase(self, document, options):
        with ThreadPoolExecutor() as pool:
            return pool.submit(self.host.paraphraser(self.to).paraphrase, document, options).result()


class Similarity(mj.Comparer):
    to = Param.strategy("similarity", "go")

    def compare_batch(self, pairs, options):
        return self.host.comparer(self.to).compare_batch(pairs, options)

    def neighbours(self, text, options):
        return self.host.comparer(self.to).neighbours(text, options)

    def embed_batch(self, texts, options):
        return self.host.comparer(self.to).embed_batch(texts, options)


class ParseRank(mj.ParseRanker):
    to = Param.strategy("parserank", "go")

    def rank(self, sentence, options):
        return self.host.parse_ranker(self.to).rank(sentence, options)


class Length(mj.Comparer):
    def compare(self, a, b, options):
        return len(a) / (len(b) + 1)


class Puppet(mj.Paraphraser):
    """Does what the text says.

    This line is no part of the summary.
    """

    needs = mj.Needs.TOKENS
    mark = Param("!")
    gate = Param.path("", "a file that open waits for")
    model = Param.model("")
    others = Param.strategies("paraphrase")
    copies = Param(1, range=(0, 3), training=True)

    def open(self):
        print("opening")
        while self.gate and not os.path.exists(self.gate):
            time.sleep(0.01)

    def paraphrase(self, document, options):
        match document.text:
            case "raise":
                raise KeyError("caf\udce9")
            case "exit":
                sys.exit(3)
            case "outside":
                return [Candidate(edits=[Edit(2, 99, "")])]
            case "surrogate":
                return [Candidate("\ud800")]
            case "print":
                print("from Python \udce9")
                ctypes.CDLL(None).write(1, b"from C\n", 7)
            case "slow":
                print("slow item")
                time.sleep(0.05)
            case "params":
                return [Candidate(f"{self.mark} {self.others}")]
            case "spawn":
                return [Candidate(str(subprocess.Popen(["sleep", "600"]).pid))]
            case "pool":
                with multiprocessing.get_context("fork").Pool(1) as pool:
                    return [Candidate(str(pool.apply(len, ["four"])))]
            case "stuck":
                print("stuck")
                re.match("(a+)+$", "a" * 64 + "b")
        last = document.tokens[-1]
        return [Candidate(edits=[Edit(last.start, last.end, last.text.upper() + self.mark)])]

    def train(self, training):
        training.step("copying", 1, 2)
        training.out.write_text(Path(training.corpus[0]).read_text() * self.copies)
        training.warn("careful")
        if not self.copies:
            raise ValueError("nothing to learn")


if __name__ == "__main__":
    mj.serve(globals()[sys.argv[1]])
