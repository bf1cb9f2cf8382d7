"""What the host knows of words. A sense is named by its key, and a concept by the key of any of its senses."""

from __future__ import annotations

from dataclasses import dataclass

from ._columns import decode_explanation, to_str
from ._wire import language_pb2 as pb
from .items import Explanation


@dataclass(frozen=True, slots=True)
class Link:
    """Leads to another sense or concept."""

    relation: str  # such as hypernym, part_meronym or antonym
    target: str


@dataclass(frozen=True, slots=True)
class Sense:
    """One word in one meaning."""

    key: str  # such as "dog%1:05:00::"
    lemma: str  # as it is written, such as "New York"
    pos: str  # noun, verb, adjective or adverb
    concept: str  # equal for synonyms
    number: int  # its place among the lemma's senses, from 1
    count: int  # uses in WordNet's tagged texts
    labels: tuple[str, ...]  # such as informal or british
    frames: tuple[int, ...]  # of a verb, by WordNet's numbers
    position: str  # where an adjective must stand: anywhere, attributive, predicative or postnominal
    links: tuple[Link, ...]  # those that hold for this word alone, such as antonym


@dataclass(frozen=True, slots=True)
class Concept:
    """One meaning."""

    key: str
    pos: str
    gloss: str
    examples: tuple[str, ...]
    category: str  # such as noun.animal
    depth: int  # links on the longest chain of hypernyms above it
    senses: tuple[Sense, ...]  # its synonyms
    links: tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class Style:
    """What a sense conveys besides its meaning."""

    scales: dict[str, float]  # such as formality; a plain word is at 0
    offensiveness: float  # from 0 to 1
    genre: str
    dialect: str  # us or gb; empty for a word at home in both


@dataclass(slots=True)
class Option:
    """A word that might fill a slot."""

    lemma: str  # as listed, or as given in Slot.among
    form: str  # inflected for the slot, with no capitals but its own
    base: str  # the dictionary form, which differs from lemma when among held an inflected word
    sense: str | None  # its likeliest here; None when the lexicon lacks the word
    meant: float  # the probability that the slot's word has a sense which this one shares
    understood: float  # the probability that a reader takes this word in such a sense
    related: bool  # the two figures are for a broader, narrower or neighbouring sense
    unsuitable: bool  # the built-ins would not propose it here, as when it is offensive
    sense_odds: float  # the built-ins' natural log odds from senses alone
    style_odds: float  # and from the wishes and the dialect
    evidence: list[Explanation]  # the terms of both, when Options.explain is set


@dataclass(slots=True)
class SlotReading:
    """What a slot needs, and the words for it."""

    lemma: str  # empty for a gap, and when a concept is to be named
    xpos: str  # the form that a word takes here; empty if it does not inflect or is not known
    pos: str
    sentence: int  # its tokens are document.sentences[sentence].tokens[first:stop]
    first: int
    stop: int
    dialect: str  # the one wished for, or else the text's: us, gb or empty
    senses: dict[str, float]  # the chance of each that may be meant
    options: list[Option]  # Slot.among in order, or else the lexicon's words


@dataclass(slots=True)
class NgramScore:
    """An n-gram model's view of some tokens, with one value for each, and one for the end of a sentence."""

    steps: list[float]  # log10 of its probability after those before it
    lengths: list[int]  # of the n-gram that matched
    known: list[bool]  # it is in the model's vocabulary
    frequencies: list[float]  # log10 of its share of the training text

    @property
    def log10(self) -> float:
        """The total, which falls with every token."""
        return sum(self.steps)

    @property
    def perplexity(self) -> float:
        """Lower is more fluent, whatever the length."""
        return float(10 ** (-self.log10 / max(len(self.steps), 1)))


def _link(link: pb.Link) -> Link:
    return Link(link.relation, to_str(link.target))


def decode_sense(s: pb.Sense) -> Sense:
    named = to_str(s.key), to_str(s.lemma), s.pos, to_str(s.concept)
    return Sense(*named, s.number, s.count, tuple(s.labels), tuple(s.frames), s.position, tuple(map(_link, s.links)))


def decode_concept(c: pb.Concept) -> Concept | None:
    if not c.key:
        return None
    examples, senses = tuple(map(to_str, c.examples)), tuple(map(decode_sense, c.senses))
    links = tuple(map(_link, c.links))
    return Concept(to_str(c.key), c.pos, to_str(c.gloss), examples, c.category, c.depth, senses, links)


def _option(o: pb.SlotsReply.Option) -> Option:
    named = to_str(o.lemma), to_str(o.form), to_str(o.base), to_str(o.sense) or None
    evidence = list(map(decode_explanation, o.evidence))
    return Option(*named, o.meant, o.understood, o.related, o.unsuitable, o.sense_odds, o.style_odds, evidence)


def decode_slot(s: pb.SlotsReply.Slot) -> SlotReading:
    senses = {to_str(reading.sense): reading.chance for reading in s.readings}
    options = list(map(_option, s.options))
    return SlotReading(to_str(s.lemma), s.xpos, s.pos, s.sentence, s.first, s.stop, s.dialect, senses, options)
