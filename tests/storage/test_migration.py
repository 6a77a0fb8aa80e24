"""A data folder as format 1 wrote it, with its decks and own cards inside settings.json."""

import shutil
from pathlib import Path

import pytest

from companion.storage.files import read_document
from companion.storage.keys import KeyFile
from companion.table.access.phones import PhoneRegistry
from companion.table.library import Library
from tests.storage.faults import full_disk
from tests.ui.screen import Screen

RELEASED = Path(__file__).with_name("released") / "data-1-with-decks"
STORED = read_document(RELEASED / "settings.json")
EVERYTHING = {"decks": STORED["decks"], **{f"cards/{game}": cards for game, cards in STORED["own_cards"].items()}}
OVERLORDS_KEY = "Q8hTjHghsCCFd89Ytw1jgA"


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "data")


def shelved(data):
    return {name: shelf.entries for name, shelf in Library(data).user_data.shelves.items() if shelf.entries}


def spoil(data, change):
    (data / "settings.json").write_bytes(change((data / "settings.json").read_bytes()))


def test_it_opens_whole(data):
    library = Library(data)
    assert sorted((one.game, one.status, one.steps) for one in library.inspect()) == [
        (game, "ok", 18) for game in ("descent", "lcg", "reign")
    ]
    for listing in library.listings():
        open_match = library.open(listing.id)
        assert [open_match.redo(open_match.match.revision) for _ in range(9)] == [None] * 9
        assert [open_match.undo(open_match.match.revision) for _ in range(27)] == [None] * 27
    assert library.user_data.notice is None
    assert shelved(data) == EVERYTHING
    settings = Library(data).settings.current
    assert (settings.language, settings.theme, settings.show_odds) == ("ro", "light", False)
    assert (settings.last_setups, settings.model_extra) == (STORED["last_setups"], {})
    registry = PhoneRegistry(KeyFile(data))
    assert list(registry.phone(registry.phone_with(OVERLORDS_KEY)).seats.values()) == [("overlord",)]


def test_its_decks_show_in_their_order_and_know_its_own_card(data):
    screen = Screen(Library(data)).tap("deck_shelf")
    assert screen.words.index("Poliția din Arkham") < screen.words.index("Città")
    assert "Zoë cea Vitează" in screen.tap("deck-0").words


def test_listing_its_games_changes_no_file(data):
    before = {file: file.read_bytes() for file in data.rglob("*.json")}
    Library(data).inspect()
    assert {file: file.read_bytes() for file in data.rglob("*.json")} == before


@pytest.mark.parametrize("set_aside", [False, True], ids=["in place", "set aside by format 1"])
@pytest.mark.parametrize(
    "change",
    [
        lambda content: content.replace(b'"light"', b'"sepia"', 1),
        lambda content: content[:-1],
        lambda content: content[:-2] + bytes(50),
    ],
    ids=["a bad theme", "a lost last byte", "a zeroed end"],
)
def test_a_fault_in_the_settings_costs_no_deck_or_card(data, change, set_aside):
    spoil(data, change)
    if set_aside:
        (data / "settings.json").rename(data / "settings.unreadable-0a1b2c.json")
    shelves = Library(data).user_data.shelves
    assert {name: shelves[name].entries for name in EVERYTHING} == EVERYTHING
    shelves["decks"].remove("f00d0001")
    assert Library(data).user_data.notice is None
    assert list(shelved(data)["decks"]) == ["0a0a0002"]


def test_a_deck_named_null_keeps_its_cards(data):
    spoil(data, lambda content: content.replace('"Città"'.encode(), b"null"))
    assert "Patsy" in Screen(Library(data)).tap("deck_shelf", "deck-1").words


def test_a_file_cut_inside_a_card_keeps_the_whole_ones_and_says_that_some_may_be_missing(data):
    spoil(data, lambda content: content[: content.index(b',"cost":2')])
    assert Library(data).user_data.notice.name == "settings_cut"
    assert shelved(data) == {"cards/descent": EVERYTHING["cards/descent"]}


@pytest.mark.parametrize("retried", [False, True])
def test_nothing_is_lost_if_the_disk_refuses_the_move(data, monkeypatch, retried):
    library = Library(data)
    with full_disk(monkeypatch):
        assert library.shelf("decks").entries == STORED["decks"]
    library.change_settings(language="it")
    if retried:
        library.pending.retry()
        assert (library.pending.problem, "decks" in read_document(data / "settings.json")) == (None, False)
    assert shelved(data) == EVERYTHING
