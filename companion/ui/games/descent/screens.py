"""Which stage the game shows at each moment."""

from typing import Any

import flet as ft

from companion.games.descent.dispatch import AGENDA
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.data import HAND_LIMIT, OVERLORD
from companion.games.descent.narration import Role, role_of
from companion.table.access.match_access import MatchAccess
from companion.ui.games.descent import appearance, ending
from companion.ui.games.descent.attack.screen import attack_stage
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.corrections.counters import corrections_sheet
from companion.ui.games.descent.full_parts import in_rows, interrupt_keys
from companion.ui.games.descent.full_screen import full_stage, shopping_stage
from companion.ui.games.descent.light_screen import light_stage
from companion.ui.games.descent.menu import menu_sheet
from companion.ui.games.descent.overlord.deck_sheet import deck_sheet
from companion.ui.games.descent.overlord.hand import hand_keys
from companion.ui.games.descent.overlord.monster_sheets import area_sheet
from companion.ui.games.descent.overlord.reasons import reasons_sheet
from companion.ui.games.descent.overlord.table_reports import first_area_stage, reporting_stage
from companion.ui.games.descent.own_seat import own_hand, own_heroes
from companion.ui.games.descent.prompts import prompt_stage
from companion.ui.games.descent.report import is_shopping, real_card_notes, report_card, setup_card
from companion.ui.games.descent.topics import step_topics
from companion.ui.manifest import View
from companion.ui.play.controller import GameController
from companion.ui.play.controls import dotted
from companion.ui.play.frame import GameScreen, Gauge, MainAction, framed
from companion.ui.play.stage import Stage, ending_stage, first_line, last_narration
from companion.ui.play.summary import timeline_of
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w

DANGEROUS_CONQUEST = 2


def game_view(session: Session, access: MatchAccess[Any]) -> View:
    controller = GameController(session, access, appearance.PALETTE, corrections_sheet)
    return framed(controller, game_screen(controller))


def game_screen(controller: Controller) -> GameScreen:
    stage = _stage(controller)
    state, (title, subtitle) = controller.state, _titles(controller)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=()
        if state.attack
        or (controller.session.metrics.folds_gauges and (state.turn or state.activation or state.ending))
        else _gauges(controller),
        middle=stage.middle
        if state.ending
        else [*real_card_notes(controller), *stage.middle, *own_heroes(controller), *own_hand(controller)],
        dock=stage.dock,
        last_step=first_line(controller.t, last_narration(controller)),
        main=stage.main,
        menu=controller.shows(menu_sheet),
        layout=(stage.layout, state.overlord.hand_size) if OVERLORD in controller.access.seats else stage.layout,
        topics=step_topics(controller),
    )


def _stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    if state.ending:
        return _ending(controller)
    if prompt := AGENDA.pending(state):
        return prompt_stage(controller, prompt)
    if state.attack:
        stage = attack_stage(controller, state.attack, hand_keys(controller))
        interrupts = interrupt_keys(controller) if state.may_interrupt else []
        return stage._replace(
            middle=[*report_card(controller), *stage.middle],
            dock=[*in_rows(interrupts), *stage.dock],
            layout=(stage.layout, len(interrupts)),
        )
    if state.phase != "setup":
        return (
            full_stage(controller)
            if state.full
            else reporting_stage(controller)
            if state.automated
            else light_stage(controller)
        )
    if state.full:
        return shopping_stage(controller)
    if state.automated:
        return first_area_stage(controller)
    first_area = w.button(t("descent.ui.first_area"), controller.opens(area_sheet), "area", ft.Icons.MAP)
    begin = MainAction(t("descent.ui.begin"), "", controller.sends(c.Begin()))
    return Stage(
        [*report_card(controller, is_shopping), *setup_card(controller)],
        [first_area] * state.has_roster,
        begin,
        "setup",
    )


def _titles(controller: Controller) -> tuple[str, str]:
    t, state = controller.t, controller.state
    round_number = t("descent.ui.round", number=state.round) * (state.phase != "setup")
    mode_key = f"descent.overlord.{state.options.automated}" if state.automated else f"descent.mode.{state.mode}"
    strength = t(mode_key) * state.automated
    if state.ending:
        return t("app.game.descent"), t(mode_key)
    if attack := state.attack:
        weapon = t.text(names.card(state, attack.aim.weapon)) if attack.aim.weapon else ""
        return t.text(names.who(state, attack.attacker)), dotted(
            [t("descent.ui.attacking"), weapon, round_number, strength]
        )
    if turn := state.turn:
        action = t.text(names.action(turn.action)) if turn.action else ""
        return t.text(names.who(state, turn.hero)), dotted([round_number, action, strength])
    return t(f"descent.phase.{state.phase}"), dotted([round_number, t(mode_key)])


def _gauges(controller: Controller) -> tuple[Gauge, ...]:
    t, state, overlord, correct = (
        controller.t,
        controller.state,
        controller.state.overlord,
        controller.opens(corrections_sheet),
    )
    return (
        Gauge("threat", appearance.THREAT, t("descent.counter.threat"), overlord.threat, None, correct),
        Gauge(
            "conquest",
            appearance.CONQUEST,
            t("descent.counter.conquest"),
            state.conquest,
            None,
            correct,
            state.conquest <= DANGEROUS_CONQUEST,
        ),
        Gauge(
            "hand",
            appearance.HAND,
            t("descent.counter.hand"),
            overlord.hand_size,
            None,
            correct,
            overlord.hand_size > HAND_LIMIT,
        ),
        Gauge(
            "deck", appearance.DECK, t("descent.counter.deck"), overlord.deck_size, None, controller.shows(deck_sheet)
        ),
    )


def _ending(controller: Controller) -> Stage:
    t = controller.t
    summary, report = (
        ending.summary(controller),
        report_card(controller, lambda line: role_of(line) is Role.REVIVAL),
    )
    play_on = w.button(t("descent.ui.play_on"), controller.sends(c.PlayOn()), "play-on", ft.Icons.GAVEL, quiet=True)
    dock = [play_on] if controller.access.hosts else []
    if timeline_of(controller).has_afterword and controller.access.sees(OVERLORD):
        dock.insert(
            0, w.button(t("descent.ui.reasons"), controller.shows(reasons_sheet), "reasons", ft.Icons.PSYCHOLOGY)
        )
    return ending_stage(controller, summary, dock, report, ("ending", len(dock)))
