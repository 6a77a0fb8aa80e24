"""This game's part of the menu."""

import flet as ft

from companion.games.lcg import commands as c
from companion.ui import widgets as w
from companion.ui.lcg import ending, look, pay_bench, story_bench
from companion.ui.lcg.common import Game
from companion.ui.lcg.options import option_rows
from companion.ui.lcg.players import concede_sheet, deck_out_sheet, players_row
from companion.ui.menu import game_menu
from companion.ui.session import HOME
from companion.ui.sheets import Sheet


def menu_sheet(game: Game) -> Sheet:
    t, session = game.t, game.session
    rows = [
        w.list_row(
            t("app.tool.story_bench"), "", session.tap(story_bench.open_tool, session), "story_bench", look.CALCULATOR
        ),
        players_row(game),
    ]
    if not game.refusal(c.Concede(side=0)):
        rows += [
            w.list_row(t("lcg.ui.deck_out"), "", game.opens(deck_out_sheet), "deck-out", ft.Icons.LAYERS_CLEAR),
            w.list_row(t("lcg.ui.concede"), "", game.opens(concede_sheet), "give-up", ft.Icons.FLAG),
        ]
    if game.table.hosts:
        rows.append(w.list_row(t("lcg.ui.options"), "", game.opens(_options_sheet), "options", ft.Icons.TUNE))
    if game.state.full and game.table.hosts:
        rows.append(w.list_row(t("lcg.ui.drop"), "", game.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD))
    if not game.state.full:
        # Light mode has no header to go back from.
        rows[:0] = [
            w.list_row(t("app.home.back"), "", session.tap(session.go, HOME), "back", ft.Icons.HOME),
            w.list_row(
                t("app.tool.pay_bench"), "", session.tap(pay_bench.open_tool, session), "pay_bench", look.PAYMENT
            ),
        ]
    return game_menu(game, rows, ending.plot)


def _options_sheet(game: Game) -> Sheet:
    rows = option_rows(
        game.session,
        game.state.mode,
        lambda: game.state.options,
        lambda options: game.corrects_once(c.SetOptions(options=options)),
    )
    return Sheet(game.t("lcg.ui.options"), rows, shape=ft.Icons.TUNE)


def _drop_sheet(game: Game) -> Sheet:
    drop = w.main_button(game.t("lcg.ui.drop"), "", game.sends(c.DropToLight()), look.PALETTE, id="drop")
    return Sheet(game.t("lcg.mode.light"), [w.text(game.t("lcg.ui.drop_detail"))], [drop], ft.Icons.FAST_FORWARD)
