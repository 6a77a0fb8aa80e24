"""Which face the game shows at each moment."""

from dataclasses import dataclass
from typing import Any

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import names, stats
from companion.games.lcg.data import SIDES, STORIES_TO_WIN
from companion.games.lcg.seating import chooser
from companion.games.lcg.state import Phase, State
from companion.table.chair import Chair
from companion.ui import widgets as w
from companion.ui.faces import Face, ending_face, first_line, last_narration
from companion.ui.frame import GameScreen, Gauge, OwnFrame
from companion.ui.lcg import ending, look
from companion.ui.lcg.committing import draft_of
from companion.ui.lcg.common import Game, offered, player
from companion.ui.lcg.corrections import corrections_sheet
from companion.ui.lcg.full_screen import full_face, setup_face
from companion.ui.lcg.light_screen import light_screen
from companion.ui.lcg.menu import menu_sheet
from companion.ui.lcg.paying import acting_player
from companion.ui.lcg.prompts import question_of
from companion.ui.lcg.setup_form import first_draft, setup_form
from companion.ui.parts import dotted
from companion.ui.session import Session
from companion.ui.sitting import Sitting

__all__ = ["first_draft", "game_screen", "setup_form", "sit"]

_TOPICS: dict[Phase, tuple[str, ...]] = {
    "setup": ("lcg.setup", "lcg.first_game", "lcg.first_turn"),
    "refresh": ("lcg.refresh_phase", "lcg.insanity"),
    "draw": ("lcg.draw_phase",),
    "resource": ("lcg.resource_phase", "lcg.refresh_phase", "lcg.draw_phase"),
    "operations": ("lcg.operations_phase", "lcg.paying_costs", "lcg.resource_match"),
    "attack": ("lcg.commit", "lcg.story_phase", "lcg.unchallenged"),
    "defend": ("lcg.commit", "lcg.story_resolution", "lcg.unchallenged"),
    "showdown": ("lcg.action_timing", "lcg.story_resolution"),
    "resolve": ("lcg.story_resolution", "lcg.disrupt", "lcg.forced_response"),
    "respond": ("lcg.response", "lcg.end_of_turn"),
    "end": ("lcg.end_of_turn",),
}


@dataclass(frozen=True)
class CardTable(Sitting[State]):
    def undo(self) -> None:
        """Characters that are chosen but not yet committed are put back first."""
        if draft_of(self).postings:
            draft_of(self).postings.clear()
        else:
            super().undo()


def sit(session: Session, table: Chair[Any]) -> Game:
    return CardTable(session, table, look.PALETTE, corrections_sheet)


def game_screen(game: Game) -> GameScreen | OwnFrame:
    state = game.state
    if not (state.full or state.ending or state.phase == "setup"):
        return light_screen(game)
    draft_of(game)
    face = _ending(game) if state.ending else setup_face(game) if state.phase == "setup" else full_face(game)
    question, (title, subtitle) = question_of(state), _titles(game)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=() if state.phase == "setup" or game.session.folds_gauges else _gauges(game),
        middle=face.middle,
        dock=face.dock,
        last_step=first_line(game.t, last_narration(game)),
        main=face.main,
        menu=game.shows(menu_sheet),
        layout=face.layout,
        topics=tuple(dict.fromkeys((*(question.text.rules if question else ()), *_TOPICS[state.phase]))),
    )


def _titles(game: Game) -> tuple[str, str]:
    t, state = game.t, game.state
    if state.ending or state.phase == "setup":
        return t("app.game.lcg"), t(f"lcg.mode.{state.mode}") if state.ending else t("lcg.phase.setup")
    times = (t.text(names.aspect(time)) for time in stats.times_of_day(state))
    side = chooser(state) if question_of(state) else acting_player(state)
    title = dotted([player(game, side), t("lcg.ui.turn_number", number=state.turn)])
    return title, dotted([*times, t.text(names.phase(state.phase))])


def _gauges(game: Game) -> tuple[Gauge, ...]:
    won, correct = [len(one.won) for one in game.state.players], offered(game, game.opens(corrections_sheet))
    return tuple(
        Gauge(f"won-{side}", look.STORY, player(game, side), won[side], STORIES_TO_WIN, correct) for side in SIDES
    )


def _ending(game: Game) -> Face:
    t, middle = game.t, ending.summary(game)
    play_on = offered(game, game.sends(c.PlayOn()))
    dock = [w.button(t("lcg.ui.play_on"), play_on, "play-on", ft.Icons.GAVEL, quiet=True)] if play_on else []
    return ending_face(game, middle, dock)
