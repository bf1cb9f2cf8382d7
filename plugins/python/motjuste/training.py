"""What a plugin is given to train a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ._call import check_cancelled


@dataclass(frozen=True, slots=True)
class Progress:
    """A step of work or, when warning is set, something that the user should know."""

    stage: str = ""
    done: int = 0
    total: int = 0
    warning: str = ""


@dataclass(frozen=True, slots=True)
class Training:
    """One request to train."""

    corpus: Sequence[Path]  # files and folders
    out: Path  # write the model here; it takes the place of the user's only if training succeeds
    report: Callable[[Progress], object] = lambda _: None

    def step(self, stage: str, done: int = 0, total: int = 0) -> None:
        """Tells the user how far training is, with a total of 0 if unknown. Raises Cancelled if they gave up."""
        check_cancelled()
        self.report(Progress(stage, done, total))

    def warn(self, message: str) -> None:
        """Tells the user something that does not stop training."""
        self.report(Progress(warning=message))
