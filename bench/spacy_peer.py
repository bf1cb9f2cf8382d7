"""Run spaCy, less the components named as arguments, on each input line, and print its processor time once loaded."""

import sys
import time

import spacy


def main() -> None:
    nlp = spacy.load("en_core_web_sm", exclude=sys.argv[1:])
    lines = sys.stdin.read().splitlines()
    start = time.process_time()
    for _ in nlp.pipe(lines, batch_size=256):
        pass
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
