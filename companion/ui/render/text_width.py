"""How wide elements will be, estimated before Flutter lays them out."""

import re
from functools import lru_cache
from typing import Any

from companion.ui import theme
from companion.ui.render.elements import Element, el

_EMS = {" iíìîjl.,:;'’!|·I": 0.28, "ftțr()/-": 0.37, "mwMW%": 0.89, "cszșvxyk": 0.53}
_LETTERS = {letter: ems for letters, ems in _EMS.items() for letter in letters}
"""Roboto's widths, rounded up."""
_BREAKS = re.compile(r"[ \n]+|(?<=\w-)(?=\w)")
AIR = 6
"""Keeps enlarged labels from touching each other."""
EVEN_UP_TO = theme.BODY
"""Bigger type grows by no more pixels than this size does, as it does on Android."""


def has_words(element: Element) -> bool:
    return element.kind is el.Text or any(map(has_words, element.children))


def is_drawing(element: Element) -> bool:
    return bool(element.props.get("width") and element.props.get("height"))


def enlarged(size: float, scale: float) -> float:
    return size + (scale - 1) * min(size, EVEN_UP_TO)


@lru_cache(maxsize=4096)
def _ems(words: str) -> tuple[float, float]:
    def length(part: str) -> float:
        return sum(_LETTERS.get(letter, 0.69 if letter.isupper() else 0.575) for letter in part)

    return max(map(length, _BREAKS.split(words))), length(words)


def ems(text: Element) -> tuple[float, float]:
    """The width of what cannot be broken, and of the whole on one line, at size 1."""
    props, style = text.props, text.props["style"]
    word, whole = _ems(props["value"] + "".join(span.props["text"] for span in props.get("spans") or ()))
    spread = 1.15 if style.letter_spacing else 1.03 if style.font_family or props.get("spans") else 1
    return spread * (whole if props.get("no_wrap") else word), spread * whole


def insets(box: Element) -> float:
    padding: Any = box.props.get("padding") or 0
    sides = 2 * padding if isinstance(padding, int | float) else padding.left + padding.right
    border = box.props.get("border")
    return float(sides + (border.left.width + border.right.width if border else 0))


def width_of(element: Element, scale: float, wrapped: bool = True) -> float:
    """The least in which no word breaks or, if not `wrapped`, what it takes when nothing confines it."""
    props, kind = element.props, element.kind
    if kind is el.Icon:
        return float(props["size"])
    own = float(props.get("width") or 0)
    if is_drawing(element):
        return own
    wrapped = wrapped or bool(own)
    if kind is el.Text:
        return max(own, ems(element)[not wrapped] * enlarged(props["style"].size, scale) + AIR * (scale - 1))
    if kind is el.TextField:
        return 120 * scale
    parts = element.children
    if kind is el.Row and not (props.get("wrap") and wrapped):
        widths = [width_of(part, scale, wrapped and bool(part.expand)) for part in parts]
        return max(own, sum(widths) + props.get("spacing", 0) * (len(parts) - 1))
    inside = max((width_of(part, scale, wrapped) for part in parts), default=0)
    return max(own, inside + insets(element), theme.TARGET if props.get("button") else 0)
