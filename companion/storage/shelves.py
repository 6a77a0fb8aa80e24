"""What the players make besides games, such as decks and cards: a folder with a file for each, written twice."""

import re
from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from companion.storage.files import checked, read_document, set_aside, with_checksum, write_document
from companion.storage.pending import PendingWrites

Value = dict[str, Any]
MAIN, COPY = ".json", ".copy.json"
_FILE = re.compile(r"[0-9a-f]{16}(\.copy)?\.json")
DECKS, RESULTS = "decks", "results"


def cards_of(game_id: str) -> str:
    """The shelf of the cards that the players have corrected or added. New games start with them."""
    return f"cards/{game_id}"


class Entry(BaseModel):
    id: str
    order: int
    value: Value


class Shelf:
    """One kind of entry, read on first use. Values are plain data, so one that this version cannot use is kept."""

    def __init__(self, folder: Path, pending: PendingWrites) -> None:
        self.folder, self._pending = folder, pending
        self._orders: dict[str, int] = {}
        self._unreadable: set[str] = set()
        self._damaged: set[Path] = set()
        self._unsaved: set[str] = set()

    @cached_property
    def entries(self) -> Mapping[str, Value]:
        """The values by id, oldest first. A change replaces the mapping, so what was worked out from one stays true."""
        names: set[str] = set()
        try:
            names = {file.name.partition(".")[0] for file in self.folder.iterdir() if _FILE.fullmatch(file.name)}
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._unreadable.add(self.folder.name)
        found = sorted(filter(None, map(self._read, names)), key=lambda entry: (entry.order, entry.id))
        self._orders = {entry.id: entry.order for entry in found}
        return {entry.id: entry.value for entry in found}

    @property
    def unreadable(self) -> int:
        """How many entries have no intact copy. Their files are left as they are."""
        _ = self.entries
        return len(self._unreadable)

    def put(self, entry_id: str, value: Value) -> None:
        """Store a value. It holds at once, even if the disk has yet to take it."""
        self.entries = {**self.entries, entry_id: value}
        self._orders.setdefault(entry_id, next(reversed(self._orders.values()), 0) + 1)
        self._save(entry_id)

    def remove(self, entry_id: str) -> None:
        if entry_id in self.entries:
            self.entries = {other: value for other, value in self.entries.items() if other != entry_id}
            del self._orders[entry_id]
            self._save(entry_id)

    def flush(self) -> None:
        """Raises OSError."""
        for entry_id in sorted(self._unsaved):
            (self._write if entry_id in self.entries else self._erase)(entry_id)
            self._unsaved.remove(entry_id)

    def _save(self, entry_id: str) -> None:
        self._unsaved.add(entry_id)
        self._pending.write(self, self.flush)

    def _files(self, name: str) -> tuple[Path, Path]:
        return self.folder / f"{name}{MAIN}", self.folder / f"{name}{COPY}"

    def _read(self, name: str) -> Entry | None:
        for file in self._files(name):
            try:
                return Entry.model_validate(checked(read_document(file)))
            except (ValueError, OSError):
                self._damaged.add(file)
        self._unreadable.add(name)
        return None

    def _write(self, entry_id: str) -> None:
        name = _name(entry_id)
        document = with_checksum({"id": entry_id, "order": self._orders[entry_id], "value": self.entries[entry_id]})
        for file in self._files(name):
            if file in self._damaged:
                set_aside(file)
                self._damaged.remove(file)
            write_document(file, document)
        self._unreadable.discard(name)

    def _erase(self, entry_id: str) -> None:
        for file in reversed(self._files(_name(entry_id))):
            file.unlink(missing_ok=True)


def _name(entry_id: str) -> str:
    """An id may hold anything, and some disks do not tell capitals apart."""
    return sha256(entry_id.encode()).hexdigest()[:16]
