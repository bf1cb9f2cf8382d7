"""Natural language inference: does one text entail another?"""

from collections.abc import Sequence

import transformers

from .network import Network, valid


class Inference(Network):
    """A classifier of pairs of texts, one of whose labels is entailment."""

    def __init__(self, name: str) -> None:
        super().__init__(name, transformers.AutoModelForSequenceClassification, "a classifier")
        labels: dict[int, str] = self.model.config.id2label
        entailing = [i for i, label in labels.items() if label.lower().startswith("entail")]
        if len(entailing) != 1 or len(labels) < 2:
            raise ValueError(
                f"{name} has the labels {', '.join(labels.values())}; set a model trained for natural language "
                'inference, or name one "entailment" in the id2label of its config.json'
            )
        self._label = entailing[0]

    def entails(self, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], float]:
        """Return the probability that each premise entails its hypothesis."""
        answers: dict[tuple[str, str], float] = {}
        with self.lock:
            encoded = {pair: self.tokenizer([valid(pair[0])], [valid(pair[1])]) for pair in dict.fromkeys(pairs)}
            lengths = {pair: len(inputs["input_ids"][0]) for pair, inputs in encoded.items()}
            for length in lengths.values():
                if length > self.longest:  # no window would do: what was left out could change the answer
                    raise ValueError(
                        f"the two texts have {length} pieces, and {self.name} reads {self.longest}; "
                        "compare them sentence by sentence"
                    )
            for batch in self.batches(list(encoded), lengths.__getitem__):
                inputs = {
                    key: self.tensor([encoded[pair][key][0] for pair in batch], self.pad if key == "input_ids" else 0)
                    for key in encoded[batch[0]]
                }
                answers.update(zip(batch, self.model(**inputs).logits.softmax(1)[:, self._label].tolist(), strict=True))
        return answers
