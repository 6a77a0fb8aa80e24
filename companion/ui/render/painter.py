"""Keeps a copy of what Flet's client shows, and works out the patch that makes it show the next screen."""

import weakref
from collections.abc import Callable, Hashable
from difflib import SequenceMatcher
from functools import partial
from inspect import signature
from typing import Any, TypeGuard

import flet as ft
from flet.controls.id_counter import ControlId

from companion.ui.render.elements import Element, Kind
from companion.ui.theme import Themed

Path = list[int | str]
NOT_SENT = ("ref", "data")

_headings: dict[Kind, dict[str, Any]] = {}


class Drawn(dict[str, Any]):
    """A control in the form that the client is sent. It has a Flet `control` too only if it must hear or be asked."""

    element: Element
    control: Any = None


class Painter:
    def __init__(self, root: Any, light: bool, adopt: Callable[[ft.BaseControl], None]) -> None:
        self.light, self._adopt = light, adopt
        self.root = self._draw(root)
        self.rewound: list[ft.Column] = []
        """The scrolling columns to which the last patch gave new `data`, and which start again from the top."""
        self._patch: list[dict[str, Any]] = []

    def paint(self, root: Any) -> list[dict[str, Any]]:
        self._patch, self.rewound = [], []
        self._update(self.root, root, [])
        return self._patch

    def _draw(self, element: Element) -> Drawn:
        drawn = Drawn(_heading(element), _i=ControlId.next())
        drawn.element = element
        for name, value in element.props.items():
            if value is None:
                continue
            if name in NOT_SENT or name[:3] == "on_":
                self._connect(drawn, name, value)
            if name not in NOT_SENT:
                drawn[name] = name[:3] == "on_" or self._sendable(value)
        return drawn

    def _sendable(self, value: Any) -> Any:
        kind = type(value)
        if kind is Element:
            if value.kind.is_control:
                return self._draw(value)
            return value.kind.make(**{name: self._sendable(part) for name, part in value.props.items()})
        if kind is list:
            return [self._sendable(item) for item in value]
        if kind is Themed:
            return value.light if self.light else str(value)
        return value

    def _connect(self, drawn: Drawn, name: str, value: Any) -> None:
        if drawn.control is None:
            drawn.control = _bare(drawn.element)
            drawn.control._i = drawn["_i"]
            self._adopt(drawn.control)
        if name == "ref":
            value.current = drawn.control
        elif name != "data":
            # Weakly, so that a control stops hearing as soon as it leaves the screen.
            setattr(drawn.control, name, partial(_fire, weakref.ref(drawn), name))

    def _update(self, drawn: Drawn, element: Element, path: Path) -> None:
        before, after, drawn.element = drawn.element.props, element.props, element
        for name in before.keys() | after.keys():
            old, new = before.get(name), after.get(name)
            if old is new or old == new:
                continue
            if name in NOT_SENT or name[:3] == "on_":
                self._update_link(drawn, name, old, new, path)
            elif _is_control(old) and _is_control(new) and _identity(old) == _identity(new):
                self._update(drawn[name], new, [*path, name])
            elif type(old) is type(new) is list and old and new and _is_control(new[0]):
                self._update_list(drawn[name], new, [*path, name])
            # What a field holds is the player's. To send it back could undo a keystroke that is still on its way.
            elif (drawn["_c"], name) != ("TextField", "value"):
                self._set(drawn, name, self._sendable(new), path)

    def _update_link(self, drawn: Drawn, name: str, old: Any, new: Any, path: Path) -> None:
        if new is not None and (old is None or name == "ref"):
            self._connect(drawn, name, new)
        if name == "data":
            self.rewound.append(drawn.control)
        elif name != "ref" and (old is None or new is None):
            self._set(drawn, name, new is not None or None, path)

    def _set(self, drawn: Drawn, name: str, value: Any, path: Path) -> None:
        drawn[name] = value
        self._patch.append({"op": "replace", "path": [*path, name], "value": value})

    def _update_list(self, row: list[Drawn], elements: list[Element], path: Path) -> None:
        for kept, start, end in _alignment([drawn.element for drawn in row], elements):
            for place in range(start, start + max(kept, end - start)):
                there, wanted = place < start + kept, place < end
                if there and wanted and _identity(row[place].element) == _identity(elements[place]):
                    self._update(row[place], elements[place], [*path, place])
                    continue
                if there:
                    del row[min(place, end)]
                    self._patch.append({"op": "remove", "path": [*path, min(place, end)]})
                if wanted:
                    row.insert(place, self._draw(elements[place]))
                    self._patch.append({"op": "add", "path": [*path, place], "value": row[place]})


def _alignment(old: list[Element], new: list[Element]) -> list[tuple[int, int, int]]:
    """Runs of the new list, each after the number of old elements that it replaces. One inserted row moves no other."""
    before, after = list(map(_outline, old)), list(map(_outline, new))
    if before == after:
        return [(len(old), 0, len(new))]
    runs = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [(old_end - old_start, start, end) for _, old_start, old_end, start, end in runs]


def _outline(element: Element) -> Hashable:
    """The way down to its first button, or else to its first leaf."""
    steps: list[Hashable] = []
    while True:
        props = element.props
        steps += (element.kind, props.get("key"), props.get("identifier"))
        inner = props.get("content") or next(iter(props.get("controls") or ()), None)
        if steps[-1] or inner is None:
            return tuple(steps)
        element = inner


def _is_control(value: Any) -> TypeGuard[Element]:
    return type(value) is Element and value.kind.is_control


def _identity(element: Element) -> Hashable:
    return element.kind, element.props.get("key")


def _bare(element: Element) -> Any:
    return element.kind.make(**{name: element.props[name] for name in element.kind.required})


def _heading(element: Element) -> dict[str, Any]:
    """What Flet sends with every control of its kind."""
    if element.kind not in _headings:
        control = _bare(element)
        _headings[element.kind] = {name: value for name in ("_c", "_internals") if (value := getattr(control, name))}
    return _headings[element.kind]


def _fire(source: weakref.ref[Drawn], name: str, event: Any) -> None:
    if (drawn := source()) is None or (handler := drawn.element.props.get(name)) is None:
        return
    if name == "on_change":
        # A page that reconnects is sent this copy.
        drawn["value"] = event.control.value
    handler(*(event,)[: len(signature(handler).parameters)])
