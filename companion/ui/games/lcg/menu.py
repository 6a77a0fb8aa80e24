"""This game's part of the menu."""

import flet as ft

from companion.games.lcg.model import commands as c
from companion.ui.games.lcg import appearance, ending
from companion.ui.games.lcg.calculators import payment as pay_calculator
from companion.ui.games.lcg.calculators import story as story_calculator
from companion.ui.games.lcg.common import Controller
from companion.ui.games.lcg.options import option_rows
from companion.ui.games.lcg.players import concede_sheet, deck_out_sheet, players_row
from companion.ui.play.menu import game_menu
from companion.ui.session.router import HOME
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def menu_sheet(controller: Controller) -> Sheet:
    t, session = controller.t, controller.session
    rows = [
        w.list_row(
            t("app.tool.story_calculator"),
            "",
            session.tap(story_calculator.open_tool, session),
            "story_calculator",
            appearance.CALCULATOR,
        ),
        players_row(controller),
    ]
    if not controller.refusal(c.Concede(side=0)):
        rows += [
            w.list_row(t("lcg.ui.deck_out"), "", controller.opens(deck_out_sheet), "deck-out", ft.Icons.LAYERS_CLEAR),
            w.list_row(t("lcg.ui.concede"), "", controller.opens(concede_sheet), "give-up", ft.Icons.FLAG),
        ]
    if controller.access.hosts:
        rows.append(w.list_row(t("lcg.ui.options"), "", controller.opens(_options_sheet), "options", ft.Icons.TUNE))
    if controller.state.full and controller.access.hosts:
        rows.append(
            w.list_row(t("lcg.ui.drop"), "", controller.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD)
        )
    if not controller.state.full:
        # Light mode has no header to go back from.
        rows[:0] = [
            w.list_row(t("app.home.back"), "", session.tap(session.router.go, HOME), "back", ft.Icons.HOME),
            w.list_row(
                t("app.tool.pay_calculator"),
                "",
                session.tap(pay_calculator.open_tool, session),
                "pay_calculator",
                appearance.PAYMENT,
            ),
        ]
    return game_menu(controller, rows, ending.plot)


def _options_sheet(controller: Controller) -> Sheet:
    rows = option_rows(
        controller.session,
        controller.state.mode,
        lambda: controller.state.options,
        lambda options: controller.corrects_once(c.SetOptions(options=options)),
    )
    return Sheet(controller.t("lcg.ui.options"), rows, shape=ft.Icons.TUNE)


def _drop_sheet(controller: Controller) -> Sheet:
    drop = w.main_button(
        controller.t("lcg.ui.drop"), "", controller.sends(c.DropToLight()), appearance.PALETTE, id="drop"
    )
    return Sheet(
        controller.t("lcg.mode.light"), [w.text(controller.t("lcg.ui.drop_detail"))], [drop], ft.Icons.FAST_FORWARD
    )
