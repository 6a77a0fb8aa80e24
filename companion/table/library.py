"""All the games in one data folder, and all else that its players keep there."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from secrets import randbits, token_hex
from typing import Any, Unpack
from weakref import WeakValueDictionary

from companion.engine.frozen import Fields, Model
from companion.engine.match import Match
from companion.games import load_game
from companion.storage import exchange
from companion.storage.files import cause_of, make_folder
from companion.storage.format import SaveError
from companion.storage.pending import PendingWrites
from companion.storage.saves import SaveFolder
from companion.storage.settings import Settings, SettingsFile
from companion.storage.shelves import RESULTS, Shelf
from companion.storage.user_data import UserData
from companion.table.deleted import DeletedGame, DeletedGames
from companion.table.listings import Listing, Listings, listing_of
from companion.table.open_match import OpenMatch
from companion.table.stats import wins

SEED_BITS = 52
"""A seed is small enough to pass unharmed through any program that reads JSON numbers as floats."""


class Library:
    """One data folder, of which it assumes that it is the only writer. Listing and inspecting games writes nothing."""

    def __init__(
        self, data_dir: Path, on_write: Callable[[], None] = lambda: None, claim: Callable[[], None] = lambda: None
    ) -> None:
        """`claim` is called before each write, and raises OSError if the folder is another program's."""
        self.data_dir, self.games_dir = data_dir, data_dir / "games"
        self.pending = PendingWrites(claim, on_write)
        self.pending.on_change = self._notify
        self.listeners: list[Callable[[], None]] = []
        """Callbacks for when a game is deleted, restored or named, and when saving starts or stops failing."""
        self.on_erase: Callable[[str], None] = lambda save_id: None
        # Every screen on a game shares its one OpenMatch, for as long as any has it open or it waits to be saved.
        self._open: WeakValueDictionary[str, OpenMatch[Any]] = WeakValueDictionary()
        self._listings, self._deleted = Listings(self.games_dir), DeletedGames(data_dir / "deleted")

    @cached_property
    def user_data(self) -> UserData:
        return UserData(self.data_dir, self.pending)

    @property
    def settings(self) -> SettingsFile:
        return self.user_data.settings

    def change_settings(self, **changes: Unpack[Fields[Settings]]) -> None:
        self.settings.change(**changes)

    def shelf(self, name: str) -> Shelf:
        return self.user_data.shelves[name]

    def start(self, game_id: str, setup: Model, seed: int | None = None) -> OpenMatch[Any]:
        return self.add(Match.begin(load_game(game_id), setup, randbits(SEED_BITS) if seed is None else seed))

    def add(self, match: Match[Any], played: datetime | None = None) -> OpenMatch[Any]:
        """Save a match as a new game, so that it cannot replace one."""
        folder = SaveFolder(self.games_dir / f"{match.game.id}-{datetime.now():%Y%m%d}-{token_hex(4)}")
        folder.played = played or folder.played
        open_match = self._open[folder.path.name] = OpenMatch(match, folder, self.pending)
        open_match.save()
        return open_match

    def open(self, save_id: str) -> OpenMatch[Any]:
        """Raises SaveError."""
        if open_match := self._open.get(save_id):
            return open_match
        folder = SaveFolder(self._path(save_id))
        open_match = self._open[save_id] = OpenMatch(folder.open(), folder, self.pending)
        return open_match

    def export(self, save_id: str) -> exchange.Export:
        """Raises SaveError."""
        return exchange.export(self.open(save_id).match)

    def import_game(self, content: bytes) -> OpenMatch[Any]:
        """Raises SaveError."""
        return self.add(exchange.imported(content))

    def rename(self, save_id: str, name: str) -> None:
        """Raises SaveError."""
        open_match = self.open(save_id)
        open_match.match.name = name
        open_match.save()
        self._notify()

    def listings(self) -> list[Listing]:
        """The latest played first."""
        listings = self._listings.all() | {
            open_match.id: listing_of(open_match.match, open_match.folder) for open_match in self.unsaved
        }
        return sorted(listings.values(), key=lambda listing: listing.played, reverse=True)

    def listing(self, save_id: str) -> Listing | None:
        if open_match := self._open.get(save_id):
            return listing_of(open_match.match, open_match.folder)
        with suppress(SaveError):
            return self._listings.one(save_id) if save_id in self._listings.ids() else None
        return None

    def inspect(self) -> list[Listing]:
        """The listings, after every game has been opened and its whole history checked."""
        return list(filter(None, map(self._listings.inspect, self.listings())))

    @property
    def unsaved(self) -> list[OpenMatch[Any]]:
        return [subject for subject in self.pending.subjects if isinstance(subject, OpenMatch)]

    def delete(self, save_id: str) -> None:
        """Delete a game. It closes on every screen, and can be restored for a while. Raises SaveError."""
        open_match = self._open.get(save_id)
        if open_match in self.unsaved:
            # What is restored must have every step.
            self._now(partial(open_match.folder.save, open_match.match))
            self.pending.retry()
        path, listing = self._path(save_id), self._listings.one(save_id)
        self._now(partial(self._deleted.take, path))
        if open_match:
            open_match.deleted = True
            del self._open[save_id]
        if listing:
            wins.keep_result(self.shelf(RESULTS), listing)
        self._notify()

    def deleted(self) -> list[DeletedGame]:
        return self._deleted.all()

    def restore(self, save_id: str) -> None:
        """Raises SaveError."""
        game = self._deleted.find(save_id)
        self._now(partial(make_folder, self.games_dir))
        self._now(partial(game.folder.rename, self.games_dir / save_id))
        wins.withdraw_result(self.shelf(RESULTS), game.listing)
        self._notify()

    def erase(self, save_id: str, with_result: bool = False) -> None:
        """Erase a deleted game for good. Raises SaveError."""
        game = self._deleted.find(save_id)
        self._erase(game)
        if with_result:
            self.shelf(RESULTS).remove(game.listing.identity)
        self._notify()

    def erase_expired(self) -> None:
        for game in self._deleted.all():
            if game.kept_until < datetime.now(UTC):
                with suppress(SaveError):
                    self._erase(game)

    def _erase(self, game: DeletedGame) -> None:
        self._now(partial(self._deleted.erase, game))
        self.on_erase(game.listing.id)

    def _now(self, write: Callable[[], Any]) -> None:
        try:
            self.pending.write_now(write)
        except OSError as error:
            raise SaveError("app.save.no_access", reason=cause_of(error)) from error

    def _path(self, save_id: str) -> Path:
        """Ids come from addresses, which anyone can type."""
        if save_id in self._listings.ids():
            return self.games_dir / save_id
        deleted = any(game.listing.id == save_id for game in self._deleted.all())
        raise SaveError("app.save.deleted" if deleted else "app.save.missing")

    def _notify(self) -> None:
        for listener in tuple(self.listeners):
            listener()
