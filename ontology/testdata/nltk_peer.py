"""Score seeded pairs of synsets with NLTK, and mark the scores that it is known to get wrong.

Arguments: the folder with the WordNet download, a folder to work in, the number of pairs, and an ic-*.dat
file, which is made up if it does not exist. Prints a JSON list.
"""

import contextlib
import json
import random
import sys
import tarfile
import warnings
from collections import Counter
from pathlib import Path
from typing import Any

from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetICCorpusReader

CYCLE = 2422663  # the verb "restrain", which is its own ancestor
MAX_JIANG_CONRATH = 1e6
Verdict = tuple[float | None, str]  # the right score, and what is wrong with NLTK's if anything


def unpack(downloads: Path, work: Path) -> Any:
    archives = [*downloads.glob("*.tgz"), *downloads.glob("*.tar.bz2")][:1]
    for archive in archives:
        with tarfile.open(archive) as members:
            for member in members:
                if content := members.extractfile(member):
                    path = work / Path(member.name).name
                    path.write_bytes(content.read())
                    if path.name.endswith(".tar.gz"):
                        archives.append(path)
    if not (work / "lexnames").exists():
        (work / "lexnames").write_text("".join(f"{i:02} class{i} 0\n" for i in range(45)))
    with warnings.catch_warnings(action="ignore"):  # that there is no multilingual data
        return WordNetCorpusReader(str(work), None)


def parents(synset: Any) -> list[Any]:
    return list(synset.hypernyms() + synset.instance_hypernyms())


def above(synset: Any) -> set[Any]:
    return set(synset.common_hypernyms(synset))


def draw_pairs(wordnet: Any, work: Path, count: int) -> list[tuple[Any, Any]]:
    """Draw strangers and relatives: random pairs alone would nearly all meet near the root."""
    pairs = []
    for pos, name in [("n", "noun"), ("v", "verb")]:
        offsets = [int(line[:8]) for line in (work / f"data.{name}").read_text().splitlines() if line[0] != " "]
        for i in range(count // 2):
            a, b = (wordnet.synset_from_pos_and_offset(pos, offset) for offset in random.sample(offsets, 2))
            if i % 2:
                b = a
                for _ in range(random.randrange(4)):
                    b = random.choice(parents(b) or [b])
                for _ in range(random.randrange(4)):
                    b = random.choice(b.hyponyms() + b.instance_hyponyms() or [b])
            pairs.append((a, b) if random.random() < 0.5 else (b, a))
    return pairs


def make_up_counts(path: Path, pairs: list[tuple[Any, Any]]) -> None:
    counts: Counter[Any] = Counter()
    for synset in sorted({synset for pair in pairs for synset in pair}):
        counts.update(dict.fromkeys(above(synset), random.randrange(8)))
    lines = [f"{s.offset()}{s.pos()} {n}{'' if parents(s) else ' ROOT'}\n" for s, n in counts.items()]
    path.write_text("wnver::made-up\n" + "".join(lines))


def wu_palmer(a: Any, b: Any) -> Verdict:
    theirs = a.wup_similarity(b)
    shared = a.common_hypernyms(b)
    lowest = [s for s in shared if not any(s in above(other) for other in shared if other != s)]
    farthest = [s for s in lowest if s.min_depth() == max(other.min_depth() for other in lowest)]
    inherits = a in lowest or b in lowest
    if a.pos() == "v" and not inherits and all(s.min_depth() == 0 for s in lowest):
        return theirs, ""

    def score(subsumer: Any) -> float:
        twice = 2 * (subsumer.max_depth() + 1)
        return float(twice / (twice + a.shortest_path_distance(subsumer) + b.shortest_path_distance(subsumer)))

    right = max(map(score, farthest))
    if abs(right - theirs) < 1e-12:
        return theirs, ""
    if inherits and right == b.wup_similarity(a):
        return right, "the order of the pair matters"
    if a.lowest_common_hypernyms(b, use_min_depth=True)[0] not in lowest:
        return right, "its subsumer is not the lowest"
    if len(farthest) > 1:
        return right, "it picks among equal subsumers by their spelling"
    return theirs, ""


def by_content(a: Any, b: Any, ic: Any) -> list[Verdict]:
    def used(synset: Any) -> bool:
        return bool(ic[synset.pos()][synset.offset()] > 0)

    unused = "a synset with no count has a content of 1e300"
    shared = a.common_hypernyms(b)
    resnik: Verdict = (a.res_similarity(b, ic), "")
    if not all(map(used, shared)):
        resnik = (max((s.res_similarity(s, ic) for s in shared if used(s)), default=0), unused)
    if a != b and not (used(a) and used(b)):
        return [resnik, (None, unused), (None, unused)]
    jcn = a.jcn_similarity(b, ic)
    infinite = "no distance scores 1e300" if jcn == 1e300 else "scores have no limit" if jcn > MAX_JIANG_CONRATH else ""
    try:
        lin: Verdict = (a.lin_similarity(b, ic), "")
    except ZeroDivisionError:
        lin = (1, "it divides by zero at the root")
    return [resnik, (min(jcn, MAX_JIANG_CONRATH), infinite), lin]


def main() -> None:
    downloads, work, counts = Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[4])
    random.seed(1)
    wordnet = unpack(downloads, work)
    cycle = wordnet.synset_from_pos_and_offset("v", CYCLE)  # on and below it, NLTK overflows its stack
    pairs = [(a, b) for a, b in draw_pairs(wordnet, work, int(sys.argv[3])) if cycle not in above(a) | above(b)]
    if not counts.exists():
        make_up_counts(counts, pairs)
    ic = WordNetICCorpusReader(str(counts.parent), [counts.name]).ic(counts.name)
    rows = []
    with contextlib.redirect_stdout(None):  # NLTK prints each synset whose depth it cannot find
        for a, b in pairs:
            verdicts = [(a.path_similarity(b), ""), wu_palmer(a, b), (a.lch_similarity(b), ""), *by_content(a, b, ic)]
            scores, faults = zip(*verdicts, strict=True)
            rows.append({"a": a.lemmas()[0].key(), "b": b.lemmas()[0].key(), "scores": scores, "faults": faults})
    json.dump(rows, sys.stdout)


if __name__ == "__main__":
    main()
