"""Paraphrasing on a cluster gives what it gives on one machine."""

import itertools
import json
import os
from pathlib import Path

import pytest
from motjuste_spark import LONGEST_LINE, JobError
from py4j.protocol import Py4JJavaError
from pyspark.errors import PythonException

SENTENCES = [
    f"{who} {did} {what}.".encode()
    for who, did, what in itertools.product(
        ["She", "The doctor", "Zoë\u2019s friend"], ["bought", "needs", "repaired"], ["two cars", "a big house", "it"]
    )
]


def answers(folder):
    assert (folder / "_SUCCESS").exists()
    return b"".join(part.read_bytes() for part in sorted(folder.glob("part-*")))


def test_answers_are_those_of_one_machine_though_lines_fail_and_an_executor_dies(cluster, tmp_path):
    lines = [*SENTENCES]
    lines[20:20] = [b"caf\xe9 au lait", b"", "\u00a0".encode(), b"\x1c"]
    lines[3:3] = [b"", b"  ", b'He typed "error": twice.', b"a \x00 b"]
    source, out = tmp_path / "my lines.txt", tmp_path / "out"
    source.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(lines))
    flags = "-n", "2", "--keep", "house"
    expected = cluster.alone("paraphrase", "--json", "--in", source, *flags).stdout
    assert b"She purchased two cars." in expected
    assert f"{source}:25: the text is not UTF-8".encode() in expected

    with pytest.raises(JobError, match="lines that failed: 2;"):
        cluster.submit_and_kill("paraphrase", "--in", source, "--out", out, "--partitions", 3, "--", *flags)
    assert len(list(out.glob("part-*"))) == 3
    assert answers(out) == expected
    lexicons = list(Path(os.environ["SPARK_HOME"]).glob("work/*/*/motjuste-home/lexicon/*.pack"))
    assert lexicons and all(path.is_symlink() for path in lexicons), "an executor compiled its own lexicon"


def test_files_keep_their_order_and_an_endless_line_fails_alone(cluster, tmp_path):
    source, out = tmp_path / "in", tmp_path / "out"
    source.mkdir()
    (source / "a.txt").write_bytes(SENTENCES[0])
    (source / "b.txt").write_bytes(b"\n".join([b"x" * (LONGEST_LINE + 9), SENTENCES[1]]))
    with pytest.raises(JobError, match="lines that failed: 1;"):
        cluster.submit("paraphrase", "--in", source, "--out", out, "--partitions", 1)
    first, endless, last = answers(out).splitlines()
    assert [json.loads(answer)["source"].encode() for answer in (first, last)] == SENTENCES[:2]
    assert b"limit" in endless


def test_a_failing_command_fails_the_job_with_its_message(cluster, tmp_path):
    source, out = tmp_path / "in.txt", tmp_path / "out"
    source.write_bytes(SENTENCES[0])
    with pytest.raises((Py4JJavaError, PythonException), match=r"ended with status 2: .*nonesuch; echo \$HOME"):
        cluster.submit("paraphrase", "--in", source, "--out", out, "--", "--with", "nonesuch; echo $HOME")
    assert not (out / "_SUCCESS").exists()
