"""Lexical choice by a masked language model.

A mask alone asks what fits the context, and an opposite fits as well as a synonym. So a word's log odds are

    0.16 log P(word | masked text) + 0.09 log P(word | the text as written) + 6.1 cos(word, written word) - 2.3

with the weights fitted for roberta-base, by logistic regression on half the trial part of SemEval-2007 task 10.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from .. import ChoiceItem, Chooser, Explanation, Needs, Options, Param, Slot, Word
from ..lexical import Option, SlotReading

if TYPE_CHECKING:
    from ._networks.cloze import Evidence, Place

T = TypeVar("T")

_FEATURES = (
    "log probability with the place masked",
    "log probability with the writer's word in sight",
    "cosine with the writer's word",
)
_WEIGHTS = (0.16, 0.09, 6.1)
_CONSTANT = -2.3
_GAP_WEIGHTS = (1.0, 0.0, 0.0)

_PROPOSALS = 64  # taken from the model's vocabulary, before those of the wrong part of speech are dropped
_LISTED = 20  # words for a request that does not say
_MOST_SLOTS = 256  # of one text, which is never split between batches and so must meet one deadline


class Masked(Chooser):
    """The words that a masked language model expects, and finds like the writer's"""

    name = "masked"
    version = "1.0.0"
    citation = "Arefyev, Sheludko, Podolskiy and Panchenko 2020, Always Keep your Target in Mind"
    knowledge = "a pretrained transformer, and WordNet"
    needs = Needs.TAGS
    inputs = ("text", "word")

    model = Param("FacebookAI/roberta-base", "a Hugging Face name or a folder", config_only=True)
    window = Param(16, "how many word pieces the model sees on each side of a slot", range=(1, 4096))

    def open(self) -> None:
        from ._networks import cloze, network

        self._cloze = network.shared(cloze.Cloze, self.model)

    def choose_batch(self, items: Sequence[ChoiceItem], options: Options) -> Iterable[Iterable[Iterable[Word]]]:
        for item in items:
            if len(item.slots) > _MOST_SLOTS:
                raise ValueError(f"the text has {len(item.slots)} slots, and the limit is {_MOST_SLOTS}; split it")
        readings = _flat(self.host.language.read_slots(items, options))
        spans = [(item.document.text, slot) for item in items for slot in item.slots]
        places = [self._cloze.place(text, slot.start, slot.end, self.window) for text, slot in spans]
        places = [p if r.lemma else p._replace(written=()) for p, r in zip(places, readings, strict=True)]
        proposed = self._propose(items, places, readings, options)
        candidates = [
            reading.options if slot.among else _distinct([*reading.options, *more], reading)
            for (_, slot), reading, more in zip(spans, readings, proposed, strict=True)
        ]
        forms = [
            [_cased(option.form, text[slot.start : slot.end]) for option in some]
            for (text, slot), some in zip(spans, candidates, strict=True)
        ]
        evidence = self._cloze.weigh(places, forms)
        words = [
            _score(slot, reading, zip(some, found, strict=True), options)
            for (_, slot), reading, some, found in zip(spans, readings, candidates, evidence, strict=True)
        ]
        listed = self.host.language.shortlist(items, _by_item(words, items), options)
        return [
            [some if options.n or slot.among else some[:_LISTED] for slot, some in zip(item.slots, own, strict=True)]
            for item, own in zip(items, listed, strict=True)
        ]

    def _propose(
        self, items: Sequence[ChoiceItem], places: list[Place], readings: list[SlotReading], options: Options
    ) -> list[list[Option]]:
        """Return the model's own words for each slot, lemmatised and inflected, if the lexicon allows them there."""
        slots = _flat(item.slots for item in items)
        free = [i for i, slot in enumerate(slots) if not slot.among and not slot.concept]
        proposed: list[list[Option]] = [[] for _ in slots]
        if not free:
            return proposed
        weights = [_WEIGHTS if readings[i].lemma else _GAP_WEIGHTS for i in free]
        for i, words in zip(free, self._cloze.propose([places[i] for i in free], weights, _PROPOSALS), strict=True):
            slots[i] = replace(slots[i], among=words)
        asked = [ChoiceItem(item.document, own) for item, own in zip(items, _by_item(slots, items), strict=True)]
        read = _flat(self.host.language.read_slots(asked, options))
        for i, opposites in zip(free, self._antonyms([readings[i] for i in free]), strict=True):
            proposed[i] = [
                replace(option, lemma=option.base)
                for option in read[i].options
                if (option.sense or not readings[i].pos)
                and not (option.unsuitable or option.base in opposites or _same_stem(option.base, readings[i].lemma))
            ]
        return proposed

    def _antonyms(self, readings: list[SlotReading]) -> list[set[str]]:
        """Return the words opposite to each slot's word in any of its senses, and the adjectives like those."""
        language = self.host.language
        keys = [
            [link.target for sense in senses for link in sense.links if link.relation == "antonym"]
            for senses in language.senses_batch([(reading.lemma, reading.pos) for reading in readings])
        ]
        distinct = list(dict.fromkeys(_flat(keys)))
        near = dict(zip(distinct, language.related_batch(distinct, "similar_to", "also_see"), strict=True))
        keys = [own + _flat(near[key] for key in own) for own in keys]
        distinct = list(dict.fromkeys(_flat(keys)))
        concepts = dict(zip(distinct, language.concept_batch(distinct), strict=True))
        return [{s.lemma.lower() for key in own if (c := concepts[key]) for s in c.senses} for own in keys]


def _same_stem(a: str, b: str) -> bool:
    """Report whether one word begins with the other, as "banker" does with "bank": a model finds those all alike."""
    return min(len(a), len(b)) > 2 and (a.startswith(b.lower()) or b.lower().startswith(a))


def _distinct(options: list[Option], reading: SlotReading) -> list[Option]:
    """Drop the slot's own word, and any whose lemma or form came earlier."""
    seen, kept = {reading.lemma.lower()}, []
    for option in options:
        if seen.isdisjoint(names := {option.lemma.lower(), option.form.lower()}):
            seen |= names
            kept.append(option)
    return kept


def _cased(form: str, written: str) -> str:
    """Capitalise a word as the writer did, since a model may tell the two apart."""
    return form[:1].upper() + form[1:] if written[:1].isupper() else form


def _score(
    slot: Slot, reading: SlotReading, weighed: Iterator[tuple[Option, Evidence | None]], options: Options
) -> list[Word]:
    """Give a confidence where the slot holds a word, and for a gap or a concept a share of 1."""
    words = []
    for option, evidence in weighed:
        if evidence is None:
            continue
        weights = _WEIGHTS if reading.lemma else _GAP_WEIGHTS
        terms = [term for term in zip(_FEATURES, evidence, weights, strict=True) if term[2]]
        terms += [
            ("a typical word", _CONSTANT if reading.lemma else 0.0, 1.0),
            ("how well it names the concept", option.sense_odds if slot.concept else 0.0, 1.0),
            ("its style and dialect", option.style_odds, 1.0),
        ]
        word = Word(option.lemma, sum(value * weight for _, value, weight in terms), option.form)
        if options.explain:
            meaning = "confidence, from the log odds below" if reading.lemma else "share, from the log scores below"
            word.explanation = Explanation(meaning, 0, children=[Explanation(*term) for term in terms if term[1]])
        words.append(word)
    top = max((word.score for word in words), default=0.0)
    total = sum(math.exp(word.score - top) for word in words)
    for word in words:
        word.score = (1 + math.tanh(word.score / 2)) / 2 if reading.lemma else math.exp(word.score - top) / total
        if word.explanation:
            word.explanation.value = word.score
    return words


def _flat(lists: Iterable[Iterable[T]]) -> list[T]:
    return [value for some in lists for value in some]


def _by_item(values: list[T], items: Sequence[ChoiceItem]) -> list[list[T]]:
    rest = iter(values)
    return [[next(rest) for _ in item.slots] for item in items]
