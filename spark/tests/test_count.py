"""Counting on a cluster gives what it gives on one machine."""

import gzip
import json
import random

import motjuste_spark
import pytest
from motjuste_spark import JobError
from py4j.protocol import Py4JJavaError
from pyspark.errors import PythonException


def sentences(rng, number):
    nouns = ["doctor", "river", "café", "engine", "letter", "garden", "child", "market", "window", "horse"]
    verbs = ["saw", "followed", "painted", "needs", "left"]
    return " ".join(f"The {rng.choice(nouns)} {rng.choice(verbs)} the {rng.choice(nouns)}." for _ in range(number))


def json_lines(rng, ids):
    return "".join(json.dumps({"id": i, "text": sentences(rng, 2)}, ensure_ascii=False) + "\n" for i in ids).encode()


@pytest.fixture
def corpus(tmp_path):
    """Records, of which some are held out, and files that cannot be cut."""
    rng, folder = random.Random(1), tmp_path / "corpus"
    (folder / "more").mkdir(parents=True)
    (folder / "news.jsonl").write_bytes(json_lines(rng, range(240)))
    (folder / "more" / "old news.jsonl.gz").write_bytes(gzip.compress(json_lines(rng, range(240, 260))))
    (folder / "more" / "tale.txt").write_text(sentences(rng, 5) + "\n\n" + sentences(rng, 5), encoding="utf-16")
    (folder / "read me.md").write_text("This is no part of the corpus.")
    return folder


def table(cluster, counts):
    """All that a counts file holds but the names of its sources."""
    header, rows = (cluster.alone("count", "show", *flags, counts) for flags in (["--header"], []))
    assert header.returncode == rows.returncode == 0, rows.stderr
    return [line for line in header.stdout.splitlines() if not line.startswith(b"source\t")] + rows.stdout.splitlines()


def counted_alone(cluster, kind, corpus, *flags):
    out = corpus.with_name("alone.counts")
    counted = cluster.alone("count", kind, "--corpus", corpus, "--out", out, *flags)
    assert counted.returncode == 0, counted.stderr
    rows = table(cluster, out)
    assert len(rows) > 50
    return rows


def test_counts_pass_through_a_tree_in_pieces(cluster, corpus, tmp_path, monkeypatch):
    for name, value in {"PIECE_BYTES": 100, "PIECES_IN_DRIVER": 3, "FILES_IN_A_MERGE": 2}.items():
        monkeypatch.setattr(motjuste_spark, name, value)
    out = tmp_path / "spark.counts"
    cluster.submit("count", "ngrams", "--corpus", corpus, "--out", out, "--partitions", 3, "--", "--order", 2)
    assert out.stat().st_size > 300
    assert table(cluster, out) == counted_alone(cluster, "ngrams", corpus, "--order", "2")


@pytest.mark.parametrize("kind", ["windows", "terms"])
def test_counts_are_those_of_one_machine(cluster, corpus, tmp_path, kind):
    out = tmp_path / "spark.counts"
    cluster.submit("count", kind, "--corpus", corpus, "--out", out)
    assert table(cluster, out) == counted_alone(cluster, kind, corpus)


def test_counts_are_those_of_one_machine_though_an_executor_dies(cluster, corpus, tmp_path):
    out = tmp_path / "spark.counts"
    cluster.submit_and_kill("count", "triples", "--corpus", corpus, "--out", out)
    assert table(cluster, out) == counted_alone(cluster, "triples", corpus)


def test_a_bad_record_fails_the_job_and_spares_the_earlier_counts(cluster, tmp_path):
    source, out = tmp_path / "bad.jsonl", tmp_path / "spark.counts"
    source.write_bytes(b'{"text": "caf\xe9"}\n')
    out.write_text("earlier")
    with pytest.raises((Py4JJavaError, PythonException), match="not UTF-8"):
        cluster.submit("count", "ngrams", "--corpus", source, "--out", out)
    assert out.read_text() == "earlier"
    assert set(tmp_path.iterdir()) == {source, out}


def test_a_folder_without_text_is_refused(cluster, tmp_path):
    (tmp_path / "notes.md").write_text("Hello.")
    with pytest.raises(JobError, match=r"has no \.txt"):
        cluster.submit("count", "ngrams", "--corpus", tmp_path, "--out", tmp_path / "spark.counts")


@pytest.mark.parametrize("first", [b'{"text": "cut sho', b'["text"]', b'{"text": "Fine.", "score": NaN}'])
def test_a_partition_that_begins_with_a_broken_record_is_refused(first):
    with pytest.raises(JobError, match="not a JSON object"):
        list(motjuste_spark.records([b" ", first, b'{"text": "Fine."}']))
