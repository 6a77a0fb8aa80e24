"""This game's part of the menu."""

import flet as ft

from companion.engine.messages import Message
from companion.games.reign.instructions.narration import Role, role_of
from companion.games.reign.model import commands
from companion.games.reign.model.options import Options
from companion.ui import theme
from companion.ui.games.reign import appearance, ending
from companion.ui.games.reign.common import Controller, mode_and_difficulty
from companion.ui.games.reign.corrections.roster import roster_sheet
from companion.ui.games.reign.options import options_sheet
from companion.ui.games.reign.report.status import odds_sheet
from companion.ui.play.menu import game_menu
from companion.ui.play.stage import last_narration
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def menu_sheet(controller: Controller) -> Sheet:
    t, state, hosts = controller.t, controller.state, controller.access.hosts
    options = controller.opens(_options_sheet) if hosts else None
    rows = [w.list_row(t("reign.ui.options"), mode_and_difficulty(t, state), options, "options", ft.Icons.TUNE)]
    if not hosts:
        rows = [w.note(ft.Icons.TUNE, [(mode_and_difficulty(t, state), False)], theme.MUTED)]
    if controller.session.settings.show_odds:
        rows.insert(0, w.list_row(t("reign.odds.title"), "", controller.shows(odds_sheet), "odds", ft.Icons.PERCENT))
    if not state.ending:
        rows += _reports(controller)
    if hosts and state.full:
        rows.append(
            w.list_row(t("reign.ui.drop"), "", controller.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD)
        )
    if hosts and not state.ending:
        roster, give_up = controller.opens(roster_sheet), controller.opens(_give_up_sheet)
        rows.append(w.list_row(t("reign.ui.roster"), t("reign.ui.roster_detail"), roster, "roster", ft.Icons.GROUPS))
        rows.append(w.list_row(t("reign.ui.give_up"), "", give_up, "give-up", ft.Icons.FLAG))
    return game_menu(controller, rows, ending.plot)


def _reports(controller: Controller) -> list[Element]:
    t, ritual, empty = (
        controller.t,
        controller.sends(commands.ReportRitual()),
        controller.sends(commands.ReportNoCultists()),
    )
    flame = ft.Icons.LOCAL_FIRE_DEPARTMENT
    rows = [w.list_row(t("reign.ui.report_ritual"), t("reign.ui.report_ritual_detail"), ritual, "report-ritual", flame)]
    if not controller.state.full:
        rows.append(
            w.list_row(
                t("reign.ui.no_cultists"), t("reign.ui.no_cultists_detail"), empty, "no-cultists", appearance.CULTIST
            )
        )
    return rows


def _options_sheet(controller: Controller) -> Sheet:
    state = controller.state
    return options_sheet(
        controller.t, state.options, state.mode, lambda options: controller.session.tap(_change, controller, options)
    )


def _change(controller: Controller, options: Options) -> None:
    """The open sheet hides the report, so what to do with the real cards gets a sheet of its own."""
    before = controller.access.match.revision
    if options != controller.state.options:
        controller.send(commands.SetOptions(options=options), then_close=0)
    lines = [line for line in last_narration(controller) if role_of(line) in (Role.REAL_CARDS, Role.ORDER)]
    if lines and controller.access.match.revision != before:
        controller.open(_real_cards_sheet, lines)


def _real_cards_sheet(controller: Controller, lines: list[Message]) -> Sheet:
    t = controller.t
    done = w.main_button(
        t("reign.ui.done"), "", controller.session.tap(controller.session.sheets.close), appearance.PALETTE, id="ok"
    )
    body = [w.rich(t.spans(line)) for line in lines]
    return Sheet(t("reign.ui.real_cards"), body, [done], appearance.DECK, appearance.PALETTE.accent)


def _drop_sheet(controller: Controller) -> Sheet:
    t = controller.t
    drop = w.main_button(
        t("reign.ui.drop"), "", controller.sends(commands.DropToLight()), appearance.PALETTE, id="drop"
    )
    return Sheet(
        t("reign.mode.light"),
        [w.text(t("reign.ui.drop_detail"), colour=theme.TEXT)],
        [drop],
        ft.Icons.FAST_FORWARD,
        appearance.PALETTE.accent,
    )


def _give_up_sheet(controller: Controller) -> Sheet:
    t = controller.t
    lose = w.button(t("reign.ui.end_as_lost"), controller.sends(commands.GiveUp()), "end-as-lost", colour=theme.DANGER)
    stay = w.main_button(
        t("reign.ui.keep_playing"), "", controller.session.tap(controller.close_sheets), appearance.PALETTE, id="stay"
    )
    body = [w.text(t("reign.ui.give_up_detail"))]
    return Sheet(t("reign.ui.give_up"), body, [lose, stay], ft.Icons.FLAG, theme.DANGER)
