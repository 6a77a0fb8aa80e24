"""A long list, a page at a time, so that its screen costs the same however long it grows."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

import flet as ft

from companion.ui import theme
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w

T = TypeVar("T")
PAGE_LENGTH = 20


class ShownPages(dict[str, int]):
    """The page that each list was left at, by the list's name."""


def paged(session: Session, name: str, items: Sequence[T], row: Callable[[T], Element]) -> list[Element]:
    """The keys come first, so that they stay under the finger and the new page starts in view."""
    t, pages = session.t, ceil(len(items) / PAGE_LENGTH)
    shown = session.tools.get(ShownPages) or ShownPages()
    page = max(0, min(shown.get(name, 0), pages - 1))
    rows = [row(item) for item in items[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]]
    if pages < 2:
        return rows

    def turn(shape: w.Picture, label: str, id: str, to: int) -> Element:
        tap = (
            session.tap(session.tools.put, ShownPages({**shown, name: to})) if to != page and 0 <= to < pages else None
        )
        return w.icon_button(shape, label, tap, id, theme.BUTTON)

    keys = [
        turn(ft.Icons.FIRST_PAGE, t("app.page.first"), "page-first", 0),
        turn(ft.Icons.CHEVRON_LEFT, t("app.page.previous"), "page-previous", page - 1),
        w.centred(f"{page + 1} / {pages}", theme.LABEL, theme.MUTED, expand=True),
        turn(ft.Icons.CHEVRON_RIGHT, t("app.page.next"), "page-next", page + 1),
        turn(ft.Icons.LAST_PAGE, t("app.page.last"), "page-last", pages - 1),
    ]
    return [w.row(keys, 4), *rows]
