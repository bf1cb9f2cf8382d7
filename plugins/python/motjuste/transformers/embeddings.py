"""Similarity as the cosine of sentence embeddings."""

from collections.abc import Iterable, Sequence
from typing import Any

from .. import Comparer, Explanation, Neighbour, Options, Param, Score

_SHORTLIST = 200  # words that are embedded to find a text's neighbours


class Embeddings(Comparer):
    """The cosine of two texts' vectors from a sentence encoder"""

    name = "embeddings"
    version = "1.0.0"
    citation = "Reimers and Gurevych 2019, Sentence-BERT: Sentence Embeddings using Siamese BERT-Networks"
    knowledge = "a pretrained transformer"

    model = Param("sentence-transformers/all-MiniLM-L6-v2", "a Hugging Face name or a folder", config_only=True)
    prefix = Param("", 'put before every text, for a model that expects it, such as "query: "')

    def open(self) -> None:
        from ._networks import encoder, network

        self._encoder = network.shared(encoder.Encoder, self.model)

    def embed_batch(self, texts: Sequence[str], options: Options) -> list[Any]:
        return self._encoder.embed(texts, self.prefix)

    def compare_batch(self, pairs: Sequence[tuple[str, str]], options: Options) -> Iterable[float | None]:
        vectors = self.embed_batch([text for pair in pairs for text in pair], options)
        return [self._cosine(a, b, options) for a, b in zip(vectors[::2], vectors[1::2], strict=True)]

    def neighbours(self, text: str, options: Options) -> Iterable[Neighbour] | None:
        [query] = self.embed_batch([text], options)
        if query is None:
            return None
        words = self._encoder.near_words(text, max(_SHORTLIST, options.n + 1))
        words = [word for word in words if word != text.strip().lower()]
        scores = [self._cosine(query, vector, options) for vector in self.embed_batch(words, options)]
        found = [Neighbour(w, s, s.explanation) for w, s in zip(words, scores, strict=True) if s is not None]
        return sorted(found, key=lambda neighbour: -neighbour.score)[: options.n or 10]

    def _cosine(self, a: Any, b: Any, options: Options) -> Score | None:
        if a is None or b is None:
            return None
        cosine = min(1.0, float(a @ b))
        return Score(
            cosine, Explanation(f"cosine of the vectors from {self.model}", cosine) if options.explain else None
        )
