"""Runs the fastest other program for a job of everything.py, on the same items."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from jobs import Work, lines, saved
from meter import typical, whole

BERT_SLOTS = 32
ORDER = 3  # motjuste's default
TRIGRAMS = '{ a = "<s>"; b = $1; for (i = 2; i <= NF; i++) { print a, b, $i; a = b; b = $i }; print a, b, "</s>" }'


@dataclass
class PeerCost:
    """Seconds."""

    name: str
    wall: float
    cpu: float
    loaded: float | None  # processor time without its start-up, if it tells


def passages() -> list[str]:
    return [json.loads(line)["text"] for line in Path("corpus.jsonl").read_text(encoding="utf-8").splitlines()]


def tokenised() -> list[list[str]]:
    """Split the corpus beforehand, for peers that cannot. That is not timed, so theirs is the easier job."""
    sentences = (sentence for passage in passages() for sentence in re.split(r"(?<=[.?!]) ", passage))
    return [re.findall(r"\w+|\S", sentence.lower()) for sentence in sentences]


class Peers:
    """Each peer runs in the first Python that has it, and once for all the jobs that give it the same items."""

    def __init__(self, binary: str, pythons: list[str], repeats: int) -> None:
        self.binary, self.pythons, self.repeats = binary, pythons, repeats
        self.known: dict[tuple[str, str], PeerCost | None] = {}

    def run(
        self, name: str, module: str, script: list[str], text: str = "", loaded: Callable[[str], float] | None = None
    ) -> PeerCost | None:
        if (key := (" ".join(script), text)) not in self.known:
            self.known[key] = None
            probe = f"import importlib.util as u, sys; sys.exit(not u.find_spec('{module}'))"
            if python := next((each for each in self.pythons if subprocess.call([each, "-c", probe]) == 0), None):
                cost = typical(self.repeats, [python, str(Path(__file__).with_name(script[0])), *script[1:]], text)
                self.known[key] = PeerCost(name, cost.wall, cost.cpu, loaded(cost.output) if loaded else None)
        return self.known[key]

    def shell(self, name: str, program: str, script: str) -> PeerCost | None:
        """Run a script on the corpus's tokens, which are in tokens.txt."""
        if not shutil.which(program):
            return None
        saved("tokens.txt", lines(map(" ".join, tokenised())))
        cost = typical(self.repeats, ["env", "LC_ALL=C", "sh", "-ec", script])
        return PeerCost(name, cost.wall, cost.cpu, None)

    def bert(self, slots: list[str]) -> PeerCost | None:
        """It is too slow for them all, so a sample's time is scaled."""
        sample = lines(slots[:BERT_SLOTS])
        cost = self.run("BERT-base", "torch", ["bert_peer.py"], sample, lambda out: float(out.split()[1]))
        if cost is None or cost.loaded is None:
            return None
        rest = cost.loaded * (len(slots) / BERT_SLOTS - 1)
        return PeerCost(cost.name, cost.wall + rest / (os.cpu_count() or 1), cost.cpu + rest, cost.loaded + rest)

    def time(self, job: str, work: Work) -> PeerCost | None:
        match job.replace(".", " ").split():
            case ["paraphrase", name] if name.startswith(("blend", "lexical")):
                script = ["nlpaug_peer.py", "5", "--json"]
                return self.run("nlpaug", "nlpaug", script, work.text, lambda out: json.loads(out)[2])
            case ["choice", "ensemble"]:
                return self.bert(work.text.splitlines())
            case ["parserank", "maxent" | "base"]:
                return self.run("spaCy", "spacy", ["spacy_peer.py", "ner"], work.text, float)
            case ["tag"]:
                return self.run("spaCy", "spacy", ["spacy_peer.py", "ner", "parser"], work.text, float)
            case ["similarity", name] if name.startswith("wordnet-"):
                script = ["wordnet.py", self.binary, "--peer", "--measures", name.removeprefix("wordnet-")]
                return self.run("NLTK", "nltk", script, work.text)
            case ["similarity", "neighbours" | "ppmi" as name]:
                whole([self.binary, "similarity", "export", "--out", "space.bin"])
                script = ["gensim_vectors_peer.py", "pairs" if name == "ppmi" else name, "space.bin"]
                return self.run("gensim", "gensim", script, work.text, lambda out: json.loads(out)["cpu"])
            case ["similarity", "search", _, method]:
                script = ["search_peer.py", method, "documents.jsonl", work.args[-1]]
                return self.run("scikit-learn", "sklearn", script, loaded=float)
            case ["train", "similarity", "ppmi"]:
                return self.run("gensim", "gensim", ["gensim_vectors_peer.py", "cbow", "space.bin", "corpus.jsonl"])
            case ["train", "similarity", "lsa"]:
                text = saved("passages.txt", lines(map(str.lower, passages())))
                return self.run("scikit-learn", "sklearn", ["lsa_peer.py", "sklearn", text, "10000", "300", "axes"])
            case ["train", "ngram"]:
                estimate = f"lmplz -o {ORDER} -S 200M -T . --discount_fallback --text tokens.txt --arpa model.arpa"
                return self.shell("KenLM", "lmplz", f"{estimate}; build_binary model.arpa model.binary")
            case ["count", "ngrams"]:
                return self.shell(
                    "awk, sort and uniq", "awk", f"awk '{TRIGRAMS}' tokens.txt | sort | uniq -c > counts.txt"
                )
            case ["count", "terms"]:
                return self.run("scikit-learn", "sklearn", ["search_peer.py", "tfidf", "corpus.jsonl", "query"])
            case ["count" | "train", "triples"]:
                return self.run("spaCy", "spacy", ["spacy_peer.py", "ner"], lines(passages()))
        return None
