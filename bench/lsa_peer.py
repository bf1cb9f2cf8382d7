"""Make a latent semantic space with a peer, from a passage a line, and save its words and their axes.

Arguments: sklearn or gensim, the text, the number of words to keep, the dimensions, the file to write.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np


def log_entropy_matrix(text: Path, vocabulary: int) -> tuple[Any, Any, list[str]]:
    """Return the passage-by-word matrix with rows of length 1, the global weights, and the words."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.preprocessing import normalize

    counter = CountVectorizer(analyzer=str.split, max_features=vocabulary, dtype=np.float32)
    with text.open(encoding="utf-8") as lines:
        matrix = counter.fit_transform(lines)
    shares = matrix.data / np.bincount(matrix.indices, matrix.data).astype(np.float32)[matrix.indices]
    weights = 1 + np.bincount(matrix.indices, shares * np.log(shares)) / np.log(matrix.shape[0] + 1)
    matrix.data = np.log1p(matrix.data) * weights.astype(np.float32)[matrix.indices]
    return normalize(matrix, copy=False), weights, list(counter.get_feature_names_out())


def with_sklearn(text: Path, vocabulary: int, dimensions: int) -> tuple[list[str], Any]:
    from sklearn.decomposition import TruncatedSVD

    matrix, _, words = log_entropy_matrix(text, vocabulary)
    return words, TruncatedSVD(dimensions, random_state=0).fit(matrix).components_.T


def with_gensim(text: Path, vocabulary: int, dimensions: int) -> tuple[list[str], Any]:
    from gensim.corpora import Dictionary
    from gensim.models import LogEntropyModel, LsiModel

    def passages() -> Iterator[list[str]]:
        with text.open(encoding="utf-8") as lines:
            yield from map(str.split, lines)

    words = Dictionary(passages(), prune_at=None)
    words.filter_tokens(good_ids=sorted(words.cfs, key=words.cfs.get, reverse=True)[:vocabulary])

    class Counts:
        """Streamed, as gensim intends, and read more than once."""

        def __iter__(self) -> Iterator[list[tuple[int, int]]]:
            return map(words.doc2bow, passages())

    matrix = LogEntropyModel(Counts())[Counts()]
    model = LsiModel(matrix, num_topics=dimensions, id2word=words, dtype=np.float32, random_seed=0)
    return [words[i] for i in range(len(words))], model.projection.u


def main() -> None:
    peer, text, vocabulary, dimensions, out = sys.argv[1:]
    words, axes = {"sklearn": with_sklearn, "gensim": with_gensim}[peer](Path(text), int(vocabulary), int(dimensions))
    np.savez(out, words=" ".join(words), axes=axes)


if __name__ == "__main__":
    main()
