"""Train gensim's word2vec on JSON Lines documents, or list neighbours or score pairs. See vectors.py."""

import argparse
import json
import os
import re
import sys
import tempfile
import time
from pathlib import Path

from gensim.models import KeyedVectors, Word2Vec

WORD = re.compile(r"[^\W\d_]+")


def train(documents: Path, out: str, skip_gram: bool) -> None:
    """Train with gensim's defaults and ppmi's sizes, from a file of tokens, which is its fastest way."""
    with tempfile.TemporaryDirectory() as scratch:
        tokens = Path(scratch, "tokens.txt")
        with documents.open(encoding="utf-8") as lines, tokens.open("w", encoding="utf-8") as paragraphs:
            for line in lines:
                for paragraph in json.loads(line)["text"].lower().split("\n\n"):
                    print(" ".join(WORD.findall(paragraph)), file=paragraphs)
        model = Word2Vec(
            corpus_file=str(tokens),
            vector_size=300,
            window=4,
            min_count=10,
            max_final_vocab=40_000,
            sg=int(skip_gram),
            workers=os.cpu_count(),
        )
    model.wv.save_word2vec_format(out, binary=True)


def neighbours(vectors: str) -> None:
    """Print the ten nearest to each word on standard input, and the time of the searches alone."""
    space = KeyedVectors.load_word2vec_format(vectors, binary=True)
    space.fill_norms()
    words = [word for word in sys.stdin.read().split() if word in space]
    wall, cpu = time.perf_counter(), time.process_time()
    lists = [space.most_similar(word, topn=10) for word in words]
    json.dump({"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu, "lists": lists}, sys.stdout)


def pairs(vectors: str) -> None:
    """Print the cosine of each pair on standard input, and the time of the scoring alone."""
    space = KeyedVectors.load_word2vec_format(vectors, binary=True)
    asked = [line.split("\t") for line in sys.stdin.read().splitlines()]
    cpu = time.process_time()
    scores = [float(space.similarity(a, b)) if a in space and b in space else None for a, b in asked]
    json.dump({"cpu": time.process_time() - cpu, "scores": scores}, sys.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["cbow", "skip-gram", "neighbours", "pairs"])
    parser.add_argument("vectors", help="the binary word2vec file to write or read")
    parser.add_argument("documents", type=Path, nargs="?")
    args = parser.parse_args()
    if args.job == "neighbours":
        neighbours(args.vectors)
    elif args.job == "pairs":
        pairs(args.vectors)
    else:
        train(args.documents, args.vectors, args.job == "skip-gram")


if __name__ == "__main__":
    main()
