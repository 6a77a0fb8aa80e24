"""Drawing changes nothing, on any screen that a wandering player gets to."""

from dataclasses import is_dataclass

import pytest

from companion.games import GAME_IDS
from companion.ui import layers, redraw
from companion.ui.play.controller import GameController
from tests.ui.screen import Screen
from tests.ui.wandering import OUTSIDE_A_GAME, wander


def copied(value):
    """Containers and dataclasses are looked into. Anything else stands for itself."""
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [copied(item) for item in value]
    if is_dataclass(value) and not isinstance(value, GameController):
        return type(value), copied(vars(value))
    return value


def state_of(session):
    router, access = session.router, session.router.access
    parts = [vars(part) for part in (session, router, session.sheets, session.taps.guard, session.device)]
    kept = [session.tools.values(), router.screen_state.values(), session.settings]
    return copied([parts, kept, access and access.match.revision])


@pytest.fixture
def drawings(monkeypatch):
    drawn = []

    def watched(session):
        before, run_task = state_of(session), session.page.run_task
        session.page.run_task = lambda *task: pytest.fail(f"drawing started {task}")
        drawn.append(layers.whole_screen(session))
        session.page.run_task = run_task
        assert state_of(session) == before
        return drawn[-1]

    monkeypatch.setattr(redraw, "whole_screen", watched)
    return drawn


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("seed", range(3))
def test_in_a_game(library, drawings, game_id, seed):
    assert len(list(wander(library, game_id, seed, 60))) < len(drawings)


@pytest.mark.parametrize("way", OUTSIDE_A_GAME, ids=" ".join)
def test_outside_a_game(library, drawings, way):
    Screen(library).tap(*way)
    assert len(drawings) == len(way) + 1
