"""Finding, loading and batching, which are the same for every kind of model."""

import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import huggingface_hub
import torch
import transformers

from ... import check_cancelled

T = TypeVar("T")
N = TypeVar("N", bound="Network")
Pieces = tuple[int, ...]

# Nothing that can hold code is fetched: no pickled weights and no Python.
_SAFE_FILES = ["*.json", "*.txt", "*.model", "*.spm", "model*.safetensors"]
_LONGEST = 8192  # pieces, for a model that states no limit


_loaded: weakref.WeakValueDictionary[tuple[object, str], Any] = weakref.WeakValueDictionary()
_loading = threading.Lock()


def shared(kind: Callable[[str], N], name: str) -> N:
    """Load a model once, however many strategies differ only in their other parameters."""
    with _loading:
        network: N = _loaded.get((kind, name)) or _loaded.setdefault((kind, name), kind(name))
    return network


class Network:
    """A model with its tokenizer. Hold `lock` while using either."""

    def __init__(self, name: str, auto_class: Any, kind: str) -> None:
        transformers.logging.disable_progress_bar()
        transformers.logging.set_verbosity_error()
        self.name, self.folder, self.lock = name, _folder(name), threading.Lock()
        safely = {"local_files_only": True, "trust_remote_code": False}
        try:
            model, report = auto_class.from_pretrained(
                self.folder, use_safetensors=True, dtype=torch.float32, output_loading_info=True, **safely
            )
            # A user's "[MASK]" or "</s>" is text like any other.
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(
                self.folder, split_special_tokens=True, **safely
            )
        except (OSError, ValueError) as error:
            raise ValueError(f"{name} does not load as {kind}: {_first_line(error)}") from None
        if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
            raise ValueError(f"{name} is not {kind}: it has no weights for {missing[0]}; set another model")
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self.model = model.to(self.device).eval().requires_grad_(False)
        self.pad: int = self.tokenizer.pad_token_id or 0

        framed = self.tokenizer("a", return_special_tokens_mask=True)
        ids, special = tuple(framed["input_ids"]), framed["special_tokens_mask"]
        self.opening: Pieces = ids[: special.index(0)]
        self.closing: Pieces = ids[len(ids) - special[::-1].index(0) :]
        self.longest: int = self.tokenizer.model_max_length
        if self.longest > _LONGEST:  # RoBERTa and its kin spend two positions on padding
            self.longest = min(getattr(model.config, "max_position_embeddings", _LONGEST) - 2, _LONGEST)

    def split(self, texts: Sequence[str]) -> list[Pieces]:
        """Return the pieces of each text, with no special ones."""
        if not texts:
            return []
        encoded = self.tokenizer([valid(text) for text in texts], add_special_tokens=False)
        return [tuple(ids) for ids in encoded["input_ids"]]

    def frame(self, pieces: Pieces) -> Pieces:
        """Add the special pieces that open and close an input."""
        return self.opening + pieces + self.closing

    def tensor(self, rows: Sequence[Sequence[int]], padding: int) -> Any:
        """Pad rows on the right."""
        width = max(map(len, rows))
        return torch.tensor([[*row, *[padding] * (width - len(row))] for row in rows], device=self.device)

    def inputs(self, rows: Sequence[Pieces]) -> dict[str, Any]:
        """Return the model's arguments for some framed rows."""
        return {
            "input_ids": self.tensor(rows, self.pad),
            "attention_mask": self.tensor([[1] * len(row) for row in rows], 0),
        }

    def batches(self, items: Sequence[T], length: Callable[[T], int]) -> Iterator[list[T]]:
        """Group items of like length, so that little time goes on padding."""
        budget = 1024 if self.device.type == "cpu" else 8192
        batch: list[T] = []
        for item in sorted(items, key=length):
            if batch and (length(item) * (len(batch) + 1) > budget or length(item) > 1.25 * length(batch[0]) + 4):
                yield batch
                check_cancelled()
                batch = []
            batch.append(item)
        if batch:
            yield batch

    def whole_words(self) -> dict[int, str]:
        """Return the pieces that are a lower-case word by themselves."""
        spellings = self.tokenizer.batch_decode([[i] for i in range(len(self.tokenizer))])
        words = sorted({word for word in map(str.strip, spellings) if word.isalpha() and word.islower()})
        spaced = self.split([" " + word for word in words])
        unknown = self.tokenizer.unk_token_id
        return {p[0]: word for word, p in zip(words, spaced, strict=True) if len(p) == 1 and p[0] != unknown}


def valid(text: str) -> str:
    """Replace with "?" the lone surrogates that stand for invalid UTF-8, which tokenizers refuse."""
    return text.encode(errors="replace").decode()


def _folder(name: str) -> Path:
    folder = Path(name).expanduser()
    if not folder.is_dir():
        if folder.is_absolute() or name.startswith(".") or not name:
            raise ValueError(f"there is no model folder {folder.resolve()}")
        try:
            folder = Path(huggingface_hub.snapshot_download(name, allow_patterns=_SAFE_FILES))
        except Exception as error:  # the hub's client passes on those of its HTTP library
            raise ValueError(
                f"{name} is not a folder, and the Hugging Face Hub did not give it: {_first_line(error)}; "
                "check the name, and that the strategy's env lists the HF_* and proxy variables that you need"
            ) from None
    if not any(folder.glob("model*.safetensors")):
        raise ValueError(
            f"{name} has no model.safetensors, and pickled weights are not read since they can run code; "
            "if you trust it, load it yourself and write it to a folder with save_pretrained"
        )
    return folder


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
