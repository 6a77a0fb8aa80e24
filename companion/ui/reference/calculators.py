"""The ways to the quick rulings, which need no game in progress."""

import flet as ft

from companion.games import GAME_IDS
from companion.ui.appearance import appearance_of, open_tool
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def rulings_sheet(session: Session) -> Sheet:
    t = session.t
    body: list[ft.Control] = []
    for game_id in GAME_IDS:
        body += (w.caption(t(f"app.game.{game_id}")), ruling_buttons(session, game_id))
    return Sheet(t("app.rulings.title"), body, shape=ft.Icons.GAVEL)


def ruling_buttons(session: Session, game_id: str) -> ft.Control:
    appearance = appearance_of(game_id)
    buttons = [
        w.button(
            session.t(f"app.tool.{tool}"),
            session.tap(open_tool, session, game_id, tool),
            tool,
            shape,
            colour=appearance.palette.accent,
            upright=True,
        )
        for tool, shape in appearance.rulings.items()
    ]
    return w.even_row(buttons, 6)
