"""Paraphrase by a sequence-to-sequence model, one sentence at a time."""

import re
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from .. import Candidate, Document, Edit, Explanation, Needs, Options, Param, Paraphraser
from ._alignment import edits_between, plain

_MOST_SENTENCES = 16  # of one text, which is never split between batches and so must meet one deadline


class _Rewrite(NamedTuple):
    text: str
    chance: float
    edits: list[Edit]


class Seq2Seq(Paraphraser):
    """Each sentence rewritten by a sequence-to-sequence model"""

    name = "seq2seq"
    version = "1.0.0"
    citation = "Chung and others 2022, Scaling Instruction-Finetuned Language Models"
    knowledge = "a pretrained transformer"
    needs = Needs.TOKENS

    model = Param("google/flan-t5-base", "a Hugging Face name or a folder", config_only=True)
    prompt = Param(
        "Paraphrase this sentence, keeping its meaning but using different words.\n\nSentence: {text}\n\nParaphrase:",
        "the model's input, with {text} for the sentence",
    )
    beams = Param(5, "how many rewrites of a sentence are made, by beam search or by sampling", range=(2, 32))
    temperature = Param(0.0, "above 0, rewrites are sampled with the request's seed", range=(0, 2))

    def open(self) -> None:
        if "{text}" not in self.prompt:
            raise ValueError("the prompt must have {text} where the sentence goes")
        from ._networks import network, writer

        self._writer = network.shared(writer.Writer, self.model)

    def paraphrase_batch(self, documents: Sequence[Document], options: Options) -> Iterable[Iterable[Candidate]]:
        if options.style:  # nothing here can tell which way an edit moves
            return [[] for _ in documents]
        spans = [_sentences(document) for document in documents]
        sources = [plain(d.text[span]) for d, some in zip(documents, spans, strict=True) for span in some]
        written = self._writer.write(self.prompt, sources, self.beams, self.temperature, options.seed)
        return [
            _combine([_rewrites(d.text, span, written[plain(d.text[span])], options) for span in some], options)
            for d, some in zip(documents, spans, strict=True)
        ]


def _sentences(document: Document) -> list[slice]:
    spans = [slice(s.tokens[0].start, s.tokens[-1].end) for s in document.sentences if s.tokens]
    spans = [span for span in spans if any(map(str.isalpha, document.text[span]))]
    if len(spans) > _MOST_SENTENCES:
        raise ValueError(f"the text has {len(spans)} sentences, and the limit is {_MOST_SENTENCES}; split it")
    return spans


def _rewrites(text: str, span: slice, outputs: list[tuple[str, float]], options: Options) -> list[_Rewrite]:
    """Keep the outputs that change a word, leave the kept words alone, and differ from each other."""
    kept = [
        (span.start + found.start(), span.start + found.end())
        for phrase in map(str.split, options.keep)
        for found in re.finditer(r"(?<!\w)" + r"\s+".join(map(re.escape, phrase)) + r"(?!\w)", text[span], re.I)
        if phrase
    ]
    seen, rewrites = {_words(text[span]), ()}, []
    for output, chance in outputs:
        edits = edits_between(text[span], output, span.start)
        touches = any(edit.start < end and start < edit.end for edit in edits for start, end in kept)
        if _words(output) not in seen and not touches and not 0 < options.max_edits < len(edits):
            seen.add(_words(output))
            rewrites.append(_Rewrite(output, chance, edits))
    return rewrites


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.lower()))


def _combine(sentences: list[list[_Rewrite]], options: Options) -> list[Candidate]:
    """Make the first candidate of each sentence's best rewrite, the second of each one's next best, and so on."""
    if options.single:
        return [_candidate([rewrite], options) for rewrites in sentences for rewrite in rewrites]
    candidates: list[Candidate] = []
    for rank in range(max(map(len, sentences), default=0)):
        chosen, count = [], 0
        for rewrite in (rewrites[min(rank, len(rewrites) - 1)] for rewrites in sentences if rewrites):
            if not 0 < options.max_edits < count + len(rewrite.edits):
                chosen.append(rewrite)
                count += len(rewrite.edits)
        candidate = _candidate(chosen, options)
        if all(candidate.edits != other.edits for other in candidates):
            candidates.append(candidate)
    return candidates


def _candidate(rewrites: list[_Rewrite], options: Options) -> Candidate:
    score, explanation = fmean(rewrite.chance for rewrite in rewrites), None
    if options.explain:
        parts = [Explanation(rewrite.text, rewrite.chance, 1 / len(rewrites)) for rewrite in rewrites]
        explanation = Explanation("the model's mean probability for a piece of each sentence", score, children=parts)
    return Candidate(score=score, edits=[edit for r in rewrites for edit in r.edits], explanation=explanation)
