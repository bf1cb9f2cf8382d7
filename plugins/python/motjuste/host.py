"""What the host offers a plugin. Each call is a round trip, so prefer the batch forms."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from . import _replies, _requests
from ._columns import encode_strings, to_str
from ._connection import Connection, HostError
from ._wire import strategy_pb2 as pb
from .items import Candidates, ChoiceItem, Neighbour, Options, Score, Slot, Word
from .language import Language
from .text import Document, Sentence

T = TypeVar("T")

_PLAIN = Options()


class Host:
    """A plugin's ``self.host``. It gives other strategies by their names in the config, or "default"."""

    def __init__(self, connection: Connection | None = None) -> None:
        self._connection = connection or Connection()
        self.language = Language(self._connection)

    def chooser(self, name: str = "default") -> HostChooser:
        return HostChooser(self._connection, name)

    def paraphraser(self, name: str = "default") -> HostParaphraser:
        return HostParaphraser(self._connection, name)

    def comparer(self, name: str = "default") -> HostComparer:
        return HostComparer(self._connection, name)

    def parse_ranker(self, name: str = "default") -> HostParseRanker:
        return HostParseRanker(self._connection, name)

    def cache_dir(self) -> Path:
        """Returns a folder, shared by all plugins, for files that they derive and can derive again."""
        return Path(os.fsdecode(self._connection.call("Host/Cache", pb.Empty(), pb.File).path))


class _Strategy:
    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self.name = connection, name

    def _ask(self, method: str, request: Any, options: Options, decode: Callable[[Any], list[T]]) -> list[T]:
        request.target.strategy = self.name
        request.options.CopyFrom(_requests.encode_options(options))
        reply = self._connection.call(f"Strategy/{method}", request, getattr(pb, f"{method}Reply"))
        results = decode(reply)
        if reply.errors:
            failed = {i: HostError(to_str(message)) for i, message in reply.errors.items()}
            raise HostError(str(failed[min(failed)]), [failed.get(i, result) for i, result in enumerate(results)])
        return results


class HostChooser(_Strategy):
    """Another lexical-choice strategy. Words come best first."""

    def choose(self, document: Document, slot: Slot, options: Options = _PLAIN) -> list[Word]:
        return self.choose_batch([ChoiceItem(document, [slot])], options)[0][0]

    def choose_batch(self, items: Sequence[ChoiceItem], options: Options = _PLAIN) -> list[list[list[Word]]]:
        return self._ask("Choose", _requests.encode_choice_items(items), options, _replies.decode_words)


class HostParaphraser(_Strategy):
    """Another paraphrase strategy. Candidates come best first, with both text and edits."""

    def paraphrase(self, document: Document, options: Options = _PLAIN) -> Candidates:
        return self.paraphrase_batch([document], options)[0]

    def paraphrase_batch(self, documents: Sequence[Document], options: Options = _PLAIN) -> list[Candidates]:
        request = pb.ParaphraseRequest(documents=_requests.encode_documents(documents))
        return self._ask("Paraphrase", request, options, lambda reply: _replies.decode_candidates(documents, reply))


class HostComparer(_Strategy):
    """Another similarity strategy. None stands for what it does not know."""

    def compare(self, a: str, b: str, options: Options = _PLAIN) -> Score | None:
        return self.compare_batch([(a, b)], options)[0]

    def compare_batch(self, pairs: Sequence[tuple[str, str]], options: Options = _PLAIN) -> list[Score | None]:
        return self._ask("Compare", _requests.encode_pairs(pairs), options, _replies.decode_similarities)

    def neighbours(self, text: str, options: Options = _PLAIN) -> list[Neighbour] | None:
        return self.neighbours_batch([text], options)[0]

    def neighbours_batch(self, texts: Sequence[str], options: Options = _PLAIN) -> list[list[Neighbour] | None]:
        request = pb.NeighboursRequest(texts=encode_strings(texts))
        return self._ask("Neighbours", request, options, _replies.decode_neighbours)

    def embed(self, text: str, options: Options = _PLAIN) -> list[float] | None:
        return self.embed_batch([text], options)[0]

    def embed_batch(self, texts: Sequence[str], options: Options = _PLAIN) -> list[list[float] | None]:
        return self._ask("Embed", pb.EmbedRequest(texts=encode_strings(texts)), options, _replies.decode_vectors)


class HostParseRanker(_Strategy):
    """Another parse-ranking strategy. It gives a probability for each parse, or None if it cannot tell."""

    def rank(self, sentence: Sentence, options: Options = _PLAIN) -> list[Score] | None:
        return self.rank_batch([sentence], options)[0]

    def rank_batch(self, sentences: Sequence[Sentence], options: Options = _PLAIN) -> list[list[Score] | None]:
        return self._ask("RankParses", _requests.encode_parse_items(sentences), options, _replies.decode_probabilities)
