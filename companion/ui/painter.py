"""Turning elements into Flet controls, keeping each one that has not changed since the last time."""

import weakref
from collections.abc import Callable, Hashable
from inspect import signature
from typing import Any

import flet as ft

from companion.ui.elements import Element
from companion.ui.theme import Themed


class Relay:
    """A control's handler for as long as the control is kept, whatever the latest redraw has put behind it."""

    __slots__ = ("target",)
    target: Callable[..., None]

    def fire(self, event: Any) -> None:
        self.target(*(event,)[: len(signature(self.target).parameters)])


class Painted:
    __slots__ = ("element", "made", "parts")

    def __init__(self, element: Element, parts: dict[int | str, Any], made: Any) -> None:
        self.element, self.parts, self.made = element, parts, made


class Painter:
    """It pairs old with new as Flet does: by key, or else by position among those with no key."""

    def __init__(self) -> None:
        self._light = False
        self._last: Painted | None = None

    def paint(self, root: Any, light: bool = False) -> ft.Control:
        last = self._last if light == self._light else None
        self._light = light
        self._last = self._element(root, last)
        control: ft.Control = self._last.made
        return control

    def _element(self, new: Element, there: Any) -> Painted:
        matches = type(there) is Painted and there.element.kind is new.kind and _key(there.element) == _key(new)
        old: Painted | None = there if matches else None
        if old and old.element is new:
            return old
        before = old.parts if old else {}
        parts: dict[int | str, Any] = {}
        for place, value in enumerate(new.args):
            parts[place] = self._part(value, before.get(place))
        for name, value in new.props.items():
            if value is None or name[:3] != "on_":
                parts[name] = self._part(value, before.get(name))
            else:
                relay = parts[name] = before.get(name) or Relay()
                relay.target = value
        if old and new.kind.name == "flet:TextField":
            # What it holds is the player's. To send it back could undo a keystroke that is still on its way.
            parts[0] = before[0] = old.made.value
        if old and parts == before:
            old.element = new
            return old
        return Painted(new, parts, _make(new, parts))

    def _part(self, new: Any, old: Any) -> Any:
        kind = type(new)
        if kind is Element:
            return self._element(new, old)
        if kind is list:
            earlier = (
                dict(zip(_places([part.element for part in old]), old, strict=True)) if _holds_elements(old) else {}
            )
            return [self._part(item, earlier.get(place)) for item, place in zip(new, _places(new), strict=True)]
        if kind is Themed:
            return new.light if self._light else str(new)
        return new


def _key(item: Any) -> Hashable:
    key: Hashable = item.props.get("key") if type(item) is Element else None
    return key


def _holds_elements(old: Any) -> bool:
    return type(old) is list and bool(old) and type(old[0]) is Painted


def _places(items: list[Any]) -> list[Hashable]:
    positions = iter(range(len(items)))
    return [next(positions) if (key := _key(item)) is None else (key,) for item in items]


def _make(element: Element, parts: dict[int | str, Any]) -> Any:
    children: list[Any] = []

    def real(part: Any) -> Any:
        if type(part) is Painted:
            children.append(part.made)
            return part.made
        return list(map(real, part)) if type(part) is list else part.fire if type(part) is Relay else part

    args = [real(parts[place]) for place in range(len(element.args))]
    made = element.kind.make(*args, **{name: real(parts[name]) for name in element.props})
    for child in children:
        if getattr(child, "_parent", None):
            # Flet leaves a kept control pointing at its old parent, and could then not find the page for its events.
            child._parent = weakref.ref(made)
    return made
