"""All the games in one data folder."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from secrets import randbits, token_hex
from typing import Any, Literal
from weakref import WeakValueDictionary

from companion.engine.game import Summary
from companion.engine.match import Match
from companion.engine.messages import Message
from companion.engine.records import Model, record
from companion.games import load_game
from companion.storage import exchange
from companion.storage.format import SaveError, readable_steps
from companion.storage.saves import HEAD, SaveFolder
from companion.storage.settings import SettingsFile
from companion.table.table import Table

SEED_BITS = 52
"""Small enough to pass unharmed through any program that reads JSON numbers as floats."""

Stamp = tuple[int, int, int]
"""When a file was changed, its size and its inode. The clock alone can be too coarse to tell two saves apart."""


@record
class Listing:
    id: str
    status: Literal["ok", "recovered", "unreadable"]
    played: datetime
    game: str | None = None
    steps: int = 0
    summary: Summary | None = None
    problem: Message | None = None


class Library:
    def __init__(self, data_dir: Path, on_write: Callable[[], None] = lambda: None) -> None:
        self._on_write = on_write
        self.on_copy: Callable[[str, str], None] = lambda old_id, new_id: None
        self.on_delete: Callable[[str], None] = lambda save_id: None
        self.games_dir = data_dir / "games"
        self.settings = SettingsFile(data_dir / "settings.json")
        # Every screen on a game shares its one table, for as long as any of them has it open.
        self._open: WeakValueDictionary[str, Table[Any]] = WeakValueDictionary()
        self._unsaved: set[Table[Any]] = set()
        """Games whose last steps exist only here, and so must not be let go."""
        self._listings: dict[str, tuple[Stamp, Listing]] = {}

    def start(self, game_id: str, setup: Model, seed: int | None = None) -> Table[Any]:
        return self._add(Match.begin(load_game(game_id), setup, randbits(SEED_BITS) if seed is None else seed))

    def open(self, save_id: str) -> Table[Any]:
        """Raises SaveError."""
        if table := self._open.get(save_id):
            return table
        folder = self._folder(save_id)
        table = self._open[save_id] = Table(folder.open(), folder, self)
        return table

    def export(self, save_id: str) -> bytes:
        return exchange.exported(self.open(save_id).match)

    def import_game(self, content: bytes) -> Table[Any]:
        """Always as a new game, so that an import cannot replace one. Raises SaveError."""
        return self._add(exchange.imported(content))

    def delete(self, save_id: str) -> None:
        # A game that the disk has refused from its first step has no folder.
        if save_id not in self._open or save_id in self._ids():
            self._folder(save_id).delete()
        if table := self._open.pop(save_id, None):
            self._unsaved.discard(table)
        self.on_delete(save_id)
        self._on_write()

    def change_settings(self, **changes: Any) -> None:
        self.settings.change(**changes)
        self._on_write()

    def listings(self) -> list[Listing]:
        """The latest played first. Only the heads are read, and only those that have changed."""
        listings = {save_id: listing for save_id in self._ids() if (listing := self._listing(save_id))}
        for table in self._unsaved:
            match = table.match
            summary = match.game.summary(table.view())
            listings[table.id] = Listing(
                table.id, "ok", datetime.now(UTC), match.game.id, match.history.cursor, summary
            )
        return sorted(listings.values(), key=lambda listing: listing.played, reverse=True)

    def inspect(self) -> list[Listing]:
        """Like `listings`, but every game is opened and its whole history read."""
        return [self._inspected(listing) for listing in self.listings()]

    def note_save(self, table: Table[Any], succeeded: bool) -> None:
        (self._unsaved.discard if succeeded else self._unsaved.add)(table)
        self._on_write()

    def _ids(self) -> list[str]:
        try:
            return [path.name for path in self.games_dir.iterdir()]
        except OSError:
            return []

    def _folder(self, save_id: str) -> SaveFolder:
        """Ids come from addresses, which anyone can type."""
        if save_id not in self._ids():
            raise SaveError("app.save.missing")
        return SaveFolder(self.games_dir / save_id)

    def _add(self, match: Match[Any]) -> Table[Any]:
        table = Table(match, self._new_folder(match), self)
        self._open[table.id] = table
        table.save()
        return table

    def _new_folder(self, match: Match[Any]) -> SaveFolder:
        return SaveFolder(self.games_dir / f"{match.game.id}-{datetime.now():%Y%m%d}-{token_hex(4)}")

    def folder_for_copy(self, table: Table[Any]) -> SaveFolder:
        folder = self._new_folder(table.match)
        self._open.pop(table.id, None)
        self._open[folder.path.name] = table
        self.on_copy(table.id, folder.path.name)
        return folder

    def _listing(self, save_id: str) -> Listing | None:
        path = self.games_dir / save_id
        if (stamp := _stamp(path)) is None:
            return None
        if (known := self._listings.get(save_id)) and known[0] == stamp:
            return known[1]
        folder = SaveFolder(path)
        try:
            cover = folder.glance()
        except SaveError as error:
            # Not remembered, since the cause may pass without the file changing.
            return Listing(save_id, "unreadable", datetime.fromtimestamp(stamp[0] / 1e9, UTC), problem=error.message)
        status: Literal["ok", "recovered"] = "recovered" if folder.recovered else "ok"
        listing = Listing(save_id, status, cover.played, cover.game, cover.cursor, cover.summary)
        self._listings[save_id] = stamp, listing
        return listing

    def _inspected(self, listing: Listing) -> Listing:
        folder = SaveFolder(self.games_dir / listing.id)
        try:
            match = folder.open()
        except SaveError as error:
            return Listing(listing.id, "unreadable", listing.played, listing.game, problem=error.message)
        whole = not folder.recovered and len(readable_steps(match.history)[0]) == len(match.history)
        summary = match.game.summary(match.state)
        return Listing(
            listing.id,
            "ok" if whole else "recovered",
            listing.played,
            match.game.id,
            match.history.cursor,
            summary,
        )


def _stamp(folder: Path) -> Stamp | None:
    """None for what is not a game: a stray file, one just deleted, or one whose very first save never finished."""
    with suppress(OSError):
        try:
            status = (folder / HEAD).stat()
        except FileNotFoundError:
            if not any(folder.glob("head*.json")):
                return None
            status = folder.stat()
        except PermissionError:
            status = folder.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None
