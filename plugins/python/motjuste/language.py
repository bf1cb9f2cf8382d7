"""The host's English: ``self.host.language``. Each call is a round trip, so prefer the batch forms.

A part of speech is "noun", "verb", "adjective", "adverb" or a Penn tag of one; "" stands for all.
An unknown word gives an empty list or None. A malformed request raises HostError.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from google.protobuf.message import Message

from . import _requests
from ._columns import Offsets, counts, encode_strings, flatten, split, to_bytes, to_str
from ._connection import Connection, HostError, Reply
from ._wire import language_pb2 as pb
from ._wire import strategy_pb2
from .items import ChoiceItem, Options, Slot, Word
from .lexical import Concept, NgramScore, Sense, SlotReading, Style, decode_concept, decode_sense, decode_slot
from .phrases import Phrase, encode_phrase
from .text import Document, Edit, Needs

_PLAIN = Options()


def _many(values: Iterable[str]) -> list[str]:
    if isinstance(values, str):
        raise TypeError(f"a list of strings is needed, not the string {values!r}")
    return list(values)


def _names(names: Iterable[str]) -> pb.NamesRequest:
    return pb.NamesRequest(names=map(to_bytes, _many(names)))


def _words(words: Iterable[str | tuple[str, str]], pos: str) -> pb.WordsRequest:
    request = pb.WordsRequest()
    for word in _many(words) if isinstance(words, str) else words:
        text, own = (word, pos) if isinstance(word, str) else word
        request.words.add(text=to_bytes(text), pos=own)
    return request


def _slots(items: Sequence[ChoiceItem], options: Options) -> strategy_pb2.ChooseRequest:
    request = _requests.encode_choice_items(items)
    request.options.CopyFrom(_requests.encode_options(options))
    return request


class Language:
    """The lexicon, ontology, inflection, realiser, analyser and n-gram models that the built-in plugins use."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _ask(self, method: str, request: Message, reply: type[Reply]) -> Reply:
        return self._connection.call(f"Language/{method}", request, reply)

    def _texts(self, method: str, request: Message) -> list[str]:
        return list(map(to_str, self._ask(method, request, pb.TextsReply).texts))

    def _lists(self, method: str, request: Message) -> list[list[str]]:
        return [list(map(to_str, own.values)) for own in self._ask(method, request, pb.ListsReply).lists]

    def senses(self, lemma: str, pos: str = "") -> list[Sense]:
        """Gives a lemma's senses, commonest first in each part of speech; or the one of a key or of "dog.n.01"."""
        return self.senses_batch([lemma], pos)[0]

    def senses_batch(self, lemmas: Iterable[str | tuple[str, str]], pos: str = "") -> list[list[Sense]]:
        """Takes lemmas, or pairs of a lemma and its own part of speech."""
        reply = self._ask("Senses", _words(lemmas, pos), pb.SensesReply)
        return [list(map(decode_sense, own.senses)) for own in reply.lists]

    def synonyms(self, lemma: str, pos: str = "") -> list[str]:
        """Gives the other lemmas that share any sense with it, offensive ones included."""
        return self.synonyms_batch([lemma], pos)[0]

    def synonyms_batch(self, lemmas: Iterable[str | tuple[str, str]], pos: str = "") -> list[list[str]]:
        senses = self.senses_batch(lemmas, pos)
        keys = list({sense.concept for sense in flatten(senses)})
        members = {c.key: c.senses for c in self.concept_batch(keys) if c}
        return [
            list(dict.fromkeys(other.lemma for s in own for other in members[s.concept] if other.key != s.key))
            for own in senses
        ]

    def vocabulary(self, pos: str = "") -> list[str]:
        """Gives every lemma, in lower case and sorted."""
        return self._lists("Vocabulary", _names([pos]))[0]

    def style(self, sense: str) -> Style | None:
        """Gives the style of a sense, named by its key or as "dog.n.01"."""
        return self.style_batch([sense])[0]

    def style_batch(self, senses: Iterable[str]) -> list[Style | None]:
        styles = self._ask("Styles", _names(senses), pb.StylesReply).styles
        return [
            Style(dict(sorted(s.scales.items())), s.offensiveness, s.genre, s.dialect) if s.known else None
            for s in styles
        ]

    def concept(self, sense: str) -> Concept | None:
        """Gives the meaning of a sense, with its gloss, synonyms and links."""
        return self.concept_batch([sense])[0]

    def concept_batch(self, senses: Iterable[str]) -> list[Concept | None]:
        return list(map(decode_concept, self._ask("Concepts", _names(senses), pb.ConceptsReply).concepts))

    def related(self, sense: str, *relations: str, transitive: bool = False) -> list[str]:
        """Gives the concepts that relations such as "hypernym" lead to, nearest first."""
        return self.related_batch([sense], *relations, transitive=transitive)[0]

    def related_batch(self, senses: Iterable[str], *relations: str, transitive: bool = False) -> list[list[str]]:
        concepts = map(to_bytes, _many(senses))
        return self._lists("Related", pb.RelatedRequest(concepts=concepts, relations=relations, transitive=transitive))

    def lemmas(self, word: str, pos: str = "") -> list[str]:
        """Gives the lexicon's lemmas of which a word is a form, in lower case and likeliest first."""
        return self.lemmas_batch([word], pos)[0]

    def lemmas_batch(self, words: Iterable[str | tuple[str, str]], pos: str = "") -> list[list[str]]:
        """Takes words, or pairs of a word and its own part of speech."""
        return self._lists("Lemmatise", _words(words, pos))

    def inflect(self, word: str, xpos: str, *, inflected: bool = False) -> str:
        """Gives the form that a Penn tag names. With inflected, the word need not be a lemma."""
        return self.inflect_batch([(word, xpos)], inflected=inflected)[0]

    def inflect_batch(self, words: Iterable[tuple[str, str]], *, inflected: bool = False) -> list[str]:
        request = pb.InflectRequest(inflected=inflected)
        for word, xpos in words:
            request.words.add(text=to_bytes(word), xpos=xpos)
        return self._texts("Inflect", request)

    def article(self, following: str) -> str:
        """Gives "a" or "an", by the sound of what follows."""
        return self.article_batch([following])[0]

    def article_batch(self, following: Iterable[str]) -> list[str]:
        return self._texts("Articles", _names(following))

    def realise(self, phrase: Phrase, *, sentence: bool = False) -> str:
        """Writes a phrase of motjuste.phrases; as a sentence, with a capital and a closing stop."""
        return self.realise_batch([phrase], sentence=sentence)[0]

    def realise_batch(self, phrases: Iterable[Phrase], *, sentence: bool = False) -> list[str]:
        return self._texts("Realise", pb.RealiseRequest(phrases=map(encode_phrase, phrases), sentence=sentence))

    def fit(self, document: Document, edits: Sequence[Edit], *, verbatim: bool = False) -> list[Edit]:
        """Gives each edit's lemma the form and capitals of what it replaces, and adds edits for "a" and "an".

        With verbatim, the words are in the right form already.
        """
        return self.fit_batch([(document, edits)], verbatim=verbatim)[0]

    def fit_batch(
        self, changes: Sequence[tuple[Document, Sequence[Edit]]], *, verbatim: bool = False
    ) -> list[list[Edit]]:
        """Sends each document once, however many changes it has."""
        documents = list({id(document): document for document, _ in changes}.values())
        places = {id(document): i for i, document in enumerate(documents)}
        offsets = [Offsets(document.text) for document in documents]
        request = pb.FitRequest(documents=_requests.encode_documents(documents), verbatim=verbatim)
        for document, edits in changes:
            change = request.changes.add(document=places[id(document)])
            for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
                start, end = offsets[change.document].to_bytes(edit.start, edit.end)
                change.edits.add(start=start, end=end, text=to_bytes(edit.text))
        return [
            [Edit(*offsets[change.document].to_chars(e.start, e.end), to_str(e.text)) for e in change.edits]
            for change in self._ask("Fit", request, pb.FitReply).changes
        ]

    def analyse(self, text: str, level: Needs = Needs.TAGS) -> Document:
        """Splits, tags or parses new text, as the host does a user's."""
        return self.analyse_batch([text], level)[0]

    def analyse_batch(self, texts: Iterable[str], level: Needs = Needs.TAGS) -> list[Document]:
        request = pb.AnalyseRequest(texts=encode_strings(_many(texts)), level=level)  # type: ignore[arg-type]
        return _requests.decode_documents(self._ask("Analyse", request, strategy_pb2.Documents))

    def ngram(self, model: str = "starter:ngram") -> HostNgram:
        """Opens an n-gram model: "starter:NAME", or the name (not the value) of one of the plugin's Param.model."""
        return HostNgram(self, model)

    def read_slot(self, document: Document, slot: Slot, options: Options = _PLAIN) -> SlotReading:
        """Gives a slot's lemma, form and senses, and the words for it: its among, or else the lexicon's."""
        return self.read_slots([ChoiceItem(document, [slot])], options)[0][0]

    def read_slots(self, items: Sequence[ChoiceItem], options: Options = _PLAIN) -> list[list[SlotReading]]:
        """Gives the reading of each slot of each item."""
        answers = self._ask("ReadSlots", _slots(items, options), pb.SlotsReply).items
        results = [HostError(to_str(a.error)) if a.error else list(map(decode_slot, a.slots)) for a in answers]
        read = [result for result in results if not isinstance(result, HostError)]
        if len(read) < len(results):
            raise HostError(str(next(r for r in results if isinstance(r, HostError))), results)
        return read

    def shortlist(
        self, items: Sequence[ChoiceItem], words: Sequence[Sequence[Sequence[Word]]], options: Options = _PLAIN
    ) -> list[list[list[Word]]]:
        """Finishes the inflected words for each slot of each item, as the built-in choosers do.

        It sorts them, drops those that do not go with a verb's particle, respells them for the
        dialect, keeps options.n, and gives them the slot's capitals.
        """
        request, lists = pb.ShortlistRequest(slots=_slots(items, options)), flatten(words)
        for own in lists:
            add = request.lists.add().words.add
            for word in own:
                add(lemma=to_bytes(word.lemma), text=to_bytes(word.text or word.lemma), score=word.score)
        finished = [
            [replace(own[w.source], lemma=to_str(w.lemma), text=to_str(w.text)) for w in kept.words]
            for own, kept in zip(lists, self._ask("Shortlist", request, pb.ShortlistReply).lists, strict=True)
        ]
        return split(finished, counts(item.slots for item in items))


class HostNgram:
    """An n-gram model in the host. Logarithms are to base 10."""

    def __init__(self, language: Language, model: str) -> None:
        self._language, self._model = language, model
        self.order = self._ask(pb.NgramRequest()).order

    def _ask(self, request: pb.NgramRequest) -> pb.NgramReply:
        request.model = self._model
        return self._language._ask("ScoreNgrams", request, pb.NgramReply)

    def score(self, text: str | Sequence[str], *, begin: bool = True, end: bool = True) -> NgramScore:
        """Scores a text, or its tokens, as one sentence; without begin or end, as a part of one."""
        return self.score_batch([text], begin=begin, end=end)[0]

    def score_batch(
        self,
        texts: Sequence[str | Sequence[str]],
        *,
        begin: bool | Sequence[bool] = True,
        end: bool | Sequence[bool] = True,
    ) -> list[NgramScore]:
        """Begin and end may each have a value for every text."""
        unsplit = [text for text in (_many(texts) if isinstance(texts, str) else texts) if isinstance(text, str)]
        documents = iter(self._language.analyse_batch(unsplit, Needs.TOKENS) if unsplit else ())
        begins, ends = ([flag] * len(texts) if isinstance(flag, bool) else flag for flag in (begin, end))
        request = pb.NgramRequest()
        for text, opens, closes in zip(texts, begins, ends, strict=True):
            tokens = [token.text for token in next(documents).tokens] if isinstance(text, str) else text
            request.sequences.add(tokens=map(to_bytes, tokens), begin=opens, end=closes)
        return [
            NgramScore(list(s.log10), list(s.lengths), list(s.known), list(s.frequencies))
            for s in self._ask(request).sequences
        ]
