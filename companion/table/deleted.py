"""Deleted games, which wait in a folder of their own in case they are wanted back."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from companion.engine.frozen import frozen, replace
from companion.storage.files import make_folder
from companion.storage.format import SaveError
from companion.storage.saves import BACKUP, HEAD
from companion.table.listings import Listing, Listings

DAYS_KEPT = 30
_WHEN = "%Y%m%dT%H%M%S%z"


@frozen
class DeletedGame:
    listing: Listing
    kept_until: datetime
    folder: Path


class DeletedGames:
    """The time of deletion is in the folder's name, so that deleting needs no room on the disk. Raises OSError."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._listings = folder, Listings(folder)

    def all(self) -> list[DeletedGame]:
        """The latest deleted first."""
        games = []
        for name, listing in self._listings.all().items():
            when, _, save_id = name.partition("_")
            with suppress(ValueError, OverflowError):
                until = datetime.strptime(when, _WHEN) + timedelta(days=DAYS_KEPT)
                games.append(DeletedGame(replace(listing, id=save_id), until, self._folder / name))
        return sorted(games, key=lambda game: game.kept_until, reverse=True)

    def find(self, save_id: str) -> DeletedGame:
        """Raises SaveError."""
        for game in self.all():
            if game.listing.id == save_id:
                return game
        raise SaveError("app.save.missing")

    def take(self, game: Path) -> None:
        make_folder(self._folder)
        game.rename(self._folder / f"{datetime.now(UTC):{_WHEN}}_{game.name}")

    @staticmethod
    def erase(game: DeletedGame) -> None:
        # The heads go first, so that erasing cut short leaves the whole game or none of it.
        for head in (BACKUP, HEAD):
            (game.folder / head).unlink(missing_ok=True)
        shutil.rmtree(game.folder)
