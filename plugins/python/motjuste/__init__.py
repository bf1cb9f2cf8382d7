"""All that a Python plugin for motjuste needs: subclass Chooser, Paraphraser, Comparer or ParseRanker, and serve it.

from motjuste import Candidate, Param, Paraphraser, serve

class Exclaim(Paraphraser):
    mark = Param("!", "what ends the sentence")

    def paraphrase(self, document, options):
        yield Candidate(document.text.removesuffix(".") + self.mark)

if __name__ == "__main__":
    serve(Exclaim)
"""

import os

# gRPC's own handling of a fork now and then hangs a plugin that starts workers. It reads this when it is imported.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")

from ._call import Cancelled, check_cancelled
from ._connection import HostError
from ._serve import serve
from .host import Host
from .items import (
    Candidate,
    Candidates,
    ChoiceItem,
    Diagram,
    Edge,
    Explanation,
    Neighbour,
    Node,
    Options,
    Score,
    Slot,
    Wish,
    Word,
)
from .language import Language
from .lexical import Concept, Link, NgramScore, Option, Sense, SlotReading, Style
from .params import Param
from .plugin import Chooser, Comparer, Paraphraser, ParseRanker
from .text import Document, Edit, Needs, Parse, Sentence, Token
from .training import Progress, Training

__all__ = [
    "Cancelled",
    "Candidate",
    "Candidates",
    "ChoiceItem",
    "Chooser",
    "Comparer",
    "Concept",
    "Diagram",
    "Document",
    "Edge",
    "Edit",
    "Explanation",
    "Host",
    "HostError",
    "Language",
    "Link",
    "Needs",
    "Neighbour",
    "NgramScore",
    "Node",
    "Option",
    "Options",
    "Param",
    "Paraphraser",
    "Parse",
    "ParseRanker",
    "Progress",
    "Score",
    "Sense",
    "Sentence",
    "Slot",
    "SlotReading",
    "Style",
    "Token",
    "Training",
    "Wish",
    "Word",
    "check_cancelled",
    "serve",
]
