"""One phone's access to an open match: every view and command passes here, and is allowed or not."""

from collections.abc import Iterator
from typing import Generic

from companion.engine.commands import Command
from companion.engine.match import Match
from companion.engine.messages import AFTERWARDS, Argument, Message, Refusal, term
from companion.engine.transition import S
from companion.table.open_match import Author, Entry, OpenMatch


class MatchAccess(Generic[S]):
    """The access of a phone that has the match to itself. `SeatAccess` is for one of several phones."""

    def __init__(self, open_match: OpenMatch[S]) -> None:
        self.open_match = open_match

    @property
    def id(self) -> str:
        return self.open_match.id

    @property
    def match(self) -> Match[S]:
        return self.open_match.match

    @property
    def warning(self) -> Message | None:
        return self.open_match.warning

    @property
    def hosts(self) -> bool:
        return True

    @property
    def seats(self) -> tuple[str, ...]:
        """The seats that this phone has for its own, and that can act."""
        return ()

    @property
    def watches(self) -> bool:
        return not (self.hosts or self.seats)

    def sees(self, seat: str) -> bool:
        return True

    def view(self, seat: str | None = None) -> S:
        return self.open_match.view(seat if seat and self.sees(seat) else None)

    def entries(self, seat: str | None = None) -> Iterator[Entry]:
        too_early = seat == AFTERWARDS and not self.match.game.outcome(self.match.state)
        return self.open_match.entries(seat if seat and self.sees(seat) and not too_early else None)

    @property
    def may_undo(self) -> bool:
        return self.match.can_undo

    @property
    def may_redo(self) -> bool:
        return self.match.can_redo

    def awaited(self) -> Argument | None:
        """The seats that the game is waiting for, where it is played on several phones."""
        return None

    def barred(self, command: Command) -> Refusal | None:
        """Why the command is not for this phone to do. No overruling sets that aside."""
        return None

    def refusal(self, command: Command) -> Refusal | None:
        """What the rules say of the command."""
        return self.match.game.refusal(self.match.state, command)

    def submit(self, command: Command, revision: int, overrule: bool = False) -> Refusal | None:
        return self.open_match.submit(command, revision, overrule, self._author(command))

    def undo(self, revision: int) -> Refusal | None:
        return self.open_match.undo(revision, self._author())

    def redo(self, revision: int) -> Refusal | None:
        return self.open_match.redo(revision, self._author())

    def _author(self, command: Command | None = None) -> Author:
        return Author(term("seats.another_screen"))
