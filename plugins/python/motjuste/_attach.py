"""A plugin that its author runs, as under a debugger, and that any number of hosts attach to."""

import contextlib
import os
import shlex
import signal
import socket
import stat
import sys
import tempfile
import threading
import time
from pathlib import Path

from . import _wire
from ._connection import Connection
from ._service import Caller, Context, Service
from .plugin import Plugin

_LONGEST_ROOT = 40  # a socket's path has at most 103 bytes on macOS


def serve_attached(plugin: type[Plugin], strategy: str) -> None:
    """Answers any host that attaches, until it is interrupted."""
    path = _private_socket(strategy)
    service = Service(plugin, _Callers().find)
    server = service.listen(str(path), stop=lambda: None)
    with contextlib.suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"{strategy} is waiting (Ctrl-C stops it). To make motjuste use this process:", file=sys.stderr)
        print(_export_line(f"{strategy}={path}"), flush=True)
        while True:
            time.sleep(1)
    server.stop(grace=None)
    path.unlink(missing_ok=True)


class _Callers:
    """Gives each host instances of its own, since they call that host's strategies."""

    def __init__(self) -> None:
        self._by_socket: dict[str, Caller] = {}
        self._lock = threading.Lock()

    def find(self, context: Context) -> Caller:
        host = os.fsdecode(dict(context.invocation_metadata())[_wire.HOST_KEY])
        with self._lock:
            if host not in self._by_socket:
                self._by_socket[host] = Caller(Connection(host))
                threading.Thread(target=self._forget_when_gone, args=(host,), daemon=True).start()
            return self._by_socket[host]

    def _forget_when_gone(self, host: str) -> None:
        self._by_socket[host].connection.wait_for_end()
        with self._lock:
            self._by_socket.pop(host).connection.close()


def _export_line(value: str) -> str:
    if sys.platform == "win32":
        quoted = value.replace("'", "''")
        return f"$env:{_wire.ATTACH_ENV} = '{quoted}'"
    return f"export {_wire.ATTACH_ENV}={shlex.quote(value)}"


def _private_socket(strategy: str) -> Path:
    """Gives the same path each time, so that the printed line outlasts a restart."""
    if any(character in strategy for character in "/\\:= "):
        sys.exit(f"{strategy!r} cannot name a strategy; give its name in the config as --debug=NAME")
    root = tempfile.gettempdir()
    if sys.platform == "win32":  # each user has a temporary folder of their own
        folder = Path(root, "motjuste-debug")
        folder.mkdir(exist_ok=True)
        return folder / strategy
    if len(os.fsencode(root)) > _LONGEST_ROOT or ":" in root:
        root = "/tmp"
    folder = Path(root, f"motjuste-debug-{os.getuid()}")
    with contextlib.suppress(FileExistsError):
        folder.mkdir(0o700)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        sys.exit(f"{folder} is not a folder that only you can open; remove it, or set TMPDIR to another")
    path = folder / strategy
    with socket.socket(socket.AF_UNIX) as probe:
        if probe.connect_ex(str(path)) == 0:
            sys.exit(f"{strategy} is already running with --debug; stop that process first")
    path.unlink(missing_ok=True)  # that of a process which was killed
    return path
