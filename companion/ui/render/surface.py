"""The page's one control, which holds the painter's copy of the screen and sends its patches."""

import weakref
from typing import Any, cast

import flet as ft
from flet.controls.object_patch import ObjectPatch
from flet.messaging.protocol import Message, MessageAction, PatchControlBody

from companion.ui import theme
from companion.ui.render.painter import Painter
from companion.ui.session.device import if_answered


class _Unquoted(Message):
    def __repr__(self) -> str:
        """Flet writes out each message for its log, even when that is off."""
        return "a patch"


class Surface:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._painter: Painter | None = None

    def show(self, root: ft.Control, light: bool) -> None:
        # After a fault halfway, the copy is not to be trusted.
        painter, self._painter = self._painter, None
        if painter is None or painter.light != light:
            painter = self._start_afresh(root, light)
        elif patch := painter.paint(root):
            body = PatchControlBody(painter.root["_i"], ObjectPatch(patch).to_message())
            self._page.session.connection.send_message(_Unquoted(MessageAction.PATCH_CONTROL, body))
            for column in painter.rewound:
                self._page.run_task(if_answered, column.scroll_to(0))
        self._painter = painter

    def _start_afresh(self, root: ft.Control, light: bool) -> Painter:
        page, painter = self._page, Painter(root, light, self._adopt)
        # These two are for what Flutter draws itself, such as a selection's handles and the screen behind the keyboard.
        page.theme_mode = ft.ThemeMode.LIGHT if light else ft.ThemeMode.DARK
        page.bgcolor = theme.BACKGROUND.light if light else str(theme.BACKGROUND)
        page.controls = [ft.Container(cast(ft.Control, painter.root), expand=True)]
        page.update()
        return painter

    def _adopt(self, control: Any) -> None:
        """Flet finds the control of an event by its id, and the page by its parents."""
        control._parent = weakref.ref(self._page)
        self._page.session.index[control._i] = control
