"""Requests, to and from the wire."""

from collections.abc import Callable, Iterable, Sequence

from ._columns import (
    counts,
    decode_spans,
    decode_strings,
    encode_spans,
    encode_strings,
    flatten,
    split,
    to_bytes,
    to_str,
)
from ._wire import strategy_pb2 as pb
from .items import ChoiceItem, Options, Slot, Wish
from .text import Document, Needs, Parse, Sentence, Token


def encode_options(o: Options) -> pb.Options:
    style = [pb.Wish(name=w.name, value=w.value, text=to_bytes(w.text), weight=w.weight) for w in o.style]
    return pb.Options(
        n=o.n,
        seed=o.seed,
        keep=encode_strings(o.keep),
        max_edits=o.max_edits,
        explain=o.explain,
        style=style,
        distance=o.distance,
        single=o.single,
        input=o.input,
        draw=o.draw,
    )


def decode_options(o: pb.Options) -> Options:
    style = tuple(Wish(w.name, w.value, to_str(w.text), w.weight) for w in o.style)
    keep = tuple(decode_strings(o.keep))
    return Options(o.n, o.seed, keep, o.max_edits, o.explain, style, o.distance, o.single, o.input, o.draw)


def _encode_tokens(sentences: Sequence[Sentence], spans: pb.Spans) -> pb.Tokens:
    tokens = flatten(sentence.tokens for sentence in sentences)
    return pb.Tokens(
        counts=counts(sentence.tokens for sentence in sentences),
        spans=spans,
        lemmas=encode_strings(token.lemma for token in tokens),
        upos=encode_strings(token.upos for token in tokens),
        xpos=encode_strings(token.xpos for token in tokens),
    )


def _encode_parses(sentences: Sequence[Sentence]) -> pb.Parses:
    parses = flatten(sentence.parses for sentence in sentences)
    return pb.Parses(
        counts=counts(sentence.parses for sentence in sentences),
        scores=[parse.score for parse in parses],
        head_counts=counts(parse.heads for parse in parses),
        heads=flatten(parse.heads for parse in parses),
        relations=encode_strings(flatten(parse.relations for parse in parses)),
    )


def _decode_sentences(
    column: pb.Tokens, starts: Iterable[int], ends: Iterable[int], texts: list[str], parses: pb.Parses
) -> list[Sentence]:
    tags = (decode_strings(tag, len(texts)) for tag in (column.lemmas, column.upos, column.xpos))
    tokens = split(list(map(Token, starts, ends, texts, *tags)), column.counts)
    if not parses.counts:
        return list(map(Sentence, tokens))
    heads = split(list(parses.heads), parses.head_counts)
    relations = split(decode_strings(parses.relations), parses.head_counts)
    return list(map(Sentence, tokens, split(list(map(Parse, heads, relations, parses.scores)), parses.counts)))


def encode_documents(documents: Sequence[Document]) -> pb.Documents:
    texts = [document.text for document in documents]
    sentences = flatten(document.sentences for document in documents)
    spans = encode_spans(texts, ([(token.start, token.end) for token in document.tokens] for document in documents))
    return pb.Documents(
        texts=encode_strings(texts),
        levels=[document.level for document in documents],  # type: ignore[misc]
        sentence_counts=counts(document.sentences for document in documents),
        tokens=_encode_tokens(sentences, spans),
        parses=_encode_parses(sentences) if any(sentence.parses for sentence in sentences) else None,
    )


def decode_documents(column: pb.Documents) -> list[Document]:
    texts = decode_strings(column.texts)
    sizes = list(map(sum, split(list(column.tokens.counts), column.sentence_counts)))
    spans = decode_spans(column.tokens.spans, texts, sizes)
    words = [text[start:end] for text, own in zip(texts, split(spans, sizes), strict=True) for start, end in own]
    sentences = _decode_sentences(column.tokens, (s for s, _ in spans), (e for _, e in spans), words, column.parses)
    return list(map(Document, texts, split(sentences, column.sentence_counts), map(Needs, column.levels)))


def encode_choice_items(items: Sequence[ChoiceItem]) -> pb.ChooseRequest:
    slots = flatten(item.slots for item in items)
    spans = ([(slot.start, slot.end) for slot in item.slots] for item in items)
    return pb.ChooseRequest(
        documents=encode_documents([item.document for item in items]),
        slot_counts=counts(item.slots for item in items),
        spans=encode_spans((item.document.text for item in items), spans),
        lemmas=encode_strings(slot.lemma for slot in slots),
        xpos=encode_strings(slot.xpos for slot in slots),
        concepts=encode_strings(slot.concept for slot in slots),
        among_counts=counts(slot.among for slot in slots),
        among=encode_strings(flatten(slot.among for slot in slots)),
    )


def decode_choice_items(request: pb.ChooseRequest) -> list[ChoiceItem]:
    documents = decode_documents(request.documents)
    spans = decode_spans(request.spans, (document.text for document in documents), request.slot_counts)
    lemmas, xpos, concepts = (decode_strings(c, len(spans)) for c in (request.lemmas, request.xpos, request.concepts))
    among = map(tuple, split(decode_strings(request.among), request.among_counts))
    slots = list(map(Slot, (s for s, _ in spans), (e for _, e in spans), lemmas, xpos, concepts, among))
    return list(map(ChoiceItem, documents, split(slots, request.slot_counts)))


def encode_pairs(pairs: Sequence[tuple[str, str]]) -> pb.CompareRequest:
    return pb.CompareRequest(a=encode_strings([a for a, _ in pairs]), b=encode_strings([b for _, b in pairs]))


def decode_pairs(request: pb.CompareRequest) -> list[tuple[str, str]]:
    return list(zip(decode_strings(request.a), decode_strings(request.b), strict=True))


def encode_parse_items(sentences: Sequence[Sentence]) -> pb.RankParsesRequest:
    tokens = flatten(sentence.tokens for sentence in sentences)
    spans = flatten(_respan(sentence.tokens, len, lambda text: len(to_bytes(text))) for sentence in sentences)
    return pb.RankParsesRequest(
        tokens=_encode_tokens(sentences, pb.Spans(starts=[s for s, _ in spans], ends=[e for _, e in spans])),
        texts=encode_strings(token.text for token in tokens),
        parses=_encode_parses(sentences),
    )


def decode_parse_items(request: pb.RankParsesRequest) -> list[Sentence]:
    spans = request.tokens.spans
    sentences = _decode_sentences(
        request.tokens, spans.starts, spans.ends, decode_strings(request.texts), request.parses
    )
    if not request.texts.data.isascii():
        for sentence in sentences:
            moved = _respan(sentence.tokens, lambda text: len(to_bytes(text)), len)
            for token, span in zip(sentence.tokens, moved, strict=True):
                token.start, token.end = span
    return sentences


def _respan(tokens: Sequence[Token], old: Callable[[str], int], new: Callable[[str], int]) -> list[tuple[int, int]]:
    """Changes the unit of offsets where there is no document: tokens are measured anew, and the gaps are kept."""
    spans, shift = [], 0
    for token in tokens:
        start = token.start + shift
        shift += new(token.text) - old(token.text)
        spans.append((max(start, 0), max(token.end + shift, 0)))
    return spans
