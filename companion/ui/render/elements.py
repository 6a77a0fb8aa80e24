"""Screens are written as elements: `el.Row(...)` only notes the call that `ft.Row(...)` would be.

A Flet control takes about a hundred times as long to make, check and compare, so `painter.py` does without them.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import flet as ft

__all__ = ["Element", "Kind", "el", "shapes"]


class Element:
    __slots__ = ("kind", "props")

    def __init__(self, kind: "Kind", props: dict[str, Any]) -> None:
        self.kind, self.props = kind, props

    def __eq__(self, other: object) -> bool:
        return type(other) is Element and self.kind is other.kind and self.props == other.props

    @property
    def expand(self) -> Any:
        return self.props.get("expand")

    @expand.setter
    def expand(self, share: Any) -> None:
        self.props["expand"] = share


class Kind:
    """A name in Flet, which is imported only when it is first called."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getattr__(self, name: str) -> "Kind":
        kind = vars(self)[name] = Kind(f"{self.name}{'.' * (self.name[-1] != ':')}{name}")
        return kind

    def __call__(self, *args: Any, **props: Any) -> Element:
        if args:
            props.update(zip(self.parameters, args, strict=False))
        return Element(self, props)

    @cached_property
    def make(self) -> Callable[..., Any]:
        make: Callable[..., Any] = resolve_name(self.name)
        return make

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        # `inspect.signature` takes milliseconds over a control's eighty fields.
        return getattr(self.make, "__match_args__", None) or self.make.__code__.co_varnames[1:]

    @cached_property
    def required(self) -> list[str]:
        made: Any = self.make
        return [one.name for one in fields(made) if one.init and one.default is one.default_factory is MISSING]

    @cached_property
    def is_control(self) -> bool:
        """Or else it makes a value, such as a border."""
        return isinstance(self.make, type) and issubclass(self.make, ft.BaseControl)


if TYPE_CHECKING:
    import flet as el
    import flet.canvas as shapes
else:
    el, shapes = Kind("flet:"), Kind("flet.canvas:")
