"""Keeps a page's Flet controls equal to the latest elements, and changes no more of them than it must."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import MISSING, fields
from difflib import SequenceMatcher
from functools import cache
from inspect import signature
from itertools import count
from typing import Any, TypeGuard, cast

import flet as ft

from companion.ui import theme
from companion.ui.render.answers import answer_to
from companion.ui.render.elements import Element, Kind, el

Request = Callable[[], Awaitable[object]]

SHORT_ROW = 3
"""Up to this length, looking for rows that have moved costs more than it saves."""

_keys = count()


class Live(ft.BaseControl):
    """What each of Flet's controls gains here: the element that it shows, and a way to be passed over in an update."""

    element: Element
    holds_change = False
    on_page = True

    def is_isolated(self) -> bool:
        """Flet does not look inside an isolated control, so one update of the root visits only what has changed."""
        return not self.holds_change

    def will_unmount(self) -> None:
        self.on_page = False

    # As dataclasses, controls would compare and describe their whole subtrees, and Flet does both in each update.
    __eq__, __hash__, __repr__ = object.__eq__, object.__hash__, object.__repr__


class Reconciler:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._root: Live | None = None
        self._light = False
        self._holding_changes: list[Live] = []
        self._requests: list[tuple[Live, Request]] = []
        """What to ask of controls once the client has them."""
        self._asked: list[Live] = []
        self._departed = ft.Stack(visible=False)
        """Flet stops listening to a page if an answer comes for a control that has gone, so those wait in here."""

    def show(self, screen: Element, light: bool) -> None:
        """Sends all the changes in one message, so that the client never shows half of a screen."""
        # After a fault halfway, the controls are not to be trusted.
        root, self._root, self._requests = self._root, None, []
        element = el.Container(screen, expand=True)
        try:
            if root is None or light != self._light:
                root = self._start_afresh(element, light)
            elif self._update(root, element):
                self._page.update(cast(ft.Control, root))
        finally:
            while self._holding_changes:
                self._holding_changes.pop().holds_change = False
            self._keep_departed()
        self._root = root
        for control, request in self._requests:
            self._asked.append(control)
            self._page.run_task(self._ask, control, request)

    def _start_afresh(self, element: Element, light: bool) -> Live:
        page, self._light = self._page, light
        root = self._make(element)
        # These two are for what Flutter draws itself, such as a selection's handles and the screen behind the keyboard.
        page.theme_mode = ft.ThemeMode.LIGHT if light else ft.ThemeMode.DARK
        page.bgcolor = self._value(theme.BACKGROUND)
        page.controls = [cast(ft.Control, root), self._departed]
        page.update()
        return root

    def _make(self, element: Element) -> Live:
        props = {name: self._property(name, value) for name, value in element.props.items() if value is not None}
        control: Any = _live(element.kind)(**props)
        control.element = element
        if props.get("autofocus"):
            # By itself it gives way to a button that has the focus, as the one that opened a sheet may.
            self._requests.append((control, control.focus))
        return cast(Live, control)

    def _property(self, name: str, value: Any) -> Any:
        if name.startswith("on_"):
            return _hear
        # Flet would merge a new control into an old one that had the same key.
        return next(_keys) if name == "key" else self._value(value)

    def _value(self, value: Any) -> Any:
        if type(value) is Element:
            return self._make(value)
        if _are_elements(value):
            return [self._make(item) for item in value]
        return theme.in_light(value) if self._light else value

    def _update(self, control: Any, element: Element) -> bool:
        """True if the control, or any inside it, has changed."""
        before, after, control.element = control.element.props, element.props, element
        changed = inside = False
        for name in after if after.keys() == before.keys() else after.keys() | before.keys():
            old, new = before.get(name), after.get(name)
            if old is new:
                continue
            if type(old) is type(new) is Element and _fits(old, new):
                inside |= self._update(getattr(control, name), new)
            elif type(old) is list and _are_elements(old) and _are_elements(new):
                inside |= self._update_list(getattr(control, name), new)
            elif old != new:
                changed |= self._set(control, name, old, new)
        if inside:
            control.holds_change = True
            self._holding_changes.append(control)
        return changed or inside

    def _set(self, control: Any, name: str, old: Any, new: Any) -> bool:
        """False for a difference that the client is not sent."""
        kind = control.element.kind
        # A scrolling column's `data` says what it shows, and it starts again from the top for something else.
        if name == "data":
            self._requests.append((control, lambda: control.scroll_to(0)))
            return False
        # What a field holds is the player's. To send it back could undo a keystroke that is still on its way.
        if (name == "value" and kind is el.TextField) or (name.startswith("on_") and old and new):
            return False
        setattr(control, name, _default(kind, name) if new is None else self._property(name, new))
        return True

    def _update_list(self, row: list[Live], elements: list[Element]) -> bool:
        updated: list[Live] = []
        changed = False
        for control, element in zip(_matches(row, elements), elements, strict=True):
            if control is None:
                control = self._make(element)
            elif control.element is not element:
                changed |= self._update(control, element)
            updated.append(control)
        if updated != row:
            row[:], changed = updated, True
        return changed

    async def _ask(self, control: Live, request: Request) -> None:
        if control.on_page:
            await answer_to(request())
        self._asked.remove(control)

    def _keep_departed(self) -> None:
        """Those that have had their answer leave for good at the same time."""
        departed: list[Any] = [control for control in dict.fromkeys(self._asked) if not control.on_page]
        if departed != self._departed.controls:
            for control in departed:
                if control.element.kind is el.Column:
                    control.controls = []
            self._departed.controls = departed
            self._departed.update()


@cache
def _live(kind: Kind) -> type[Live]:
    return type(kind.control.__name__, (Live, kind.control), {})


def _default(kind: Kind, name: str) -> Any:
    field: Any = next(field for field in fields(kind.control) if field.name == name)
    return field.default_factory() if field.default is MISSING else field.default


def _hear(event: ft.Event[Any]) -> None:
    """The one handler of every control. It calls the latest element's, so a new handler is no change to be sent."""
    if handler := event.control.element.props.get(f"on_{event.name}"):
        handler(*(event,)[: len(signature(handler).parameters)])


def _are_elements(value: Any) -> TypeGuard[list[Element]]:
    return type(value) is list and bool(value) and type(value[0]) is Element


def _fits(old: Element, new: Element) -> bool:
    """Whether the control that shows the old element can be changed to show the new one."""
    return old.kind is new.kind and old.props.get("key") == new.props.get("key")


def _matches(row: list[Live], elements: list[Element]) -> list[Live | None]:
    """For each element, the control that can be kept for it. One inserted row moves no other."""
    if len(row) == len(elements) <= SHORT_ROW and all(map(_fits, (control.element for control in row), elements)):
        return list(row)
    before, after = [_outline(control.element) for control in row], list(map(_outline, elements))
    if before == after:
        return list(row)
    matches: list[Live | None] = [None] * len(elements)
    for _, old_start, old_end, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for control, place in zip(row[old_start:old_end], range(start, end), strict=False):
            if _fits(control.element, elements[place]):
                matches[place] = control
    return matches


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
