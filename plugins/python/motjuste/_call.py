"""The call from the host that the running code serves."""

from contextvars import ContextVar
from dataclasses import dataclass


class Cancelled(BaseException):
    """Nobody waits for the answer any more. Like KeyboardInterrupt, it passes ``except Exception``."""


@dataclass(slots=True)
class Call:
    metadata: tuple[tuple[str, str | bytes], ...] = ()  # ties calls to the host to this one
    ended: bool = False

    def end(self) -> None:
        self.ended = True


current: ContextVar[Call | None] = ContextVar("motjuste call", default=None)


def check_cancelled() -> None:
    """Raises Cancelled if the call being served has ended. Call it between the steps of long work."""
    call = current.get()
    if call is not None and call.ended:
        raise Cancelled
