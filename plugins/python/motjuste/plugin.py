"""The four base classes. Override a method for one item or, for a model that batches, its batch form.

An exception fails one item: a batch form that raises is called again with each half of
its items. A result must therefore not depend on the rest of its batch.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from .host import Host
from .items import Candidate, ChoiceItem, Neighbour, Options, Slot, Word
from .params import Kind, Param
from .text import Document, Needs, Sentence
from .training import Training


class Plugin:
    """What all kinds share. The host gets one instance for each distinct set of parameters.

    In a test, make one yourself: ``Shout(mark="?")``.
    """

    kind: ClassVar[Kind]
    name: ClassVar[str] = ""  # the class's name in lower case, if empty
    version: ClassVar[str] = "0.1.0"
    summary: ClassVar[str] = ""  # the first line of the class's docstring, if empty
    citation: ClassVar[str] = ""
    knowledge: ClassVar[str] = ""  # what its answers rest on when no model or path is set
    needs: ClassVar[Needs] = Needs.TEXT
    inputs: ClassVar[Sequence[str]] = ("text",)  # of "text", "word", "graph" and "tree"
    nondeterministic: ClassVar[bool] = False
    remote: ClassVar[bool] = False  # sends text to another machine
    thread_safe: ClassVar[bool] = False  # lets an instance serve several batches at once

    host: Host = Host()  # reaches other strategies and the language services
    strategy_name: str = ""  # in the config; the first to be used, if several have the same parameters

    def __init__(self, **params: Any) -> None:
        declared = params_of(type(self))
        if unknown := sorted(params.keys() - declared.keys()):
            raise TypeError(f"{type(self).__name__} has no parameter {unknown[0]}; it has {list(declared)}")
        vars(self).update(params)

    def open(self) -> None:
        """Loads what the strategy needs, once, before its first batch and under the config's start_timeout."""

    def train(self, training: Training) -> None:
        """Writes a model to ``training.out``. It runs in a process of its own, and open is not called."""
        raise NotImplementedError("the plugin has no trainer")


class Chooser(Plugin):
    """Lexical choice: which word fits this slot?"""

    kind = "choice"

    def choose(self, document: Document, slot: Slot, options: Options) -> Iterable[Word]:
        """Gives the words for one slot, in any order; none if it knows none."""
        _require(self, "choose")
        [[words]] = self.choose_batch([ChoiceItem(document, [slot])], options)
        return words

    def choose_batch(self, items: Sequence[ChoiceItem], options: Options) -> Iterable[Iterable[Iterable[Word]]]:
        """Gives the words for each slot of each item."""
        return [[self.choose(item.document, slot, options) for slot in item.slots] for item in items]


class Paraphraser(Plugin):
    """Paraphrase: how else can this be said?"""

    kind = "paraphrase"

    def paraphrase(self, document: Document, options: Options) -> Iterable[Candidate]:
        """Gives candidates in any order; none to decline."""
        _require(self, "paraphrase")
        [candidates] = self.paraphrase_batch([document], options)
        return candidates

    def paraphrase_batch(self, documents: Sequence[Document], options: Options) -> Iterable[Iterable[Candidate]]:
        """Gives the candidates for each document."""
        return [self.paraphrase(document, options) for document in documents]


class Comparer(Plugin):
    """Similarity: how alike are these, and what is nearest? Override compare, or embed to have the cosine."""

    kind = "similarity"
    inputs: ClassVar[Sequence[str]] = ("word", "text")

    def compare(self, a: str, b: str, options: Options) -> float | None:
        """Gives a score, higher for more alike; None, never 0, for what it does not know."""
        if not overrides(type(self), "embed", "embed_batch"):
            _require(self, "compare")
        [score] = self.compare_batch([(a, b)], options)
        return score

    def compare_batch(self, pairs: Sequence[tuple[str, str]], options: Options) -> Iterable[float | None]:
        """Gives the score of each pair."""
        if overrides(type(self), "compare") or not overrides(type(self), "embed", "embed_batch"):
            return [self.compare(a, b, options) for a, b in pairs]
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        vectors = dict(zip(texts, map(unit, self.embed_batch(texts, options)), strict=True))
        return [_cosine(vectors[a], vectors[b]) for a, b in pairs]

    def neighbours(self, text: str, options: Options) -> Iterable[Neighbour] | None:
        """Gives what is nearest, in any order; None, as it does unless overridden, for what it does not know."""
        if not overrides(type(self), "neighbours_batch"):
            return None
        [neighbours] = self.neighbours_batch([text], options)
        return neighbours

    def neighbours_batch(self, texts: Sequence[str], options: Options) -> Iterable[Iterable[Neighbour] | None]:
        """Gives the neighbours of each text."""
        return [self.neighbours(text, options) for text in texts]

    def embed(self, text: str, options: Options) -> Iterable[float] | None:
        """Gives a vector of any length, such as a list or an array; None for what it does not know."""
        _require(self, "embed")
        [vector] = self.embed_batch([text], options)
        return vector

    def embed_batch(self, texts: Sequence[str], options: Options) -> Iterable[Iterable[float] | None]:
        """Gives the vector of each text."""
        return [self.embed(text, options) for text in texts]


class ParseRanker(Plugin):
    """Parse ranking: which of these parses is right?"""

    kind = "parserank"
    needs = Needs.PARSES

    def rank(self, sentence: Sentence, options: Options) -> Iterable[float] | None:
        """Gives each of ``sentence.parses`` a weight, to be scaled to a probability; None if it cannot tell."""
        _require(self, "rank")
        [weights] = self.rank_batch([sentence], options)
        return weights

    def rank_batch(self, sentences: Sequence[Sentence], options: Options) -> Iterable[Iterable[float] | None]:
        """Gives the weights for each sentence."""
        return [self.rank(sentence, options) for sentence in sentences]


BASES = (Plugin, Chooser, Paraphraser, Comparer, ParseRanker)


def overrides(plugin: type[Plugin], *methods: str) -> bool:
    """Reports whether an author wrote any of the methods."""
    return any(method in vars(owner) for owner in plugin.__mro__ if owner not in BASES for method in methods)


def prefers_one(plugin: type[Plugin], method: str) -> bool:
    """Reports whether a method for one item was written, and by a later subclass than any batch form."""
    for owner in plugin.__mro__:
        if owner not in BASES and {method, f"{method}_batch"} & vars(owner).keys():
            return f"{method}_batch" not in vars(owner)
    return False


def params_of(plugin: type[Plugin]) -> dict[str, Param[Any]]:
    """Returns the declared parameters, inherited ones first."""
    attributes = {name: value for owner in reversed(plugin.__mro__) for name, value in vars(owner).items()}
    return {name: value for name, value in attributes.items() if isinstance(value, Param)}


def unit(vector: Any) -> list[float]:
    """Scales a vector to length 1. None and a vector of zeros give an empty list."""
    if vector is None:
        return []
    values = vector.tolist() if hasattr(vector, "tolist") else list(vector)
    length = math.hypot(*values)
    return [value / length for value in values] if length else []


def _cosine(a: list[float], b: list[float]) -> float | None:
    if not a or not b:
        return None
    if len(a) != len(b):
        raise ValueError(f"one vector has {len(a)} dimensions and another {len(b)}")
    return 1 - math.dist(a, b) ** 2 / 2  # for unit vectors; unlike a sum of products, it runs in C


def _require(plugin: Plugin, method: str) -> None:
    if not overrides(type(plugin), f"{method}_batch"):
        raise NotImplementedError(f"{type(plugin).__name__} must define {method} or {method}_batch")
