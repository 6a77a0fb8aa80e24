"""Colours, sizes and fonts."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, Self

import flet as ft

from companion.engine.frozen import frozen
from companion.ui.glyphs import drawable as drawable


class Themed(str):
    """A colour, or a drawing in one. It reads as its dark theme's value, and `in_light` picks the other."""

    light: str

    def __new__(cls, dark: str, light: str) -> Self:
        themed = super().__new__(cls, dark)
        themed.light = light
        return themed

    # Caches must not take one for another with the same dark value.
    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True and self.light == getattr(other, "light", other)

    __hash__, __ne__ = str.__hash__, object.__ne__


def in_both(derive: Callable[..., str], *colours: str) -> Themed:
    return Themed(derive(*map(str, colours)), derive(*(getattr(colour, "light", colour) for colour in colours)))


MOST_LIGHTENED = 2000
_lightened: dict[int, tuple[Any, Any]] = {}
"""By identity, since Flet's values cannot be hashed. Each entry holds on to its original, whose id so stays its own."""


def in_light(value: Any) -> Any:
    """A property with every colour in it, such as a border's four, taken from the light theme."""
    if type(value) is Themed:
        return value.light
    if type(value) is list:
        return list(map(in_light, value))
    if type(value) is dict:
        return {key: in_light(part) for key, part in value.items()}
    if not is_dataclass(value) or isinstance(value, type | ft.BaseControl):
        return value
    if id(value) not in _lightened:
        if len(_lightened) >= MOST_LIGHTENED:
            _lightened.clear()
        parts = ((field.name, getattr(value, field.name)) for field in fields(value) if field.init)
        changes = {name: light for name, part in parts if (light := in_light(part)) is not part}
        _lightened[id(value)] = value, replace(value, **changes) if changes else value
    return _lightened[id(value)][1]


BACKGROUND, CARD, BUTTON = Themed("#0D1114", "#F6F3EC"), Themed("#181E23", "#FFFFFF"), Themed("#252D34", "#E8E4DA")
TEXT, MUTED, OUTLINE = Themed("#F2EEE5", "#181E23"), Themed("#AEB7BF", "#48535D"), Themed("#66737F", "#7A848E")
DANGER, DANGER_FILL = Themed("#FF8F85", "#A3261C"), Themed("#3A1D1D", "#FBE3E0")
DIVIDER, SCRIM = Themed("#2C353D", "#D5D0C4"), Themed("#B3000000", "#80000000")
RIPPLE = Themed("#52808F9B", "#3D48535D")
"""A grey that shows on the accents as well as on plain buttons."""
GREEN, YELLOW = Themed("#94D072", "#2A6010"), Themed("#EBCB5E", "#665000")
BLUE, PINK, VIOLET = Themed("#86ADFF", "#1F4BA8"), Themed("#F58A9B", "#9C1C38"), Themed("#C3ABFF", "#5233AD")

COUNTER, TITLE, ORDER, BODY, LABEL, CAPTION = 28, 20, 18, 16, 14, 12
TARGET, MARGIN, GAP, CORNER = 48, 12, 8, 14

BOLD, PLACEHOLDER = "Roboto Bold", "Placeholder"
FONTS = {BOLD: "fonts/roboto-bold.ttf", PLACEHOLDER: "fonts/placeholder.ttf"}


@frozen
class Palette:
    accent: str
    fill: str
    glow: str


HOUSE = Palette(Themed("#5EE0CB", "#005F54"), Themed("#14332F", "#D3EFE9"), Themed("#0F2B2B", "#DAEEE8"))
"""For the screens that belong to no game."""


def faded(colour: str, opacity: float) -> str:
    return in_both(lambda solid: f"#{round(opacity * 255):02X}{solid[1:]}", colour)


def blend(first: str, second: str) -> str:
    def midway(*colours: str) -> str:
        return "#" + bytes(sum(pair) // 2 for pair in zip(*(bytes.fromhex(c[1:]) for c in colours), strict=True)).hex()

    return in_both(midway, first, second)


@cache
def border(width: float, colour: str) -> ft.Border:
    """Cached, as a value that is the very same as last time needs no comparing."""
    return ft.Border.all(width, colour)


LEFT_DIVIDER = ft.Border.only(left=ft.BorderSide(1, DIVIDER))


@cache
def glow(palette: Palette) -> ft.LinearGradient:
    return ft.LinearGradient(
        colors=[palette.glow, BACKGROUND],
        stops=[0, 0.22],
        begin=ft.Alignment.TOP_CENTER,
        end=ft.Alignment.BOTTOM_CENTER,
    )
