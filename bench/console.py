"""Keep the console busy with many clients, and report errors, latency and memory. See docs/performance.md."""

import argparse
import json
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from random import Random

import psutil
from timing import read_sentences

COLUMNS = ("blend", "lexical", "syntactic")
SAMPLES = 8


def client(address: str, sentences: list[str], seed: int, until: float) -> tuple[list[float], list[str]]:
    """Return the seconds that each call took, and what went wrong."""
    random, connection = Random(seed), HTTPConnection(address)
    seconds: list[float] = []
    faults: list[str] = []
    while (start := time.monotonic()) < until:
        body = {"text": random.choice(sentences), "with": [random.choice(COLUMNS)], "explain": True}
        connection.request("POST", "/api/paraphrase", json.dumps(body))
        answer = json.load(connection.getresponse())
        seconds.append(time.monotonic() - start)
        faults += [part["error"] for part in [answer, *answer.get("results", [])] if "error" in part]
    return seconds, faults


def private_megabytes(process: psutil.Process) -> int:
    """Leave out mapped models, whose pages come in as they are read and can be dropped."""
    parts = [each.memory_info() for each in [process, *process.children(recursive=True)]]
    return int(sum(part.rss - part.shared for part in parts)) >> 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file with the sentences")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=120)
    args = parser.parse_args()
    sentences = read_sentences(args.treebank)
    with subprocess.Popen([args.binary, "serve", "--addr", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.findall(r"http://(\S+)", server.stdout.readline() if server.stdout else "")[0]
            until, memory = time.monotonic() + args.seconds, []
            with ThreadPoolExecutor(args.clients) as pool:
                clients = [pool.submit(client, address, sentences, seed, until) for seed in range(args.clients)]
                for _ in range(SAMPLES):
                    time.sleep(args.seconds / SAMPLES)
                    memory.append(private_megabytes(psutil.Process(server.pid)))
        finally:
            server.terminate()
    seconds = [each for done in clients for each in done.result()[0]]
    faults = [each for done in clients for each in done.result()[1]]
    cuts = statistics.quantiles(seconds, n=20)
    print(f"{len(seconds)} calls, {len(faults)} errors {faults[:3]}")
    print(f"median {1000 * cuts[9]:.0f} ms, 95th percentile {1000 * cuts[18]:.0f} ms")
    print("MB of private memory, plugins included, at even steps:", *memory)


if __name__ == "__main__":
    main()
