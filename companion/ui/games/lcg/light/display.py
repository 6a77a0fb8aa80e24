"""Light mode on a table display: both scores, and what the game is waiting for. It has nothing to play with."""

import flet as ft

from companion.games.lcg.model.data import SIDES
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.common import Controller
from companion.ui.games.lcg.light.scoreboard import scoreboard
from companion.ui.games.lcg.menu import menu_sheet
from companion.ui.games.lcg.prompts import awaited_card, question_of
from companion.ui.play.frame import header
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w


def display_parts(controller: Controller, last_step: Element) -> list[Element]:
    menu = w.icon_button(ft.Icons.MORE_VERT, controller.t("app.menu.title"), controller.shows(menu_sheet), "menu")
    top = header(controller.session, controller.t("app.game.lcg"), ends=[menu])
    near, far = (el.Container(scoreboard(controller, side, 0), expand=True) for side in SIDES)
    question = question_of(controller.state)
    foot = el.Container(awaited_card(controller, question) if question else last_step, theme.GAP)
    if controller.session.metrics.panes.low:
        return [top, w.row([near, far], 0, expand=True, vertical_alignment=w.STRETCH), foot]
    return [top, far, el.Container(height=2, bgcolor=PALETTE.accent), near, foot]
