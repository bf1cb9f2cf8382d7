"""A plugin's connection to its host."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any, TypeVar

import grpc
from google.protobuf.message import Message

from . import _call, _wire

Reply = TypeVar("Reply", bound=Message)


class HostError(Exception):
    """The host, or a strategy called through it, could not answer.

    When only some items of a batch failed, results has the answer or a HostError for each.
    """

    def __init__(self, message: str, results: Sequence[Any] = ()) -> None:
        super().__init__(message)
        self.results = results


class Connection:
    def __init__(self, socket: str = "") -> None:
        options = [*_wire.GRPC_OPTIONS, ("grpc.default_authority", "localhost"), ("grpc.enable_http_proxy", 0)]
        self._channel = grpc.insecure_channel(_wire.address(socket), options) if socket else None
        self.serving: _call.Call | None = None  # stands in for the current call in threads that an author starts

    def call(self, method: str, request: Message, reply: type[Reply]) -> Reply:
        """Calls a method such as "Host/Cache", on behalf of the call being served."""
        if self._channel is None:
            raise HostError("this plugin was not started by a host; in a test, set its host attribute to a stand-in")
        _call.check_cancelled()
        served = _call.current.get() or self.serving
        send: grpc.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(f"/motjuste.v1.{method}")
        try:
            return reply.FromString(send(request.SerializeToString(), metadata=served.metadata if served else None))
        except grpc.RpcError as error:
            _call.check_cancelled()
            raise HostError(error.details() or str(error.code())) from None

    def wait_for_end(self) -> None:
        """Returns once the host is gone."""
        if self._channel is not None:
            watch: grpc.UnaryStreamMultiCallable[bytes, bytes] = self._channel.unary_stream("/motjuste.v1.Host/Watch")
            with contextlib.suppress(grpc.RpcError):
                list(watch(b""))

    def close(self) -> None:
        if self._channel is not None:
            self._channel.close()
