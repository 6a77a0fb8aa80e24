from datetime import UTC, datetime, timedelta

import pytest

from companion.games.reign.model.commands import SetSanity
from companion.storage.format import SaveError
from companion.table.deleted import DAYS_KEPT
from companion.table.library import Library
from companion.table.stats import wins
from tests.games.reign.sample import played
from tests.storage.faults import full_disk
from tests.ui.finishing import won_on_tokens


def wins_of(library):
    library = Library(library.data_dir)
    games = wins.finished(library.listings(), library.shelf("results")).get("lcg", [])
    return dict(wins.by_player(games))


def test_a_deleted_game_takes_no_more_steps_and_comes_back_whole(library):
    open_match = played(library, 30)
    library.delete(open_match.id)
    assert open_match.submit(SetSanity(seat=1, sanity=1), open_match.match.revision).reason.name == "deleted"
    assert Library(library.data_dir).listings() == []
    with pytest.raises(SaveError, match="deleted"):
        library.open(open_match.id)
    Library(library.data_dir).restore(open_match.id)
    assert [(one.id, one.status, one.steps) for one in library.inspect()] == [(open_match.id, "ok", 30)]
    assert library.deleted() == []


def test_a_game_is_deleted_with_the_steps_that_were_waiting_to_be_saved(library, monkeypatch):
    with full_disk(monkeypatch):
        open_match = played(library, 3)
    library.delete(open_match.id)
    assert (library.listings(), [game.listing.steps for game in library.deleted()]) == ([], [3])


def test_a_full_disk_can_be_freed_by_deleting(library, monkeypatch):
    open_match = played(library, 3)
    with full_disk(monkeypatch):
        library.delete(open_match.id)
        library.erase(open_match.id)
    assert list(library.data_dir.rglob("*.json")) == []


@pytest.mark.parametrize(("days", "kept"), [(DAYS_KEPT - 1, 1), (DAYS_KEPT + 1, 0)])
def test_a_deleted_game_is_kept_for_a_while(library, days, kept):
    library.delete(save_id := played(library, 1).id)
    folder, then = library.deleted()[0].folder, datetime.now(UTC) - timedelta(days=days)
    folder.rename(folder.with_name(f"{then:%Y%m%dT%H%M%S%z}_{save_id}"))
    library.erase_expired()
    assert len(list(folder.parent.iterdir())) == kept


def test_the_record_counts_a_game_once_however_often_it_is_imported(library):
    content = library.export(won_on_tokens(library).id).content
    library.import_game(content)
    library.delete(library.import_game(content).id)
    won_on_tokens(library, "Radu", "Ana")
    assert wins_of(library) == {"Ana": 1, "Radu": 1}


@pytest.mark.parametrize(("with_result", "expected"), [(False, {"Ana": 1, "Radu": 0}), (True, {})])
def test_the_record_remembers_a_deleted_game_unless_it_is_asked_to_forget(library, with_result, expected):
    library.delete(save_id := won_on_tokens(library).id)
    assert wins_of(library) == {"Ana": 1, "Radu": 0}
    library.erase(save_id, with_result)
    assert wins_of(library) == expected


def test_a_restored_game_whose_end_is_undone_leaves_the_record(library):
    library.delete(save_id := won_on_tokens(library).id)
    library.restore(save_id)
    open_match = library.open(save_id)
    open_match.undo(open_match.match.revision)
    assert wins_of(library) == {}


def test_restoring_an_unfinished_copy_leaves_the_result_of_the_finished_one(library):
    open_match = won_on_tokens(library)
    copy = library.import_game(library.export(open_match.id).content)
    copy.undo(copy.match.revision)
    for deleted in (open_match, copy):
        library.delete(deleted.id)
    library.restore(copy.id)
    assert wins_of(library) == {"Ana": 1, "Radu": 0}
