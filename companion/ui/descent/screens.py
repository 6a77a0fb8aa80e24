"""Which face the game shows at each moment."""

from typing import Any

import flet as ft

from companion.games.descent import agenda, names
from companion.games.descent import commands as c
from companion.games.descent.data import HAND_LIMIT, OVERLORD
from companion.table.chair import Chair
from companion.ui import widgets as w
from companion.ui.descent import ending, look
from companion.ui.descent.attack_screen import attack_face
from companion.ui.descent.common import Game
from companion.ui.descent.corrections import corrections_sheet
from companion.ui.descent.deck_sheet import deck_sheet
from companion.ui.descent.full_parts import in_rows, interrupt_keys
from companion.ui.descent.full_screen import full_face, shopping_face
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.light_screen import light_face
from companion.ui.descent.menu import menu_sheet
from companion.ui.descent.monster_sheets import area_sheet
from companion.ui.descent.own_seat import own_hand, own_heroes
from companion.ui.descent.prompts import prompt_face
from companion.ui.descent.reasons import reasons_sheet
from companion.ui.descent.report import is_shopping, real_card_notes, report_card, setup_card
from companion.ui.descent.reporting import first_area_face, reporting_face
from companion.ui.descent.setup_form import first_draft, setup_form
from companion.ui.descent.topics import step_topics
from companion.ui.faces import Face, ending_face, first_line, last_narration
from companion.ui.frame import GameScreen, Gauge, MainAction
from companion.ui.parts import dotted
from companion.ui.recap import course_of
from companion.ui.session import Session
from companion.ui.sitting import Sitting

__all__ = ["first_draft", "game_screen", "setup_form", "sit"]

DANGEROUS_CONQUEST = 2


def sit(session: Session, table: Chair[Any]) -> Game:
    return Sitting(session, table, look.PALETTE, corrections_sheet)


def game_screen(game: Game) -> GameScreen:
    face = _face(game)
    state, (title, subtitle) = game.state, _titles(game)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=()
        if state.attack or (game.session.folds_gauges and (state.turn or state.activation or state.ending))
        else _gauges(game),
        middle=face.middle
        if state.ending
        else [*real_card_notes(game), *face.middle, *own_heroes(game), *own_hand(game)],
        dock=face.dock,
        last_step=first_line(game.t, last_narration(game)),
        main=face.main,
        menu=game.shows(menu_sheet),
        layout=(face.layout, state.overlord.hand_size) if OVERLORD in game.table.seats else face.layout,
        topics=step_topics(game),
    )


def _face(game: Game) -> Face:
    t, state = game.t, game.state
    if state.ending:
        return _ending(game)
    if prompt := agenda.pending(state):
        return prompt_face(game, prompt)
    if state.attack:
        face = attack_face(game, state.attack, hand_keys(game))
        interrupts = interrupt_keys(game) if state.may_interrupt else []
        return face._replace(
            middle=[*report_card(game), *face.middle],
            dock=[*in_rows(interrupts), *face.dock],
            layout=(face.layout, len(interrupts)),
        )
    if state.phase != "setup":
        return full_face(game) if state.full else reporting_face(game) if state.automated else light_face(game)
    if state.full:
        return shopping_face(game)
    if state.automated:
        return first_area_face(game)
    first_area = w.button(t("descent.ui.first_area"), game.opens(area_sheet), "area", ft.Icons.MAP)
    begin = MainAction(t("descent.ui.begin"), "", game.sends(c.Begin()))
    return Face([*report_card(game, is_shopping), *setup_card(game)], [first_area] * state.has_roster, begin, "setup")


def _titles(game: Game) -> tuple[str, str]:
    t, state = game.t, game.state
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


def _gauges(game: Game) -> tuple[Gauge, ...]:
    t, state, overlord, correct = game.t, game.state, game.state.overlord, game.opens(corrections_sheet)
    return (
        Gauge("threat", look.THREAT, t("descent.counter.threat"), overlord.threat, None, correct),
        Gauge(
            "conquest",
            look.CONQUEST,
            t("descent.counter.conquest"),
            state.conquest,
            None,
            correct,
            state.conquest <= DANGEROUS_CONQUEST,
        ),
        Gauge(
            "hand",
            look.HAND,
            t("descent.counter.hand"),
            overlord.hand_size,
            None,
            correct,
            overlord.hand_size > HAND_LIMIT,
        ),
        Gauge("deck", look.DECK, t("descent.counter.deck"), overlord.deck_size, None, game.shows(deck_sheet)),
    )


def _ending(game: Game) -> Face:
    t = game.t
    summary, report = ending.summary(game), report_card(game, lambda line: line.name in ("revive", "revived"))
    play_on = w.button(t("descent.ui.play_on"), game.sends(c.PlayOn()), "play-on", ft.Icons.GAVEL, quiet=True)
    dock = [play_on] if game.table.hosts else []
    if course_of(game, ending.plot(game)).has_afterword and game.table.sees(OVERLORD):
        dock.insert(0, w.button(t("descent.ui.reasons"), game.shows(reasons_sheet), "reasons", ft.Icons.PSYCHOLOGY))
    return ending_face(game, summary, dock, report, ("ending", len(dock)))
