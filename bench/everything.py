"""Time every strategy, tool, trainer and task, and print Markdown tables. See docs/performance.md."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from held_out import HeldOut
from jobs import Job, all_jobs
from meter import JobError, console, go_api, processor_seconds, typical
from peers import Peers

COLUMNS = ["job", "large input", "command, ms", "wall, ms", "MB", "Go, ms", "growth", "HTTP, ms"]
PEER_COLUMNS = ["job", "peer", "elapsed", "processor", "loaded"]
HTTP_CALLS = 20
WARMING_ITEMS = 5
Console = tuple[int, Callable[[str, Any], object]]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f}"


def inputs(job: Job) -> tuple[range, range, range]:
    """Return the items that warm a process, then the small and the large input. They share none."""
    small = job.small
    return (
        range(11 * small, 11 * small + (small if job.long else WARMING_ITEMS)),
        range(small),
        range(small, 11 * small),
    )


def through_go(job: Job, program: str) -> list[float]:
    seconds: list[float] = []
    with go_api(program) as (pid, send):
        for numbers in inputs(job):
            send(job.work(numbers).calls)
            shown = not seconds and not job.long  # while warming, so that a strategy's failure is seen
            seconds.append(processor_seconds(pid, partial(send, shown)))
    return seconds[1:]


def through_http(job: Job, server: Console, skipped: int) -> str:
    """Time the large input in one call or, where a call takes one item, the mean of a few that it has not cached."""
    (pid, post), (warming, _, large) = server, inputs(job)
    for route, body in job.work(warming).posts:
        post(route, body)
    posts = job.work(large).posts
    if len(posts) > 1:
        posts = job.work(range(skipped, skipped + HTTP_CALLS)).posts
    seconds = processor_seconds(pid, lambda: [post(*each) for each in posts])
    return ms(seconds / len(posts)) + (" each" if len(posts) > 1 else "")


def row(job: Job, number: int, api: str, server: Console, peers: Peers, thorough: bool) -> tuple[list[str], list[str]]:
    """Return a job's row of costs and, if it has a peer, its row of ratios."""
    costs = []
    for numbers in inputs(job)[1 if job.small else 2 :]:
        work = job.work(numbers)
        costs.append(typical(peers.repeats, [peers.binary, *work.args], work.text))
    peer = peers.time(job.name, work)
    everywhere = thorough or not job.long
    warm = through_go(job, api) if everywhere and work.calls else []
    grown = warm or [cost.cpu for cost in costs]
    beside = []
    if peer:
        elapsed, processor = f"{peer.wall / costs[-1].wall:.1f}", f"{peer.cpu / costs[-1].cpu:.1f}"
        loaded = f"{peer.loaded / warm[-1]:.1f}" if peer.loaded and warm else ""
        beside = [f"`{job.name}`", peer.name, elapsed, processor, loaded]
    return [
        f"`{job.name}`",
        f"{10 * job.small:,} {job.unit}" if job.small else "its own",
        " → ".join(ms(cost.cpu) for cost in costs),
        ms(costs[-1].wall),
        " → ".join(f"{cost.megabytes:.0f}" for cost in costs),
        ms(warm[-1]) if warm else "",
        f"{grown[1] / grown[0]:.1f}" if job.small else "",
        through_http(job, server, (number + 1) * HTTP_CALLS) if everywhere and work.posts else "",
    ], beside


def print_row(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_header(columns: list[str]) -> None:
    print_row(columns)
    print("|---|---|" + "---:|" * (len(columns) - 2))


def borrow_home(scratch: Path) -> None:
    """Use the installed lexicon, models and data, but keep the runs out of the user's own."""
    home = Path(os.environ.get("MOTJUSTE_HOME", Path.home() / ".motjuste")).resolve()
    for folder in ("lexicon", "models", "cache", "data"):
        (home / folder).mkdir(parents=True, exist_ok=True)
        (scratch / folder).symlink_to(home / folder)
    os.environ["MOTJUSTE_HOME"] = str(scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .jsonl.zst files, whose held-out documents are used")
    parser.add_argument("--only", default="", metavar="REGEX", help="time the jobs whose names match")
    parser.add_argument("--scale", type=int, default=1, help="multiply the size of every input")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each command, of which the median counts")
    parser.add_argument("--thorough", action="store_true", help="also time trainers and tasks through Go and HTTP")
    parser.add_argument("--python", action="append", default=[], help="another Python in which to look for peers")
    parser.add_argument("--programs", type=Path, help="a folder with motjuste and bench/api, already built")
    args = parser.parse_args()
    corpus, programs = args.corpus.resolve(), args.programs and args.programs.resolve()
    pythons, failed = [sys.executable, *map(os.path.abspath, args.python)], False
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if not programs:
            programs, root = Path(scratch), Path(__file__).parent.parent
            subprocess.check_call(["go", "build", "-o", scratch, "./cmd/motjuste", "./bench/api"], cwd=root)
        borrow_home(Path(scratch))
        peers = Peers(str(programs / "motjuste"), pythons, args.repeats)
        jobs = [job for job in all_jobs(HeldOut(corpus, peers.binary)) if re.search(args.only, job.name)]
        if not jobs:
            parser.error(f"no job's name matches {args.only}")
        print_header(COLUMNS)
        ratios = []
        with console(peers.binary) as server:
            for number, job in enumerate(jobs):
                job.small *= args.scale
                try:
                    cells, beside = row(job, number, str(programs / "api"), server, peers, args.thorough)
                    print_row(cells)
                    ratios += [beside] if beside else []
                except JobError as error:
                    failed = True
                    print(f"{job.name} failed: {error}", file=sys.stderr)
    print()
    print_header(PEER_COLUMNS)
    for beside in ratios:
        print_row(beside)
    sys.exit(failed)


if __name__ == "__main__":
    main()
