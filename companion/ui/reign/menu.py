"""This game's part of the menu."""

import flet as ft

from companion.games.reign import commands
from companion.games.reign.options import Options
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.menu import game_menu
from companion.ui.reign import ending, look
from companion.ui.reign.card_corrections import player_deck_sheet, summoning_deck_sheet
from companion.ui.reign.common import Game
from companion.ui.reign.options import options_sheet
from companion.ui.reign.status import odds_sheet
from companion.ui.sheets import Sheet


def menu_sheet(game: Game) -> Sheet:
    t = game.t
    ritual = game.sends(commands.ReportRitual())
    rows = [
        w.list_row(t("reign.ui.options"), "", game.opens(_options_sheet), "options", ft.Icons.TUNE),
        w.list_row(
            t("reign.ui.report_ritual"),
            t("reign.ui.report_ritual_detail"),
            ritual,
            "report-ritual",
            ft.Icons.LOCAL_FIRE_DEPARTMENT,
        ),
    ]
    if game.session.settings.show_odds:
        rows.insert(0, w.list_row(t("reign.odds.title"), "", game.opens(odds_sheet), "odds", ft.Icons.PERCENT))
    if game.state.full:
        drop = game.opens(_drop_sheet)
        rows.append(w.list_row(t("reign.ui.drop"), "", drop, "drop-to-light", ft.Icons.FAST_FORWARD))
    else:
        empty = game.sends(commands.ReportNoCultists())
        rows.append(
            w.list_row(t("reign.ui.no_cultists"), t("reign.ui.no_cultists_detail"), empty, "no-cultists", look.CULTIST)
        )
    return game_menu(game, rows, ending.plot)


def _options_sheet(game: Game) -> Sheet:
    state = game.state
    return options_sheet(game.t, state.options, state.mode, lambda options: game.session.tap(_change, game, options))


def _change(game: Game, options: Options) -> None:
    """A deck that has been in the box must be stacked as the app had it, so show how."""
    handed_over = set(options.by_table) - set(game.state.options.by_table)
    game.send(commands.SetOptions(options=options), then_close=0)
    if "summoning" in handed_over:
        game.open(summoning_deck_sheet)
    elif "player_deck" in handed_over:
        game.open(player_deck_sheet)


def _drop_sheet(game: Game) -> Sheet:
    t = game.t
    drop = w.main_button(t("reign.ui.drop"), "", game.sends(commands.DropToLight()), look.PALETTE, id="drop")
    return Sheet(
        t("reign.mode.light"),
        [w.text(t("reign.ui.drop_detail"), colour=theme.TEXT)],
        [drop],
        ft.Icons.FAST_FORWARD,
        look.PALETTE.accent,
    )
