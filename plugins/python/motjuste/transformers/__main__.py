"""Serves one of the plugins, or prints the config that registers them all."""

import json
import sys
from importlib.util import find_spec

from .. import serve
from . import Embeddings, Entailment, Masked, Seq2Seq

PLUGINS = {plugin.name: plugin for plugin in (Masked, Embeddings, Entailment, Seq2Seq)}

# What the Hub's client, its proxy and PyTorch read. The host passes those that are set.
ENV = (
    "HF_HOME HF_HUB_CACHE HF_ENDPOINT HF_TOKEN HF_HUB_OFFLINE HF_HUB_DOWNLOAD_TIMEOUT HF_HUB_ETAG_TIMEOUT "
    "HF_HUB_DISABLE_XET XDG_CACHE_HOME HTTPS_PROXY https_proxy NO_PROXY no_proxy "
    "CUDA_VISIBLE_DEVICES LD_LIBRARY_PATH OMP_NUM_THREADS"
)

# The host sizes batches by the last one's pace, which remembered answers would flatter.
BATCH = "batch_size = 64\n"


def config() -> str:
    """Return a table for each plugin, to be run by this Python, and one for the ensemble with the masked model."""
    tables = [
        f"[{plugin.kind}.{name}]\n"
        f"command = {json.dumps([sys.executable, '-m', __package__, name], ensure_ascii=False)}\n"
        f"env = {json.dumps(ENV.split())}\n"
        f'model = "{plugin().model}"\n{BATCH}'
        for name, plugin in PLUGINS.items()
    ]
    return "\n".join([*tables, f'[choice.ensemble-masked]\nplugin = "ensemble"\nchoosers = ["masked"]\n{BATCH}'])


def main() -> None:
    """Do what the first argument says."""
    asked = sys.argv[1] if len(sys.argv) > 1 else ""
    if asked != "config" and asked not in PLUGINS:
        sys.exit(f"usage: python -m {__package__} config|{'|'.join(PLUGINS)}")
    if missing := [name for name in ("torch", "transformers") if not find_spec(name)]:
        sys.exit(
            f"{sys.executable} lacks {' and '.join(missing)}; "
            'install this package with its extra, as in pip install "./plugins/python[transformers]"'
        )
    if asked == "config":
        sys.stdout.buffer.write(config().encode())
    else:
        serve(PLUGINS[asked])


if __name__ == "__main__":
    main()
