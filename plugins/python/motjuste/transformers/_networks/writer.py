"""Generation with an encoder-decoder model."""

import math
import zlib
from collections.abc import Sequence
from typing import Any

import torch
import transformers

from .network import Network, Pieces

Outputs = list[tuple[str, float]]

_SAMPLED = 50  # a piece is drawn from the likeliest so many


class Writer(Network):
    """A sequence-to-sequence model."""

    def __init__(self, name: str) -> None:
        super().__init__(name, transformers.AutoModelForSeq2SeqLM, "a sequence-to-sequence model")
        # A checkpoint's own settings, such as a summary's least length, would override the strategy's.
        stored = self.model.generation_config
        kept = ("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id", "forced_bos_token_id")
        self.model.generation_config = transformers.GenerationConfig(**{k: getattr(stored, k, None) for k in kept})
        self._ends = set(stored.eos_token_id) if isinstance(stored.eos_token_id, list) else {stored.eos_token_id}

    def write(self, prompt: str, texts: Sequence[str], count: int, temperature: float, seed: int) -> dict[str, Outputs]:
        """Return for each text the finished outputs with their mean probability a piece, best first.

        A text gets none if the tokenizer would lose some of it.
        """
        texts = list(dict.fromkeys(texts))
        answers: dict[str, Outputs] = {}
        with self.lock:
            own = dict(zip(texts, self.split(texts), strict=True))
            prompts = self.split([prompt.replace("{text}", text) for text in texts])
            rows = dict(zip(texts, map(self.frame, prompts), strict=True))
            for text, row in rows.items():
                if len(row) > self.longest:
                    raise ValueError(
                        f"a sentence has {len(row)} pieces with the prompt, and {self.name} reads {self.longest}; "
                        "split it"
                    )
                if self.tokenizer.unk_token_id in own[text]:
                    answers[text] = []
            # Texts share a batch only if they get the same room, so that none's outputs depend on the others.
            groups: dict[int, list[str]] = {}
            for text in texts:
                if text not in answers:
                    groups.setdefault(min(16 * (len(own[text]) // 11 + 2), self.longest - 1), []).append(text)
            for room, group in groups.items():
                for batch in self.batches(group, lambda text: len(rows[text]) * count // 2):
                    outputs = self._generate([rows[text] for text in batch], room, count, temperature, seed)
                    answers.update(zip(batch, outputs, strict=True))
        return answers

    def _generate(self, rows: list[Pieces], room: int, count: int, temperature: float, seed: int) -> list[Outputs]:
        settings = {"max_new_tokens": room, "do_sample": False, "return_dict_in_generate": True}
        if temperature > 0:
            seeds = [zlib.crc32(repr((seed, row, i)).encode()) for row in rows for i in range(count)]
            sampler = _Sampler(seeds, temperature)
            inputs = self.inputs([row for row in rows for _ in range(count)])
            made = self.model.generate(**inputs, **settings, logits_processor=[sampler]).sequences.tolist()
            scores = [sampler.mean(i, self._length(pieces) or 1) for i, pieces in enumerate(made)]
        else:
            beams = {"num_beams": count, "num_return_sequences": count, "early_stopping": True}
            result = self.model.generate(**self.inputs(rows), **settings, **beams, output_scores=True)
            made, scores = result.sequences.tolist(), result.sequences_scores.tolist()
        outputs: list[Outputs] = [[] for _ in rows]
        for i, (pieces, score) in enumerate(zip(made, scores, strict=True)):
            if (length := self._length(pieces)) and self.tokenizer.unk_token_id not in pieces[1:length]:
                text = self.tokenizer.decode(pieces[:length], skip_special_tokens=True)
                outputs[i // count].append((text.strip(), math.exp(score)))
        return [sorted(some, key=lambda output: -output[1]) for some in outputs]

    def _length(self, pieces: list[int]) -> int:
        """Count the pieces after the decoder's first, up to and with the end mark; 0 if it ran out of room."""
        return next((i for i, piece in enumerate(pieces) if i > 0 and piece in self._ends), 0)


class _Sampler:
    """Makes greedy decoding draw at random, from a generator for each row, so that no row affects another."""

    def __init__(self, seeds: list[int], temperature: float) -> None:
        self._generators = [torch.Generator().manual_seed(seed) for seed in seeds]
        self._temperature = temperature
        self._log_probabilities: list[list[float]] = []

    def __call__(self, _pieces: Any, logits: Any) -> Any:
        draws = torch.cat([torch.rand(1, 1, generator=g) for g in self._generators]).to(logits.device)
        likeliest = logits.topk(min(_SAMPLED, logits.shape[1]))
        sums = (likeliest.values / self._temperature).softmax(1).cumsum(1)
        chosen = likeliest.indices.gather(1, (sums[:, :-1] < draws).sum(1, keepdim=True))
        self._log_probabilities.append(logits.log_softmax(1).gather(1, chosen)[:, 0].tolist())
        return torch.full_like(logits, -math.inf).scatter(1, chosen, 0)

    def mean(self, row: int, length: int) -> float:
        """Return the mean log probability of a row's first pieces."""
        return sum(step[row] for step in self._log_probabilities[:length]) / length
