"""The buttons that open the calculators, which need no game in progress."""

import flet as ft

from companion.games import GAME_IDS
from companion.ui.manifest import ui_manifest
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def calculators_sheet(session: Session) -> Sheet:
    t = session.t
    body: list[Element] = []
    for game_id in GAME_IDS:
        body += (w.caption(t(f"app.game.{game_id}")), calculator_buttons(session, game_id))
    return Sheet(t("app.rulings.title"), body, shape=ft.Icons.GAVEL)


def calculator_buttons(session: Session, game_id: str) -> Element:
    manifest = ui_manifest(game_id)
    buttons = [
        w.button(
            session.t(f"app.tool.{name}"),
            session.tap(tool.open, session),
            name,
            tool.shape,
            colour=manifest.palette.accent,
            upright=True,
        )
        for name, tool in manifest.calculators.items()
    ]
    return w.even_row(buttons, 6)
