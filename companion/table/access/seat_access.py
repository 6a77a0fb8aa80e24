"""What one of several phones may see and do."""

from companion.engine.commands import Command, LetAppDecide
from companion.engine.match import STALE
from companion.engine.messages import AFTERWARDS, Argument, Refusal, impossible, term
from companion.engine.transition import S
from companion.storage.format import SaveError
from companion.table.access.match_access import MatchAccess
from companion.table.access.phones import WATCHING, PhoneRegistry
from companion.table.open_match import Author, OpenMatch

HOST = term("seats.host")


class SeatAccess(MatchAccess[S]):
    """The access of one of several phones. It asks the registry each time, so a revoked seat is gone at once."""

    def __init__(self, open_match: OpenMatch[S], registry: PhoneRegistry, phone: str) -> None:
        super().__init__(open_match)
        self.registry, self.phone = registry, phone

    @property
    def hosts(self) -> bool:
        return self.registry.phone(self.phone).hosts

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.registry.phone(self.phone).seats.get(self.id, ()) if seat != WATCHING)

    def seat_names(self) -> dict[str, Argument]:
        """The name of each seat. A secret seat that has given way to the app is listed while a phone holds it."""
        left = {
            seat: term(f"seats.{seat}") for seat in self.match.game.secret_seats if self.registry.holders(self.id, seat)
        }
        return {**left, **self.match.game.seats(self.match.state), WATCHING: term("seats.watching")}

    def names_of(self, seats: tuple[str, ...]) -> Argument:
        names = self.seat_names()
        return tuple(name for seat in seats if not isinstance(name := names.get(seat, ()), int | tuple)) or HOST

    def sees(self, seat: str) -> bool:
        if seat == AFTERWARDS:
            # A game's end can be undone, so what is told afterwards is still a secret of its seat.
            return all(map(self.sees, self.match.game.secret_seats))
        holders = self.registry.holders(self.id, seat)
        return self.phone in holders if holders else self.hosts

    def awaited(self) -> Argument | None:
        """The seats that may answer or move. A secret seat, which can nearly always interrupt, counts only alone."""
        game, state = self.match.game, self.view()
        if game.outcome(state):
            return None
        moves = [LetAppDecide()] if game.pending(state) else game.legal(state)
        owners = dict.fromkeys(seat for move in moves for seat in self.match.game.owners(state, move))
        others = tuple(seat for seat in owners if seat not in self.match.game.secret_seats)
        return self.names_of(others or tuple(owners))

    def barred(self, command: Command) -> Refusal | None:
        if refusal := self._probing(command):
            return refusal
        if self.hosts:
            return None
        owners = self.match.game.owners(self.match.state, command)
        return None if set(owners) & set(self.seats) else self._not_yours(owners)

    def refusal(self, command: Command) -> Refusal | None:
        return self._probing(command) or super().refusal(command)

    def submit(self, command: Command, revision: int, overrule: bool = False) -> Refusal | None:
        # The step that overtook a tap may also have passed the turn, and the slower phone should hear of the step.
        if revision != self.match.revision and not command.counts_when_stale:
            return STALE
        return self.barred(command) or super().submit(command, revision, overrule)

    @property
    def may_undo(self) -> bool:
        return super().may_undo and not self._anothers_step(self.match.history.cursor - 1, self.match.revision)

    @property
    def may_redo(self) -> bool:
        return super().may_redo and not self._anothers_step(self.match.history.cursor, self.match.revision)

    def undo(self, revision: int) -> Refusal | None:
        return self._anothers_step(self.match.history.cursor - 1, revision) or super().undo(revision)

    def redo(self, revision: int) -> Refusal | None:
        return self._anothers_step(self.match.history.cursor, revision) or super().redo(revision)

    @property
    def name(self) -> Argument:
        return self._author().name

    def _probing(self, command: Command) -> Refusal | None:
        secret = self.match.game.secret_behind(self.match.state, command)
        if secret and not self.sees(secret):
            return self._not_yours((secret,) if self.registry.holders(self.id, secret) else ())
        return None

    def _anothers_step(self, index: int, revision: int) -> Refusal | None:
        if revision != self.match.revision:
            return STALE
        if self.hosts or not 0 <= index < len(self.match.history):
            return None
        try:
            by = self.match.history[index].by
        except SaveError:
            return impossible("app.save.history_damaged")
        return None if set(by) & set(self.seats) else impossible("seats.no.anothers_step", who=self.names_of(by))

    def _not_yours(self, owners: tuple[str, ...]) -> Refusal:
        return impossible("seats.no.not_yours", who=self.names_of(owners))

    def _author(self, command: Command | None = None) -> Author:
        owners = self.match.game.owners(self.match.state, command) if command else self.seats
        seats = tuple(seat for seat in self.seats if seat in owners)
        return Author(self.names_of(seats), seats)
