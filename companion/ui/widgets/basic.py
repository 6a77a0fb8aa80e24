"""The small parts that every screen is made of."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Unpack

import flet as ft

from companion.i18n import Span
from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.widgets import props
from companion.ui.widgets.fields import text_field as text_field
from companion.ui.widgets.panes import Panes
from companion.ui.widgets.taps import Tap

Picture = ft.IconData | str
"""A Material icon, or the paths of a drawing 24 units square."""

CENTER = ft.MainAxisAlignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
SCROLLBAR = ft.Scrollbar(thumb_visibility=True, thickness=3, radius=2, interactive=False)
"""Always in view, since it is the sign that there is more to put on the board."""
ELLIPSIS = ft.TextOverflow.ELLIPSIS
_LEFT_OUT = el.Container()
"""Stands for a button that this phone may not use, and takes no share of a row."""
# Flet's values are slow to make and to compare, and every button has one.
_padding = cache(ft.Padding.symmetric)
_BOLD = ft.TextStyle(font_family=theme.BOLD)
_ABOVE_CAPTION = ft.Padding.only(left=4, top=theme.GAP)
_CAPTION = ft.TextStyle(theme.CAPTION, color=theme.MUTED, letter_spacing=1.2)


@cache
def _style(size: int, colour: str, bold: bool) -> ft.TextStyle:
    return ft.TextStyle(size, 1.25, color=colour, font_family=theme.BOLD if bold else None, letter_spacing=0)


def text(
    value: str, size: int = theme.BODY, colour: str = theme.TEXT, bold: bool = False, **more: Unpack[props.Text]
) -> Element:
    return el.Text(value=theme.drawable(value), style=_style(size, colour, bold), **more)


def line(
    value: str, size: int = theme.BODY, colour: str = theme.TEXT, bold: bool = False, **more: Unpack[props.Line]
) -> Element:
    """Text that is cut short rather than wrapped, for names that players type."""
    return text(value, size, colour, bold, max_lines=1, overflow=ELLIPSIS, **more)


def centred(
    value: str, size: int = theme.BODY, colour: str = theme.TEXT, bold: bool = False, **more: Unpack[props.Centred]
) -> Element:
    return text(value, size, colour, bold, text_align=ft.TextAlign.CENTER, **more)


def rich(
    spans: Iterable[Span], size: int = theme.BODY, colour: str = theme.TEXT, **more: Unpack[props.Text]
) -> Element:
    runs = [(theme.drawable("".join(part for part, _ in run)), bold) for bold, run in groupby(spans, itemgetter(1))]
    # Each span is a control, so the text holds the first plain words itself.
    lead = runs.pop(0)[0] if runs and not runs[0][1] else ""
    return spanned(
        text(lead, size, colour, **more), [el.TextSpan(part, _BOLD if bold else None) for part, bold in runs]
    )


def spanned(words: Element, spans: list[Element]) -> Element:
    """Flet takes the colour of a text with spans from `color` alone."""
    return words.having(spans=spans, color=words.props["style"].color) if spans else words


def unspoken(element: Element) -> Element:
    """For the face of a button that has a label. A `Semantics` there would part the label from what is tapped."""
    if element.kind is el.Text:
        return element.having(semantics_label="")
    if content := element.props.get("content"):
        return element.having(content=unspoken(content))
    return element.having(controls=list(map(unspoken, element.children))) if element.children else element


def caption(value: str) -> Element:
    return el.Container(el.Text(theme.drawable(value.upper()), style=_CAPTION), _ABOVE_CAPTION)


def upside_down(content: Element) -> Element:
    """For the player across the table."""
    return el.RotatedBox(quarter_turns=2).having(content=content)


def picture(shape: Picture, size: float = 24, colour: str = theme.TEXT) -> Element:
    if not isinstance(shape, str):
        return el.Icon(shape, color=colour, size=size)
    return el.Image(_drawing(shape, colour), width=size, height=size, exclude_from_semantics=True)


@cache
def _drawing(shape: str, colour: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor">{shape}</svg>'
    return theme.in_both(lambda ink: svg.replace("currentColor", ink), colour)


def row(controls: Sequence[Element], spacing: float = theme.GAP, **more: Unpack[props.Row]) -> Element:
    return el.Row(list(controls), spacing=spacing, **more)


def even_row(controls: Sequence[Element], spacing: float = theme.GAP) -> Element:
    """Controls as tall as the tallest, which share the width unless they have a share of their own."""
    shown = (control for control in controls if control is not _LEFT_OUT)
    cells = [cell.having(expand=1) if cell.expand is None else cell for cell in shown]
    return el.Row(cells, spacing=spacing, intrinsic_height=True, vertical_alignment=STRETCH)


def grid(controls: Sequence[Element], columns: int) -> Element:
    rows = [list(controls[start : start + columns]) for start in range(0, len(controls), columns)]
    return column([even_row(cells + [el.Container() for _ in range(columns - len(cells))]) for cells in rows])


def column(controls: Sequence[Element], spacing: float = theme.GAP, **more: Unpack[props.Column]) -> Element:
    given: props.Column = {"horizontal_alignment": STRETCH, "tight": True, **more}
    return el.Column(list(controls), spacing=spacing, **given)


def stacked(controls: Sequence[Element], spacing: float = 0) -> Element:
    return column(controls, spacing, alignment=CENTER, horizontal_alignment=ft.CrossAxisAlignment.CENTER)


def scrolling(controls: Sequence[Element], side: float = theme.MARGIN, showing: Hashable = None) -> Element:
    """Fills the height that is left, and starts again from the top whenever it is `showing` something else."""
    content = el.Container(column(controls), padding=_padding(horizontal=side))
    return column([content], expand=True, tight=False, scroll=SCROLLBAR, data=showing)


def scrolling_at_foot(controls: Sequence[Element], side: float = theme.MARGIN) -> Element:
    """Flet's scrolling views always fill their room, so what is short sits at the foot of one."""
    content = el.Container(column(controls), padding=_padding(horizontal=side))
    return column([content], expand=True, tight=False, alignment=ft.MainAxisAlignment.END, scroll=SCROLLBAR)


def panes(layout: Panes, main: Sequence[Element], side: Sequence[Element]) -> Element:
    """What is read on the left, and what is tapped on the right."""
    divider = theme.LEFT_DIVIDER
    beside = el.Container(column(side, 0, tight=False), width=layout.side, border=divider)
    return row([column(main, 0, tight=False, expand=True), beside], 0, vertical_alignment=STRETCH)


def card(controls: Sequence[Element], fill: str = theme.CARD, outline: str | None = None) -> Element:
    border = theme.border(1.5, outline) if outline else None
    return el.Container(
        column(controls),
        theme.MARGIN,
        bgcolor=fill,
        border=border,
        border_radius=16,
        clip_behavior=ft.ClipBehavior.NONE,
    )


def pressable(
    content: Element, tap: Tap | None, id: str, *, label: str | None = None, **more: Unpack[props.Pressable]
) -> Element:
    """`id` names a control in any language; `label` is read out where the content has no words."""
    offered, outline = tap is None or tap.usable, more.get("outline")
    pressed, marked = tap.run if tap and offered else None, more.get("selected") or more.get("checked")
    # Flet disables all that is inside a disabled control.
    works = pressed or more.get("on_long_press") or more.get("action") or _holds_button(content)
    box = el.Container(
        content,
        padding=more.get("padding"),
        alignment=more.get("alignment"),
        width=more.get("width"),
        height=more.get("height"),
        bgcolor=more.get("fill"),
        border=theme.border(2 if marked else 1, outline) if outline else None,
        border_radius=more.get("border_radius", theme.CORNER),
        clip_behavior=ft.ClipBehavior.NONE,
        ink=True,
        ink_color=theme.RIPPLE,
        on_click=pressed,
        on_long_press=more.get("on_long_press"),
        action=more.get("action"),
    )
    return el.Semantics(
        box,
        label=label,
        identifier=id,
        button=offered,
        container=True,
        selected=more.get("selected"),
        checked=more.get("checked"),
        disabled=offered and not works,
        expand=more.get("expand"),
    )


def _holds_button(element: Element) -> bool:
    return "identifier" in element.props or any(map(_holds_button, element.children))


def icon_button(shape: Picture, label: str, tap: Tap | None, id: str, fill: str | None = None) -> Element:
    if tap and not tap.usable:
        return _LEFT_OUT
    content = picture(shape, 24, theme.TEXT if tap else theme.OUTLINE)
    size = theme.TARGET
    return pressable(content, tap, id, label=label, fill=fill, width=size, height=size, alignment=ft.Alignment.CENTER)


def button(
    label: str,
    tap: Tap | None,
    id: str,
    shape: Picture | None = None,
    detail: str = "",
    *,
    colour: str = theme.TEXT,
    quiet: bool = False,
    upright: bool = False,
    **more: Unpack[props.Pressable],
) -> Element:
    """A quiet button is outlined. An upright one has its picture above the label."""
    if tap and not tap.usable and not more.get("selected"):
        return _LEFT_OUT
    if tap and tap.waiting:
        colour, quiet = theme.MUTED, True
    size = theme.LABEL if upright or detail else theme.BODY
    words = [centred(label, size, colour, bold=bool(detail), max_lines=3, overflow=ELLIPSIS)]
    if detail:
        words.append(centred(detail, theme.CAPTION + 1, theme.MUTED))
    if shape and upright:
        content: Element = stacked([picture(shape, 22, colour), *words], 1)
    elif shape:
        content = row([picture(shape, 22, colour), _wrapping(words)], alignment=CENTER)
    else:
        content = stacked(words)
    tall = detail or (upright and shape)
    padding = _padding(horizontal=2 if upright else 8, vertical=8 if tall else 15.5 if upright else 14)
    colours: props.Appearance = {"outline": theme.OUTLINE} if quiet else {"fill": theme.BUTTON}
    given: props.Pressable = {"padding": padding, **colours, **more}
    return pressable(content, tap, id, **given)


def _wrapping(words: list[Element]) -> Element:
    """Beside a picture, the words take no more of the row than they need."""
    return (stacked(words) if words[1:] else words[0]).having(expand=1, expand_loose=True)


def main_button(
    label: str, detail: str, tap: Tap | None, palette: theme.Palette, shape: Picture | None = None, id: str = "main"
) -> Element:
    """With nothing to tap, it says what the app is waiting for."""
    if tap and tap.waiting:
        label, detail, tap, shape = tap.waiting, label, None, None
    colour = theme.BACKGROUND if tap else theme.TEXT
    cut: props.Cutting = {"max_lines": 2, "overflow": ELLIPSIS}
    words = [centred(label, theme.TITLE if tap else theme.BODY, colour, bold=True, **cut)]
    if detail:
        words.append(centred(detail, theme.LABEL, colour, **cut))
    lead = picture(shape, 26, colour) if shape else el.Container(height=0 if tap else 42)
    content = row([lead, _wrapping(words)], 12 if shape else 0, alignment=CENTER)
    padding = _padding(horizontal=10, vertical=9 if detail or not tap else 17)
    return pressable(content, tap, id, fill=palette.accent if tap else palette.fill, padding=padding)


def list_row(
    title: str,
    detail: str,
    tap: Tap | None,
    id: str,
    shape: Picture | None = None,
    end: Element | None = None,
    *,
    colour: str = theme.TEXT,
    **more: Unpack[props.Pressable],
) -> Element:
    colour = theme.MUTED if tap and tap.waiting else colour
    words = [text(title, colour=colour, max_lines=3, overflow=ELLIPSIS)]
    if detail:
        words.append(text(detail, theme.LABEL, theme.MUTED))
    lines = column(words, 1, expand=True) if detail else words[0].having(expand=1)
    parts = [*([picture(shape, 24, colour)] if shape else []), lines, *([end] if end else [])]
    padding = _padding(horizontal=theme.MARGIN, vertical=10 if detail else 14)
    given: props.Pressable = {"fill": theme.BUTTON, "padding": padding, **more}
    return pressable(row(parts, theme.MARGIN), tap, id, **given)


def switch_row(title: str, detail: str, on: bool, tap: Tap, id: str, palette: theme.Palette) -> Element:
    shape = ft.Icons.CHECK_BOX if on else ft.Icons.CHECK_BOX_OUTLINE_BLANK
    return list_row(title, detail, tap, id, end=picture(shape, 26, palette.accent if on else theme.MUTED), checked=on)


def choice(
    label: str,
    chosen: bool,
    tap: Tap | None,
    id: str,
    palette: theme.Palette,
    detail: str = "",
    *,
    upright: bool = False,
    **more: Unpack[props.Pressable],
) -> Element:
    """One of a few alternatives. The chosen one has a frame as well as a colour."""
    colours: props.Appearance = {"fill": palette.fill, "outline": palette.accent} if chosen else {}
    given: props.Pressable = {"selected": chosen, **colours, **more}
    return button(label, tap, id, detail=detail, upright=upright, **given)


def stepper(label: str, value: int, less: Tap | None, more: Tap | None, id: str) -> Element:
    return row(
        [
            text(label, expand=True, max_lines=3, overflow=ELLIPSIS),
            icon_button(ft.Icons.REMOVE, f"{label} −1", less, f"{id}-less", theme.BUTTON),
            centred(str(value), theme.COUNTER, bold=True, width=max(44, 18 * len(str(value)))),
            icon_button(ft.Icons.ADD, f"{label} +1", more, f"{id}-more", theme.BUTTON),
        ],
        4,
    )


def note(
    shape: Picture, spans: Iterable[Span], colour: str, tap: Tap | None = None, id: str = "", end: str = ""
) -> Element:
    """A line of guidance, which may lead to more."""
    parts = [picture(shape, 22, colour), rich(spans, theme.LABEL + 1, expand=True)]
    if tap:
        parts.append(text(end, theme.LABEL, colour) if end else picture(ft.Icons.CHEVRON_RIGHT, 22, colour))
        return pressable(row([el.Container(height=36), *parts], 6), tap, id, padding=_padding(vertical=6))
    return el.Container(row(parts, 6), padding=_padding(horizontal=6, vertical=2))
