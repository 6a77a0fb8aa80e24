"""A disk that really refuses, and files that are really cut short."""

import errno
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from companion.engine.history import CHAPTER_LENGTH
from companion.games import GAME_IDS
from companion.storage import files
from companion.storage.exchange import export, imported
from companion.storage.format import SaveError
from companion.table.backup import Backup
from companion.table.library import Library
from tests.games.reign.sample import played, step
from tests.storage import endless
from tests.storage.processes import in_child, needs_fork

NOBODY = 65534


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def listed(folder):
    return sorted([listing.status, listing.steps] for listing in Library(folder).inspect())


def lengths(content, count):
    return [*range(0, len(content) - 1, len(content) // count), len(content) - 1]


@needs_fork
@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("room", [0, 1, 2000])
def test_a_full_disk_keeps_the_last_save_and_later_takes_all_that_was_missed(tmp_path, game_id, room):
    """The system's limit on file size stands in for the disk: a write stops part of the way, with an error."""
    import resource

    library, random = Library(tmp_path), Random(0)
    open_match = endless.start(library, game_id, random)
    endless.play(open_match, random, CHAPTER_LENGTH - 1)
    library.change_settings(language="ro")

    def play(report):
        before, usual = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        for _ in range(2 * CHAPTER_LENGTH):
            endless.play(open_match, random)
            assert library.pending.problem.args == {"reason": os.strerror(errno.EFBIG)}
        library.change_settings(recent_cards={"lcg": ("x" * room,)})
        library.shelf("decks").put("one", {"text": "x" * room})
        copy = library.import_game(library.export(open_match.id).content)
        assert (copy.match.state, contents(tmp_path)) == (open_match.match.state, before)
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        library.pending.retry()
        assert library.pending.problem is None

    in_child(play)
    assert listed(tmp_path) == [["ok", 3 * CHAPTER_LENGTH - 1]] * 2
    library = Library(tmp_path)
    assert library.settings.current.recent_cards == {"lcg": ("x" * room,)}
    assert library.shelf("decks").entries == {"one": {"text": "x" * room}}


@pytest.fixture
def as_a_user(library, tmp_path):
    """Permissions do not bind root, so a child that is root gives that up before its work."""

    def run(work):
        def child(report):
            # From inside, since pytest's own folders are closed to other users.
            os.chdir(tmp_path)
            if os.geteuid() == 0:
                try:
                    for path in (tmp_path, *tmp_path.rglob("*")):
                        os.chown(path, NOBODY, NOBODY)
                    os.setuid(NOBODY)
                except OSError:
                    return report("still root")
            return work(Path("data"))

        # Whatever is imported on first use may be out of that user's reach.
        export(Library(library.games_dir.parent).open(library.listings()[0].id).match)
        if in_child(child):
            pytest.skip("running as root, with no other user to become")

    return run


def set_folders(data, mode):
    for folder in (data, *data.rglob("*/")):
        folder.chmod(mode)


@needs_fork
def test_a_read_only_folder_opens_and_plays_and_is_saved_once_it_can_be(library, as_a_user):
    save_id = played(library, CHAPTER_LENGTH).id

    def play(data):
        set_folders(data, 0o555)
        before, library = contents(data), Library(data)
        open_match, new = library.open(save_id), played(library, 1)
        step(open_match)
        assert library.pending.problem.args == {"reason": os.strerror(errno.EACCES)}
        with pytest.raises(SaveError, match="no_access"):
            library.delete(new.id)
        library.change_settings(language="it")
        assert (library.settings.current.language, contents(data)) == ("it", before)
        assert sorted(listing.steps for listing in library.listings()) == [1, CHAPTER_LENGTH + 1]
        set_folders(data, 0o755)
        library.delete(new.id)
        step(open_match)
        assert library.pending.problem is None

    as_a_user(play)
    assert listed(library.games_dir.parent) == [["ok", CHAPTER_LENGTH + 2]]


@needs_fork
@pytest.mark.parametrize("closed", [["."], ["head.json", "head.previous.json"]])
def test_a_game_that_may_not_be_read_is_listed_with_the_cause_until_it_may(library, as_a_user, closed):
    save_id = played(library, 2).id

    def look(data):
        library = Library(data)
        for mode, expected in ((0, ("unreadable", "no_access")), (0o700, ("ok", None))):
            for name in closed:
                (library.games_dir / save_id / name).chmod(mode)
            assert [(each.status, each.problem and each.problem.name) for each in library.listings()] == [expected]

    as_a_user(look)


@needs_fork
def test_folders_that_may_not_be_read_do_not_pass_for_empty_ones(library, as_a_user):
    played(library, 2)
    library.shelf("decks").put("one", {})

    def look(data):
        for name in ("games", "decks"):
            (data / name).chmod(0)
        library = Library(data)
        assert [(one.status, one.problem.name) for one in library.inspect()] == [("unreadable", "no_access")]
        list((backup := Backup(library, library.listings())).run())
        assert backup.tally.unreadable == 2

    list(Backup(library, []).run())
    as_a_user(look)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_file_cut_at_any_length_costs_no_more_than_it_held(tmp_path, monkeypatch, game_id):
    # Syncing is most of this test's time, and nothing here loses power.
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    whole, random = tmp_path / "whole", Random(0)
    open_match = endless.start(Library(whole), game_id, random)
    endless.play(open_match, random, 2 * CHAPTER_LENGTH + 2)
    previous = open_match.match.state
    endless.play(open_match, random)
    for file, content in contents(whole).items():
        for length in lengths(content, 15):
            data = shutil.copytree(whole, tmp_path / f"{file.name}-{length}")
            os.truncate(data / file.relative_to(whole), length)
            again = Library(data).open(open_match.id)
            assert again.match.state == (previous if file == open_match.folder.head else open_match.match.state)
            assert bool(again.warning) == (file == open_match.folder.head)
            endless.play(again, random)
            assert (again.id, again.warning) == (open_match.id, None)
            assert Library(data).open(open_match.id).match.state == again.match.state


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_an_export_cut_at_any_length_is_called_damaged(library, game_id):
    open_match = endless.start(library, game_id, Random(0))
    endless.play(open_match, Random(0), 5)
    content = export(open_match.match).content
    for length in lengths(content, 200)[1:]:
        with pytest.raises(SaveError) as raised:
            imported(content[:length])
        assert raised.value.message.name == ("damaged" if b"table-companion" in content[:length] else "foreign")


def test_a_chapter_that_cannot_be_tidied_away_does_not_make_a_save_fail(library, monkeypatch):
    def refuse(path, missing_ok=False):
        raise OSError(errno.EIO, "Input/output error")

    open_match = played(library, CHAPTER_LENGTH + 1)
    while open_match.match.can_undo:
        open_match.undo(open_match.match.revision)
    monkeypatch.setattr(Path, "unlink", refuse)
    for _ in range(2):
        step(open_match)
        assert library.pending.problem is None


def test_erasing_cut_short_leaves_no_broken_game(library, monkeypatch):
    def remove_only_chapters(folder):
        files.discard(*folder.glob("chapter*"))
        raise OSError(errno.EIO, "Input/output error")

    open_match = played(library, CHAPTER_LENGTH + 1)
    monkeypatch.setattr(shutil, "rmtree", remove_only_chapters)
    library.delete(open_match.id)
    with pytest.raises(SaveError, match="no_access"):
        library.erase(open_match.id)
    assert Library(library.data_dir).deleted() == []
