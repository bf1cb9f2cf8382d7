"""Measures a process together with its plugins, on Linux."""

import json
import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

POLL_SECONDS = 0.01


class JobError(Exception):
    """A job did not do its work, so its time means nothing."""


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float
    output: str


def family(pid: int) -> list[int]:
    members = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # a thread may end meanwhile
            members += [member for child in children.read_text().split() for member in family(int(child))]
    return members


def private_megabytes(pid: int) -> float:
    """Leave out mapped models, which all processes share and the system can drop."""
    pages = [Path(f"/proc/{member}/statm").read_text().split() for member in family(pid)]
    return sum(int(resident) - int(shared) for _, resident, shared, *_ in pages) * mmap.PAGESIZE / 1e6


def whole(command: list[str], text: str = "") -> Cost:
    """Run a command from start to end."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as log:
        given.write(text.encode())
        given.seek(0)
        start, peak = time.perf_counter(), 0.0
        process = subprocess.Popen(command, stdin=given, stdout=out, stderr=log)
        with ThreadPoolExecutor() as pool:
            ending = pool.submit(os.wait4, process.pid, 0)
            # Looks grow rarer, so that they take little from a long job.
            while not wait([ending], max(POLL_SECONDS, (time.perf_counter() - start) / 10)).done:
                with suppress(OSError):  # a process may end between two looks
                    peak = max(peak, private_megabytes(process.pid))
        wall, (_, process.returncode, usage) = time.perf_counter() - start, ending.result()
        out.seek(0)
        log.seek(0)
        if process.returncode:
            raise JobError(log.read().decode().strip()[-300:])
        return Cost(usage.ru_utime + usage.ru_stime, wall, peak, out.read().decode())


def typical(repeats: int, command: list[str], text: str = "") -> Cost:
    """Run a command several times, and return the run of median processor time."""
    return sorted((whole(command, text) for _ in range(repeats)), key=lambda cost: cost.cpu)[(repeats - 1) // 2]


def processor_seconds(pid: int, work: Callable[[], object]) -> float:
    """Return the processor time that a running process and its plugins spend on some work."""

    def spent(member: int) -> float:
        own = time.clock_gettime(~member << 3 | 2)  # as clock_getcpuclockid
        ended = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()[13:15]  # as trainers do
        return own + sum(map(int, ended)) / os.sysconf("SC_CLK_TCK")

    before = sum(map(spent, family(pid)))
    work()
    return sum(map(spent, family(pid))) - before


def checked(answer: str) -> Any:
    if (at := answer.find('"error":"')) >= 0:
        raise JobError(answer[at:][:300])
    return json.loads(answer)


@contextmanager
def go_api(program: str) -> Iterator[tuple[int, Callable[[Any], Any]]]:
    """Start bench/api, and give its process and a way to send it a line."""
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:

        def send(line: Any) -> Any:
            assert process.stdin and process.stdout
            print(json.dumps(line), file=process.stdin, flush=True)
            return checked(process.stdout.readline())

        yield process.pid, send


@contextmanager
def console(binary: str) -> Iterator[tuple[int, Callable[[str, Any], None]]]:
    """Start the console, and give its process and a way to post to it that waits for a job to end."""
    command = [binary, "serve", "--addr", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            address = next(word for word in process.stdout.readline().split() if word.startswith("http://"))

            def ask(method: str, route: str, body: str | None = None) -> Any:
                with closing(HTTPConnection(address.split("/")[2])) as connection:
                    connection.request(method, f"/api/{route}", body)
                    return checked(connection.getresponse().read().decode())

            def post(route: str, body: Any) -> None:
                answer = ask("POST", route, json.dumps(body))
                while answer.get("state") == "running":
                    time.sleep(5 * POLL_SECONDS)
                    answer = ask("GET", f"jobs/{answer['id']}")

            yield process.pid, post
        finally:
            process.terminate()
