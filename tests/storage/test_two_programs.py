"""Two programs on one data folder."""

import multiprocessing
import time
from functools import partial

import pytest

from companion.games.reign.commands import Rename
from companion.storage import locking
from companion.storage.settings import SavedDeck
from companion.table.library import Library
from tests.games.reign.sample import played, step
from tests.storage.processes import Child, needs_fork


def together(*works):
    """Each is a generator that yields once it is ready, and none goes on before all are."""
    barrier = multiprocessing.get_context("fork").Barrier(len(works), timeout=60)

    def run(work, report):
        for _ in work(report):
            barrier.wait()

    with Child(partial(run, works[0])) as first, Child(partial(run, works[1])) as second:
        return first.finish() + second.finish()


def names_given(table):
    history = table.match.history
    return [history[index].command["name"] for index in range(len(history))]


@needs_fork
def test_two_processes_that_save_one_game_at_the_same_moment_each_keep_every_step(library):
    data, ids = library.games_dir.parent, [played(library, 0).id for _ in range(20)]

    def play(name, report):
        for save_id in ids:
            table = Library(data).open(save_id)
            yield
            for number in range(3):
                assert table.submit(Rename(seat=0, name=f"{name} {number}"), table.match.revision) is None
            report([name, table.id])

    reports = together(partial(play, "Ana"), partial(play, "Bruno"))
    for name, save_id in reports:
        assert names_given(Library(data).open(save_id)) == [f"{name} {number}" for number in range(3)]
    assert [listing.status for listing in Library(data).inspect()] == ["ok"] * 2 * len(ids)


@needs_fork
def test_a_game_that_another_process_is_saving_always_reads_as_sound(library):
    table = played(library, 1)

    def play(report):
        while True:
            step(table)
            report(table.match.revision)

    with Child(play) as child:
        for _ in range(40):
            finished = next(child.reports)
            for _ in range(5):
                reader = Library(library.games_dir.parent)
                assert [listing.status for listing in reader.listings()] == ["ok"]
                opened = reader.open(table.id)
                assert (opened.warning, opened.match.revision >= finished) == (None, True)


@needs_fork
def test_two_processes_keep_each_others_decks_and_settings(library):
    data = library.games_dir.parent

    def add_decks(name, setting, report):
        own = Library(data)
        yield
        own.change_settings(**setting)
        for number in range(20):
            deck = SavedDeck(name=name, text="3x Patsy")
            own.change_settings(decks={**own.settings.current.decks, f"{name}{number}": deck})

    together(partial(add_decks, "a", {"language": "it"}), partial(add_decks, "b", {"keep_awake": False}))
    settings = Library(data).settings.current
    assert (len(settings.decks), settings.language, settings.keep_awake) == (40, "it", False)


def test_a_card_removed_by_one_program_stays_removed_beside_one_that_the_other_adds(library):
    library.change_settings(own_cards={"lcg": {"old": {"title": "Old"}}})
    other = Library(library.games_dir.parent)
    library.change_settings(own_cards={"lcg": {}})
    other.change_settings(own_cards={"lcg": {"old": {"title": "Old"}, "new": {"title": "New"}}})
    assert Library(library.games_dir.parent).settings.current.own_cards == {"lcg": {"new": {"title": "New"}}}


@pytest.mark.parametrize("fault", [lambda head: head.unlink(), lambda head: head.write_text("{")])
def test_anothers_steps_are_kept_when_only_its_last_good_copy_holds_them(library, fault):
    first = played(library, 1)
    second = Library(library.games_dir.parent).open(first.id)
    for _ in range(4):
        step(first)
    fault(first.folder.head)
    step(second)
    step(second)
    assert sorted(listing.steps for listing in Library(library.games_dir.parent).inspect()) == [3, 4]


@needs_fork
def test_a_program_stuck_in_a_save_delays_this_ones_until_it_dies(library, monkeypatch):
    def hold(report):
        with locking.locked(table.folder.path):
            report("held")
            time.sleep(60)

    table = played(library, 1)
    monkeypatch.setattr(locking, "PATIENCE_SECONDS", 0.05)
    with Child(hold) as child:
        next(child.reports)
        step(table)
        assert table.warning.name == "failed"
    step(table)
    assert [listing.steps for listing in Library(library.games_dir.parent).inspect()] == [3]
