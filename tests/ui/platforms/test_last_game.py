"""The app opens where it was closed. The native app stands for both that do so."""

import json
from random import Random
from types import SimpleNamespace

import pytest

from companion.games import GAME_IDS, load_game
from companion.table.library import Library
from companion.ui.platforms.last_game import LastGame
from companion.ui.platforms.loading_screen import describe_game
from companion.ui.platforms.native import NativePlatform
from tests.games.descent.scene import Scene
from tests.games.reign.sample import played
from tests.sampling import sample_move, sample_setup
from tests.storage.faults import full_disk
from tests.ui.finishing import add_tokens, card_game, won_on_tokens
from tests.ui.screen import Screen


def launch(data_dir, draw=True):
    last_game = LastGame(data_dir)
    screen = Screen(Library(data_dir, last_game.update))
    screen.session.page.views = [SimpleNamespace()]
    screen.session.platform = NativePlatform(last_game)
    screen.session.platform.attach(screen.session)
    return screen.draw() if draw else screen


def closed_in(library, open_match):
    screen = launch(library.data_dir)
    screen.session.router.play(open_match.id)
    return screen.draw()


def noted(library):
    return json.loads((library.data_dir / "last-game.json").read_text("utf-8"))["document"]["1"]


def test_a_phone_closed_in_a_game_opens_in_that_game_each_time_though_another_was_played_later(library):
    game, _ = played(library, 1), played(library, 2)
    closed_in(library, game)
    assert [launch(library.data_dir).session.router.access.id for _ in range(2)] == [game.id, game.id]


def test_back_leads_home_and_a_phone_closed_there_opens_there(library):
    closed_in(library, played(library, 1))
    assert "resume" in launch(library.data_dir).tap("back").buttons
    assert "resume" in launch(library.data_dir).buttons


def test_a_finished_game_is_not_opened_until_its_ending_is_undone(library):
    game = won_on_tokens(library)
    screen = closed_in(library, game)
    assert LastGame(library.data_dir).route() == "/"
    screen.tap("undo")
    assert launch(library.data_dir).session.router.access.id == game.id


def damage(game):
    for head in game.folder.path.glob("head*.json"):
        head.write_text("{")


def make_newer(game):
    game.folder.head.write_text(game.folder.head.read_text("utf-8").replace('"version":2', '"version":99'), "utf-8")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda game: Library(game.folder.path.parents[1]).delete(game.id), "This game has been deleted"),
        (damage, "damaged or incomplete"),
        (make_newer, "saved by a newer version"),
    ],
)
def test_a_last_game_that_will_not_open_leads_home_with_the_reason_once(library, spoil, words):
    closed_in(library, game := played(library, 1))
    spoil(game)
    screen = launch(library.data_dir)
    assert words in screen.words
    assert "new-reign" in screen.tap("ok").buttons
    assert "ok" not in launch(library.data_dir).buttons


def test_a_fault_in_opening_the_last_game_leads_home_and_is_logged(library, monkeypatch, caplog):
    closed_in(library, played(library, 1))
    monkeypatch.setattr(Library, "open", lambda *_: 1 / 0)
    assert "resume" in launch(library.data_dir).tap("ok").buttons
    assert "ZeroDivisionError" in caplog.text


def test_after_a_start_that_died_before_the_game_was_drawn_the_next_one_opens_at_home(library):
    closed_in(library, played(library, 1))
    assert launch(library.data_dir, draw=False).session.router.access
    assert "resume" in launch(library.data_dir).buttons


@pytest.mark.parametrize("note", ["", "[]", '{"document": {"1": {"game": 3}}}'])
def test_a_note_that_cannot_be_read_leads_home(library, note):
    played(library, 1)
    (library.data_dir / "last-game.json").write_text(note)
    assert "resume" in launch(library.data_dir).buttons


def test_a_full_disk_does_not_keep_a_game_from_being_shown(library, monkeypatch):
    game = played(library, 1)
    with full_disk(monkeypatch):
        assert "undo" in closed_in(library, game).buttons


def described(data_dir, open_match, language="en"):
    """The game on a phone that keeps the offline app's note."""
    last_game = LastGame(data_dir, describe_game)
    screen = Screen(Library(data_dir, last_game.update), f"/play/{open_match.id}", language)
    last_game.follow(screen.session)
    return screen.session


def test_the_loading_screen_follows_a_step_with_no_redraw(library):
    open_match = described(library.data_dir, card_game(library)).router.access.open_match
    add_tokens(open_match, 1, 0, 5)
    counters = [(counter["label"], counter["value"]) for counter in noted(library)["screen"]["counters"]]
    assert counters == [("Ana", 0), ("Radu", 1)]


def test_the_loading_screen_follows_the_language_and_the_theme(library):
    described(library.data_dir, played(library, 1), None).change_settings(language="it", theme="light")
    screen = noted(library)["screen"]
    assert (screen["moment"], screen["theme"]) == ("Turno 1 · Ștefan", "light")


def test_opening_the_same_game_again_writes_nothing(library):
    described(library.data_dir, game := played(library, 1))
    written = (library.data_dir / "last-game.json").stat().st_ino
    described(library.data_dir, game)
    assert (library.data_dir / "last-game.json").stat().st_ino == written


def test_deleting_the_game_takes_its_loading_screen_away_at_once(library):
    game = played(library, 1)
    described(library.data_dir, game).library.delete(game.id)
    assert not (library.data_dir / "last-game.json").exists()


def test_the_loading_screen_does_not_name_the_cards_that_the_overlord_has_drawn(library):
    session = described(library.data_dir, Scene(mode="light").open_in(library))
    access, random = session.router.access, Random(1)
    while not (secrets := [line for line in next(access.entries("overlord")).narration if line.secret_of]):
        access.submit(sample_move(access.match.game, access.match.state, random), access.match.revision)
    note = str(noted(library))
    assert [card for line in secrets if (card := session.t.text(line.args["card"])) in note] == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_moment_of_a_game_has_counters_and_something_to_read(library, game_id):
    game, random = load_game(game_id), Random(1)
    access = described(library.data_dir, library.start(game_id, sample_setup(game, random), 1)).router.access
    while access.match.history.cursor < 40 and not game.outcome(access.match.state):
        screen = noted(library)["screen"]
        assert screen["counters"]
        assert any(screen["lines"])
        assert access.submit(sample_move(game, access.match.state, random), access.match.revision) is None
