"""Plugins that run Hugging Face models. They need the extra: ``pip install "motjuste[transformers]"``.

``python -m motjuste.transformers config`` prints the config that registers them.
"""

from .embeddings import Embeddings
from .entailment import Entailment
from .masked import Masked
from .seq2seq import Seq2Seq

__all__ = ["Embeddings", "Entailment", "Masked", "Seq2Seq"]
