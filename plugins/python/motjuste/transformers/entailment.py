"""Similarity as entailment, which tells "A bit B" from "B bit A" where embeddings do not."""

from collections.abc import Iterable, Sequence

from .. import Comparer, Explanation, Options, Param, Score


class Entailment(Comparer):
    """The probability that each text entails the other, by a model of natural language inference"""

    name = "entailment"
    version = "1.0.0"
    citation = "Williams, Nangia and Bowman 2018, A Broad-Coverage Challenge Corpus for Sentence Understanding"
    knowledge = "a pretrained transformer"
    inputs = ("text",)

    model = Param("cross-encoder/nli-deberta-v3-xsmall", "a Hugging Face name or a folder", config_only=True)
    direction = Param(
        "both",
        "both gives the lesser of the two probabilities; forward asks only whether the first text entails the second",
        choices=("both", "forward"),
    )

    def open(self) -> None:
        from ._networks import inference, network

        self._inference = network.shared(inference.Inference, self.model)

    def compare_batch(self, pairs: Sequence[tuple[str, str]], options: Options) -> Iterable[float | None]:
        questions = [self._questions(a.strip(), b.strip()) for a, b in pairs]
        chances = self._inference.entails([question for some in questions for question in some])
        return [_score([chances[question] for question in some], options) if some else None for some in questions]

    def _questions(self, a: str, b: str) -> list[tuple[str, str]]:
        if not a or not b:
            return []
        return [(a, b), (b, a)] if self.direction == "both" else [(a, b)]


def _score(chances: list[float], options: Options) -> Score:
    least = min(chances)
    if not options.explain:
        return Score(least)
    ways = map(Explanation, ("the first entails the second", "the second entails the first"), chances)
    return Score(least, Explanation("the least probability of those below", least, children=list(ways)))
