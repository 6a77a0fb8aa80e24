"""Panels that rise from the bottom, where the thumb is."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import flet as ft

from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import steady
from companion.ui.widgets import basic as w
from companion.ui.widgets.panes import Panes
from companion.ui.widgets.taps import Tap

SIDES = ft.Padding.symmetric(horizontal=theme.MARGIN)


@dataclass
class Sheet:
    title: str
    body: Sequence[Element]
    footer: Sequence[Element] = ()
    """Stays in view while the body scrolls."""
    shape: w.Picture | None = None
    colour: str = theme.TEXT
    tall: bool = False
    """For a long list: the sheet takes the whole height, and its title stays in view."""
    layout: Hashable = None
    """Changes whenever a button takes the place of one that meant something else."""
    heading: Element | None = None
    """Stands in for the title of a tall sheet, and decides its body: each new layout starts from the top."""


def sheet_layer(
    sheet: Sheet, close: Tap, dismiss: Tap, close_label: str, nested: bool, key: str, panes: Panes, large_text: bool
) -> Element:
    top = _top(sheet, close, close_label, nested)
    # In large text only the last row, which has the main action, can stay in view.
    loose, footer = (sheet.footer[:-1], sheet.footer[-1:]) if large_text else ((), sheet.footer)
    if panes.low:
        layer = _across(sheet, top, panes)
    else:
        layer = _rising(replace(sheet, body=[*sheet.body, *loose], footer=footer), top)
    if panes.side and not panes.low:
        layer = el.Container(layer, ft.Padding.symmetric(horizontal=panes.side / 2))
    scrim = el.Container(layer, bgcolor=theme.SCRIM)
    return el.GestureDetector(scrim, on_tap=dismiss.run, exclude_from_semantics=True, key=key)


def _top(sheet: Sheet, close: Tap, close_label: str, nested: bool) -> Element:
    title = w.text(sheet.title, theme.TITLE, bold=True, expand=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS)
    button = w.icon_button(ft.Icons.ARROW_BACK if nested else ft.Icons.CLOSE, close_label, close, "close")
    heading = w.row([*([w.picture(sheet.shape, 30, sheet.colour)] if sheet.shape else []), title, button], 10)
    if sheet.heading:
        heading = w.row([el.Container(sheet.heading, expand=True), button], 0)
    left = theme.MARGIN if sheet.heading else 16
    return steady(el.Container(heading, padding=ft.Padding.only(left=left, right=theme.GAP, top=theme.GAP)))


def _across(sheet: Sheet, top: Element, panes: Panes) -> Element:
    """On a phone on its side the body gets the whole height, beside the title and the footer."""
    showing = sheet.layout if sheet.heading else None
    body = w.scrolling([el.Container(), *sheet.body, el.Container()], showing=showing)
    footer = w.scrolling_at_foot([steady(w.column(sheet.footer)), el.Container()])
    return _own_taps(el.Container(w.panes(panes, [body], [top, footer]), bgcolor=theme.CARD))


def _rising(sheet: Sheet, top: Element) -> Element:
    corners = ft.BorderRadius.vertical(top=24)
    if sheet.tall:
        body = w.scrolling(sheet.body, showing=sheet.layout if sheet.heading else None)
        content = w.column([top, body], tight=False)
        upper = _own_taps(el.Container(content, bgcolor=theme.CARD, border_radius=corners))
    else:
        # Flet's scrolling views always fill their room, so a short sheet sits at the foot of one.
        content = w.column([top, el.Container(w.column(sheet.body), SIDES)])
        panel = _own_taps(el.Container(content, bgcolor=theme.CARD, border_radius=corners))
        upper = w.column([panel], tight=False, alignment=ft.MainAxisAlignment.END, scroll=w.SCROLLBAR)
    edge = ft.Padding.only(
        left=theme.MARGIN, right=theme.MARGIN, bottom=theme.MARGIN, top=theme.MARGIN * bool(sheet.footer)
    )
    footer = _own_taps(steady(el.Container(w.column(sheet.footer), edge, bgcolor=theme.CARD)))
    # With a keyboard up, every line of height counts.
    above = ft.Padding.only(top=theme.GAP if sheet.heading else 40)
    return w.column([el.Container(upper, above, expand=True), footer], 0, tight=False)


def _own_taps(panel: Element) -> Element:
    """Keeps a tap on the sheet from reaching the scrim, which would dismiss it."""
    return el.GestureDetector(panel, on_tap=lambda: None, exclude_from_semantics=True)
