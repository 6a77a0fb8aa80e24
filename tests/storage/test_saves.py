import errno
import gc
import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.history import CHAPTER_LENGTH
from companion.storage.files import checked, with_checksum
from companion.storage.format import SaveError
from companion.table.library import Library
from tests.games.reign.sample import played, step


def restarted(library):
    return Library(library.games_dir.parent)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def edited(change):
    def edit(content):
        open_matches = json.loads(content)
        change(head := checked(open_matches["document"]["1"]))
        with suppress(ValueError):
            head = with_checksum(head)
        open_matches["document"]["1"] = head
        return json.dumps(open_matches).encode()

    return edit


FAULTS = {
    "cut short": (lambda content: content[: len(content) // 2], "damaged"),
    "empty": (lambda content: b"", "damaged"),
    "zeroed": (lambda content: bytes(len(content)), "damaged"),
    "not text": (lambda content: b"\x89PNG\xff\xfe", "damaged"),
    "nested": (lambda content: b"[" * 100_000, "damaged"),
    "a digit changed": (lambda content: content.replace(b'"sanity":4', b'"sanity":3', 1), "damaged"),
    "a card gone": (edited(lambda head: head["state"]["summoning"]["discard"].pop()), "damaged"),
    "an unknown place": (edited(lambda head: head["state"].update(shoggoths=["r'lyeh"])), "damaged"),
    "cursor too far": (edited(lambda head: head.update(cursor=99)), "damaged"),
    "a path as a chapter": (edited(lambda head: head.update(chapters=["../x"])), "damaged"),
    "half a character": (edited(lambda head: head["setup"].update(name="\ud800")), "damaged"),
    "the end of time": (edited(lambda head: head.update(played="9999-12-31T23:59:59-23:00")), "damaged"),
    "other JSON": (lambda content: b'{"name": "shopping list"}', "foreign"),
    "another app's": (edited(lambda head: head.update(format="other")), "foreign"),
}
NEWER = {
    "newer": (edited(lambda head: head.update(version=3, steps="anything")), "newer"),
    "unknown game": (edited(lambda head: head.update(game="chess")), "unknown_game"),
}


def spoil(file, fault):
    file.write_bytes(fault(file.read_bytes()))


def test_a_data_folder_from_each_released_format_opens_whole(tmp_path):
    library = Library(shutil.copytree(Path(__file__).with_name("released") / "data-1", tmp_path / "data"))
    (listing,) = library.inspect()
    assert (listing.status, listing.steps, library.settings.current.language) == ("ok", 14, "ro")
    open_match = library.open(listing.id)
    step(open_match)
    while open_match.match.can_undo:
        assert open_match.undo(open_match.match.revision) is None
    assert (open_match.id, open_match.match.state.turn.phase, open_match.warning) == (listing.id, "setup", None)


def test_undo_and_redo_survive_a_restart(library):
    open_match = played(library, 3 * CHAPTER_LENGTH)
    final = open_match.match.state
    for _ in range(CHAPTER_LENGTH + 2):
        open_match.undo(open_match.match.revision)
    again = restarted(library).open(open_match.id)
    assert (again.match.state, again.match.revision) == (open_match.match.state, open_match.match.revision)
    while again.match.can_redo:
        assert again.redo(again.match.revision) is None
    assert again.match.state == final


def test_a_step_writes_little_however_long_the_game_and_finished_chapters_never_change(library):
    open_match = played(library, CHAPTER_LENGTH + 1)
    early = contents(open_match.folder.path)
    for _ in range(20 * CHAPTER_LENGTH):
        step(open_match)
    late = contents(open_match.folder.path)
    assert len(late["head.json"]) < 1.5 * len(early["head.json"])
    assert all(late[name] == content for name, content in early.items() if name.startswith("chapter"))


def test_chapters_that_were_undone_go_once_no_head_needs_them(library):
    open_match = played(library, 2 * CHAPTER_LENGTH + 1)
    while open_match.match.can_undo:
        open_match.undo(open_match.match.revision)
    step(open_match)
    assert len(list(open_match.folder.path.glob("chapter*"))) == 2
    step(open_match)
    assert list(open_match.folder.path.glob("chapter*")) == []


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_head_falls_back_to_the_last_good_copy_and_is_kept(library, fault):
    open_match = played(library, 3)
    spoil(open_match.folder.head, FAULTS[fault][0])
    spoilt = open_match.folder.head.read_bytes()
    assert [listing.status for listing in restarted(library).inspect()] == ["recovered"]
    again = restarted(library).open(open_match.id)
    assert (again.match.history.cursor, again.warning.name) == (2, "recovered")
    step(again)
    assert (again.id, again.warning) == (open_match.id, None)
    assert spoilt in contents(open_match.folder.path).values()
    assert [(listing.status, listing.steps) for listing in restarted(library).inspect()] == [("ok", 3)]


@pytest.mark.parametrize("fault", [*FAULTS, *NEWER])
def test_an_unreadable_game_says_why_is_untouched_and_leaves_the_others_alone(library, fault):
    bad, good = played(library, 3), played(library, 2)
    change, reason = {**FAULTS, **NEWER}[fault]
    for file in [bad.folder.head] if fault in NEWER else [bad.folder.head, bad.folder.backup]:
        spoil(file, change)
    before, library = contents(bad.folder.path), restarted(library)
    with pytest.raises(SaveError) as raised:
        library.open(bad.id)
    assert raised.value.message.name == reason
    step(library.open(good.id))
    assert {listing.id: listing.status for listing in library.inspect()} == {bad.id: "unreadable", good.id: "ok"}
    assert contents(bad.folder.path) == before


def test_a_damaged_chapter_costs_only_the_undos_behind_it(library):
    open_match = played(library, CHAPTER_LENGTH + 3)
    next(open_match.folder.path.glob("chapter*")).write_text("{")
    library = restarted(library)
    again = library.open(open_match.id)
    assert [again.undo(again.match.revision) for _ in range(4)][-1].reason.name == "history_damaged"
    assert list(again.entries())[-1].narration[0].name == "history_damaged"
    assert library.import_game(library.export(open_match.id).content).match.state == again.match.state
    reopened = restarted(library).open(open_match.id)
    step(reopened)
    assert (reopened.warning, next(open_match.folder.path.glob("chapter*")).read_text()) == (None, "{")


@pytest.mark.parametrize("failing", range(1, 9))
def test_a_write_that_stops_at_any_point_loses_at_most_its_own_step(library, monkeypatch, failing):
    open_match = played(library, CHAPTER_LENGTH)
    calls = iter(range(1, 100))

    def failing_at(real):
        def call(*args):
            if next(calls) >= failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*args)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing_at(os.fsync))
        patch.setattr(Path, "replace", failing_at(Path.replace))
        step(open_match)
    assert bool(library.pending.problem) == (failing <= 6)
    assert restarted(library).open(open_match.id).match.history.cursor in (CHAPTER_LENGTH, CHAPTER_LENGTH + 1)
    step(open_match)
    assert library.pending.problem is None
    assert [(listing.status, listing.steps) for listing in restarted(library).inspect()] == [("ok", CHAPTER_LENGTH + 2)]


def test_steps_that_could_not_be_saved_wait_in_memory_after_the_game_is_closed(library):
    library.games_dir.parent.mkdir()
    library.games_dir.write_text("in the way")
    played(library, 2)
    gc.collect()
    (listing,) = library.listings()
    library.games_dir.unlink()
    step(library.open(listing.id))
    assert [listing.steps for listing in restarted(library).listings()] == [3]


@pytest.mark.parametrize("undone", [0, 3, 2 * CHAPTER_LENGTH])
def test_a_chapter_that_is_missing_at_opening_counts_again_when_it_is_back(library, tmp_path, undone):
    open_match = played(library, 4 * CHAPTER_LENGTH + 1)
    first = played(Library(tmp_path / "other"), 0).match.state
    for _ in range(undone):
        open_match.undo(open_match.match.revision)
    away = {file: file.rename(tmp_path / file.name) for file in list(open_match.folder.path.glob("chapter*"))}
    again = restarted(library).open(open_match.id)
    step(again)
    step(again)
    for file, moved in away.items():
        moved.rename(file)
    steps = 4 * CHAPTER_LENGTH + 1 - undone + 2
    assert [(listing.status, listing.steps) for listing in restarted(library).inspect()] == [("ok", steps)]
    assert [again.undo(again.match.revision) for _ in range(steps)] == [None] * steps
    assert again.match.state.players == first.players


def test_a_game_whose_folder_vanishes_during_play_is_written_again_whole(library):
    open_match = played(library, CHAPTER_LENGTH + 2)
    shutil.rmtree(library.data_dir)
    step(open_match)
    assert [(listing.status, listing.steps) for listing in restarted(library).inspect()] == [("ok", CHAPTER_LENGTH + 3)]


@pytest.mark.parametrize("with_its_checksum", [True, False], ids=["format 2", "format 1"])
@pytest.mark.parametrize("changed", [b'"sanity"],2,4]', b'"sanity"],4,3]', b'"sanity"],9,3]'])
def test_a_chapter_with_a_digit_changed_is_reported_and_the_rest_exports(library, with_its_checksum, changed):
    open_match = played(library, 3 * CHAPTER_LENGTH + 1)
    file = open_match.folder.path / f"chapter-{open_match.match.history.chapters[1]}.json"
    content = file.read_bytes() if with_its_checksum else re.sub(rb',"checksum":\d+', b"", file.read_bytes())
    file.write_bytes(content.replace(b'"sanity"],2,3]', changed, 1))
    library = restarted(library)
    assert [listing.status for listing in library.inspect()] == ["recovered"]
    export = library.export(open_match.id)
    copy = library.import_game(export.content)
    assert CHAPTER_LENGTH < export.missing_steps == copy.match.missing_steps <= 2 * CHAPTER_LENGTH
    assert (copy.match.state, copy.match.history.cursor + export.missing_steps) == (open_match.match.state, 37)
    assert list(copy.entries())[-1].narration[0].args == {"count": export.missing_steps}
    while copy.match.can_undo:
        assert copy.undo(copy.match.revision) is None


@settings(max_examples=25)
@given(moves=st.lists(st.integers(-30, 30), max_size=8))
def test_any_mix_of_steps_and_undos_reopens_with_the_same_history(tmp_path_factory, moves):
    library = Library(tmp_path_factory.mktemp("data"))
    open_match, steps = played(library, 0), []
    for count in moves:
        for _ in range(-count):
            open_match.undo(open_match.match.revision)
        for _ in range(count):
            step(open_match)
            steps[open_match.match.history.cursor - 1 :] = [open_match.match.history.recent[-1]]
    history = restarted(library).open(open_match.id).match.history
    assert [history[index].at for index in range(len(history))] == [one.at for one in steps]


@pytest.mark.parametrize("save_id", ["", ".", "..", "../games", "nothing", "a/b", "\0", "x" * 5000])
def test_an_id_that_names_no_game_is_refused(library, save_id):
    played(library, 0)
    for use in (library.open, library.delete):
        with pytest.raises(SaveError):
            use(save_id)
    assert len(library.listings()) == 1


def test_games_are_listed_latest_played_first(library):
    older, newer = played(library, 1), played(library, 1)
    assert [listing.id for listing in library.listings()] == [newer.id, older.id]
    step(older)
    assert [(listing.id, listing.steps) for listing in library.listings()] == [(older.id, 2), (newer.id, 1)]
