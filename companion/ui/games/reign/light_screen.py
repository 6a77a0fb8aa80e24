"""Light mode: what to put on the board, and buttons for the exceptions."""

import flet as ft

from companion.engine.messages import message, term
from companion.games.reign.model import names
from companion.games.reign.model.commands import ReportEvilStirs, SealGate, Summon
from companion.games.reign.model.data import BOARD, TOWNS, Town
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.relic_sheets import relic_sheet
from companion.ui.games.reign.common import Controller
from companion.ui.games.reign.report.status import effects_in_force, evil_outlook
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import ruled_note
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def summon_action(controller: Controller) -> MainAction:
    t, state = controller.t, controller.state
    summon, when = controller.sends(Summon()), t("reign.ui.at_end_of", player=state.active.called)
    if state.cannot_draw:
        return MainAction(t("reign.ui.end_turn"), t("reign.ui.cannot_draw"), summon)
    if state.skip_summoning:
        return MainAction(t("reign.ui.skip_summoning"), when, summon, appearance.RELIC)
    return MainAction(t("reign.ui.summon", count=state.level), when, summon, appearance.LEVEL)


def report_row(controller: Controller) -> Element:
    t = controller.t
    outlook = evil_outlook(controller) if controller.session.settings.show_odds else t("reign.ui.when_drawn")
    words = w.column(
        [w.text(t.text(names.card("evil_stirs")), bold=True), w.text(outlook, theme.CAPTION + 1, theme.MUTED)],
        0,
        expand=True,
        alignment=w.CENTER,
    )
    content = w.row([w.picture(appearance.EVIL_STIRS, 26, theme.DANGER), words], 4)
    buttons = [
        w.pressable(
            content, controller.sends(ReportEvilStirs()), "evil-stirs", fill=theme.BUTTON, padding=theme.GAP, expand=9
        ),
        w.button(t("reign.ui.relic"), controller.opens(relic_sheet), "relic", appearance.RELIC, upright=True, expand=4),
    ]
    if controller.may_send(SealGate(town=TOWNS[0])):
        label = t("reign.action_short.seal_gate")
        buttons.insert(
            1, w.button(label, controller.opens(_seal_sheet), "seal", appearance.SEAL, upright=True, expand=4)
        )
    return w.even_row(buttons)


def first_turn_help(controller: Controller) -> Element:
    lines = ("reign.help.play", "reign.help.evil_stirs", "reign.help.roll", "reign.help.summon")
    shapes = (ft.Icons.DIRECTIONS_WALK, appearance.EVIL_STIRS, appearance.DIE, appearance.LEVEL)
    topics = ("reign.turn", "reign.evil_stirs", "reign.sanity_roll", "reign.summoning")
    notes = [
        ruled_note(controller, shape, term(key), topic) for shape, key, topic in zip(shapes, lines, topics, strict=True)
    ]
    return w.card([w.column(notes, 0)])


def _gate_detail(controller: Controller, town: Town) -> str:
    t, facts = controller.t, BOARD.towns[town]
    if town in controller.state.sealed:
        return t("reign.seal.sealed")
    if controller.state.in_force("yig"):
        return t("reign.check.yig", first=names.town(facts.connected[0]), second=names.town(facts.connected[1]))
    return t.text(names.place(facts.gate))


def _seal_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    buttons = [
        w.button(
            t.text(names.town(town)),
            None if town in state.sealed else controller.sends(SealGate(town=town)),
            f"seal-{town}",
            appearance.SEAL if town in state.sealed else appearance.GATE,
            _gate_detail(controller, town),
            colour=appearance.TOWN_COLOURS[town],
            quiet=town in state.sealed,
        )
        for town in TOWNS
    ]
    cost = message("reign.ui.seal_cost", player=state.active.called, count=state.active.side.seal_cost)
    notes = [ruled_note(controller, appearance.SEAL, cost, "reign.seal_gate")]
    for name, title in effects_in_force(state):
        if name in ("yig", "mi_go_eye"):
            line = message("reign.ui.in_force", name=title, effect=term(f"reign.gist.{name}"))
            notes.append(
                ruled_note(controller, appearance.OLD_ONE if name == "yig" else appearance.RELIC, line, f"reign.{name}")
            )
    body = [w.column(notes, 0), w.grid(buttons, 2)]
    return Sheet(t("reign.ui.which_gate"), body, shape=appearance.SEAL, colour=appearance.PALETTE.accent)
