"""Colours, sizes and fonts."""

import re
import unicodedata

import flet as ft

from companion.engine.records import record

BACKGROUND, CARD, BUTTON = "#0D1114", "#181E23", "#252D34"
TEXT, MUTED, OUTLINE = "#F2EEE5", "#AEB7BF", "#66737F"
DANGER, DANGER_FILL = "#FF8F85", "#3A1D1D"
DIVIDER, SCRIM = "#2C353D", "#B3000000"

RESULT, COUNTER, TITLE, ORDER, BODY, LABEL, CAPTION = 44, 28, 20, 18, 16, 14, 12
TARGET, MARGIN, GAP, CORNER = 48, 12, 8, 14
WIDEST = 520
"""On a wider window the app is a column in the middle."""

BOLD = "Roboto Bold"
FONTS = {BOLD: "fonts/roboto-bold.ttf"}
NOT_IN_FONTS = re.compile(
    r"[^\n -~\xa0-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce"
    r"\u0400-\u0486\u1ea0-\u1ef9\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac\u2212\ufffd]"
)


def drawable(text: str) -> str:
    """For a glyph that it lacks, Flutter asks the server for a font again and again, for as long as it runs."""
    return NOT_IN_FONTS.sub("\ufffd", unicodedata.normalize("NFC", text))


@record
class Palette:
    accent: str
    fill: str
    glow: str


HOUSE = Palette("#5EE0CB", "#14332F", "#0F2B2B")
"""For the screens that belong to no game."""


def faded(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02X}{colour[1:]}"


def blend(first: str, second: str) -> str:
    return (
        "#"
        + bytes((a + b) // 2 for a, b in zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)).hex()
    )


def glow(palette: Palette) -> ft.LinearGradient:
    return ft.LinearGradient(
        colors=[palette.glow, BACKGROUND],
        stops=[0, 0.22],
        begin=ft.Alignment.TOP_CENTER,
        end=ft.Alignment.BOTTOM_CENTER,
    )
