"""Answers one batch, so that whatever goes wrong with an item fails that item alone."""

import math
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _replies, _requests
from ._call import Call, Cancelled
from ._columns import counts, decode_strings, flatten, split
from ._connection import HostError
from ._wire import strategy_pb2 as pb
from .items import Candidate, Candidates, ChoiceItem, Neighbour, Options, Score, Word
from .plugin import Plugin, prefers_one, unit
from .text import Sentence

Answer = TypeVar("Answer", Word, Candidate, Neighbour)

_TRACEBACKS = 3  # logged for one batch


def summary(error: BaseException) -> str:
    """Says in valid UTF-8 what went wrong."""
    message = str(error) if isinstance(error, HostError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    return message[:2000].encode(errors="backslashreplace").decode()


def _best(answers: Iterable[Answer] | None, expected: type[Answer], options: Options) -> list[Answer]:
    if isinstance(answers, str | expected):
        raise TypeError(f"return a list of {expected.__name__}, not one {type(answers).__name__}")
    found = [] if answers is None else list(answers)
    for answer in found:
        if not isinstance(answer, expected):
            raise TypeError(f"each answer must be a {expected.__name__}, not {answer!r}")
    found.sort(key=lambda answer: -answer.score)
    return found[: options.n] if options.n > 0 else found


def _words(item: ChoiceItem, slots: Iterable[Iterable[Word]], options: Options) -> list[list[Word]]:
    return [_best(words, Word, options) for words in slots]


def _candidates(_: object, candidates: Iterable[Candidate], options: Options) -> Candidates:
    return Candidates(_best(candidates, Candidate, options), getattr(candidates, "diagram", None))


def _neighbours(_: object, neighbours: Iterable[Neighbour] | None, options: Options) -> list[Neighbour] | None:
    return None if neighbours is None else _best(neighbours, Neighbour, options)


def _probabilities(sentence: Sentence, answer: Iterable[float] | None, _: Options) -> list[Score] | None:
    weights = [] if answer is None else list(answer)
    if not all(0 <= weight < math.inf for weight in weights):
        raise ValueError(f"the weights of parses must be finite and not negative (for logs, use math.exp): {weights}")
    total = math.fsum(weights)
    return [Score(weight / total, getattr(weight, "explanation", None)) for weight in weights] if total else None


@dataclass(frozen=True)
class Method:
    """One method of the Strategy service."""

    name: str  # of the author's method for one item
    decode: Callable[[Any], Sequence[Any]]  # a request
    one: Callable[[Any, Any, Options], Any]  # calls the author's method with an item
    tidy: Callable[[Any, Any, Options], Any] | None  # the author's answer to an item
    encode: Callable[[Sequence[Any], Sequence[Any]], Any]  # items and their results


METHODS = {
    "Choose": Method(
        "choose",
        _requests.decode_choice_items,
        lambda choose, item, options: [choose(item.document, slot, options) for slot in item.slots],
        _words,
        lambda _, results: _replies.encode_words(results),
    ),
    "Paraphrase": Method(
        "paraphrase",
        lambda request: _requests.decode_documents(request.documents),
        lambda paraphrase, document, options: paraphrase(document, options),
        _candidates,
        _replies.encode_candidates,
    ),
    "Compare": Method(
        "compare",
        _requests.decode_pairs,
        lambda compare, pair, options: compare(pair[0], pair[1], options),
        None,
        lambda _, results: _replies.encode_similarities(results),
    ),
    "Neighbours": Method(
        "neighbours",
        lambda request: decode_strings(request.texts),
        lambda neighbours, text, options: neighbours(text, options),
        _neighbours,
        lambda _, results: _replies.encode_neighbours(results),
    ),
    "Embed": Method(
        "embed",
        lambda request: decode_strings(request.texts),
        lambda embed, text, options: embed(text, options),
        lambda _, vector, options: unit(vector),
        lambda _, results: _replies.encode_vectors(results),
    ),
    "RankParses": Method(
        "rank",
        _requests.decode_parse_items,
        lambda rank, sentence, options: rank(sentence, options),
        _probabilities,
        lambda _, results: _replies.encode_probabilities(results),
    ),
}


def _settle_explanations(reply: Any, wanted: bool) -> None:
    """Leaves each score an explanation, if only the score itself, or leaves none."""
    if isinstance(reply, pb.RankParsesReply):
        given = split(list(reply.explanations), reply.explanation_counts)
        scores = split(list(reply.probabilities), reply.probability_counts)
        trees = [own or list(map(_bare, values)) if wanted else [] for own, values in zip(given, scores, strict=True)]
        settled = pb.RankParsesReply(explanation_counts=counts(trees), explanations=flatten(trees))
        reply.ClearField("explanations")
        reply.ClearField("explanation_counts")
        reply.MergeFrom(settled)
    elif isinstance(reply, pb.EmbedReply):
        return
    elif not wanted:
        reply.scores.ClearField("explanations")
    else:
        for i, value in enumerate(reply.scores.values):
            if i not in reply.scores.explanations and (not isinstance(reply, pb.CompareReply) or reply.known[i]):
                reply.scores.explanations[i].CopyFrom(_bare(value))


def _bare(score: float) -> pb.Explanation:
    return pb.Explanation(feature=b"score", value=score)


class Batch:
    """One request, and its results so far."""

    def __init__(self, method: Method, request: Any, call: Call) -> None:
        self._method, self._call = method, call
        self._items = method.decode(request)
        self._options = _requests.decode_options(request.options)
        self._results: list[Any] = [None] * len(self._items)
        self._errors: dict[int, bytes] = {}

    def run(self, plugin: Plugin) -> None:
        name = self._method.name
        if prefers_one(type(plugin), name):
            self._one_by_one(getattr(plugin, name))
        elif self._items:
            self._together(getattr(plugin, f"{name}_batch"), 0, len(self._items))

    def reply(self) -> Any:
        encode = self._method.encode
        try:
            reply = encode(self._items, self._results)
        except Exception:
            for i, item in enumerate(self._items):
                try:
                    encode([item], [self._results[i]])
                except Exception as error:
                    error.args = (f"{self._method.name} gave {self._results[i]!r:.200}: {error}",)
                    self._fail(i, error)
            reply = encode(self._items, self._results)
        reply.errors.update(self._errors)
        _settle_explanations(reply, self._options.explain)
        return reply

    def _one_by_one(self, method: Any) -> None:
        one, tidy, options, results, call = (
            self._method.one,
            self._method.tidy,
            self._options,
            self._results,
            self._call,
        )
        for i, item in enumerate(self._items):
            if call.ended:
                raise Cancelled
            try:
                answer = one(method, item, options)
                results[i] = tidy(item, answer, options) if tidy else answer
            except (Exception, SystemExit) as error:
                self._fail(i, error)

    def _together(self, method: Any, start: int, end: int) -> None:
        items, tidy = self._items[start:end], self._method.tidy
        try:
            answers = []
            for answer in method(self._items[start:end], self._options):
                if self._call.ended:
                    raise Cancelled
                answers.append(answer)
            if len(answers) != len(items):
                raise ValueError(f"{self._method.name}_batch gave {len(answers)} results for {len(items)} items")
            if tidy:
                answers = [tidy(item, answer, self._options) for item, answer in zip(items, answers, strict=True)]
            self._results[start:end] = answers
            return
        except (Exception, SystemExit) as error:
            if len(items) == 1:
                self._fail(start, error)
                return
        # Out here the traceback is gone, and with it any memory that the attempt held.
        for half in ((start, (start + end) // 2), ((start + end) // 2, end)):
            if self._call.ended:
                raise Cancelled
            self._together(method, *half)

    def _fail(self, i: int, error: BaseException) -> None:
        if len(self._errors) < _TRACEBACKS:
            sys.stderr.write("".join(traceback.format_exception(error)))
        self._results[i], self._errors[i] = None, summary(error).encode()
