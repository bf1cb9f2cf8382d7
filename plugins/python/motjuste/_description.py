"""What a plugin says about itself, and the values of its parameters."""

from collections.abc import Mapping
from typing import Any

from ._columns import to_bytes, to_str
from ._wire import strategy_pb2 as pb
from .params import Param
from .plugin import BASES, Plugin, overrides, params_of

_METHODS = {
    "choice": ["choose"],
    "paraphrase": ["paraphrase"],
    "similarity": ["compare", "embed"],
    "parserank": ["rank"],
}


def describe(plugin: type[Plugin]) -> pb.Description:
    """Raises TypeError, with the remedy, for a class that cannot be served."""
    if not isinstance(plugin, type) or not issubclass(plugin, BASES[1:]):
        raise TypeError("serve takes a subclass of Chooser, Paraphraser, Comparer or ParseRanker: the class itself")
    methods = [method + form for method in _METHODS[plugin.kind] for form in ("", "_batch")]
    if not overrides(plugin, *methods):
        raise TypeError(f"{plugin.__name__} must define {' or '.join(methods)}")
    params = params_of(plugin)
    for name in params:
        if any(hasattr(base, name) for base in BASES if issubclass(plugin, base)):
            raise TypeError(
                f"{plugin.__name__} must rename its parameter {name}, which is an attribute of every plugin"
            )
    return pb.Description(
        name=plugin.name or plugin.__name__.lower(),
        kind=plugin.kind,
        version=plugin.version,
        summary=plugin.summary or (plugin.__doc__ or "").strip().partition("\n")[0],
        citation=plugin.citation,
        knowledge=plugin.knowledge,
        inputs=plugin.inputs,
        needs=plugin.needs,  # type: ignore[arg-type]
        params=[_encode_param(param) for param in params.values() if not param.training],
        trains=overrides(plugin, "train"),
        train_params=[_encode_param(param) for param in params.values() if param.training],
        nondeterministic=plugin.nondeterministic,
        remote=plugin.remote,
        embeds=overrides(plugin, "embed", "embed_batch"),
    )


def _encode_param(param: Param[Any]) -> pb.Param:
    return pb.Param(
        name=param.name,
        type=param.type,
        default=_encode_value(param.default),
        summary=param.summary,
        kind=param.kind,
        choices=param.choices,
        range=pb.Range(min=param.range[0], max=param.range[1]) if param.range else None,
        optional=param.optional,
        config_only=param.config_only,
    )


def _encode_value(value: object) -> pb.Value | None:
    match value:
        case bool():
            return pb.Value(flag=value)
        case int():
            return pb.Value(integer=value)
        case float():
            return pb.Value(number=value)
        case str():
            return pb.Value(text=to_bytes(value))
    return None


def decode_values(values: Mapping[str, pb.Value]) -> dict[str, Any]:
    plain = {name: getattr(value, value.WhichOneof("value") or "text") for name, value in values.items()}
    return {name: to_str(value) if isinstance(value, bytes) else value for name, value in plain.items()}
