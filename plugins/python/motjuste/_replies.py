"""Replies, to and from the wire. An item that failed has None for its result."""

from collections.abc import Sequence

from ._columns import (
    counts,
    decode_explanation,
    decode_scores,
    decode_spans,
    decode_strings,
    encode_explanation,
    encode_scores,
    encode_spans,
    encode_strings,
    flatten,
    split,
    to_bytes,
    to_str,
)
from ._wire import strategy_pb2 as pb
from .items import Candidate, Candidates, Diagram, Edge, Explanation, Neighbour, Node, Score, Word
from .text import Document, Edit


def _scores(answers: Sequence[Word | Candidate | Neighbour]) -> pb.Scores:
    return encode_scores([answer.score for answer in answers], (answer.explanation for answer in answers))


def encode_words(results: Sequence[list[list[Word]] | None]) -> pb.ChooseReply:
    slots = flatten(result or () for result in results)
    words = flatten(slots)
    return pb.ChooseReply(
        slot_counts=counts(result or () for result in results),
        word_counts=counts(slots),
        lemmas=encode_strings(word.lemma for word in words),
        texts=encode_strings(word.text for word in words),
        notes=encode_strings(word.note for word in words),
        scores=_scores(words),
    )


def decode_words(reply: pb.ChooseReply) -> list[list[list[Word]]]:
    scores, explanations = decode_scores(reply.scores)
    lemmas, texts, notes = (decode_strings(column, len(scores)) for column in (reply.lemmas, reply.texts, reply.notes))
    words = list(map(Word, lemmas, scores, texts, notes, explanations))
    return split(split(words, reply.word_counts), reply.slot_counts)


def encode_candidates(documents: Sequence[Document], results: Sequence[Candidates | None]) -> pb.ParaphraseReply:
    lists = [result or () for result in results]
    candidates = flatten(lists)
    edits = [flatten(sorted(c.edits, key=lambda edit: (edit.start, edit.end)) for c in own) for own in lists]
    return pb.ParaphraseReply(
        candidate_counts=counts(lists),
        texts=encode_strings(candidate.text for candidate in candidates),
        scores=_scores(candidates),
        edit_counts=counts(candidate.edits for candidate in candidates),
        spans=encode_spans((d.text for d in documents), ([(edit.start, edit.end) for edit in own] for own in edits)),
        replacements=encode_strings(edit.text for edit in flatten(edits)),
        diagrams={i: _encode_diagram(r.diagram) for i, r in enumerate(results) if r is not None and r.diagram},
    )


def decode_candidates(documents: Sequence[Document], reply: pb.ParaphraseReply) -> list[Candidates]:
    sizes = map(sum, split(list(reply.edit_counts), reply.candidate_counts))
    spans = decode_spans(reply.spans, (document.text for document in documents), sizes)
    edits = [Edit(*span, text) for span, text in zip(spans, decode_strings(reply.replacements), strict=True)]
    scores, explanations = decode_scores(reply.scores)
    flat = list(map(Candidate, decode_strings(reply.texts), scores, split(edits, reply.edit_counts), explanations))
    results = list(map(Candidates, split(flat, reply.candidate_counts)))
    for i, diagram in reply.diagrams.items():
        results[i].diagram = _decode_diagram(diagram)
    return results


def _encode_diagram(diagram: Diagram) -> pb.Diagram:
    encoded = pb.Diagram(
        nodes=[pb.DiagramNode(label=to_bytes(n.label), group=to_bytes(n.group)) for n in diagram.nodes]
    )
    for edge in diagram.edges:
        added = encoded.edges.add(to=edge.target, label=to_bytes(edge.label), marked=edge.marked)
        setattr(added, "from", edge.source)
    return encoded


def _decode_diagram(diagram: pb.Diagram) -> Diagram:
    return Diagram(
        [Node(to_str(node.label), to_str(node.group)) for node in diagram.nodes],
        [Edge(getattr(edge, "from"), edge.to, to_str(edge.label), edge.marked) for edge in diagram.edges],
    )


def encode_similarities(results: Sequence[float | None]) -> pb.CompareReply:
    explanations = [getattr(r, "explanation", None) for r in results] if Score in set(map(type, results)) else []
    scores = encode_scores([0.0 if result is None else result for result in results], explanations)
    return pb.CompareReply(known=[result is not None for result in results], scores=scores)


def decode_similarities(reply: pb.CompareReply) -> list[Score | None]:
    scores = map(Score, *decode_scores(reply.scores))
    return [score if known else None for known, score in zip(reply.known, scores, strict=True)]


def encode_neighbours(results: Sequence[list[Neighbour] | None]) -> pb.NeighboursReply:
    neighbours = flatten(result or () for result in results)
    return pb.NeighboursReply(
        known=[result is not None for result in results],
        neighbour_counts=counts(result or () for result in results),
        texts=encode_strings(neighbour.text for neighbour in neighbours),
        scores=_scores(neighbours),
    )


def decode_neighbours(reply: pb.NeighboursReply) -> list[list[Neighbour] | None]:
    lists = split(
        list(map(Neighbour, decode_strings(reply.texts), *decode_scores(reply.scores))), reply.neighbour_counts
    )
    return [own if known else None for known, own in zip(reply.known, lists, strict=True)]


def encode_vectors(results: Sequence[list[float] | None]) -> pb.EmbedReply:
    vectors = [result or () for result in results]
    return pb.EmbedReply(dimensions=counts(vectors), values=flatten(vectors))


def decode_vectors(reply: pb.EmbedReply) -> list[list[float] | None]:
    return [vector or None for vector in split(list(reply.values), reply.dimensions)]


def encode_probabilities(results: Sequence[list[Score] | None]) -> pb.RankParsesReply:
    lists = [result or [] for result in results]
    explained = [own if any(p.explanation for p in own) else [] for own in lists]
    return pb.RankParsesReply(
        probability_counts=counts(lists),
        probabilities=flatten(lists),
        explanation_counts=counts(explained),
        explanations=[encode_explanation(p.explanation or Explanation("score", p)) for p in flatten(explained)],
    )


def decode_probabilities(reply: pb.RankParsesReply) -> list[list[Score] | None]:
    lists = split(list(map(Score, reply.probabilities)), reply.probability_counts)
    for own, trees in zip(lists, split(list(reply.explanations), reply.explanation_counts), strict=True):
        for probability, tree in zip(own, trees, strict=False):
            probability.explanation = decode_explanation(tree)
    return [own or None for own in lists]
