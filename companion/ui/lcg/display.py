"""Light mode on a table display: both scores, and what the game is waiting for. It has nothing to play with."""

import flet as ft

from companion.games.lcg.data import SIDES
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.frame import header
from companion.ui.lcg.common import Game
from companion.ui.lcg.look import PALETTE
from companion.ui.lcg.menu import menu_sheet
from companion.ui.lcg.prompts import awaited_card, question_of
from companion.ui.lcg.scoreboard import scoreboard


def display_parts(game: Game, last_step: ft.Control) -> list[ft.Control]:
    menu = w.icon_button(ft.Icons.MORE_VERT, game.t("app.menu.title"), game.shows(menu_sheet), "menu")
    top = header(game.session, game.t("app.game.lcg"), ends=[menu])
    near, far = (el.Container(scoreboard(game, side, 0), expand=True) for side in SIDES)
    question = question_of(game.state)
    foot = el.Container(awaited_card(game, question) if question else last_step, theme.GAP)
    if game.session.room.low:
        return [top, w.row([near, far], 0, expand=True, vertical_alignment=w.STRETCH), foot]
    return [top, far, el.Container(height=2, bgcolor=PALETTE.accent), near, foot]
