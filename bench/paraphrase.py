"""Time motjuste's paraphrasers beside nlpaug's, in one run. See docs/performance.md."""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import psutil
from timing import median_of, read_sentences, run

CANDIDATES = 5
STRATEGIES = ["blend", "blend-ngram", "lexical", "lexical-ngram"]
PEER = [sys.executable, str(Path(__file__).with_name("nlpaug_peer.py")), str(CANDIDATES)]


def peak_memory(command: list[str], sentences: list[str]) -> float:
    """Return the most proportional memory, in MB, that a command and its children hold at once."""
    peak = 0
    with tempfile.TemporaryFile() as lines:
        lines.write("\n".join(sentences).encode())
        lines.seek(0)
        process = psutil.Popen(command, stdin=lines, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):  # a process may end between two looks
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
            time.sleep(0.02)
    return peak / 1e6


def http_latencies(binary: str, strategy: str, sentences: list[str]) -> list[float]:
    """Return the milliseconds that the console's API takes for each sentence."""
    with subprocess.Popen([binary, "serve", "--addr", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            url = next(word for word in server.stdout.readline().split() if word.startswith("http://"))
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            latencies = []
            for sentence in sentences:
                body = json.dumps({"text": sentence, "n": CANDIDATES, "with": [strategy]}).encode()
                start = time.perf_counter()
                with opener.open(url + "/api/paraphrase", body) as response:
                    response.read()
                latencies.append(1000 * (time.perf_counter() - start))
            return latencies
        finally:
            server.terminate()


def report(binary: str, strategy: str, sentences: list[str], peer_rate: float) -> None:
    """Print one strategy's coverage, speed and memory."""
    ours = [binary, "paraphrase", "--with", strategy, "-n", str(CANDIDATES), "--json"]
    _, output = run(ours, sentences)  # also installs WordNet and the models
    answered = sum(bool(json.loads(line)["results"][0]["candidates"]) for line in output.splitlines())
    print(f"{strategy}: {answered / len(sentences):.1%} get a candidate")

    rate = len(sentences) / median_of(5, lambda: run(ours, sentences)[0])
    print(f"  sentences/s: {rate:.0f} ({rate / peer_rate:.1f}x nlpaug)")
    print(f"  one sentence, cold process: {1000 * median_of(21, lambda: run(ours, sentences[:1])[0]):.0f} ms")
    print(f"  peak proportional memory: {peak_memory(ours, sentences * 10):.0f} MB")
    percentiles = statistics.quantiles(http_latencies(binary, strategy, sentences), n=100)
    print(f"  one sentence over HTTP: median {percentiles[49]:.1f} ms, 95th percentile {percentiles[94]:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the motjuste program")
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file to take sentences from")
    parser.add_argument("--with", dest="strategies", default=",".join(STRATEGIES), help="the strategies to time")
    args = parser.parse_args()
    sentences = [text for text in read_sentences(args.treebank) if len(text.split()) >= 8]

    # Our time includes starting every process; the peer's leaves out its loading.
    peer_rate = len(sentences) / median_of(3, lambda: float(run(PEER, sentences)[1]))
    peer_start = median_of(3, lambda: run(PEER, sentences[:1])[0])
    print(f"nlpaug, {len(sentences)} sentences")
    print(f"  sentences/s: {peer_rate:.0f}")
    print(f"  one sentence, cold process: {1000 * peer_start:.0f} ms")
    print(f"  peak proportional memory: {peak_memory(PEER, sentences):.0f} MB")
    for strategy in args.strategies.split(","):
        report(args.binary, strategy, sentences, peer_rate)


if __name__ == "__main__":
    main()
