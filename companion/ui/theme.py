"""Colours, sizes and fonts."""

from collections.abc import Callable
from typing import Self

import flet as ft

from companion.engine.frozen import frozen
from companion.ui.glyphs import drawable as drawable
from companion.ui.render.elements import el


class Themed(str):
    """A colour, or a drawing in one. It reads as its dark theme's value, and the painter picks."""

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


BACKGROUND, CARD, BUTTON = Themed("#0D1114", "#F6F3EC"), Themed("#181E23", "#FFFFFF"), Themed("#252D34", "#E8E4DA")
TEXT, MUTED, OUTLINE = Themed("#F2EEE5", "#181E23"), Themed("#AEB7BF", "#48535D"), Themed("#66737F", "#7A848E")
DANGER, DANGER_FILL = Themed("#FF8F85", "#A3261C"), Themed("#3A1D1D", "#FBE3E0")
DIVIDER, SCRIM = Themed("#2C353D", "#D5D0C4"), Themed("#B3000000", "#80000000")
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


def glow(palette: Palette) -> ft.LinearGradient:
    return el.LinearGradient(
        colors=[palette.glow, BACKGROUND],
        stops=[0, 0.22],
        begin=ft.Alignment.TOP_CENTER,
        end=ft.Alignment.BOTTOM_CENTER,
    )
