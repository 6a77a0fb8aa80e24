"""Drawing the dice."""

from collections.abc import Sequence

import flet as ft

from companion.games.descent.model import names
from companion.games.descent.model.data import Colour, Face
from companion.games.descent.model.effects import Effect
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

LIGHT, DARK = "#FFFFFF", "#0D1114"
INKS: dict[Colour, tuple[str, str]] = {
    "red": ("#B8322B", LIGHT),
    "blue": ("#2F66D0", LIGHT),
    "white": ("#ECE8DF", DARK),
    "green": ("#237A3F", LIGHT),
    "yellow": ("#E8C547", DARK),
    "black": ("#050607", LIGHT),
}
PER_ROW, HEIGHT = 6, 56


def face_text(t: Translator, face: Face) -> str:
    if face.miss:
        return t("descent.ui.miss")
    parts: dict[Effect, int] = {"range": face.range, "damage": face.damage, "surges": face.surges}
    if face.enhancements:
        return t("descent.ui.enhancements", count=face.enhancements)
    return t.text(names.effects(parts)) or t("descent.ui.blank")


def _marks(colour: Colour, face: Face | None) -> Element:
    ink = INKS[colour][1]
    if face is None:
        return w.text("?", theme.TITLE, ink)
    if face.miss:
        return w.picture(ft.Icons.CLOSE, 38, ink)
    if colour == "black":
        shape = appearance.SURGE if face.surges else appearance.ENHANCEMENT if face.enhancements else None
        return w.picture(shape, 30, ink) if shape else el.Container()
    pips = [
        *(w.picture(appearance.WOUND, 11, ink) for _ in range(face.damage)),
        *(w.picture(appearance.SURGE, 13, ink) for _ in range(face.surges)),
    ]
    return w.stacked(
        [w.text(str(face.range), theme.TITLE + 2, ink, bold=True), w.row(pips, 0, alignment=w.CENTER, height=14)]
    )


def die(t: Translator, colour: Colour, face: Face | None, tap: Tap | None, id: str, chosen: bool = False) -> Element:
    name = t.text(names.colour(colour))
    border = theme.border(3 if chosen else 1, appearance.PALETTE.accent if chosen else theme.OUTLINE)
    cube = el.Container(
        _marks(colour, face),
        bgcolor=INKS[colour][0],
        border=border,
        border_radius=12,
        height=HEIGHT,
        alignment=ft.Alignment.CENTER,
    )
    under = (
        w.picture(ft.Icons.REPLAY, 16, appearance.PALETTE.accent)
        if chosen
        else w.centred(name, theme.CAPTION - 1, theme.MUTED, no_wrap=True, overflow=ft.TextOverflow.VISIBLE)
    )
    content = w.unspoken(w.column([cube, under], 2))
    return w.pressable(content, tap, id, label=f"{name}: {face_text(t, face)}" if face else name, selected=chosen)


def dice_grid(dice: Sequence[Element]) -> Element:
    rows = [dice[start : start + PER_ROW] for start in range(0, len(dice), PER_ROW)]
    return w.column([w.even_row([*row, *(el.Container() for _ in range(PER_ROW - len(row)))], 4) for row in rows], 4)
