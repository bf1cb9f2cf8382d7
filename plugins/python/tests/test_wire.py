"""Conversions at the boundary."""

from hypothesis import given, settings
from hypothesis import strategies as st
from motjuste import Candidate, Candidates, ChoiceItem, Document, Edit, Needs, Sentence, Slot, Token
from motjuste import _replies as replies
from motjuste import _requests as requests
from motjuste._columns import Offsets, decode_strings, encode_strings, to_bytes, to_str

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
texts = st.lists(st.text(max_size=4).map(str.encode) | st.binary(max_size=3), max_size=5).map(b"".join).map(to_str)


@st.composite
def spanned(draw):
    """A text with spans that are in order and do not overlap."""
    text = draw(texts)
    cuts = sorted(draw(st.lists(st.integers(0, len(text)), max_size=6)))
    return text, list(zip(cuts[::2], cuts[1::2], strict=False))


@seeded
@given(st.lists(texts, max_size=5))
def test_strings_come_back(strings):
    assert decode_strings(encode_strings(strings)) == strings


@seeded
@given(spanned())
def test_a_span_holds_the_same_text_in_either_unit(case):
    text, spans = case
    offsets = Offsets(text)
    for start, end in spans:
        first, last = offsets.to_bytes(start, end)
        assert to_bytes(text)[first:last] == to_bytes(text[start:end])
        assert offsets.to_chars(first, last) == (start, end)


def test_an_offset_inside_a_character_moves_to_its_start():
    assert Offsets("a😀b").to_chars(2, 6) == (1, 3)


@seeded
@given(st.lists(spanned(), max_size=3))
def test_choice_items_come_back(cases):
    items = []
    for text, spans in cases:
        sentences = [Sentence([Token(start, end, text[start:end], text, "X", "FW")]) for start, end in spans]
        slots = [Slot(start, end, among=(text,)) for start, end in spans]
        items.append(ChoiceItem(Document(text, sentences, Needs.TAGS), slots))
    assert requests.decode_choice_items(requests.encode_choice_items(items)) == items


@seeded
@given(st.lists(spanned(), max_size=3), texts)
def test_edits_come_back(cases, replacement):
    documents = [Document(text) for text, _ in cases]
    results = [Candidates([Candidate(edits=[Edit(*span, replacement) for span in spans])] * 2) for _, spans in cases]
    assert replies.decode_candidates(documents, replies.encode_candidates(documents, results)) == results
