"""Screens are written as elements: `el.Row(...)` only notes the call that `ft.Row(...)` would be.

A Flet control takes about a hundred times as long to make, check and compare, so `painter.py` makes only those that
have changed.
"""

from collections.abc import Callable
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

__all__ = ["Element", "Kind", "el", "shapes"]


class Element:
    __slots__ = ("args", "kind", "props")

    def __init__(self, kind: "Kind", args: tuple[Any, ...], props: dict[str, Any]) -> None:
        self.kind, self.args, self.props = kind, args, props

    @property
    def expand(self) -> Any:
        return self.props.get("expand")

    @expand.setter
    def expand(self, share: Any) -> None:
        self.props["expand"] = share


class Kind:
    """A name in Flet, which is imported only when something of that kind is first painted."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getattr__(self, name: str) -> "Kind":
        kind = vars(self)[name] = Kind(f"{self.name}{'.' * (self.name[-1] != ':')}{name}")
        return kind

    def __call__(self, *args: Any, **props: Any) -> Element:
        return Element(self, args, props)

    @cached_property
    def make(self) -> Callable[..., Any]:
        make: Callable[..., Any] = resolve_name(self.name)
        return make


if TYPE_CHECKING:
    import flet as el
    import flet.canvas as shapes
else:
    el, shapes = Kind("flet:"), Kind("flet.canvas:")
