"""Analysed text. Offsets count Python's characters: a token's text is ``document.text[start:end]``.

A byte that is not valid UTF-8 is one character, a lone surrogate, as in ``os.fsdecode``.
"""

from dataclasses import dataclass, field
from enum import IntEnum


class Needs(IntEnum):
    """How far a document is analysed. Each level includes the one before."""

    TEXT = 0
    TOKENS = 1
    TAGS = 2
    PARSE = 3
    PARSES = 4


@dataclass(slots=True)
class Token:
    """A syntactic word as Universal Dependencies has it: "can't" is "ca" and "n't"."""

    start: int
    end: int
    text: str
    lemma: str = ""
    upos: str = ""  # universal part of speech, such as VERB
    xpos: str = ""  # Penn Treebank tag, such as VBD


@dataclass(slots=True)
class Parse:
    """A dependency tree, with one head and one relation for each token."""

    heads: list[int]  # counted from 1; 0 is the root
    relations: list[str]
    score: float = 0.0  # a natural log probability


@dataclass(slots=True)
class Sentence:
    """A run of tokens with its parses: best first in a document, in no telling order for a ParseRanker."""

    tokens: list[Token]
    parses: list[Parse] = field(default_factory=list)


@dataclass(slots=True)
class Document:
    """A text with as much analysis as the plugin needs. The host analyses a bare ``Document(text)`` sent to it."""

    text: str
    sentences: list[Sentence] = field(default_factory=list)
    level: Needs = Needs.TEXT

    @property
    def tokens(self) -> list[Token]:
        """The tokens of all its sentences."""
        return [token for sentence in self.sentences for token in sentence.tokens]


@dataclass(slots=True)
class Edit:
    """Replaces ``source[start:end]`` with text."""

    start: int
    end: int
    text: str
