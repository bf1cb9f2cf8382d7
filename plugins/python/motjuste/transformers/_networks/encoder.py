"""Vectors of texts, pooled as the model's Sentence-Transformers files say, or else by the mean."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
import transformers

from .network import Network, Pieces

_MOST_WINDOWS = 32
# The keys of a Pooling module's config, and the names that newer ones give instead.
_POOLINGS = {"mean_tokens": "mean", "cls_token": "cls", "lasttoken": "lasttoken", "max_tokens": "max"}


class Encoder(Network):
    """A text encoder."""

    def __init__(self, name: str) -> None:
        super().__init__(name, transformers.AutoModel, "a text encoder")
        if self.model.config.is_encoder_decoder:
            raise ValueError(f"{name} is a sequence-to-sequence model, not a text encoder; set another model")
        self.longest = min(self.longest, self._read("sentence_bert_config.json").get("max_seq_length") or self.longest)
        self._pooling = "mean"
        for module in self._read("modules.json"):
            kind = module["type"].rpartition(".")[2]
            if kind == "Pooling":
                self._pooling = self._read_pooling(module["path"])
            elif kind not in ("Transformer", "Normalize"):
                raise ValueError(f"{name} has a {kind} module, which this plugin does not run; set another model")

    def embed(self, texts: Sequence[str], prefix: str) -> list[Any]:
        """Return for each text a vector of length 1, or None if it has no known piece.

        A text beyond the model's limit is cut into even windows, whose vectors are averaged.
        """
        with self.lock:
            opening = self.split([prefix.rstrip()])[0]
            lead = " " * prefix[-1:].isspace()
            cuts = [self._windows(opening, pieces) for pieces in self.split([lead + text.strip() for text in texts])]
            distinct = list(dict.fromkeys(row for rows in cuts for row in rows))
            vectors: dict[Pieces, Any] = {}
            for batch in self.batches(distinct, len):
                states = self.model(**self.inputs(batch)).last_hidden_state
                vectors.update((row, self._pool(states[i, : len(row)])) for i, row in enumerate(batch))
        return [_unit(torch.stack([vectors[row] for row in rows]).sum(0)).cpu() if rows else None for rows in cuts]

    def near_words(self, text: str, count: int) -> list[str]:
        """Return the model's whole words whose input vectors are nearest to the mean of a text's."""
        with self.lock:
            words, centre, vectors = self._word_vectors
            pieces = torch.tensor(self.split([" " + text])[0], dtype=torch.long, device=self.device)
        query = (self.model.get_input_embeddings().weight[pieces] - centre).sum(0)
        return [words[i] for i in (vectors @ query).topk(min(count, len(words))).indices.tolist()]

    @cached_property
    def _word_vectors(self) -> tuple[list[str], Any, Any]:
        words = self.whole_words()
        vectors = self.model.get_input_embeddings().weight[list(words)]
        return list(words.values()), vectors.mean(0), _unit(vectors - vectors.mean(0))

    def _windows(self, opening: Pieces, pieces: Pieces) -> list[Pieces]:
        if set(pieces) <= {self.tokenizer.unk_token_id}:
            return []
        room = self.longest - len(self.frame(opening))
        if len(pieces) > room * _MOST_WINDOWS:
            raise ValueError(
                f"the text has {len(pieces)} pieces, and {self.name} takes {max(0, room) * _MOST_WINDOWS}; split it"
            )
        count = -(-len(pieces) // room)
        ends = [len(pieces) * i // count for i in range(count + 1)]
        return [self.frame(opening + pieces[ends[i] : ends[i + 1]]) for i in range(count)]

    def _pool(self, states: Any) -> Any:
        if self._pooling in ("cls", "lasttoken"):
            return _unit(states[0 if self._pooling == "cls" else -1])
        return _unit(states.amax(0) if self._pooling == "max" else states.mean(0))

    def _read_pooling(self, path: str) -> str:
        config = self._read(f"{path}/config.json")
        keys = [key.removeprefix("pooling_mode_") for key, on in config.items() if "pooling_mode_" in key and on]
        mode = config.get("pooling_mode") or "+".join(_POOLINGS.get(key, key) for key in keys)
        if mode not in _POOLINGS.values():
            raise ValueError(f"{self.name} pools by {mode!r}, which this plugin does not do; set another model")
        return str(mode)

    def _read(self, name: str) -> Any:
        path = self.folder / name
        return json.loads(path.read_bytes()) if path.is_file() else {}


def _unit(vectors: Any) -> Any:
    return torch.nn.functional.normalize(vectors, dim=-1)
