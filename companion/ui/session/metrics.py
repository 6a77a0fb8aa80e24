"""The size of the window and of its text, and what follows from them for a layout."""

import flet as ft

from companion.table.access.client import LocalClient
from companion.ui.widgets.panes import Panes, panes_in

LARGE_TEXT = 1.25


class ScreenMetrics:
    def __init__(self, page: ft.Page, client: LocalClient) -> None:
        self.page, self._client = page, client
        self.device_text_scale = 1.0
        """How much the device enlarges text."""
        self._panes: tuple[float, Panes] | None = None

    @property
    def panes(self) -> Panes:
        """Judged anew only when the width changes, so that a keyboard never rearranges the field being typed in."""
        notches = self.page.media.padding
        width = (self.page.width or 390) - notches.left - notches.right
        if self._panes is None or self._panes[0] != width:
            self._panes = width, panes_in(width, self.height)
        return self._panes[1]

    @property
    def width(self) -> float:
        """The width of the pane that scrolls, and of a sheet."""
        return self.panes.main

    @property
    def height(self) -> float:
        return self.page.height or 800

    @property
    def text_scale(self) -> float:
        """The setting is a least size, since some devices pass their own on and some do not."""
        return max(self.device_text_scale, self._client.settings.text_size / 100)

    @property
    def narrow(self) -> bool:
        return (self.panes.side or self.width) / self.text_scale < 380

    @property
    def short(self) -> bool:
        return self.height < 700

    @property
    def large_text(self) -> bool:
        return self.text_scale >= LARGE_TEXT

    @property
    def folds_gauges(self) -> bool:
        """Gauges would take height from what scrolls, and there is little of it."""
        return self.short and not (self.panes.side or self.large_text)
