"""What a strategy is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .text import Document, Edit


@dataclass(frozen=True, slots=True)
class Wish:
    """One preference about the words to be chosen."""

    name: str  # such as formality or dialect
    value: float = 0.0  # the place wished for on a scale
    text: str = ""  # the word, for a wish that is not a scale
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Options:
    """The wishes of one request. Change them with ``dataclasses.replace``."""

    n: int = 0  # most answers for an item or slot; 0 leaves it to the strategy
    seed: int = 0  # the only source of chance
    keep: Sequence[str] = ()  # words and phrases that must stay as they are
    max_edits: int = 0  # 0 leaves it to the strategy
    explain: bool = False  # give explanations
    style: Sequence[Wish] = ()
    distance: float = 0.0  # how far a paraphrase should move, up to 1; 0 leaves it to the strategy
    single: bool = False  # give each independent change as a candidate, scored by the probability that it is right
    input: str = ""  # "graph" or "tree" when each document's text is PENMAN or CoNLL-U
    draw: bool = False  # give a diagram


@dataclass(slots=True)
class Explanation:
    """A tree of the evidence behind a score."""

    feature: str
    value: float
    weight: float = 0.0  # what value is multiplied by in its parent
    children: Sequence[Explanation] = ()


class Score(float):
    """A float with its explanation: a similarity, or the weight of a parse."""

    explanation: Explanation | None

    def __new__(cls, value: float, explanation: Explanation | None = None) -> Score:
        score = super().__new__(cls, value)
        score.explanation = explanation
        return score


@dataclass(slots=True)
class Slot:
    """The word or phrase to find alternatives for: ``document.text[start:end]``, empty for a gap."""

    start: int
    end: int
    lemma: str = ""  # of the whole span; empty for a gap, or to have the host look it up
    xpos: str = ""  # Penn tag of the form that the slot needs
    concept: str = ""  # when set, the sense key of the meaning to be named
    among: Sequence[str] = ()  # when set, rank these lemmas and propose no others


@dataclass(slots=True)
class ChoiceItem:
    """A text with the slots to fill, each judged against the unedited text."""

    document: Document
    slots: Sequence[Slot]


@dataclass(slots=True)
class Word:
    """One way to fill a slot."""

    lemma: str
    score: float  # higher is better; from 0 to 1 it is read as confidence
    text: str = ""  # inflected and capitalised for the slot; the lemma if empty
    note: str = ""  # a short remark for people
    explanation: Explanation | None = None


@dataclass(slots=True)
class Candidate:
    """One paraphrase. Give its text or its edits, and the host derives the other."""

    text: str = ""
    score: float = 1.0
    edits: Sequence[Edit] = ()  # on the untouched source, not overlapping
    explanation: Explanation | None = None


@dataclass(slots=True)
class Node:
    """A point of a diagram."""

    label: str = ""  # empty for a dot
    group: str = ""  # nodes of one group are drawn in a box with this title


@dataclass(slots=True)
class Edge:
    """An arrow between two nodes, given by their indices."""

    source: int
    target: int
    label: str = ""
    marked: bool = False  # it belongs to the best answer


@dataclass(slots=True)
class Diagram:
    """A picture of how a strategy came to its answer."""

    nodes: Sequence[Node]
    edges: Sequence[Edge]


class Candidates(list[Candidate]):
    """A list of candidates with the diagram that ``Options.draw`` asks for."""

    def __init__(self, candidates: Iterable[Candidate] = (), diagram: Diagram | None = None) -> None:
        super().__init__(candidates)
        self.diagram = diagram


@dataclass(slots=True)
class Neighbour:
    """A word with its similarity to the query."""

    text: str
    score: float
    explanation: Explanation | None = None
