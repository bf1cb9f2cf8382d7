"""Phrases for ``Language.realise``. Wherever a phrase belongs, a str is written as it is.

Clause("she", Verb("put", tense="past"), Noun("meeting", "the"), particle="off")
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Literal, TypeAlias

from ._columns import to_bytes
from ._wire import language_pb2 as pb

Phrase: TypeAlias = "str | Noun | Clause | Adjective | Prepositional | Coordination | Gap"


@dataclass(slots=True)
class Noun:
    """A noun phrase."""

    head: str  # a lemma, a name, or any form of a pronoun
    determiner: str = ""  # agrees with the noun ("this", "a"), or sets its number ("every", "three")
    modifiers: Sequence[Phrase] = ()  # before the head
    _: KW_ONLY
    plural: bool = False
    after: Sequence[Phrase] = ()
    quantifier: str = ""  # is followed by "of"
    owner: Phrase | None = None
    apposition: Phrase | None = None
    relative: Clause | None = None  # has a Gap, or else no subject
    non_restrictive: bool = False  # the relative clause stands between commas
    human: bool = False  # the relative pronoun is "who"


@dataclass(slots=True)
class Verb:
    """A verb group, such as "might not have been written". It agrees with its clause's subject."""

    lemma: str
    tense: Literal["present", "past", "future"] = "present"
    _: KW_ONLY
    form: Literal["finite", "infinitive", "bare", "gerund", "past_participle", "imperative"] = "finite"
    modal: str = ""
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    negated: bool = False
    contracted: bool = False
    emphatic: bool = False
    adverb: str = ""  # follows the first auxiliary


@dataclass(slots=True)
class Clause:
    """A verb with its arguments, in the roles of the active voice. A subject that is a str is singular."""

    subject: Phrase | None
    verb: Verb
    object: Phrase | None = None
    complements: Sequence[Phrase] = ()
    _: KW_ONLY
    indirect_object: Phrase | None = None
    particle: str = ""
    conjunction: str = ""  # such as "because"
    front: Sequence[Phrase] = ()  # before the subject, each with a comma
    question: bool = False


@dataclass(slots=True)
class Adjective:
    """An adjective phrase, such as "much older than her"."""

    head: str
    degree: Literal["positive", "comparative", "superlative"] = "positive"
    adverb: str = ""
    complement: Phrase | None = None


@dataclass(slots=True)
class Prepositional:
    """A prepositional phrase."""

    preposition: str
    object: Phrase


@dataclass(slots=True)
class Coordination:
    """Phrases of one kind, joined."""

    parts: Sequence[Phrase]
    conjunction: str = "and"
    correlative: bool = False  # opens with "both" or "either"
    no_serial_comma: bool = False


@dataclass(slots=True)
class Gap:
    """Where the noun belongs in its relative clause."""


def encode_phrase(phrase: Phrase) -> pb.Phrase:
    message = pb.Phrase()
    _fill(message, phrase)
    return message


def _fill(message: Any, value: Any) -> None:
    """Copies a value into a message. The classes above and their fields are named as in the protocol."""
    if message.DESCRIPTOR.name == "Phrase":
        if isinstance(value, str):
            message.words = to_bytes(value)
            return
        kinds = (Noun, Clause, Adjective, Prepositional, Coordination, Gap)
        kind = next((kind for kind in kinds if isinstance(value, kind)), None)
        if kind is None:
            raise TypeError(f"a phrase is a str or one of {', '.join(k.__name__ for k in kinds)}, not {value!r}")
        message = getattr(message, kind.__name__.lower())
    elif type(value).__name__ != message.DESCRIPTOR.name:
        raise TypeError(f"a {message.DESCRIPTOR.name} is needed, not {value!r}")
    message.SetInParent()
    for field in fields(value):
        part, declared = getattr(value, field.name), message.DESCRIPTOR.fields_by_name[field.name]
        if not part:
            continue
        if declared.message_type is None:
            setattr(message, field.name, to_bytes(part) if declared.type == declared.TYPE_BYTES else part)
        elif hasattr(target := getattr(message, field.name), "add"):
            for one in [part] if isinstance(part, str) else part:
                _fill(target.add(), one)
        else:
            _fill(target, part)
