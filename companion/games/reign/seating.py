"""Whose each command is, when the investigators play from their own phones."""

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.messages import Argument
from companion.games.reign.model import commands as c
from companion.games.reign.model import tasks
from companion.games.reign.model.state import State

SECRET_SEATS = ()

_HOSTS = (c.SetOptions, c.DropToLight, c.PlayOn, c.SetTurn, c.GiveUp, c.AddPlayer, c.DropPlayer, c.SwapInvestigator)
# In light mode the turn has already passed when the table finds out about these.
_ANYONES = (c.FlagRitual, c.ReportRitual, c.ReportNoCultists, c.ReportEvilStirs, c.Correction)
_DECIDED_TOGETHER = (tasks.Begin, tasks.SanityToll, tasks.CardToll)


def seats(state: State) -> dict[str, Argument]:
    return {id: player.called for id, player in zip(state.seat_ids, state.players, strict=True)}


def owners(state: State, command: Command) -> tuple[str, ...]:
    if isinstance(command, _HOSTS):
        return ()
    if isinstance(command, c.PutCard) and isinstance(command.origin, int):
        return _seat(state, command.origin)
    if isinstance(command, Tell | LetAppDecide | c.LetAppDraw | Choose) and state.agenda:
        task = state.agenda[0]
        return (*state.seat_ids,) if isinstance(task, _DECIDED_TOGETHER) else _seat_of(state, task)
    if isinstance(command, _ANYONES) and not hasattr(command, "seat"):
        return (*state.seat_ids,)
    return _seat_of(state, command)


def _seat_of(state: State, matter: object) -> tuple[str, ...]:
    return _seat(state, getattr(matter, "seat", state.turn.seat))


def _seat(state: State, number: int) -> tuple[str, ...]:
    """Nobody's, if the command names a seat that the game lacks."""
    return tuple(state.seat_ids[number : number + 1])


def secret_behind(state: State, command: Command) -> None:
    """The players cooperate with open hands."""
