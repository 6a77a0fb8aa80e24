"""What the lists of games show of a folder of saves. No game's rules are loaded for it."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from companion.engine.frozen import frozen
from companion.engine.match import Match
from companion.engine.messages import Message
from companion.storage.format import SaveError, StoredSummary, identity, reading
from companion.storage.history_check import intact_part
from companion.storage.saves import HEAD, SaveFolder

Status = Literal["ok", "recovered", "unreadable"]
Stamp = tuple[int, int, int]
"""When a file was changed, its size and its inode. The clock alone can be too coarse to tell two saves apart."""

READINGS_BESIDE_A_WRITER = 5
WHOLE_FOLDER = "."


@frozen
class Listing:
    id: str
    status: Status
    played: datetime
    game: str | None = None
    steps: int = 0
    summary: StoredSummary | None = None
    problem: Message | None = None
    name: str = ""
    identity: str = ""
    """An id that is shared by all copies of one game."""

    @property
    def finished(self) -> bool:
        return bool(self.summary and self.summary.outcome)


def listing_of(match: Match[Any], folder: SaveFolder, status: Status = "ok") -> Listing:
    game = match.game
    summary, shared = game.summary(game.view(match.state, None)), identity(game.id, match.seed, match.started)
    steps = match.history.cursor
    return Listing(folder.path.name, status, folder.played, game.id, steps, summary, None, match.name, shared)


class Listings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, tuple[Stamp, Listing]] = {}

    def ids(self) -> list[str]:
        """Raises SaveError if the folder is there but cannot be read, which must not pass for an empty one."""
        with reading(), suppress(FileNotFoundError, NotADirectoryError):
            return [path.name for path in self._folder.iterdir()]
        return []

    def all(self) -> dict[str, Listing]:
        """Every listing, by id. Only the heads are read, and only those that have changed."""
        try:
            return {save_id: listing for save_id in self.ids() if (listing := self.one(save_id))}
        except SaveError as error:
            return {WHOLE_FOLDER: Listing(WHOLE_FOLDER, "unreadable", datetime.now(UTC), problem=error.message)}

    def one(self, save_id: str) -> Listing | None:
        path = self._folder / save_id
        if (stamp := _stamp(path)) is None:
            return None
        if (known := self._known.get(save_id)) and known[0] == stamp:
            return known[1]
        folder = SaveFolder(path)
        try:
            preview = folder.preview()
        except SaveError as error:
            # Not remembered, since the cause may pass without the file changing.
            return Listing(save_id, "unreadable", datetime.fromtimestamp(stamp[0] / 1e9, UTC), problem=error.message)
        status: Status = "recovered" if folder.recovered else "ok"
        shared = identity(preview.game, preview.seed, preview.started)
        listing = Listing(
            save_id, status, preview.played, preview.game, preview.cursor, preview.summary, None, preview.name, shared
        )
        self._known[save_id] = stamp, listing
        return listing

    def inspect(self, listing: Listing) -> Listing | None:
        """The game is opened and its whole history checked. None if another program has deleted it meanwhile."""
        if listing.id == WHOLE_FOLDER:
            return listing
        path = self._folder / listing.id
        for _ in range(READINGS_BESIDE_A_WRITER):
            stamp, found = _stamp(path), _inspected(SaveFolder(path), listing)
            # A program that is playing the game may have tidied away a chapter of the head that was read.
            if found.status == "ok" or stamp == _stamp(path):
                break
        return found if _stamp(path) else None


def _inspected(folder: SaveFolder, listing: Listing) -> Listing:
    try:
        match = folder.open()
    except SaveError as error:
        return Listing(listing.id, "unreadable", listing.played, listing.game, problem=error.message)
    whole = not folder.recovered and len(intact_part(match).history) == len(match.history)
    return listing_of(match, folder, "ok" if whole else "recovered")


def _stamp(folder: Path) -> Stamp | None:
    """A game's stamp. A stray file has none, nor has a game just deleted, or one whose first save never finished."""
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
