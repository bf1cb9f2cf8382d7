"""The protocol's columns, and the conversion between its bytes and Python's characters."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, pairwise
from typing import TypeVar

from ._wire import strategy_pb2 as pb
from .items import Explanation

T = TypeVar("T")


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def to_str(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


class Offsets:
    """Converts offsets in one text."""

    __slots__ = ("_length", "_starts")

    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._starts = None if text.isascii() else [0, *accumulate(map(len, map(to_bytes, text)))]

    def to_chars(self, start: int, end: int) -> tuple[int, int]:
        """Converts a span of bytes. An offset inside a character moves to its start."""
        if self._starts is None:
            return start, end
        return bisect_right(self._starts, start) - 1, bisect_right(self._starts, end) - 1

    def to_bytes(self, start: int, end: int) -> tuple[int, int]:
        """Converts a span of characters, which must lie in the text."""
        if not 0 <= start <= end <= self._length:
            raise ValueError(f"characters {start} to {end} do not lie in a text of {self._length} characters")
        return (start, end) if self._starts is None else (self._starts[start], self._starts[end])


def flatten(parts: Iterable[Iterable[T]]) -> list[T]:
    return list(chain.from_iterable(parts))


def counts(parts: Iterable[Sequence[object]]) -> list[int]:
    return list(map(len, parts))


def split(flat: list[T], sizes: Iterable[int]) -> list[list[T]]:
    """Undoes flatten."""
    return [flat[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]


def encode_strings(strings: Iterable[str]) -> pb.Strings:
    texts = list(strings)
    joined = "".join(texts)
    return pb.Strings(data=to_bytes(joined), lengths=counts(texts if joined.isascii() else map(to_bytes, texts)))


def decode_strings(column: pb.Strings, absent: int = 0) -> list[str]:
    """Returns the strings of a column, or so many empty ones if it was left out."""
    if not column.lengths:
        return [""] * absent
    data, spans = column.data, pairwise(accumulate(column.lengths, initial=0))
    if data.isascii():
        text = data.decode("ascii")
        return [text[start:end] for start, end in spans]
    return [data[start:end].decode("utf-8", "surrogateescape") for start, end in spans]


def encode_spans(texts: Iterable[str], spans: Iterable[Sequence[tuple[int, int]]]) -> pb.Spans:
    """Makes a column of the spans of each text."""
    flat: list[tuple[int, int]] = []
    for text, own in zip(texts, spans, strict=True):
        if own:
            convert = Offsets(text).to_bytes
            flat += [convert(start, end) for start, end in own]
    return pb.Spans(starts=[start for start, _ in flat], ends=[end for _, end in flat])


def decode_spans(column: pb.Spans, texts: Iterable[str], sizes: Iterable[int]) -> list[tuple[int, int]]:
    """Returns spans of characters end to end, given how many belong to each text."""
    flat: list[tuple[int, int]] = []
    for text, own in zip(texts, split(list(zip(column.starts, column.ends, strict=True)), sizes), strict=True):
        if text.isascii() or not own:
            flat += own
        else:
            convert = Offsets(text).to_chars
            flat += [convert(start, end) for start, end in own]
    return flat


def encode_explanation(tree: Explanation) -> pb.Explanation:
    children = [encode_explanation(child) for child in tree.children]
    return pb.Explanation(feature=to_bytes(tree.feature), value=tree.value, weight=tree.weight, children=children)


def decode_explanation(tree: pb.Explanation) -> Explanation:
    return Explanation(to_str(tree.feature), tree.value, tree.weight, tuple(map(decode_explanation, tree.children)))


def encode_scores(values: list[float], explanations: Iterable[Explanation | None]) -> pb.Scores:
    trees = {i: encode_explanation(tree) for i, tree in enumerate(explanations) if tree is not None}
    return pb.Scores(values=values, explanations=trees)


def decode_scores(column: pb.Scores) -> tuple[list[float], list[Explanation | None]]:
    explanations: list[Explanation | None] = [None] * len(column.values)
    for i, tree in column.explanations.items():
        explanations[i] = decode_explanation(tree)
    return list(column.values), explanations
