"""Refits a screen to large text or to very little width: rows break into fewer columns, and words stay whole.

Flutter enlarges every text alike and breaks a word that does not fit, and Flet has no setting for either.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import flet as ft

from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.render.text_width import ems, enlarged, has_words, insets, is_drawing, width_of

SMALLEST = 0.72
"""The share of its ordinary size to which a word may shrink, before it breaks after all."""
IN_FIXED_HEIGHT, WHEN_PINNED = 1.5, 1.3
RATHER_THAN_BREAK = 0.8
"""A row stays whole if it fits with its text at this share of the size asked for."""


class _Pinned(dict[str, Any]):
    """Marks an element by its properties' type, since Flet would refuse a property of ours."""


def steady(control: Element) -> Element:
    """For what does not scroll, and must leave room for what does: its text grows little, and its rows stay whole."""
    return Element(control.kind, _Pinned(control.props))


class _Text(NamedTuple):
    device: float
    """What Flutter will multiply each size by."""
    wanted: float
    scale: float
    pinned: bool = False

    def at_most(self, scale: float) -> "_Text":
        return self._replace(scale=min(self.scale, scale))


def fitted(control: Element, width: float, scale: float, device_scale: float) -> Element:
    return _fit(control, width, _Text(device_scale, scale, scale))


def _fit(element: Element, room: float, text: _Text) -> Element:
    props, kind = element.props, element.kind
    if type(props) is _Pinned:
        text = text.at_most(WHEN_PINNED)._replace(pinned=True)
    elif props.get("scroll"):
        text = text._replace(scale=text.wanted, pinned=False)
    if is_drawing(element):
        room, text = props["width"], text._replace(scale=1, pinned=True)
    elif props.get("width"):
        room = _own(element, room, text)
        element = element.having(width=room)
    elif props.get("height") and (has_words(element) or (props.get("bgcolor") and element.children)):
        text = text.at_most(IN_FIXED_HEIGHT)
        element = element.having(height=props["height"] * (1 + (text.scale - 1) * (0.5 if text.pinned else 0.8)))
    if kind is el.Text:
        return _fit_words(element, room, text)
    if kind is el.TextField and text.scale > text.device:
        return element.having(text_size=theme.BODY * text.scale / text.device)
    if not (parts := element.children):
        return element
    if kind is el.Row and not props.get("wrap"):
        return _fit_row(element, room, text)
    room -= insets(element) + (0 if props.get("width") else props.get("left", 0) + props.get("right", 0))
    parts = [_fit(part, room, text) for part in parts]
    return element.having(controls=parts) if "controls" in props else element.having(content=parts[0])


def _own(element: Element, room: float, text: _Text) -> float:
    """A width that was chosen for a label grows with it. A pane's stays."""
    width: float = element.props["width"]
    return width if width > 3 * theme.TARGET else max(width, min(room, width_of(element, text.scale)))


def _fit_words(element: Element, room: float, text: _Text) -> Element:
    props, size = element.props, element.props["style"].size
    (word, whole), lines = ems(element), props.get("max_lines")
    if not word:
        return element
    shown = enlarged(size, text.scale)
    if lines and text.pinned:
        shown = min(shown, max(size, room * (1 + 0.8 * (lines - 1)) / whole))
    elif lines:
        lines *= ceil(text.scale)
    # A name on one line ends in an ellipsis, and so never breaks.
    shown = min(shown, max(room / word, size * (1 if lines == 1 else SMALLEST)))
    factor = shown / size / text.device

    def resized(styled: Element) -> Element:
        style = styled.props.get("style")
        return styled.having(style=_sized(style, round(style.size * factor, 2))) if style and style.size else styled

    return resized(element).having(max_lines=lines, spans=props.get("spans") and list(map(resized, props["spans"])))


def _sized(style: ft.TextStyle, size: float) -> ft.TextStyle:
    return _style(size, style.height, style.color, style.font_family, style.letter_spacing)


@lru_cache(maxsize=1024)
def _style(size: float, height: float | None, colour: str, font: str | None, spacing: float | None) -> ft.TextStyle:
    return ft.TextStyle(size, height, color=colour, font_family=font, letter_spacing=spacing)


def _needs(parts: list[Element], scale: float) -> list[float]:
    return [width_of(part, scale, bool(part.expand)) for part in parts]


def _fit_row(row: Element, room: float, text: _Text) -> Element:
    parts, spacing = row.children, row.props.get("spacing", 0)
    # A row that fills its height has no room for a second line.
    whole = text.pinned or len(parts) == 1 or row.props.get("vertical_alignment") == ft.CrossAxisAlignment.STRETCH
    whole = whole and (text.pinned or not row.props.get("intrinsic_height"))
    least = min(text.scale, 1) if whole else max(1, text.scale * RATHER_THAN_BREAK)
    for scale in dict.fromkeys((text.scale, (text.scale + least) / 2, least)):
        if sum(needs := _needs(parts, scale)) + spacing * (len(parts) - 1) <= room:
            return _shared(row, parts, needs, room, text.at_most(scale))
    # In ordinary text the rows stay as they were designed.
    if whole or text.scale <= 1:
        return _shared(row, parts, needs, room, text.at_most(least))
    breaking = _in_columns if row.props.get("intrinsic_height") else _in_lines
    lines = [
        _shared(row.having(expand=None, width=None), line, _needs(line, text.scale), room, text)
        for line in breaking(parts, room, spacing, text.scale)
    ]
    stretch = ft.CrossAxisAlignment.STRETCH
    column = el.Column(lines, spacing=max(spacing, 2), tight=True, horizontal_alignment=stretch)
    return column.having(expand=row.expand, width=row.props.get("width"))


def _in_columns(cells: list[Element], room: float, spacing: float, scale: float) -> Iterator[list[Element]]:
    """Lines of about equal length, without the blanks that filled up a grid."""
    cells = [cell.having(expand=1) for cell in cells if cell.children or cell.kind is not el.Container]
    needs = _needs(cells, scale)
    for lines in range(1, len(cells) + 1):
        across = ceil(len(cells) / lines)
        starts = range(0, len(cells), across)
        if all(sum(needs[start : start + across]) + spacing * (across - 1) <= room for start in starts):
            break
    return (cells[start : start + across] for start in starts)


def _in_lines(parts: list[Element], room: float, spacing: float, scale: float) -> Iterator[list[Element]]:
    """A picture stays beside its words, and the buttons after a label stay together."""
    needs = _needs(parts, scale)
    label = next((index for index, part in enumerate(parts) if part.expand), None)
    if label is not None and any(map(has_words, parts[:label])):
        yield parts[:label]
        yield from _in_lines(parts[label:], room, spacing, scale)
        return
    if label is not None:
        rest = parts[label + 1 :]
        if not any(has_words(part) or part.props.get("button") for part in rest):
            yield parts
            return
        yield parts[: label + 1]
        parts, needs = rest, needs[label + 1 :]
    line: list[Element] = []
    taken = 0.0
    for part, need in zip(parts, needs, strict=True):
        if taken + need > room and any(map(has_words, line)) and has_words(part):
            yield line
            line, taken = [], 0
        line.append(part)
        taken += need + spacing
    yield line


def _shared(row: Element, parts: list[Element], needs: list[float], room: float, text: _Text) -> Element:
    """Those that share the width keep their shares, unless that would break a word in one of them."""
    spacing, gaps = row.props.get("spacing", 0), len(parts) - 1
    if sum(needs) + spacing * gaps > room:
        spacing = min(spacing, 1.5) if all(part.props.get("button") for part in parts) else spacing
        parts = list(map(_yielding, parts))
        needs = _needs(parts, text.scale)
    widths = dict(enumerate(needs))
    shares = {index: int(part.expand) for index, part in enumerate(parts) if part.expand}
    free = max(1, room - spacing * gaps - sum(need for index, need in widths.items() if index not in shares))
    even = {index: free * share / sum(shares.values()) for index, share in shares.items()}
    if all(even[index] >= needs[index] for index in shares):
        widths |= even
    else:
        floors = {index: theme.TARGET * bool(parts[index].props.get("button")) for index in shares}
        widths |= _divided(free, {index: needs[index] for index in shares}, floors)
        parts = [p.having(expand=max(1, round(10 * widths[i]))) if i in shares else p for i, p in enumerate(parts)]
    return row.having(spacing=spacing, controls=[_fit(part, widths[i], text) for i, part in enumerate(parts)])


def _yielding(part: Element) -> Element:
    """A row gives its texts all the width they want, even past its own edge."""
    loose = part.kind in (el.Text, el.Column) and not (part.expand or part.props.get("width"))
    return part.having(expand=1, expand_loose=True) if loose else part


def _divided(free: float, needs: dict[int, float], floors: dict[int, int]) -> dict[int, float]:
    """The widest get what they need and the rest alike. With too little, all give way, but no button below a target."""
    if sum(needs.values()) > free:
        over = sum(needs.values()) - sum(floors.values())
        part = max(0, free - sum(floors.values())) / over if over else 0
        return {index: floors[index] + (need - floors[index]) * part for index, need in needs.items()}
    widths: dict[int, float] = {}
    for index in sorted(needs, key=needs.__getitem__, reverse=True):
        widths[index] = max(needs[index], (free - sum(widths.values())) / (len(needs) - len(widths)))
    return widths
