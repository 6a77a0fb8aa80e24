"""Light mode: what to put on the board, and buttons for the exceptions."""

import flet as ft

from companion.engine.messages import message, term
from companion.games.reign import names
from companion.games.reign.commands import ReportEvilStirs, SealGate, Summon
from companion.games.reign.data import BOARD, TOWNS, Town
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.frame import MainAction
from companion.ui.guidance import ruled_note
from companion.ui.reign import look
from companion.ui.reign.common import Game
from companion.ui.reign.relic_sheets import relic_sheet
from companion.ui.reign.status import effects_in_force, evil_outlook
from companion.ui.sheets import Sheet


def summon_action(game: Game) -> MainAction:
    t, state = game.t, game.state
    summon, when = game.sends(Summon()), t("reign.ui.at_end_of", player=state.active.called)
    if state.cannot_draw:
        return MainAction(t("reign.ui.end_turn"), t("reign.ui.cannot_draw"), summon)
    if state.skip_summoning:
        return MainAction(t("reign.ui.skip_summoning"), when, summon, look.RELIC)
    return MainAction(t("reign.ui.summon", count=state.level), when, summon, look.LEVEL)


def report_row(game: Game) -> ft.Control:
    t = game.t
    outlook = evil_outlook(game) if game.session.settings.show_odds else t("reign.ui.when_drawn")
    words = w.column(
        [w.text(t.text(names.card("evil_stirs")), bold=True), w.text(outlook, theme.CAPTION + 1, theme.MUTED)],
        0,
        expand=True,
        alignment=w.CENTER,
    )
    content = w.row([w.picture(look.EVIL_STIRS, 26, theme.DANGER), words], 4)
    buttons = [
        w.pressable(
            content, game.sends(ReportEvilStirs()), "evil-stirs", fill=theme.BUTTON, padding=theme.GAP, expand=9
        ),
        w.button(t("reign.ui.relic"), game.opens(relic_sheet), "relic", look.RELIC, upright=True, expand=4),
    ]
    if game.may_send(SealGate(town=TOWNS[0])):
        label = t("reign.action_short.seal_gate")
        buttons.insert(1, w.button(label, game.opens(_seal_sheet), "seal", look.SEAL, upright=True, expand=4))
    return w.even_row(buttons)


def first_turn_help(game: Game) -> ft.Control:
    lines = ("reign.help.play", "reign.help.evil_stirs", "reign.help.roll", "reign.help.summon")
    shapes = (ft.Icons.DIRECTIONS_WALK, look.EVIL_STIRS, look.DIE, look.LEVEL)
    topics = ("reign.turn", "reign.evil_stirs", "reign.sanity_roll", "reign.summoning")
    notes = [ruled_note(game, shape, term(key), topic) for shape, key, topic in zip(shapes, lines, topics, strict=True)]
    return w.card([w.column(notes, 0)])


def _gate_detail(game: Game, town: Town) -> str:
    t, facts = game.t, BOARD.towns[town]
    if town in game.state.sealed:
        return t("reign.seal.sealed")
    if game.state.in_force("yig"):
        return t("reign.check.yig", first=names.town(facts.connected[0]), second=names.town(facts.connected[1]))
    return t.text(names.place(facts.gate))


def _seal_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state
    buttons = [
        w.button(
            t.text(names.town(town)),
            None if town in state.sealed else game.sends(SealGate(town=town)),
            f"seal-{town}",
            look.SEAL if town in state.sealed else look.GATE,
            _gate_detail(game, town),
            colour=look.TOWN_COLOURS[town],
            quiet=town in state.sealed,
        )
        for town in TOWNS
    ]
    cost = message("reign.ui.seal_cost", player=state.active.called, count=state.active.side.seal_cost)
    notes = [ruled_note(game, look.SEAL, cost, "reign.seal_gate")]
    for name, title in effects_in_force(state):
        if name in ("yig", "mi_go_eye"):
            line = message("reign.ui.in_force", name=title, effect=term(f"reign.gist.{name}"))
            notes.append(ruled_note(game, look.OLD_ONE if name == "yig" else look.RELIC, line, f"reign.{name}"))
    body = [w.column(notes, 0), w.grid(buttons, 2)]
    return Sheet(t("reign.ui.which_gate"), body, shape=look.SEAL, colour=look.PALETTE.accent)
