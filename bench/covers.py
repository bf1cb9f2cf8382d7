"""Count the unseen sentences for which moose finds a cover, by how many of their words may stay unanalysed."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from judge_sample import draw

SENTENCES = 200


def covered(binary: str, sentences: list[str], max_unread: float) -> float:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "config.toml"
        config.write_text(f"[paraphrase.moose]\nstrict = true\nmax_unread = {max_unread}\n", encoding="utf-8")
        command = [binary, "--config", str(config), "paraphrase", "--with", "moose", "--json"]
        # A sentence with no cover is a failure, so the status is 1.
        done = subprocess.run(command, input="\n".join(sentences), capture_output=True, encoding="utf-8", check=False)
    results = [json.loads(line)["results"][0] for line in done.stdout.splitlines()]
    if len(results) != len(sentences):
        raise SystemExit(done.stderr)
    return sum("error" not in result for result in results) / len(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("--data", type=Path, required=True, help="the folder with wmt21-multiref and ud-ewt")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder with fiction.jsonl.zst")
    args = parser.parse_args()
    sentences = list(draw(args.data, args.corpus, SENTENCES // 3 + 1, seed=2))[:SENTENCES]
    for max_unread in (1.0, 0.5, 0.0):
        print(f"max_unread {max_unread}: {covered(args.binary, sentences, max_unread):.1%} covered")


if __name__ == "__main__":
    main()
