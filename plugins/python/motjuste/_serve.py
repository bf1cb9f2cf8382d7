"""A plugin's process: go-plugin's handshake, its output, and its end."""

import atexit
import contextlib
import faulthandler
import io
import json
import os
import subprocess
import sys
import tempfile
import threading
from subprocess import DEVNULL, PIPE
from typing import NoReturn

from . import _wire
from ._attach import serve_attached
from ._connection import Connection
from ._description import describe
from ._service import Caller, Service
from .plugin import Plugin


def serve(plugin: type[Plugin]) -> NoReturn:
    """Answers the host until it says stop. If the host dies, the process ends, and so do its children.

    Run by hand, it says how to register the plugin and exits; with --debug, it waits for hosts to attach.
    """
    description = describe(plugin)
    if not os.environ.get(_wire.COOKIE_ENV):
        for flag, _, name in (argument.partition("=") for argument in sys.argv[1:]):
            if flag == "--debug":
                serve_attached(plugin, f"{plugin.kind}.{name.removeprefix(plugin.kind + '.') or description.name}")
                _exit()
        command = json.dumps(_command(), ensure_ascii=False)
        sys.exit(
            "This is a motjuste plugin. To use it, add this to a config file:\n\n"
            f"[{plugin.kind}.{description.name}]\ncommand = {command}\n\n"
            "To use it from a debugger, run it with --debug."
        )
    handshake = _divert_output()
    _take_children_along()
    host = Caller(Connection(os.environ[_wire.HOST_ENV]))
    service = Service(plugin, lambda _: host)
    stop = threading.Event()
    socket = os.path.join(os.environ.get("PLUGIN_UNIX_SOCKET_DIR") or tempfile.mkdtemp(), "plugin")
    server = service.listen(socket, stop.set)
    _end_with_host(host.connection)
    os.write(handshake, os.fsencode(f"\n1|{_wire.VERSION}|unix|{socket}|grpc\n"))
    stop.wait()
    server.stop(grace=0.05).wait()
    with service.training:  # a cancelled trainer gets to remove its unfinished files
        _exit()


def _command() -> list[str]:
    module = getattr(sys.modules["__main__"], "__spec__", None)
    if module is None:
        return [sys.executable, os.path.abspath(sys.argv[0]), *sys.argv[1:]]
    return [sys.executable, "-m", module.name.removesuffix(".__main__"), *sys.argv[1:]]


def _divert_output() -> int:
    """Sends all output to the log, a line at a time, and returns the real standard output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    real = os.dup(1)
    os.dup2(2, 1)
    faulthandler.enable(2)
    return real


def _end_with_host(connection: Connection) -> None:
    # Linux also says that the host has died, with SIGTERM. That gets no handler, which a
    # thread stuck in C code would keep from running.
    def watch() -> None:
        connection.wait_for_end()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _take_children_along() -> None:
    """Leaves a shell that kills the process group when its input closes, however this process ends."""
    if sys.platform == "win32" or os.getpid() != os.getpgrp():
        return
    with contextlib.suppress(OSError):  # a container may have no shell
        script = "read _; kill -s KILL 0"
        shell = subprocess.Popen(["/bin/sh", "-c", script], stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL)
        os.register_at_fork(after_in_child=lambda: shell.stdin and shell.stdin.close())


def _exit() -> NoReturn:
    """Exits without waiting for threads that are still at work."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(0)
