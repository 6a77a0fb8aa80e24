"""Decks and own cards, each in files of its own."""

import pytest

from companion.table.library import Library

DECKS = {
    "b": {"name": "Città", "text": "3 Patsy"},
    "../A": {"name": "Two", "text": "2 Peeler"},
    "a": {"text": "1 Ghost"},
}
FAULTS = {
    "last byte": lambda content: content[:-1],
    "emptied": lambda content: b"",
    "a digit": lambda content: content.replace(b"3 Patsy", b"4 Patsy"),
}


@pytest.fixture
def shelf(library):
    for deck_id, deck in DECKS.items():
        library.shelf("decks").put(deck_id, deck)
    return library.shelf("decks")


def reopened(library):
    return Library(library.data_dir).shelf("decks")


def test_entries_last_in_the_order_they_were_made(library, shelf):
    shelf.put("b", {"text": "changed"})
    shelf.remove("../A")
    shelf.put("c", {})
    assert list(reopened(library).entries.items()) == [("b", {"text": "changed"}), ("a", DECKS["a"]), ("c", {})]


@pytest.mark.parametrize("fault", FAULTS)
def test_damage_to_any_one_file_loses_nothing(library, shelf, fault):
    for file in shelf.folder.iterdir():
        content = file.read_bytes()
        file.write_bytes(FAULTS[fault](content))
        assert (reopened(library).entries, reopened(library).unreadable) == (DECKS, 0)
        file.write_bytes(content)


def test_an_entry_with_no_sound_copy_is_counted_and_kept_and_costs_no_other(library, shelf):
    for file in [file for file in shelf.folder.iterdir() if b"Patsy" in file.read_bytes()]:
        file.write_text("Patsy")
    again = reopened(library)
    assert (list(again.entries), again.unreadable) == (["../A", "a"], 1)
    again.put("b", DECKS["b"])
    assert [file.read_text() for file in shelf.folder.glob("*unreadable*")] == ["Patsy"] * 2
    assert (len(reopened(library).entries), reopened(library).unreadable) == (3, 0)
