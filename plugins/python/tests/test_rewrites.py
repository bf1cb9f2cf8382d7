"""How the sequence-to-sequence plugin turns a model's outputs into candidates. No model is needed."""

from hypothesis import given, settings
from hypothesis import strategies as st
from motjuste import Options
from motjuste.transformers._alignment import edits_between, plain
from motjuste.transformers.seq2seq import _combine, _rewrites


def apply(source, edits):
    for edit in reversed(edits):
        source = source[: edit.start] + edit.text + source[edit.end :]
    return source


def test_what_the_model_left_alone_keeps_its_bytes():
    source = "She  didn\u2019t\nbuy \u201cthe\u201d car , sadly."
    rewrite = "She didn't purchase \"the\" car, and won't."
    assert (
        apply(source, edits_between(source, rewrite))
        == "She  didn\u2019t\npurchase \u201cthe\u201d car , and won\u2019t."
    )


sentences = st.lists(st.sampled_from(["a", "bb", "é", "it's", ",", "."]), min_size=1, max_size=8).map(" ".join)


@settings(derandomize=True, database=None)
@given(sentences, sentences)
def test_edits_give_the_rewrite(source, rewrite):
    assert plain(apply(source, edits_between(source, rewrite))) == rewrite


def candidates(**options):
    text, asked = "She bought two cars. It was late.", Options(**options)
    outputs = [
        (slice(0, 20), [("she bought two cars", 0.9), ("She got two autos.", 0.8), ("She got two cars.", 0.6)]),
        (slice(21, 33), [("It was night.", 0.5), ("", 0.4)]),
    ]
    return [apply(text, c.edits) for c in _combine([_rewrites(text, *some, asked) for some in outputs], asked)]


def test_candidates_obey_the_request():
    assert candidates() == ["She got two autos. It was night.", "She got two cars. It was night."]
    assert candidates(keep=["Two  Cars", " "]) == ["She got two cars. It was night."]
    assert candidates(max_edits=1) == ["She got two cars. It was late."]
    assert candidates(single=True) == [
        "She got two autos. It was late.",
        "She got two cars. It was late.",
        "She bought two cars. It was night.",
    ]
