"""Panels that rise from the bottom, where the thumb is."""

from collections.abc import Sequence
from dataclasses import dataclass

import flet as ft

from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.taps import Tap


@dataclass
class Sheet:
    title: str
    body: Sequence[ft.Control]
    footer: Sequence[ft.Control] = ()
    """Stays in view while the body scrolls."""
    shape: w.Picture | None = None
    colour: str = theme.TEXT


def sheet_layer(sheet: Sheet, close: Tap, dismiss: Tap, close_label: str, nested: bool, key: str) -> ft.Control:
    title = w.text(sheet.title, theme.TITLE, bold=True, expand=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS)
    button = w.icon_button(ft.Icons.ARROW_BACK if nested else ft.Icons.CLOSE, close_label, close, "close")
    heading = w.row([*([w.picture(sheet.shape, 30, sheet.colour)] if sheet.shape else []), title, button], 10)
    body = w.column(sheet.body, scroll=ft.ScrollMode.AUTO, expand=True, expand_loose=True)
    panel = ft.Container(
        w.column([ft.Container(heading, padding=ft.Padding.only(left=4)), body, *sheet.footer]),
        padding=ft.Padding.only(left=theme.MARGIN, right=theme.MARGIN, top=theme.GAP, bottom=theme.MARGIN),
        bgcolor=theme.CARD,
        border_radius=ft.BorderRadius.vertical(top=24),
    )
    return ft.Stack(
        [
            ft.Semantics(content=ft.Container(bgcolor=theme.SCRIM, on_click=dismiss.run), exclude_semantics=True),
            ft.Container(panel, padding=ft.Padding.only(top=40), alignment=ft.Alignment.BOTTOM_CENTER),
        ],
        fit=ft.StackFit.EXPAND,
        key=key,
    )
