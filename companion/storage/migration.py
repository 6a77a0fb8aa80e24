"""Format 1 kept every deck and own card inside settings.json. They move to shelves of their own."""

from collections.abc import Iterator, Mapping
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
    """Move decks and cards to their shelves, from files set aside too. False if a damaged file may have held more."""
    whole, found = True, False
    for file in (settings.path, *_set_aside(settings)):
        entries, complete = _entries_in(file)
        for name, entry_id, value in entries:
            if entry_id not in shelves[name].entries:
                shelves[name].put(entry_id, value)
        found |= bool(entries)
        if entries or file == settings.path:
            whole &= complete
    if found:
        pending.write(_retire, partial(_retire, settings, shelves))
    return whole


def _retire(settings: SettingsFile, shelves: Mapping[str, Shelf]) -> None:
    """Once all has moved, the old files get names that are not looked at again, or a deleted deck would come back."""
    for shelf in shelves.values():
        shelf.flush()
    if _entries_in(settings.path)[0]:
        copyfile(settings.path, _retired(settings.path))
    # This comes before the rest, since it sets a damaged file aside with its decks still in it.
    settings.drop(DECKS, CARDS)
    for file in _set_aside(settings):
        if _entries_in(file)[0]:
            file.replace(_retired(file))


def _retired(file: Path) -> Path:
    return file.with_name(file.name.replace("settings", "settings.format-1", 1))


def _set_aside(settings: SettingsFile) -> list[Path]:
    return sorted(settings.path.parent.glob("settings.unreadable-*.json"))


def _entries_in(file: Path) -> tuple[list[tuple[str, str, Value]], bool]:
    """The decks and cards in a file, and whether those are surely all."""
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
