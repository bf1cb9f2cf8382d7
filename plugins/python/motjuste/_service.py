"""The gRPC services of a plugin: its life cycle, and its open instances."""

import contextlib
import os
import queue
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any

import grpc

from . import _call, _wire
from ._batch import METHODS, Batch, Method, summary
from ._columns import decode_strings, to_bytes
from ._description import decode_values, describe
from ._wire import strategy_pb2 as pb
from .host import Host
from .plugin import Plugin, params_of
from .training import Progress, Training

Context = grpc.ServicerContext


class _Instance:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.plugin: Plugin | None = None


class Service:
    def __init__(self, plugin: type[Plugin], host: Host) -> None:
        self._plugin, self._host = plugin, host
        self._description = describe(plugin)
        self._instances: dict[object, _Instance] = {}
        self.training = threading.Lock()  # held while a trainer has unfinished files

    def handlers(self) -> list[grpc.GenericRpcHandler]:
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
        services = {"motjuste.v1.Plugin": life, "motjuste.v1.Strategy": strategy}
        return [grpc.method_handlers_generic_handler(name, methods) for name, methods in services.items()]

    def _open(self, target: pb.Target, context: Context) -> pb.Empty:
        with _serving(context):
            self._instance(target)
        return pb.Empty()

    def _answer(self, method: Method, request: Any, context: Context) -> Any:
        with _serving(context) as call:
            plugin, lock = self._instance(request.target)
            batch = Batch(method, request, call)
            with contextlib.nullcontext() if plugin.thread_safe else _holding(lock):
                batch.run(plugin)
            return batch.reply()

    def _instance(self, target: pb.Target) -> tuple[Plugin, threading.Lock]:
        """Returns the instance for the target's parameters, and opens it on first use."""
        values = decode_values(target.params)
        instance = self._instances.setdefault(frozenset(values.items()), _Instance())
        if instance.plugin is None:
            with _holding(instance.lock):
                if instance.plugin is None:
                    plugin = self._make(target.strategy, values)
                    plugin.open()
                    instance.plugin = plugin
        return instance.plugin, instance.lock

    def _make(self, strategy: str, values: Mapping[str, Any]) -> Plugin:
        # The attributes come first, so that an author's own __init__ can use them.
        plugin, declared = self._plugin.__new__(self._plugin), params_of(self._plugin)
        vars(plugin).update({name: declared[name].read(value) for name, value in values.items()})
        plugin.host, plugin.strategy = self._host, strategy
        self._plugin.__init__(plugin)
        return plugin

    def _train(self, request: pb.TrainRequest, context: Context) -> Iterator[pb.Progress]:
        events: queue.SimpleQueue[Progress | BaseException | None] = queue.SimpleQueue()

        def work() -> None:
            try:
                self._write_model(request, events.put)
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

    def _write_model(self, request: pb.TrainRequest, report: Callable[[Progress], object]) -> None:
        out = Path(os.fsdecode(request.out))
        values = decode_values(request.target.params) | decode_values(request.settings)
        corpus = [Path(path) for path in decode_strings(request.corpus)]
        out.parent.mkdir(parents=True, exist_ok=True)
        with self.training, tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as folder:
            draft = Path(folder, out.name)
            self._make(request.target.strategy, values).train(Training(corpus, draft, report))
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


@contextlib.contextmanager
def _holding(lock: threading.Lock) -> Iterator[None]:
    """Takes a lock, unless the call is cancelled first."""
    while not lock.acquire(timeout=0.1):
        _call.check_cancelled()
    try:
        yield
    finally:
        lock.release()
