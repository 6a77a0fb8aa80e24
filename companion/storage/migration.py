"""Format 1 kept every deck and own card inside settings.json. They move to shelves of their own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from shutil import copyfile
from typing import Any

from pydantic_core import to_json

from companion.games import GAME_IDS
from companion.storage.files import read_document, salvage_document
from companion.storage.pending import PendingWrites
from companion.storage.settings import SettingsFile
from companion.storage.shelves import DECKS, Shelf, Value, cards_of

CARDS = "own_cards"


def move_out_of_settings(settings: SettingsFile, shelves: Mapping[str, Shelf], pending: PendingWrites) -> bool:
    """Also from the files that were set aside for one bad value. False if a damaged file may have held more."""
    whole = True
    for file in (settings.path, *sorted(settings.path.parent.glob("settings.unreadable-*.json"))):
        entries, sound = _entries_in(file)
        for name, entry_id, value in entries:
            if entry_id not in shelves[name].entries:
                shelves[name].put(entry_id, value)
        if entries:
            pending.write((file, "moved"), partial(_retire, file, settings, {shelves[name] for name, *_ in entries}))
        if entries or file == settings.path:
            whole &= sound
    return whole


def _retire(file: Path, settings: SettingsFile, shelves: set[Shelf]) -> None:
    """It is kept under a name that is not looked at again, or a deck that is deleted later would come back."""
    for shelf in shelves:
        shelf.flush()
    kept = file.with_name(file.name.replace("settings", "settings.format-1", 1))
    if file != settings.path:
        file.replace(kept)
    else:
        # A change of settings may have set it aside meanwhile.
        with suppress(FileNotFoundError):
            copyfile(file, kept)
        settings.drop(DECKS, CARDS)


def _entries_in(file: Path) -> tuple[list[tuple[str, str, Value]], bool]:
    """Also whether those are surely all."""
    try:
        return list(_entries(read_document(file) or {})), True
    except OSError:
        return [], True
    except ValueError:
        entries, content = list(_entries(salvage_document(file))), file.read_bytes()
    # Where the file was cut inside an entry, half a card would pass for a card with other values.
    if entries and to_json(entries[-1][2]) not in content:
        entries.pop()
    return entries, to_json(CARDS) not in content


def _entries(document: dict[str, Any]) -> Iterator[tuple[str, str, Value]]:
    cards = _dictionaries(document.get(CARDS))
    shelves = {cards_of(game): cards[game] for game in cards if game in GAME_IDS} | {DECKS: document.get(DECKS)}
    for name, stored in shelves.items():
        yield from ((name, entry_id, value) for entry_id, value in _dictionaries(stored).items())


def _dictionaries(stored: Any) -> dict[str, Value]:
    return {key: value for key, value in stored.items() if isinstance(value, dict)} if isinstance(stored, dict) else {}
