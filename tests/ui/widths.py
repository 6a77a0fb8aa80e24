"""Lays a screen out across, as Flutter does, with the fonts' own widths and none of the app's estimates."""

import re
from functools import cache
from importlib.resources import files
from math import inf

from fontTools.ttLib import TTFont

from companion.ui import theme

FONTS = {
    None: files("flet_web") / "web/assets/fonts/roboto.woff2",
    theme.BOLD: files("companion.ui") / "assets" / theme.FONTS[theme.BOLD],
}
BOARD_SQUARES = ("space-", "corner-")
"""Their size follows from how many the player asks for."""


@cache
def _advances(family):
    font = TTFont(FONTS[family])
    return {chr(code): font["hmtx"][name][0] / font["head"].unitsPerEm for code, name in font.getBestCmap().items()}


def _letters(text, scale):
    for words, own in [(text.value, None), *((span.text, span.style) for span in text.spans or ())]:
        style = text.style
        advances = _advances((own and own.font_family) or style.font_family)
        size = ((own and own.size) or style.size) * scale
        yield from ((letter, advances.get(letter, 0) * size + (style.letter_spacing or 0)) for letter in words)


def _inside(control):
    return control.controls or ([control.content] if control.content else [])


def _is_target(control):
    return control.button and control.content.on_click and not control.identifier.startswith(BOARD_SQUARES)


def _insets(control):
    padding, border = control.padding or 0, control.border
    sides = 2 * padding if isinstance(padding, int | float) else padding.left + padding.right
    return sides + (border.left.width + border.right.width if border else 0)


def _natural(control, scale):
    if control.width:
        return control.width
    if control.kind == "Icon":
        return control.size
    if control.kind == "Text":
        return sum(width for _, width in _letters(control, scale))
    widths = [_natural(child, scale) for child in _inside(control)]
    if control.kind == "Row":
        return sum(widths) + control.spacing * (len(widths) - 1)
    return max(widths, default=0) + _insets(control)


def _least_height(control, scale):
    if control.height:
        return control.height
    if control.kind in ("Icon", "Text"):
        return control.size or 1.25 * control.style.size * scale
    heights, padding, border = [_least_height(c, scale) for c in _inside(control)], control.padding or 0, control.border
    if control.kind == "Column":
        return sum(heights) + control.spacing * (len(heights) - 1)
    edges = 2 * padding if isinstance(padding, int | float) else padding.top + padding.bottom
    return max(heights, default=0) + edges + (2 * border.top.width if border else 0)


def low_buttons(control, scale, given=0):
    """Those that fill whatever height is left are for the browser tests to measure."""
    if _is_target(control) and max(given, _least_height(control, scale)) < theme.TARGET - 0.5:
        yield "low", control.identifier
    if control.kind in ("Row", "Column"):
        given = max(given, _least_height(control, scale)) if control.intrinsic_height else 0
    for child in _inside(control):
        yield from low_buttons(child, scale, inf if control.kind == "Column" and child.expand else given)


def faults(control, room, scale, within=""):
    """Broken words, rows that run past their edge, and buttons too narrow to hit."""
    room, within, inside = control.width or room, control.identifier or within, _inside(control)
    if _is_target(control) and (control.content.width or room) < theme.TARGET - 0.5:
        yield "narrow", within
    if control.kind == "Text" and control.max_lines != 1:
        letters = list(_letters(control, scale))
        words = "".join(letter for letter, _ in letters)
        for word in re.finditer(r".+" if control.no_wrap else r"[^ \n-]+-?", words):
            if sum(width for _, width in letters[word.start() : word.end()]) > room + 1:
                yield "broken", within, word[0]
    if control.kind == "Row" and not control.wrap:
        fixed = [0 if child.expand else _natural(child, scale) for child in inside]
        free = room - sum(fixed) - control.spacing * (len(inside) - 1)
        if free < -2:
            yield "overflowing", within, next((text.value for text in inside if text.kind == "Text"), "")
        shares = sum(child.expand or 0 for child in inside)
        for child, width in zip(inside, fixed, strict=True):
            yield from faults(child, free * child.expand / shares if child.expand else width, scale, within)
        return
    if not control.width:
        room -= (control.left or 0) + (control.right or 0)
    for child in inside:
        yield from faults(child, room - _insets(control), scale, within)
