"""What a masked language model makes of the words that could stand in a place."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import torch
import transformers

from .network import Network, Pieces

# A word of more pieces shares these masks among them, so that a place costs a bounded number of passes.
_MOST_MASKS = 3
# Passes are remembered, since a caller often asks for proposals and then for a ranking. One takes about 6 kB.
_REMEMBERED = 8192
_LONGEST_PIECE = 32  # characters, generously


class Place(NamedTuple):
    """A word, or a gap, with the pieces around it."""

    before: Pieces
    written: Pieces
    after: Pieces
    lead: str  # the space that a word has before it here, if any


class Evidence(NamedTuple):
    """What speaks for a word in a place. For a gap, only `fit` is not 0."""

    fit: float  # natural log probability, with the place masked
    echo: float  # natural log probability of its first new piece, with the written word in sight
    likeness: float  # cosine of its vector and the written word's


class _Pass(NamedTuple):
    pieces: Pieces
    start: int  # of the positions to read
    width: int


class _Prediction(NamedTuple):
    states: Any  # what the output layer takes, for each position read
    totals: Any  # the log of the sum of its exponentiated outputs


class Cloze(Network):
    """A masked language model. Its vast output layer is run only at the positions that are read."""

    def __init__(self, name: str) -> None:
        super().__init__(name, transformers.AutoModelForMaskedLM, "a masked language model")
        output = self.model.get_output_embeddings()
        if self.tokenizer.mask_token_id is None or not isinstance(output, torch.nn.Linear):
            raise ValueError(f"{name} has no mask token, or no linear output layer; set another model")
        self._weight = output.weight
        self._bias = torch.zeros_like(self._weight[:, 0]) if output.bias is None else output.bias
        output.register_forward_pre_hook(self._intercept)
        self._states: Any = None
        self._memory: OrderedDict[_Pass, _Prediction] = OrderedDict()

        words = self.whole_words()
        self._words, self._word_ids = list(words.values()), torch.tensor(list(words), device=self.device)
        self._word_weight, self._word_bias = self._weight[self._word_ids], self._bias[self._word_ids]
        self._vectors = torch.nn.functional.normalize(self._weight - self._word_weight.mean(0), dim=1)
        self._word_vectors = self._vectors[self._word_ids]

    def place(self, text: str, start: int, end: int, window: int) -> Place:
        """Read a span with at most `window` pieces on each side. Raise ValueError if the span alone is too long."""
        reach = window * _LONGEST_PIECE
        before, after = text[max(0, start - reach) : start], text[end : end + reach]
        lead = " " if before[-1:].isspace() or (start == end and before[-1:].isalnum()) else ""
        if start == end and after[:1].isalnum():
            after = " " + after
        written = lead + text[start:end] if start < end else ""
        with self.lock:
            left, middle, right = self.split([_spaced(before).rstrip(), written, _spaced(after).rstrip()])
        room = (self.longest - len(self.frame(middle)) - _MOST_MASKS) // 2
        if room < 1:
            raise ValueError(f"the marked words are {len(middle)} pieces long, and {self.name} reads {self.longest}")
        side = min(window, room)
        return Place(left[-side:], middle, right[:side], lead)

    def propose(
        self, places: Sequence[Place], weights: Sequence[tuple[float, float, float]], count: int
    ) -> list[list[str]]:
        """Return for each place the words of one piece that have the most Evidence, by the place's weights."""
        if not places:
            return []
        with self.lock:
            predicted = self._predict(p for place in places for p in self._passes(place, [1]))
        # A place's log probabilities are its outputs less a constant, so the weighted sum needs one product.
        states, shares, vectors = [], [], []
        for place, (fit, echo, likeness) in zip(places, weights, strict=True):
            states.append(fit * predicted[self._masked(place, 1)].states[0])
            shares.append([fit + echo * bool(place.written)])
            vectors.append(likeness * self._vector(place.written))
            if place.written:
                states[-1] += echo * predicted[self._visible(place)].states[0]
        scores = torch.stack(states) @ self._word_weight.T + torch.stack(vectors) @ self._word_vectors.T
        scores += torch.tensor(shares, device=self.device) * self._word_bias
        best = scores.topk(min(count, len(self._words))).indices.tolist()
        return [[self._words[i] for i in row] for row in best]

    def weigh(self, places: Sequence[Place], forms: Sequence[Sequence[str]]) -> list[list[Evidence | None]]:
        """Return the evidence for each form in each place, or None for one that the tokenizer cannot spell."""
        with self.lock:
            words = [self.split([p.lead + form for form in some]) for p, some in zip(places, forms, strict=True)]
            words = [[() if self.tokenizer.unk_token_id in word else word for word in some] for some in words]
            predicted = self._predict(
                p for place, some in zip(places, words, strict=True) for p in self._passes(place, map(len, some))
            )
        return [self._weigh(place, some, predicted) for place, some in zip(places, words, strict=True)]

    def _weigh(self, place: Place, words: list[Pieces], predicted: dict[_Pass, _Prediction]) -> list[Evidence | None]:
        evidence: dict[Pieces, Evidence] = {}
        own = self._vector(place.written)
        for length in sorted({len(word) for word in words if word}):
            alike = [word for word in words if len(word) == length]
            ids, masked = torch.tensor(alike, device=self.device), self._masked(place, length)
            masks = [i * masked.width // length for i in range(length)]
            # Masks are filled independently, so a sum is too hard on long words, and a mean too kind.
            fit = self._log_probabilities(predicted[masked], masks, ids).sum(1) / math.sqrt(length)
            echo = likeness = torch.zeros_like(fit)
            if place.written:
                # Repeating a piece of the written word earns nothing, or "close down" would be the best "close".
                new = [[piece not in place.written or word == place.written for piece in word] for word in alike]
                counted = torch.tensor(new, dtype=torch.float32, device=self.device)
                first = ids.gather(1, counted.argmax(1, keepdim=True))
                echo = self._log_probabilities(predicted[self._visible(place)], [0], first)[:, 0]
                echo = echo.where(counted.any(1), fit)
                likeness = torch.nn.functional.normalize((self._vectors[ids] * counted[..., None]).sum(1), dim=1) @ own
            rows = torch.stack([fit, echo, likeness], 1).tolist()
            evidence.update(zip(alike, map(Evidence._make, rows), strict=True))
        return [evidence.get(word) for word in words]

    def _log_probabilities(self, prediction: _Prediction, positions: list[int], ids: Any) -> Any:
        outputs = (self._weight[ids] * prediction.states[positions]).sum(-1) + self._bias[ids]
        return outputs - prediction.totals[positions]

    def _vector(self, word: Pieces) -> Any:
        return torch.nn.functional.normalize(self._vectors[list(word)].sum(0), dim=0)

    def _passes(self, place: Place, lengths: Iterable[int]) -> list[_Pass]:
        passes = [self._masked(place, length) for length in sorted(set(lengths)) if length]
        return [*passes, self._visible(place)] if passes and place.written else passes

    def _masked(self, place: Place, length: int) -> _Pass:
        masks = (self.tokenizer.mask_token_id,) * min(length, _MOST_MASKS)
        return _Pass(self.frame(place.before + masks + place.after), len(self.opening + place.before), len(masks))

    def _visible(self, place: Place) -> _Pass:
        return _Pass(self.frame(place.before + place.written + place.after), len(self.opening + place.before), 1)

    def _predict(self, passes: Iterable[_Pass]) -> dict[_Pass, _Prediction]:
        wanted = list(dict.fromkeys(passes))
        for batch in self.batches([p for p in wanted if p not in self._memory], lambda p: len(p.pieces)):
            self.model(**self.inputs([p.pieces for p in batch]))
            states = torch.cat([self._states[row, p.start : p.start + p.width] for row, p in enumerate(batch)])
            totals = torch.nn.functional.linear(states, self._weight, self._bias).logsumexp(1)
            counts = [p.width for p in batch]
            self._memory.update(zip(batch, map(_Prediction, states.split(counts), totals.split(counts)), strict=True))
        for p in wanted:
            self._memory.move_to_end(p)
        predicted = {p: self._memory[p] for p in wanted}
        while len(self._memory) > _REMEMBERED:
            self._memory.popitem(last=False)
        return predicted

    def _intercept(self, _layer: Any, arguments: tuple[Any, ...]) -> tuple[Any]:
        """Keep the output layer's input, and leave it no positions to work on."""
        self._states = arguments[0]
        return (self._states[:, :0],)


def _spaced(text: str) -> str:
    """Make each run of white space one space, since some tokenizers would spend the window on line breaks."""
    return " " * text[:1].isspace() + " ".join(text.split())
