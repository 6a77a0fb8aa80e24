import io
import json
import os
from collections import deque
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.engine.history import CHAPTER_LENGTH
from companion.storage import limits
from companion.storage.format import SaveError
from companion.table.backup import Backup, Restore, Tally
from companion.table.library import Library
from companion.table.stats import wins
from tests.games.reign.sample import played, step
from tests.storage.faults import full_disk
from tests.storage.test_fuzzing import with_bytes_changed
from tests.ui.finishing import won_on_tokens

DECK, CARD = {"name": "Città", "text": "3 Patsy"}, {"id": "core-002", "cost": 1}


@pytest.fixture
def stocked(library):
    played(library, CHAPTER_LENGTH + 2)
    library.rename(played(library, 1, seed=2).id, "Joi")
    library.delete(won_on_tokens(library).id)
    library.shelf("decks").put("one", DECK)
    library.shelf("cards/lcg").put("core-002", CARD)
    library.change_settings(language="ro", theme="light")
    return library


def finished(job):
    deque(job.run(), maxlen=0)
    return job


def backup_of(library):
    return finished(Backup(library, library.listings()))


def restored(library, content):
    return finished(Restore(library, content)).tally


def holdings(library):
    library = Library(library.data_dir)
    games = [(one.name, one.steps, one.played, library.export(one.id)) for one in library.inspect()]
    shelves = {name: shelf.entries for name, shelf in library.user_data.shelves.items()}
    return games, shelves, library.settings.current


def zipped(**files):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{name}.json", content)
    return file.getvalue()


def test_an_empty_device_gets_everything_back(stocked, tmp_path):
    backup, new = backup_of(stocked), Library(tmp_path / "new")
    assert restored(new, backup.content) == backup.tally == Tally(games=2, decks=1, cards=1)
    assert holdings(new) == holdings(stocked)
    assert list(wins.finished(new.listings(), new.shelf("results"))) == ["lcg"]


def test_restoring_adds_nothing_that_is_here_or_has_only_been_played_on(stocked):
    content = backup_of(stocked).content
    step(stocked.open(stocked.listings()[0].id))
    before = holdings(stocked)
    assert restored(stocked, content) == Tally(already_here=4)
    assert holdings(stocked) == before


def test_what_differs_is_never_overwritten_and_is_added_only_once(stocked):
    content, open_match = backup_of(stocked).content, stocked.open(stocked.listings()[1].id)
    open_match.undo(open_match.match.revision)
    step(open_match)
    stocked.shelf("decks").put("one", DECK | {"text": "2 Patsy"})
    stocked.shelf("cards/lcg").put("core-002", CARD | {"cost": 5})
    stocked.change_settings(language="it")
    changed = stocked.export(open_match.id)
    assert restored(stocked, content) == Tally(games=1, decks=1, already_here=1, differing_cards=1)
    assert restored(stocked, content) == Tally(already_here=3, differing_cards=1)
    games, shelves, settings = holdings(stocked)
    assert (len(games), stocked.export(open_match.id), settings.language) == (3, changed, "it")
    assert [deck["text"] for deck in shelves["decks"].values()] == ["2 Patsy", "3 Patsy"]
    assert shelves["cards/lcg"]["core-002"]["cost"] == 5


def test_undos_and_a_name_that_only_the_backup_has_are_restored(library, monkeypatch):
    undone, named = played(library, 20), played(library, 1, seed=2)
    with full_disk(monkeypatch):
        for _ in range(5):
            undone.undo(undone.match.revision)
        library.rename(named.id, "Friday")
        content = backup_of(library).content
    restored(later := Library(library.data_dir), content)
    assert sorted((one.steps, one.name) for one in later.listings()) == [(1, "Friday"), (15, ""), (20, "")]


def test_it_holds_what_the_disk_has_refused(library, tmp_path, monkeypatch):
    with full_disk(monkeypatch):
        played(library, 5)
        library.shelf("decks").put("one", DECK)
        content = backup_of(library).content
    assert restored(new := Library(tmp_path / "new"), content) == Tally(games=1, decks=1)
    assert [listing.steps for listing in new.inspect()] == [5]


def test_it_says_what_it_could_not_take(library):
    cut, broken = played(library, CHAPTER_LENGTH + 2), played(library, 0)
    next(cut.folder.path.glob("chapter*")).unlink()
    broken.folder.head.write_text("{")
    assert backup_of(Library(library.data_dir)).tally == Tally(games=1, incomplete=1, unreadable=1)


def test_a_backup_that_could_not_be_restored_is_not_made(stocked, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_BACKUP_MB", 0.001)
    with pytest.raises(SaveError, match="too_large"):
        backup_of(stocked)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda content: content[:-30], "damaged"),
        (lambda content: zipped(letter="{}"), "foreign"),
        (lambda content: zipped(contents="[]"), "foreign"),
        (lambda content: zipped(contents=json.dumps({"format": "table-companion-backup", "version": 3})), "newer"),
        (lambda content: zipped(contents=bytes((limits.LARGEST_FILE_MB + 1) * 2**20)), "too_large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(stocked, tmp_path, change, reason):
    with pytest.raises(SaveError) as raised:
        restored(Library(tmp_path / "new"), change(backup_of(stocked).content))
    assert (raised.value.message.name, (tmp_path / "new").exists()) == (reason, False)


def test_a_damaged_file_gives_a_message_or_what_is_still_sound(stocked, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    content, games_restored = backup_of(stocked).content, set()
    for seed in range(150):
        try:
            tally = restored(Library(tmp_path / str(seed)), with_bytes_changed(content, Random(seed)))
        except SaveError:
            continue
        assert tally.games + tally.unreadable == 2
        games_restored.add(tally.games)
    assert 1 in games_restored
