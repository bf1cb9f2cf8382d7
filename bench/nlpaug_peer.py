"""Paraphrase each line of standard input with nlpaug, and print the seconds that took after loading.

With --json after the number of candidates, print the candidates, the wall seconds and the CPU seconds.
"""

import json
import random
import sys
import time

from nlpaug.augmenter.word import SynonymAug


def main() -> None:
    candidates = int(sys.argv[1])
    sentences = sys.stdin.read().splitlines()
    random.seed(0)
    augmenter = SynonymAug(aug_src="wordnet")
    augmenter.augment("The first call loads the tagger and opens the lexicon.")
    wall, cpu = time.perf_counter(), time.process_time()
    outputs = [augmenter.augment(sentence, n=candidates) for sentence in sentences]
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(json.dumps([outputs, wall, cpu]) if "--json" in sys.argv else wall)


if __name__ == "__main__":
    main()
