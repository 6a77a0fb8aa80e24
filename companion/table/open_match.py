"""One open match, saved after every change, and what a seat may see of it."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Generic, Literal

from companion.engine.commands import Command
from companion.engine.frozen import frozen
from companion.engine.match import Match
from companion.engine.messages import Argument, Message, Refusal, impossible, message, term
from companion.engine.transition import S
from companion.storage.format import SaveError
from companion.storage.pending import PendingWrites
from companion.storage.saves import SaveFolder


@frozen
class Entry:
    """A step as a seat may read it. Number 0 is the set-up."""

    number: int
    at: datetime
    narration: tuple[Message, ...]
    overruled: Message | None = None
    glimpsed_after: bool = False


@frozen
class Author:
    name: Argument
    seats: tuple[str, ...] = ()


NOBODY = Author("")


@frozen
class LastChange:
    """The latest change, as the other screens are told of it."""

    who: Argument
    kind: Literal["step", "undo", "redo"]
    narration: tuple[Message, ...]


class OpenMatch(Generic[S]):
    _views: tuple[S, dict[str | None, S]] | None = None
    latest: LastChange | None = None
    deleted = False

    def __init__(self, match: Match[S], folder: SaveFolder, pending: PendingWrites) -> None:
        self.match = match
        self.folder = folder
        self.warning: Message | None = term("app.save.recovered") if folder.recovered else None
        """What the players should know about how the save opened, until they play on."""
        self.listeners: list[Callable[[], None]] = []
        self._pending = pending

    @property
    def id(self) -> str:
        return self.folder.path.name

    def view(self, seat: str | None = None) -> S:
        """A redraw asks dozens of times, so views are kept for as long as their state is current."""
        state = self.match.state
        if not (self._views and self._views[0] is state):
            self._views = state, {}
        if seat not in (views := self._views[1]):
            views[seat] = self.match.game.view(state, seat)
        return views[seat]

    def submit(self, command: Command, revision: int, overrule: bool = False, by: Author = NOBODY) -> Refusal | None:
        return self._change("step", by, lambda: self.match.submit(command, revision, overrule, by.seats))

    def undo(self, revision: int, by: Author = NOBODY) -> Refusal | None:
        return self._change("undo", by, lambda: self._travel(self.match.undo, revision))

    def redo(self, revision: int, by: Author = NOBODY) -> Refusal | None:
        return self._change("redo", by, lambda: self._travel(self.match.redo, revision))

    def entries(self, seat: str | None = None) -> Iterator[Entry]:
        """The steps in force, newest first, as far back as they can be read."""
        match = self.match
        try:
            for number in range(match.history.cursor, 0, -1):
                step = match.history[number - 1]
                yield Entry(number, step.at, _visible(step.narration, seat), step.overruled, number in match.glimpses)
        except SaveError as error:
            yield Entry(0, match.started, (error.message,))
            return
        missing = (message("app.save.history_missing", count=match.missing_steps),) if match.missing_steps else ()
        yield Entry(0, match.started, missing or _visible(match.opening, seat), None, 0 in match.glimpses)

    def save(self) -> None:
        """A failed write never stops play. It is tried again by itself, with all that is missing."""
        self._pending.write(self, lambda: self.folder.save(self.match))

    def _change(
        self, kind: Literal["step", "undo", "redo"], author: Author, change: Callable[[], Refusal | None]
    ) -> Refusal | None:
        if self.deleted:
            return impossible("app.save.deleted")
        if refusal := change():
            return refusal
        history = self.match.history
        self.latest = LastChange(
            author.name, kind, _visible(history[history.cursor - (kind != "undo")].narration, None)
        )
        self.warning = None
        self._save_step()
        for listener in self.listeners:
            listener()
        return None

    def _save_step(self) -> None:
        self.folder.played = datetime.now(UTC)
        self.save()

    @staticmethod
    def _travel(move: Callable[[int], Refusal | None], revision: int) -> Refusal | None:
        try:
            return move(revision)
        except (SaveError, ValueError):
            return impossible("app.save.history_damaged")


class UnsavedMatch(OpenMatch[S]):
    """A match for a calculator's question, which is settled and forgotten, so nothing is saved."""

    def __init__(self, match: Match[S]) -> None:
        self.match, self.warning, self.listeners = match, None, []

    def _save_step(self) -> None:
        pass


def _visible(narration: tuple[Message, ...], seat: str | None) -> tuple[Message, ...]:
    return tuple(line for line in narration if line.secret_of in (None, seat))
