"""A finger that bounces, with the real guard and a clock that the test moves."""

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model.options import Setup
from tests.games.reign.sample import played
from tests.ui.finishing import card_game, send
from tests.ui.screen import Screen


@pytest.fixture
def finger(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])

    def finger(screen, id, *pauses, drawing=0.0):
        for pause in pauses:
            now[0] += pause
            screen.buttons[id]()
            now[0] += drawing
            screen.draw()

    return finger


@pytest.fixture
def quest(library):
    return send(library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1), c.Begin())


@pytest.mark.parametrize(("pause", "drawing", "glyphs"), [(0.1, 0, 1), (0.3, 0, 1), (0, 0.6, 1), (0.5, 0, 2)])
def test_a_glyph_counts_twice_only_when_it_is_meant_to(library, quest, finger, pause, drawing, glyphs):
    before = quest.match.state.conquest
    finger(Screen(library, f"/play/{quest.id}"), "glyph", 5, pause, drawing=drawing)
    assert quest.match.state.conquest == before + 3 * glyphs


def test_a_double_tap_undoes_one_step(library, quest, finger):
    screen = Screen(library, f"/play/{quest.id}").tap("glyph", "undo", "glyph", "glyph", "undo")
    finger(screen, "undo", 5, 0.1)
    assert quest.match.undone_steps == 2


def test_tokens_count_as_fast_as_they_are_tapped(library, finger):
    open_match = card_game(library)
    finger(Screen(library, f"/play/{open_match.id}"), "token-0-0", 5, 0.1, 0.1, 0.1)
    assert open_match.match.state.stories[0].tokens == (4, 0)


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])
    return now


def test_the_main_action_ignores_a_second_tap_for_a_second(library, clock):
    screen = Screen(library, f"/play/{played(library, 0).id}")
    steps = []
    for wait in (5, 0.5, 0.6):
        clock[0] += wait
        screen.buttons["main"]()
        screen.draw()
        steps.append(screen.session.router.access.match.history.cursor)
    assert steps == [1, 1, 2]


def test_a_tap_just_after_the_buttons_changed_is_ignored(library, clock):
    screen = Screen(library).tap("settings")
    for wait, keep_awake in ((0.1, True), (0.5, False)):
        clock[0] += wait
        screen.buttons["keep_awake"]()
        assert library.settings.current.keep_awake is keep_awake
