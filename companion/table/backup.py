"""One zip file with every game, deck, own card, result and setting. Restoring it adds, and overwrites nothing.

Both directions yield their progress after each game, so that the app can go on answering taps meanwhile.
"""

import io
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel
from pydantic_core import to_json

from companion.engine.match import Match
from companion.storage import exchange, limits
from companion.storage.format import VERSION, Moment, SaveError, identity
from companion.storage.settings import Settings, usable_settings
from companion.storage.shelves import DECKS, RESULTS, Shelf, Value
from companion.table.library import Library
from companion.table.listings import Listing

FORMAT, CONTENTS = "table-companion-backup", "contents.json"


class Heading(BaseModel):
    format: str
    version: int


class Contents(Heading):
    games: dict[str, Moment]
    """When each was last played, by the name of its file. Each file is an ordinary export."""
    shelves: dict[str, dict[str, Value]]
    settings: dict[str, Any]


@dataclass
class Tally:
    games: int = 0
    decks: int = 0
    cards: int = 0
    incomplete: int = 0
    """Games that lack part of their history."""
    unreadable: int = 0
    secret: int = 0
    """Games left out because another phone holds their hand."""
    already_here: int = 0
    differing_cards: int = 0

    def count(self, shelf: str, entries: int) -> None:
        if shelf == DECKS:
            self.decks += entries
        elif shelf != RESULTS:
            self.cards += entries


@dataclass
class Backup:
    library: Library
    games: Sequence[Listing]
    may_export: Callable[[str], bool] = lambda save_id: True
    tally: Tally = field(default_factory=Tally)
    content: bytes = b""

    def run(self) -> Iterator[float]:
        """Raises SaveError rather than make a file that could not be restored."""
        file, played = io.BytesIO(), {}
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for number, listing in enumerate(self.games):
                yield number / len(self.games)
                if content := self._export(listing):
                    archive.writestr(name := f"games/{listing.id}.json", content)
                    played[name] = listing.played
            shelves = self.library.user_data.shelves
            for name, shelf in shelves.items():
                self.tally.count(name, len(shelf.entries))
                self.tally.unreadable += shelf.unreadable
            entries = {name: dict(shelf.entries) for name, shelf in shelves.items()}
            settings = self.library.settings.current.model_dump(mode="json")
            contents = Contents(format=FORMAT, version=VERSION, games=played, shelves=entries, settings=settings)
            archive.writestr(CONTENTS, contents.model_dump_json())
        _opened(file.getvalue())
        self.content = file.getvalue()

    def _export(self, listing: Listing) -> bytes | None:
        if not self.may_export(listing.id):
            self.tally.secret += 1
            return None
        try:
            export = self.library.export(listing.id)
        except SaveError:
            self.tally.unreadable += 1
            return None
        self.tally.games += 1
        self.tally.incomplete += bool(export.missing_steps)
        return export.content


def is_backup(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


@dataclass
class Restore:
    library: Library
    content: bytes
    tally: Tally = field(default_factory=Tally)

    def run(self) -> Iterator[float]:
        """Raises SaveError, before anything is added, if the file is not a backup."""
        archive = _opened(self.content)
        contents = _contents(archive)
        for name, shelf in self.library.user_data.shelves.items():
            self._merge(name, shelf, contents.shelves.get(name, {}))
        self._fill_settings(usable_settings(contents.settings)[0])
        copies = defaultdict(list)
        for listing in self.library.listings():
            copies[listing.identity].append(listing.id)
        for number, (name, played) in enumerate(contents.games.items()):
            yield number / len(contents.games)
            try:
                with _reading():
                    match = exchange.imported(archive.read(name))
            except SaveError:
                self.tally.unreadable += 1
                continue
            same_game = copies[identity(match.game.id, match.seed, match.started)]
            if held := next((here for here in same_game if self._holds(here, match)), None):
                self.tally.already_here += 1
                if match.name and not self.library.open(held).match.name:
                    self.library.rename(held, match.name)
            else:
                self.library.add(match, played)
                self.tally.games += 1
                self.tally.incomplete += bool(match.missing_steps)

    def _holds(self, save_id: str, match: Match[Any]) -> bool:
        """Whether the game here has every step of that one, as it has when it was only played on."""
        with suppress(SaveError):
            here = self.library.open(save_id).match
            if here.revision < match.revision:
                # That one has been undone or redone since.
                return False
            offset = match.missing_steps - here.missing_steps
            return 0 <= offset <= len(here.history) - len(match.history) and all(
                here.history[offset + index] == match.history[index] for index in range(len(match.history))
            )
        return False

    def _merge(self, name: str, shelf: Shelf, entries: dict[str, Value]) -> None:
        decks_here = {to_json(value) for value in shelf.entries.values()} if name == DECKS else set()
        for entry_id, value in entries.items():
            if shelf.entries.get(entry_id) == value or to_json(value) in decks_here:
                self.tally.already_here += name != RESULTS
            elif entry_id not in shelf.entries or name == DECKS:
                shelf.put(token_hex(4) if entry_id in shelf.entries else entry_id, value)
                self.tally.count(name, 1)
            else:
                # Two versions of a deck can stand side by side, but a card has one set of values.
                self.tally.differing_cards += name != RESULTS

    def _fill_settings(self, stored: Settings) -> None:
        """Take over the settings that nobody has chosen here, but none that is about the device itself."""
        here, usual = self.library.settings.current, Settings()
        filled = {}
        for name in Settings.model_fields.keys() - {"device_language", "told_of_eviction"}:
            mine, theirs = getattr(here, name), getattr(stored, name)
            filled[name] = theirs | mine if isinstance(mine, dict) else theirs if mine == getattr(usual, name) else mine
        self.library.change_settings(**filled)


def _opened(content: bytes) -> ZipFile:
    too_large = SaveError("app.backup.too_large", limit=limits.LARGEST_BACKUP_MB)
    if len(content) > limits.LARGEST_BACKUP_MB * 2**20:
        raise too_large
    if not is_backup(content):
        raise SaveError("app.backup.foreign")
    with _reading():
        archive = ZipFile(io.BytesIO(content))
    sizes = [entry.file_size / 2**20 for entry in archive.infolist()]
    too_many = len(sizes) > limits.MOST_BACKUP_ENTRIES or sum(sizes) > limits.LARGEST_UNPACKED_BACKUP_MB
    if too_many or max(sizes, default=0) > limits.LARGEST_FILE_MB:
        raise too_large
    return archive


def _contents(archive: ZipFile) -> Contents:
    if CONTENTS not in archive.namelist():
        raise SaveError("app.backup.foreign")
    with _reading():
        text = archive.read(CONTENTS)
        if FORMAT.encode() not in text:
            raise SaveError("app.backup.foreign")
        if Heading.model_validate_json(text).version > VERSION:
            raise SaveError("app.backup.newer")
        return Contents.model_validate_json(text)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    # A changed bit can make an entry look encrypted, or packed by a method that Python lacks.
    except (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError) as error:
        raise SaveError("app.save.damaged") from error
