"""The gRPC services of a plugin: its life cycle, and its open instances."""

import contextlib
import copy
import os
import queue
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import grpc

from . import _call, _wire
from ._batch import METHODS, Batch, Method, summary
from ._columns import decode_strings, to_bytes
from ._connection import Connection
from ._description import decode_values, describe
from ._wire import strategy_pb2 as pb
from .host import Host
from .plugin import Plugin, params_of
from .training import Progress, Training

Context = grpc.ServicerContext

# Threads start only when needed. With more than the host ever has calls, none waits behind a slow load.
_THREADS = 4096
_SERVING = b"\x08\x01"  # grpc.health.v1.HealthCheckResponse{status: SERVING}


class _Instance:
    """A plugin with one set of parameters."""

    def __init__(self, connection: Connection) -> None:
        self.connection = copy.copy(connection)
        self.plugin: Any = None  # until it is open
        self._lock = threading.Lock()

    def make(self, of: type[Plugin], strategy: str, values: Mapping[str, Any]) -> Plugin:
        # The attributes come first, so that an author's own __init__ can use them.
        plugin, declared = of.__new__(of), params_of(of)
        vars(plugin).update({name: declared[name].read(value) for name, value in values.items()})
        plugin.host, plugin.strategy_name = Host(self.connection), strategy
        of.__init__(plugin)
        return plugin

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Gives the instance to the current call, unless that is cancelled first."""
        while not self._lock.acquire(timeout=0.1):
            _call.check_cancelled()
        self.connection.serving = _call.current.get()
        try:
            yield
        finally:
            self.connection.serving = None
            self._lock.release()


@dataclass
class Caller:
    """A host, and the instances that serve it."""

    connection: Connection
    instances: dict[object, _Instance] = field(default_factory=dict)


class Service:
    def __init__(self, plugin: type[Plugin], caller: Callable[[Context], Caller]) -> None:
        self._plugin, self._caller = plugin, caller
        self._description = describe(plugin)
        self.training = threading.Lock()  # held while a trainer has unfinished files

    def listen(self, socket: str, stop: Callable[[], None]) -> grpc.Server:
        """Starts to serve. It calls stop when the host says so."""

        def shutdown(*_: object) -> bytes:
            stop()
            return b""

        life = {
            "Describe": _unary(lambda *_: self._description, pb.Empty),
            "Open": _unary(self._open, pb.Target),
            "Train": grpc.unary_stream_rpc_method_handler(
                self._train, pb.TrainRequest.FromString, pb.Progress.SerializeToString
            ),
        }
        strategy = {
            name: _unary(partial(self._answer, method), getattr(pb, f"{name}Request"))
            for name, method in METHODS.items()
            if hasattr(self._plugin, f"{method.name}_batch")
        }
        services: dict[str, Any] = {
            "motjuste.v1.Plugin": life,
            "motjuste.v1.Strategy": strategy,
            "grpc.health.v1.Health": {"Check": grpc.unary_unary_rpc_method_handler(lambda *_: _SERVING)},
            "plugin.GRPCController": {"Shutdown": grpc.unary_unary_rpc_method_handler(shutdown)},
        }
        handlers = [grpc.method_handlers_generic_handler(name, methods) for name, methods in services.items()]
        server = grpc.server(ThreadPoolExecutor(_THREADS), handlers, options=_wire.GRPC_OPTIONS)
        server.add_insecure_port(_wire.address(socket))
        server.start()
        return server

    def _open(self, target: pb.Target, context: Context) -> pb.Empty:
        with _serving(context):
            self._instance(target, context)
        return pb.Empty()

    def _answer(self, method: Method, request: Any, context: Context) -> Any:
        with _serving(context) as call:
            instance = self._instance(request.target, context)
            batch = Batch(method, request, call)
            with contextlib.nullcontext() if self._plugin.thread_safe else instance.alone():
                batch.run(instance.plugin)
            return batch.reply()

    def _instance(self, target: pb.Target, context: Context) -> _Instance:
        """Returns the instance for the target's parameters, and opens it on first use."""
        caller, values = self._caller(context), decode_values(target.params)
        key = frozenset(values.items())
        instance = caller.instances.get(key) or caller.instances.setdefault(key, _Instance(caller.connection))
        if instance.plugin is None:
            with instance.alone():
                if instance.plugin is None:
                    plugin = instance.make(self._plugin, target.strategy, values)
                    plugin.open()
                    instance.plugin = plugin
        return instance

    def _train(self, request: pb.TrainRequest, context: Context) -> Iterator[pb.Progress]:
        events: queue.SimpleQueue[Progress | BaseException | None] = queue.SimpleQueue()

        def work() -> None:
            try:
                self._write_model(request, self._caller(context), events.put)
                events.put(None)
            except BaseException as error:
                events.put(error)

        with _serving(context):
            threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
            while (event := events.get()) is not None:
                if isinstance(event, BaseException):
                    raise event
                yield pb.Progress(
                    stage=to_bytes(event.stage), done=event.done, total=event.total, warning=to_bytes(event.warning)
                )

    def _write_model(self, request: pb.TrainRequest, caller: Caller, report: Callable[[Progress], object]) -> None:
        out = Path(os.fsdecode(request.out))
        values = decode_values(request.target.params) | decode_values(request.settings)
        corpus = [Path(path) for path in decode_strings(request.corpus)]
        out.parent.mkdir(parents=True, exist_ok=True)
        with self.training, tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as folder:
            draft = Path(folder, out.name)
            instance = _Instance(caller.connection)
            with instance.alone():
                instance.make(self._plugin, request.target.strategy, values).train(Training(corpus, draft, report))
            _call.check_cancelled()
            if not draft.exists():
                raise FileNotFoundError("train must write its model to training.out")
            for written in list(draft.parent.iterdir()):  # some libraries write more files beside the model
                written.replace(out.parent / written.name)


def _unary(handle: Callable[[Any, Context], Any], request: Any) -> "grpc.RpcMethodHandler[Any, Any]":
    return grpc.unary_unary_rpc_method_handler(handle, request.FromString, lambda reply: reply.SerializeToString())


@contextlib.contextmanager
def _serving(context: Context) -> Iterator[_call.Call]:
    """Makes a call the current one, and gives whatever escapes from it the protocol's status."""
    call = _call.Call(tuple((key, value) for key, value in context.invocation_metadata() if key == _wire.CALL_KEY))
    if not context.add_callback(call.end):
        call.end()
    _call.current.set(call)
    try:
        yield call
    except _call.Cancelled:
        context.abort(grpc.StatusCode.CANCELLED, "cancelled")
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        context.abort(grpc.StatusCode.UNKNOWN, summary(error))
