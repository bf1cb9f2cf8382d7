"""Paraphrase or count on a Spark cluster, by piping each partition through the motjuste binary.

Flags after -- go to motjuste. See docs/spark.md.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from pyspark import RDD, SparkContext, SparkFiles, StorageLevel, TaskContext
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, Row, SparkSession, functions

LEXICON = "wordnet-3.0.pack"
LONGEST_LINE = 16 << 20  # motjuste refuses a line of this length, and stops reading at a longer one
PIECE_BYTES = 1 << 20
PIECES_IN_DRIVER = 32
FILES_IN_A_MERGE = 16

FILE_NAME = "_metadata.file_name"
CORPUS_NAME = r"(?i)^([^.]+|.*\.(txt|jsonl|ndjson))(\.gz|\.zst)?$"
DIVISIBLE_NAME = r"(?i)\.(jsonl|ndjson|json)$"

# A piece of a counts file, which may outgrow any memory: its number and its bytes.
Piece = tuple[int, bytes]


class JobError(Exception):
    """A failure whose message is for the user."""


@dataclass(frozen=True)
class Motjuste:
    """The binary, by its name among the files that Spark copies to each executor."""

    name: str

    @classmethod
    def ship(cls, context: SparkContext, binary: str) -> "Motjuste":
        """Send the executors the binary and the compiled lexicon, so that they download nothing."""
        found = shutil.which(binary)
        if found is None:
            raise JobError(f"cannot run {binary}; put motjuste on PATH, or name it with --binary")
        path = Path(found).resolve()
        # Any look-up installs the lexicon.
        lookup = subprocess.run([path, "word", "word"], capture_output=True, text=True, errors="replace")
        if lookup.returncode != 0:
            raise JobError(f"cannot install the lexicon: {lookup.stderr.strip()}")
        lexicon = Path(os.environ.get("MOTJUSTE_HOME") or Path.home() / ".motjuste", "lexicon", LEXICON)
        context.addFile(str(path))
        if lexicon.exists():  # a WordNet of the user's own is compiled by each executor
            context.addFile(str(lexicon))
        return cls(path.name)

    @contextmanager
    def pipe(self, args: Sequence[str], lines: Iterable[bytes] = (), *, partly: bool = False) -> Iterator[IO[bytes]]:
        """Run the binary in a task, and give its output.

        A failure raises JobError. With partly, status 1 passes if every line that is not blank was answered.
        """
        shipped = Path(SparkFiles.getRootDirectory()).resolve()
        home = shipped / "motjuste-home"
        (home / "lexicon").mkdir(parents=True, exist_ok=True)
        if (shipped / LEXICON).exists():
            with suppress(FileExistsError):
                (home / "lexicon" / LEXICON).symlink_to(shipped / LEXICON)
        task = TaskContext.get()
        env = {"MOTJUSTE_HOME": str(home), "GOMAXPROCS": str(ceil(task.cpus()) if task else 1)}
        with scratch() as folder, open(f"{folder}/in", "w+b") as stdin, open(f"{folder}/out", "w+b") as stdout:
            stdin.writelines(line + b"\n" for line in lines)
            stdin.seek(0)
            process = subprocess.run(
                [shipped / self.name, *args],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                cwd=shipped,
                env=os.environ | env | {"TMPDIR": folder},
            )
            status = process.returncode
            if status != 0 and not (partly and status == 1 and all_answered(stdin, stdout)):
                message = process.stderr.decode(errors="replace").strip()
                raise JobError(f"motjuste {args[0]} ended with status {status}: {message}")
            stdout.seek(0)
            yield stdout


def scratch() -> "tempfile.TemporaryDirectory[str]":
    """Make a folder on the disk that Spark gives this executor and clears after it."""
    return tempfile.TemporaryDirectory(dir=os.environ.get("SPARK_LOCAL_DIRS", "").split(",")[0] or None)


def all_answered(questions: IO[bytes], answers: IO[bytes]) -> bool:
    questions.seek(0)
    answers.seek(0)
    visible = re.compile(r"[\S\x1c-\x1f]")  # Python takes these four for spaces, and Go does not
    asked = sum(1 for line in questions if visible.search(line.decode(errors="replace")))
    return 0 < asked == sum(1 for _ in answers)


def read(spark: SparkSession, form: str, paths: Sequence[str]) -> DataFrame:
    return spark.read.format(form).option("recursiveFileLookup", True).load(list(dict.fromkeys(paths)))


def raw_lines(text: DataFrame) -> "RDD[bytes]":
    """Give the lines as they are in the file. Spark's strings would hide bytes that are not UTF-8."""
    return text.select(text["value"].cast("binary")).rdd.map(lambda row: bytes(row[0]))


def paraphrase(spark: SparkSession, motjuste: Motjuste, path: str, out: str, parts: int, flags: Sequence[str]) -> int:
    """Write the answers to the folder out, in the order of the lines, and return how many hold an error."""
    text = read(spark, "text", [path]).select(
        "value", "_metadata.file_path", "_metadata.file_block_start", functions.monotonically_increasing_id().alias("n")
    )
    order = text.columns[1:]  # Spark reads the largest pieces first
    lines = raw_lines(text.repartitionByRange(parts, *order).sortWithinPartitions(*order))
    failed = spark.sparkContext.accumulator(0)

    def answer(numbered: Iterable[tuple[bytes, int]]) -> Iterator[bytes]:
        before = 0

        def questions() -> Iterator[bytes]:
            nonlocal before
            yield b""  # so that no line is taken for the start of a file, with a byte-order mark
            for place, (line, index) in enumerate(numbered):
                before = index - place
                yield line[:LONGEST_LINE]

        def renumber(match: re.Match[bytes]) -> bytes:
            return b'{"error":' + json.dumps(f"{path}:{before + int(match[1]) - 1}:")[:-1].encode()

        with motjuste.pipe(["paraphrase", "--json", *flags], questions(), partly=True) as answers:
            for line in answers:
                if b'"error":' in line:  # only a key, since a text's quotes are escaped
                    failed.add(1)
                    line = re.sub(rb'^{"error":"standard input:(\d+):', renumber, line)
                yield line.rstrip(b"\n")

    lines.zipWithIndex().mapPartitions(answer).saveAsTextFile(out)
    return failed.value


def count(
    spark: SparkSession,
    motjuste: Motjuste,
    kind: str,
    paths: Sequence[str],
    out: Path,
    parts: int,
    flags: Sequence[str],
) -> None:
    """Write the counts of a corpus to the driver's file out."""
    command = ["count", kind, *flags, "--out", "-"]

    def count_lines(lines: Iterable[bytes]) -> Iterator[Piece]:
        with motjuste.pipe([*command, "--corpus", "-"], records(lines)) as counts:
            yield from pieces(counts)

    def count_files(files: Iterable[Row]) -> Iterator[Piece]:
        with scratch() as folder:
            corpus = []
            for number, file in enumerate(files):
                path = Path(folder, str(number), file.path.rpartition("/")[2])
                path.parent.mkdir()
                path.write_bytes(file.content)
                corpus += ["--corpus", str(path)]
            with motjuste.pipe([*command, *(corpus or ["--corpus", "-"])]) as counts:
                yield from pieces(counts)

    divisible, whole = read_corpus(spark, paths, parts)
    counted = raw_lines(divisible).mapPartitions(count_lines).union(whole.rdd.mapPartitions(count_files))
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.") as folder:
        draft = Path(folder, out.name)
        download(merge(motjuste, counted), draft)
        draft.replace(out)


def read_corpus(spark: SparkSession, paths: Sequence[str], parts: int) -> tuple[DataFrame, DataFrame]:
    """Give the lines of the files that may be cut at any line, and the contents of the others."""
    files = read(spark, "binaryFile", paths)
    names = {uri.rpartition("/")[2] for uri in files.inputFiles()}
    named = {path.rpartition("/")[2] for path in paths}
    others = sorted(name for name in names if not re.match(CORPUS_NAME, name) and unquote(name) not in named)
    if len(others) == len(names):
        raise JobError("the corpus has no .txt, .jsonl or .ndjson file; name files of other kinds one by one")
    if others:
        print("motjuste: passed over", ", ".join(map(unquote, others)), file=sys.stderr)
    name = functions.col(FILE_NAME)
    taken, divisible = ~name.isin(others), name.rlike(DIVISIBLE_NAME)
    spark.conf.set("spark.sql.files.minPartitionNum", parts)
    return read(spark, "text", paths).where(taken & divisible), files.where(taken & ~divisible)


def records(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Refuse a partition that begins with a broken record, for which motjuste would count all of it as plain text."""
    rest = filter(bytes.strip, lines)
    for first in islice(rest, 1):
        try:
            json.loads(first.decode(errors="replace"), parse_constant=int).keys()
        except (ValueError, AttributeError):
            raise JobError(f"this line of the corpus is not a JSON object in UTF-8: {first[:80]!r}") from None
        yield first
    yield from rest


def pieces(file: IO[bytes]) -> Iterator[Piece]:
    return enumerate(iter(partial(file.read, PIECE_BYTES), b""))


def merge(motjuste: Motjuste, files: "RDD[Piece]") -> "RDD[Piece]":
    """Merge the counts files, one in each partition, in a tree of tasks."""

    def label(file: int, content: Iterable[Piece]) -> Iterator[tuple[int, Piece]]:
        return ((file, piece) for piece in content)

    def merge_some(labelled: Iterable[tuple[int, Piece]]) -> Iterator[Piece]:
        with scratch() as folder:
            for file, piece in labelled:
                put(piece, Path(folder, f"{file:09}.counts"))
            paths = sorted(map(str, Path(folder).iterdir()))
            with motjuste.pipe(["count", "merge", *paths, "--out", "-"]) as counts:
                yield from pieces(counts)

    while (number := files.getNumPartitions()) > 1:
        groups = files.mapPartitionsWithIndex(label).partitionBy(
            ceil(number / FILES_IN_A_MERGE), lambda file: file // FILES_IN_A_MERGE
        )
        files = groups.mapPartitions(merge_some)
    return files


def put(piece: Piece, path: Path) -> None:
    """Write a piece at its place, since a shuffle keeps no order."""
    number, data = piece
    path.touch()
    with path.open("r+b") as file:
        file.seek(number * PIECE_BYTES)
        file.write(data)


def download(file: "RDD[Piece]", path: Path) -> None:
    """Bring a file to the driver, a few pieces at a time."""
    file.persist(StorageLevel.DISK_ONLY)
    try:
        for piece in file.partitionBy(ceil(file.count() / PIECES_IN_DRIVER), int).toLocalIterator():
            put(piece, path)
    finally:
        file.unpersist()


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Read the command line. What follows -- is kept as flags."""
    parser = argparse.ArgumentParser(prog="motjuste_spark.py", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    paraphrasing = jobs.add_parser("paraphrase", help="paraphrase each line")
    paraphrasing.add_argument("--in", dest="path", required=True, help="a file or folder with one text a line")
    paraphrasing.add_argument("--out", required=True, help="a new folder for the answers")
    counting = jobs.add_parser("count", help="count a corpus")
    counting.add_argument("kind", help="as for motjuste count")
    counting.add_argument("--corpus", action="extend", nargs="+", required=True, help="files or folders")
    counting.add_argument("--out", type=Path, required=True, help="the counts file, on the driver's disk")
    for job in paraphrasing, counting:
        job.add_argument("--binary", default="motjuste", help="the binary to ship (default: the one on PATH)")
        job.add_argument("--partitions", type=int, help="how many parts to aim for (default: one for each core)")
    end = argv.index("--") if "--" in argv else len(argv)
    args = parser.parse_args(argv[:end], argparse.Namespace(flags=argv[end + 1 :]))
    if args.partitions is not None and args.partitions < 1:
        parser.error("--partitions must be 1 or more")
    if args.job == "count" and (args.out.is_dir() or not args.out.parent.is_dir()):
        parser.error(f"cannot write {args.out}; name a file in a folder on the driver's disk")
    if args.job == "count" and args.out.resolve() in {Path(path).resolve() for path in args.corpus}:
        parser.error(f"{args.out} is part of the corpus; write the counts to another file")
    return args


def run(spark: SparkSession, args: argparse.Namespace) -> None:
    """Do the job that the command line asks for."""
    motjuste = Motjuste.ship(spark.sparkContext, args.binary)
    parts = args.partitions or spark.sparkContext.defaultParallelism
    if args.job == "count":
        count(spark, motjuste, args.kind, args.corpus, args.out, parts, args.flags)
    elif failed := paraphrase(spark, motjuste, args.path, args.out, parts, args.flags):
        raise JobError(f'lines that failed: {failed}; {args.out} is complete, and their answers have an "error"')


def main() -> None:
    args = parse(sys.argv[1:])
    with SparkSession.builder.appName(f"motjuste {args.job}").getOrCreate() as spark:
        try:
            run(spark, args)
        except (JobError, PySparkException) as error:
            sys.exit(f"motjuste: {error}")


if __name__ == "__main__":
    main()
