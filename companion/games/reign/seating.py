"""Who may give a command, when the investigators play from their own phones. Each rule names one of these functions."""

from typing import Protocol

from companion.engine.commands import Command
from companion.engine.dispatch import Seats
from companion.engine.messages import Argument
from companion.games.reign.model import commands as c
from companion.games.reign.model import tasks
from companion.games.reign.model.state import State

_DECIDED_TOGETHER = (tasks.Begin, tasks.SanityToll, tasks.CardToll)


class NamesSeat(Protocol):
    @property
    def seat(self) -> int: ...


def seats(state: State) -> dict[str, Argument]:
    return {id: player.called for id, player in zip(state.seat_ids, state.players, strict=True)}


def anyone(state: State, command: Command) -> Seats:
    """Every seat. It suits light mode's late reports too, since the turn has passed when the table finds out."""
    return tuple(state.seat_ids)


def active(state: State, command: Command) -> Seats:
    return _seat(state, state.turn.seat)


def named(state: State, command: NamesSeat) -> Seats:
    return _seat(state, command.seat)


def holder(state: State, command: c.PutCard) -> Seats:
    return _seat(state, command.origin) if isinstance(command.origin, int) else anyone(state, command)


def answering(state: State, command: Command) -> Seats:
    task = state.agenda[0] if state.agenda else None
    if isinstance(task, _DECIDED_TOGETHER):
        return anyone(state, command)
    return named(state, task) if isinstance(task, tasks.ForSeat) else active(state, command)


def _seat(state: State, number: int) -> Seats:
    """The id of a seat, or none if the game lacks that seat."""
    return tuple(state.seat_ids[number : number + 1])
