"""The screens that keep the players' games: warnings, deleting, naming, backups and long lists."""

import shutil
from functools import partial

import pytest

from companion.engine.history import CHAPTER_LENGTH
from companion.storage import pending
from companion.table.library import Library
from companion.ui.app import receive_file
from companion.ui.common import backup
from companion.ui.common.paging import PAGE_LENGTH
from tests.games.reign.sample import played, step
from tests.games.reign.scene import Scene
from tests.storage.faults import full_disk, run, until
from tests.ui.finishing import add_tokens, card_game, won_on_tokens
from tests.ui.screen import Screen, showing


def phone(library, route="/"):
    screen = Screen(library, route)
    screen.files = []
    screen.session.device.offer_file = lambda name, content: screen.files.append(content)
    screen.pick = partial(receive_file, screen.session)
    return screen.draw()


def undone(library, steps, back):
    open_match = played(library, steps)
    for _ in range(back):
        open_match.undo(open_match.match.revision)
    return open_match, phone(library, f"/play/{open_match.id}")


@pytest.mark.parametrize(
    "taps", [(), ("settings",), ("saved",), ("finished",), ("new-reign",), ("resume",), ("resume", "menu"), ("search",)]
)
def test_every_screen_warns_for_as_long_as_anything_is_unsaved(library, monkeypatch, taps):
    played(library, 0)
    with full_disk(monkeypatch):
        library.shelf("decks").put("one", {})
    screen = phone(library).tap(*taps)
    assert "Not saved (No space left on device)" in screen.words
    library.pending.retry()
    assert "Not saved" not in screen.draw().words


def test_a_finished_game_is_saved_by_itself_once_the_disk_allows_and_the_screens_hear_of_it(library, monkeypatch):
    monkeypatch.setattr(pending, "RETRY_SECONDS", 0.01)
    problems = []
    library.listeners.append(lambda: problems.append(bool(library.pending.problem)))

    async def evening():
        with full_disk(monkeypatch):
            won_on_tokens(library)
        await until(lambda: not library.pending.problem)

    run(evening)
    assert (problems, [one.finished for one in Library(library.data_dir).inspect()]) == ([True, False], [True])


def test_a_game_deleted_on_one_screen_closes_on_the_others_and_can_be_restored(library):
    open_match = card_game(library)
    add_tokens(open_match, 0, 0, 2)
    steps, playing, host = (
        open_match.match.history.cursor,
        phone(library, f"/play/{open_match.id}"),
        phone(library, "/saved"),
    )
    host.tap(f"more-{open_match.id}", "delete", "confirm-delete")
    assert "has been deleted" in playing.tap("token-0-0").words
    assert (playing.session.router.route, library.listings()) == ("/", [])
    assert "30 more days" in host.tap("deleted").words
    host.tap(f"open-{open_match.id}", "restore", f"open-{open_match.id}")
    assert host.session.router.access.match.history.cursor == steps


def test_a_game_is_erased_only_after_another_question(library):
    library.delete(save_id := played(library, 1).id)
    screen = phone(library, "/deleted").tap(f"open-{save_id}", "erase", "keep")
    assert len(library.deleted()) == 1
    assert "No games" in screen.tap(f"open-{save_id}", "erase", "confirm-erase").words


def test_a_named_game_goes_by_its_name(library):
    open_match = played(library, 1)
    screen = phone(library, f"/play/{open_match.id}").tap("menu", "name-game")
    screen.type("The game’s name", "Joi la Ștefan cel Mare").tap("ok")
    for route in ("/", "/saved"):
        assert "Joi la Ștefan cel Mare" in phone(Library(library.data_dir), route).words


def test_a_step_after_a_few_undos_replaces_them_unasked(library):
    open_match, screen = undone(library, 10, 3)
    screen.tap("main")
    assert (len(open_match.match.history), len(screen.session.sheets)) == (8, 0)


@pytest.mark.parametrize(
    ("answer", "cursor", "kept"), [("keep", 10, 40), ("redo-all", 40, 40), ("drop-undone", 11, 11)]
)
def test_a_step_after_many_undos_asks_first(library, answer, cursor, kept):
    open_match, screen = undone(library, 40, 30)
    assert "30 undone steps" in screen.tap("main").words
    screen.tap(answer)
    assert (open_match.match.history.cursor, len(open_match.match.history), len(screen.session.sheets)) == (
        cursor,
        kept,
        0,
    )


def test_an_export_that_lacks_history_says_so_and_so_does_its_import(library):
    open_match = played(library, CHAPTER_LENGTH + 2)
    next(open_match.folder.path.glob("chapter*")).unlink()
    screen = phone(Library(library.data_dir), "/saved").tap(f"more-{open_match.id}", "export")
    assert "lacks 12 steps" in screen.words
    screen.pick("game.json", screen.files[0])
    assert "lacks 12 early steps" in screen.draw().words


def test_a_backup_is_made_in_slices_and_restored_from_either_button(library, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "WORK_SECONDS", -1)
    for steps in range(3):
        played(library, steps, seed=steps)
    old, new = phone(library), phone(Library(tmp_path / "new"), "/saved")

    async def move():
        assert "Working" in old.tap("backup", "make-backup").words
        await until(lambda: "save-backup" in old.draw().buttons)
        for taps, added in (((), 3), (("ok", "back", "backup"), 0)):
            new.tap(*taps).pick("backup.zip", old.tap("save-backup").files[0])
            await until(lambda: "ok" in new.draw().buttons)
            assert f"Games: {added}" in new.words

    run(move)
    assert [listing.steps for listing in new.session.library.inspect()] == [2, 1, 0]


def test_a_long_list_builds_one_page_and_every_game_can_be_reached(library):
    open_match = played(library, 1)
    for number in range(5 * PAGE_LENGTH):
        shutil.copytree(open_match.folder.path, library.games_dir / f"copy-{number}")
    step(open_match)
    screen, seen = phone(library, "/saved"), set()
    for _ in range(6):
        seen |= (opened := {id for id in screen.buttons if id.startswith("open-")})
        assert len(opened) <= PAGE_LENGTH
        screen.tap(*{"page-next"} & set(screen.buttons))
    assert (len(seen), "page-next" in screen.buttons) == (5 * PAGE_LENGTH + 1, False)


@pytest.mark.parametrize(("device", "drawn"), [(1, 2), (1.25, 1.6), (2, 1)])
def test_the_chosen_text_size_holds_whatever_the_device_adds(library, device, drawn):
    def size(screen):
        return next(text.style.size for text in screen.controls if text.value == "Keep the screen on")

    usual = size(Screen(library, size=(520, 900)).tap("settings"))
    screen = Screen(library, size=(520, 900), text_scale=device).tap("settings", "text-size-200")
    assert size(screen) == pytest.approx(usual * drawn)


def test_a_won_game_moves_to_the_finished_list(library):
    screen = showing(library, Scene(mode="light").sealed("arkham", "dunwich", "innsmouth"))
    assert "Victory" in screen.tap("seal", "seal-kingsport").words
    assert "resume" not in screen.tap("main").buttons
    assert "All four gates are sealed." in screen.tap("finished").words


def test_a_game_is_deleted_only_after_a_second_question(library):
    open_match = played(library, 1)
    screen = Screen(library, "/saved").tap(f"more-{open_match.id}", "delete", "keep")
    assert len(library.listings()) == 1
    screen.tap(f"more-{open_match.id}", "delete", "confirm-delete")
    assert library.listings() == []


def test_a_failed_save_is_shown_and_play_goes_on(library):
    library.games_dir.parent.mkdir()
    library.games_dir.write_text("in the way")
    screen = Screen(library).tap("new-reign", "start", "main")
    assert "Not saved" in screen.words
    assert screen.state.turn.phase == "actions"
