"""This game's part of the menu."""

import flet as ft

from companion.engine.messages import Message
from companion.games.reign import commands
from companion.games.reign.narration import Role, role_of
from companion.games.reign.options import Options
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.faces import last_narration
from companion.ui.menu import game_menu
from companion.ui.reign import ending, look
from companion.ui.reign.common import Game, mode_and_difficulty
from companion.ui.reign.options import options_sheet
from companion.ui.reign.roster_sheets import roster_sheet
from companion.ui.reign.status import odds_sheet
from companion.ui.sheets import Sheet


def menu_sheet(game: Game) -> Sheet:
    t, state, hosts = game.t, game.state, game.table.hosts
    options = game.opens(_options_sheet) if hosts else None
    rows = [w.list_row(t("reign.ui.options"), mode_and_difficulty(t, state), options, "options", ft.Icons.TUNE)]
    if not hosts:
        rows = [w.note(ft.Icons.TUNE, [(mode_and_difficulty(t, state), False)], theme.MUTED)]
    if game.session.settings.show_odds:
        rows.insert(0, w.list_row(t("reign.odds.title"), "", game.shows(odds_sheet), "odds", ft.Icons.PERCENT))
    if not state.ending:
        rows += _reports(game)
    if hosts and state.full:
        rows.append(w.list_row(t("reign.ui.drop"), "", game.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD))
    if hosts and not state.ending:
        roster, give_up = game.opens(roster_sheet), game.opens(_give_up_sheet)
        rows.append(w.list_row(t("reign.ui.roster"), t("reign.ui.roster_detail"), roster, "roster", ft.Icons.GROUPS))
        rows.append(w.list_row(t("reign.ui.give_up"), "", give_up, "give-up", ft.Icons.FLAG))
    return game_menu(game, rows, ending.plot)


def _reports(game: Game) -> list[ft.Control]:
    t, ritual, empty = game.t, game.sends(commands.ReportRitual()), game.sends(commands.ReportNoCultists())
    flame = ft.Icons.LOCAL_FIRE_DEPARTMENT
    rows = [w.list_row(t("reign.ui.report_ritual"), t("reign.ui.report_ritual_detail"), ritual, "report-ritual", flame)]
    if not game.state.full:
        rows.append(
            w.list_row(t("reign.ui.no_cultists"), t("reign.ui.no_cultists_detail"), empty, "no-cultists", look.CULTIST)
        )
    return rows


def _options_sheet(game: Game) -> Sheet:
    state = game.state
    return options_sheet(game.t, state.options, state.mode, lambda options: game.session.tap(_change, game, options))


def _change(game: Game, options: Options) -> None:
    """The open sheet hides the report, so what to do with the real cards gets a sheet of its own."""
    before = game.table.match.revision
    if options != game.state.options:
        game.send(commands.SetOptions(options=options), then_close=0)
    lines = [line for line in last_narration(game) if role_of(line) in (Role.REAL_CARDS, Role.ORDER)]
    if lines and game.table.match.revision != before:
        game.open(_real_cards_sheet, lines)


def _real_cards_sheet(game: Game, lines: list[Message]) -> Sheet:
    t = game.t
    done = w.main_button(t("reign.ui.done"), "", game.session.tap(game.session.close), look.PALETTE, id="ok")
    body = [w.rich(t.spans(line)) for line in lines]
    return Sheet(t("reign.ui.real_cards"), body, [done], look.DECK, look.PALETTE.accent)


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


def _give_up_sheet(game: Game) -> Sheet:
    t = game.t
    lose = w.button(t("reign.ui.end_as_lost"), game.sends(commands.GiveUp()), "end-as-lost", colour=theme.DANGER)
    stay = w.main_button(t("reign.ui.keep_playing"), "", game.session.tap(game.close_sheets), look.PALETTE, id="stay")
    body = [w.text(t("reign.ui.give_up_detail"))]
    return Sheet(t("reign.ui.give_up"), body, [lose, stay], ft.Icons.FLAG, theme.DANGER)
