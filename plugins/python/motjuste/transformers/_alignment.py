"""Turns a model's rewrite of a sentence into edits, so that what it left alone keeps the writer's bytes."""

import re
from difflib import SequenceMatcher

from .. import Edit

_TOKEN = re.compile(r"\w+(?:'\w+)?|\S")
# Each mark becomes one character, so offsets hold. Many tokenizers lack the typographic ones.
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def plain(text: str) -> str:
    """Return a text as a model is shown it: on one line, with a typewriter's quotes and dashes."""
    return " ".join(text.translate(_PLAIN).split())


def edits_between(source: str, rewrite: str, offset: int = 0) -> list[Edit]:
    """Return the edits that give the source the rewrite's words. The source starts at an offset in its document."""
    old, new = list(_TOKEN.finditer(source.translate(_PLAIN))), list(_TOKEN.finditer(rewrite.translate(_PLAIN)))
    edits = []
    matcher = SequenceMatcher(None, [token[0] for token in old], [token[0] for token in new], autojunk=False)
    for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if kind == "equal":
            continue
        start, end = _between(old, old_from, old_to)
        text = rewrite[slice(*_between(new, new_from, new_to))]
        if text[:1].isspace() and source[start:end][:1].isspace():
            start, text = end - len(source[start:end].lstrip()), text.lstrip()
        if text[-1:].isspace() and source[start:end][-1:].isspace():
            end, text = start + len(source[start:end].rstrip()), text.rstrip()
        if "\u2019" in source:
            text = re.sub(r"(?<=\w)'", "\u2019", text)
        edits.append(Edit(offset + start, offset + end, text))
    return edits


def _between(tokens: list[re.Match[str]], first: int, stop: int) -> tuple[int, int]:
    """Return the span from the end of the token before a run to the start of the one after it."""
    start = tokens[first - 1].end() if first else 0
    return start, tokens[stop].start() if stop < len(tokens) else tokens[-1].end() if tokens else 0
