"""A plugin's process: go-plugin's handshake, its output, and its end."""

import contextlib
import faulthandler
import io
import json
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

import grpc

from . import _wire
from ._connection import Connection
from ._description import describe
from ._service import Service
from .host import Host
from .plugin import Plugin

# Threads start only when needed. With more than the host ever has calls, none waits behind a slow load.
_THREADS = 4096
_SERVING = b"\x08\x01"  # grpc.health.v1.HealthCheckResponse{status: SERVING}


def serve(plugin: type[Plugin]) -> NoReturn:
    """Answers the host until it says stop. If the host dies, the process ends, and so do its children.

    Run by hand, it says how to register the plugin and exits.
    """
    description = describe(plugin)
    if not os.environ.get(_wire.COOKIE_ENV):
        sys.exit(
            f"This is a motjuste plugin. To use it, add this to a config file:\n\n[{description.kind}.{description.name}]\ncommand = {json.dumps(_command(), ensure_ascii=False)}"
        )
    handshake = _divert_output()
    connection = Connection(os.environ[_wire.HOST_ENV])
    service = Service(plugin, Host(connection))
    stop = threading.Event()
    socket = os.path.join(os.environ.get("PLUGIN_UNIX_SOCKET_DIR") or tempfile.mkdtemp(), "plugin")
    server = _start(service, socket, stop.set)
    _end_with_host(connection)
    os.write(handshake, os.fsencode(f"\n1|{_wire.VERSION}|unix|{socket}|grpc\n"))
    stop.wait()
    server.stop(grace=0.05).wait()
    with service.training:  # a cancelled trainer gets to remove its unfinished files
        _exit(0)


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


def _start(service: Service, socket: str, stop: Callable[[], None]) -> grpc.Server:
    def shutdown(*_: object) -> bytes:
        stop()
        return b""

    health = {"Check": grpc.unary_unary_rpc_method_handler(lambda *_: _SERVING)}
    controller = {"Shutdown": grpc.unary_unary_rpc_method_handler(shutdown)}
    handlers = [
        *service.handlers(),
        grpc.method_handlers_generic_handler("grpc.health.v1.Health", health),
        grpc.method_handlers_generic_handler("plugin.GRPCController", controller),
    ]
    server = grpc.server(ThreadPoolExecutor(_THREADS), handlers, options=_wire.GRPC_OPTIONS)
    server.add_insecure_port(_wire.address(socket))
    server.start()
    return server


def _end_with_host(connection: Connection) -> None:
    pid = os.getpid()

    def end(*_: object) -> None:
        # A forked worker inherits the handler, and must take only itself.
        if sys.platform != "win32" and os.getpid() == pid == os.getpgrp():
            os.killpg(pid, signal.SIGKILL)
        os._exit(1)

    def watch() -> None:
        connection.wait_for_end()
        end()

    signal.signal(signal.SIGTERM, end)  # how Linux says that the host has died
    threading.Thread(target=watch, daemon=True).start()


def _exit(status: int) -> NoReturn:
    """Exits without waiting for threads that are still at work."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)
