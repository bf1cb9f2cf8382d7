"""Parameters, which a plugin declares as class attributes and the host checks against the config."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeVar, overload

Kind = Literal["choice", "paraphrase", "similarity", "parserank"]
T = TypeVar("T")

_TYPES: dict[type, str] = {bool: "bool", int: "int", float: "float", str: "string"}


class Param(Generic[T]):
    """Declares a parameter. On an instance of the plugin, the attribute is its value.

    The default is a bool, int, float or str, or one of those types when the config must set it.
    With ``config_only`` no request can set it, as suits a string that names code or a download.
    With ``training`` it is a setting of ``motjuste train`` and not a key of the config.
    """

    @overload
    def __init__(
        self,
        default: type[T],
        summary: str = "",
        *,
        choices: Sequence[str] = (),
        range: tuple[float, float] | None = None,
        config_only: bool = False,
        training: bool = False,
    ) -> None: ...
    @overload
    def __init__(
        self,
        default: T,
        summary: str = "",
        *,
        choices: Sequence[str] = (),
        range: tuple[float, float] | None = None,
        config_only: bool = False,
        training: bool = False,
    ) -> None: ...
    def __init__(
        self,
        default: Any,
        summary: str = "",
        *,
        choices: Sequence[str] = (),
        range: tuple[float, float] | None = None,
        config_only: bool = False,
        training: bool = False,
    ) -> None:
        required = isinstance(default, type)
        of = default if required else type(default)
        if of not in _TYPES:
            raise TypeError(f"a parameter is a bool, int, float or str, not {default!r}")
        self.type = _TYPES[of]
        self.default: Any = None if required else default
        self.summary, self.choices, self.range, self.training = summary, choices, range, training
        self.name = self.kind = ""
        self.optional, self.config_only = False, config_only

    @staticmethod
    def path(
        default: str | None = None, summary: str = "", *, optional: bool = False, training: bool = False
    ) -> Param[str]:
        """A file or folder, which arrives absolute. With no default the config must set it; "" stands for none."""
        return _named("path", default, summary, optional=optional, training=training)

    @staticmethod
    def model(default: str | None = None, summary: str = "", *, optional: bool = False) -> Param[str]:
        """A path, or "starter:NAME". A plugin's first model is the one that it trains."""
        return _named("model", default, summary, optional=optional)

    @staticmethod
    def url(default: str | None = None, summary: str = "", *, optional: bool = False) -> Param[str]:
        """A URL, which only a config file can set."""
        return _named("url", default, summary, optional=optional)

    @staticmethod
    def strategy(
        kind: Kind, default: str | None = "default", summary: str = "", *, optional: bool = False
    ) -> Param[str]:
        """The name of another strategy, to be called through the host."""
        return _named("strategy", default, summary, kind=kind, optional=optional)

    @staticmethod
    def strategies(kind: Kind, default: Sequence[str] = (), summary: str = "") -> Param[list[str]]:
        """The names of any number of other strategies."""
        return _named("strategies", ",".join(default), summary, kind=kind)

    def read(self, value: Any) -> Any:
        """Returns a value from the host as the plugin sees it."""
        return [name for name in value.split(",") if name] if self.type == "strategies" else value

    def __set_name__(self, owner: object, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, plugin: None, owner: object = None) -> Param[T]: ...
    @overload
    def __get__(self, plugin: object, owner: object = None) -> T: ...
    def __get__(self, plugin: object, owner: object = None) -> Any:
        # A value that was set lies in the instance's own dictionary, which Python reads first.
        if plugin is None:
            return self
        if self.default is None:
            raise AttributeError(f"the parameter {self.name} has no default, and was not set")
        return self.read(self.default)


def _named(
    type: str, default: str | None, summary: str, *, kind: str = "", optional: bool = False, training: bool = False
) -> Param[Any]:
    param = Param("", summary, training=training)
    param.type, param.default, param.kind, param.optional = type, default, kind, optional
    return param
