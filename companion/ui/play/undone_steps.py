"""Asking before a new step takes the place of many that were undone."""

import flet as ft

from companion.ui import theme
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

FEW_STEPS = 3
"""Up to this many are replaced unasked, since that is what undoing a slip is for."""


def undone_steps_sheet(session: Session, count: int, play_on: Tap, redo_all: Tap, palette: theme.Palette) -> Sheet:
    t = session.t
    drop = w.button(t("app.undone.drop"), play_on, "drop-undone", colour=theme.DANGER, quiet=True)
    redo = w.button(t("app.undone.redo_all"), redo_all, "redo-all", ft.Icons.REDO, quiet=True)
    keep = w.main_button(t("app.undone.keep"), "", session.tap(session.sheets.close), palette, id="keep")
    body = [w.text(t("app.undone.question", count=count), theme.ORDER), drop, redo]
    return Sheet(t("app.undone.title"), body, [keep], ft.Icons.HISTORY, theme.DANGER)
