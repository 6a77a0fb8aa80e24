"""An unexpected error leaves the game as it was, and offers its export."""

import pytest

from companion.games.reign.game import GAME
from companion.ui.games.reign import screens
from companion.ui.redraw import redraw_or_explain
from companion.ui.widgets.taps import TapGuard
from tests.games.reign.sample import SETUP
from tests.ui.screen import Screen


@pytest.fixture
def screen(library):
    screen = Screen(library, f"/play/{library.start('reign', SETUP).id}").tap("main")
    screen.files = []
    screen.session.device.offer_file = lambda name, content: screen.files.append(content)
    return screen


def fail(*args):
    raise ZeroDivisionError


def redrawn(screen):
    redraw_or_explain(screen.session, screen.show)
    return screen.read()


def test_in_the_rules(library, screen, monkeypatch):
    before, tap = library.export(screen.session.router.access.id).content, screen.buttons["main"].__self__
    monkeypatch.setattr(type(GAME), "apply", fail)
    screen.session.taps.guard = TapGuard()
    screen.session.attempt(tap.action, *tap.args)
    assert redrawn(screen).tap("export").files == [before]


def test_in_a_sheet(screen):
    screen.session.sheets.open(fail)
    assert "export" in redrawn(screen).buttons
    assert "main" in screen.tap("ok").buttons


def test_in_the_screen_itself(screen, monkeypatch):
    match, whole = screen.session.router.access.match, screens.game_screen
    monkeypatch.setattr(screens, "game_screen", lambda game: fail() if match.history.cursor else whole(game))
    assert set(redrawn(screen).buttons) == {"back", "export", "undo"}
    assert "main" in screen.tap("undo").buttons


def test_a_screen_that_cannot_be_drawn_at_all_is_logged(screen, monkeypatch, caplog):
    monkeypatch.setattr(screens, "game_screen", fail)
    redrawn(screen)
    assert [(record.message, record.exc_info[0]) for record in caplog.records] == [
        ("Unexpected error", ZeroDivisionError),
        ("The screen cannot be drawn", ZeroDivisionError),
    ]


def test_a_sheet_that_fails_after_another_screens_step_is_closed_and_logged(screen, caplog):
    open_match = screen.session.router.access.open_match
    screen.session.sheets.open(fail)
    assert open_match.undo(open_match.match.revision) is None
    assert not screen.draw().session.sheets
    [record] = caplog.records
    assert record.message == "Closed fail after another screen's step"
    assert isinstance(record.exc_info[1].__cause__, ZeroDivisionError)
