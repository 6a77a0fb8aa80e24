"""All the games in one data folder."""

import shutil
from collections.abc import Callable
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
from companion.storage.saves import SaveFolder
from companion.storage.settings import SettingsFile
from companion.table.table import Table

SEED_BITS = 52
"""Small enough to pass unharmed through any program that reads JSON numbers as floats."""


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
        self.games_dir = data_dir / "games"
        self.settings = SettingsFile(data_dir / "settings.json")
        # Every screen on a game shares its one table, for as long as any of them has it open.
        self._open: WeakValueDictionary[str, Table[Any]] = WeakValueDictionary()
        self._unsaved: set[Table[Any]] = set()
        """Games whose last steps exist only here, and so must not be let go."""
        self._listings: dict[str, tuple[int, Listing]] = {}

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
        shutil.rmtree(self._folder(save_id).path)
        if table := self._open.pop(save_id, None):
            self._unsaved.discard(table)
        self._on_write()

    def change_settings(self, **changes: Any) -> None:
        self.settings.change(**changes)
        self._on_write()

    def listings(self) -> list[Listing]:
        """The latest played first. Only the heads are read, and only those that have changed."""
        listings = {path.name: self._listing(path) for path in self._paths()}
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

    def _paths(self) -> list[Path]:
        # A folder with no head is a game whose very first save never finished.
        return list({head.parent for head in self.games_dir.glob("*/head*.json")})

    def _folder(self, save_id: str) -> SaveFolder:
        """Ids come from addresses, which anyone can type."""
        if all(path.name != save_id for path in self.games_dir.glob("*/")):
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
        return folder

    def _listing(self, path: Path) -> Listing:
        changed = max((head.stat().st_mtime_ns for head in path.glob("head*.json")), default=0)
        if self._listings.get(path.name, (None,))[0] != changed:
            folder = SaveFolder(path)
            try:
                head = folder.glance()
                status: Literal["ok", "recovered"] = "recovered" if folder.recovered else "ok"
                listing = Listing(path.name, status, head.played, head.game, head.cursor, head.summary)
            except SaveError as error:
                listing = Listing(
                    path.name, "unreadable", datetime.fromtimestamp(changed / 1e9, UTC), problem=error.message
                )
            self._listings[path.name] = changed, listing
        return self._listings[path.name][1]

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
