"""The protocol: messages generated from the .proto files, and what both ends must agree on to connect."""

import os
from typing import Any
from urllib.parse import quote

from google.protobuf import descriptor_pool, message_factory

VERSION = 1
COOKIE_ENV = "MOTJUSTE_PLUGIN"
HOST_ENV = "MOTJUSTE_HOST_SOCKET"
ATTACH_ENV = "MOTJUSTE_ATTACH"
HOST_KEY = "motjuste-host-bin"
CALL_KEY = "motjuste-call"
MAX_MESSAGE = 64 << 20
GRPC_OPTIONS = [("grpc.max_receive_message_length", MAX_MESSAGE), ("grpc.max_send_message_length", MAX_MESSAGE)]

# A pool of our own, so that no other library's file of the same name can clash.
_POOL = descriptor_pool.DescriptorPool()


def define(module: dict[str, Any], descriptor: bytes) -> None:
    """Gives a generated module its message classes."""
    for name, message in _POOL.AddSerializedFile(descriptor).message_types_by_name.items():
        module[name] = message_factory.GetMessageClass(message)


def address(socket: str) -> str:
    """Returns gRPC's name for a Unix socket, whose path may hold characters that a URL cannot."""
    return "unix:" + quote(os.fsencode(socket))
