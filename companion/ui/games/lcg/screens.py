"""Which stage the game shows at each moment."""

from dataclasses import dataclass
from typing import Any

import flet as ft

from companion.engine.messages import Refusal
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, stats
from companion.games.lcg.model.data import SIDES, STORIES_TO_WIN
from companion.games.lcg.model.state import Phase, State
from companion.games.lcg.seating import chooser
from companion.table.access.match_access import MatchAccess
from companion.ui.games.lcg import appearance, ending
from companion.ui.games.lcg.common import Controller, offered, player
from companion.ui.games.lcg.corrections import corrections_sheet
from companion.ui.games.lcg.full.committing import choices_of, forget_stale_choices, put_back
from companion.ui.games.lcg.full.paying import acting_player
from companion.ui.games.lcg.full.screen import full_stage, setup_stage
from companion.ui.games.lcg.light.screen import light_screen
from companion.ui.games.lcg.menu import menu_sheet
from companion.ui.games.lcg.prompts import question_of
from companion.ui.manifest import View
from companion.ui.play.controller import GameController
from companion.ui.play.controls import dotted
from companion.ui.play.frame import GameScreen, Gauge, framed
from companion.ui.play.stage import Stage, ending_stage, first_line, last_narration
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w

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
class CardGameController(GameController[State]):
    def undo(self) -> None:
        """Characters that are chosen but not yet committed are put back first."""
        if choices_of(self).postings:
            put_back(self)
        else:
            super().undo()

    def _finish(self, refusal: Refusal | None, then_close: int | None = None) -> None:
        super()._finish(refusal, then_close)
        forget_stale_choices(self)


def game_view(session: Session, access: MatchAccess[Any]) -> View:
    controller = CardGameController(session, access, appearance.PALETTE, corrections_sheet)
    state = controller.state
    if not (state.full or state.ending or state.phase == "setup"):
        return light_screen(controller)
    return framed(controller, game_screen(controller))


def game_screen(controller: Controller) -> GameScreen:
    state = controller.state
    stage = (
        _ending(controller)
        if state.ending
        else setup_stage(controller)
        if state.phase == "setup"
        else full_stage(controller)
    )
    question, (title, subtitle) = question_of(state), _titles(controller)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=() if state.phase == "setup" or controller.session.metrics.folds_gauges else _gauges(controller),
        middle=stage.middle,
        dock=stage.dock,
        last_step=first_line(controller.t, last_narration(controller)),
        main=stage.main,
        menu=controller.shows(menu_sheet),
        layout=stage.layout,
        topics=tuple(dict.fromkeys((*(question.text.rules if question else ()), *_TOPICS[state.phase]))),
    )


def _titles(controller: Controller) -> tuple[str, str]:
    t, state = controller.t, controller.state
    if state.ending or state.phase == "setup":
        return t("app.game.lcg"), t(f"lcg.mode.{state.mode}") if state.ending else t("lcg.phase.setup")
    times = (t.text(names.aspect(time)) for time in stats.times_of_day(state))
    side = chooser(state) if question_of(state) else acting_player(state)
    title = dotted([player(controller, side), t("lcg.ui.turn_number", number=state.turn)])
    return title, dotted([*times, t.text(names.phase(state.phase))])


def _gauges(controller: Controller) -> tuple[Gauge, ...]:
    won, correct = (
        [len(one.won) for one in controller.state.players],
        offered(controller, controller.opens(corrections_sheet)),
    )
    return tuple(
        Gauge(f"won-{side}", appearance.STORY, player(controller, side), won[side], STORIES_TO_WIN, correct)
        for side in SIDES
    )


def _ending(controller: Controller) -> Stage:
    t, middle = controller.t, ending.summary(controller)
    play_on = offered(controller, controller.sends(c.PlayOn()))
    dock = [w.button(t("lcg.ui.play_on"), play_on, "play-on", ft.Icons.GAVEL, quiet=True)] if play_on else []
    return ending_stage(controller, middle, dock)
