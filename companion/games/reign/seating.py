"""Whose each command is, when the investigators play from their own phones."""

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.messages import Argument
from companion.games.reign import commands as c
from companion.games.reign import tasks
from companion.games.reign.state import State

SECRET_SEATS = ()

_HOSTS = (c.SetOptions, c.DropToLight, c.PlayOn, c.SetTurn)
# In light mode the turn has already passed when the table finds out about these.
_ANYONES = (c.FlagRitual, c.ReportRitual, c.ReportNoCultists, c.ReportEvilStirs, c.Correction)
_DECIDED_TOGETHER = (tasks.Begin, tasks.SanityToll, tasks.CardToll)


def seats(state: State) -> dict[str, Argument]:
    return {str(seat): player.called for seat, player in enumerate(state.players)}


def owners(state: State, command: Command) -> tuple[str, ...]:
    if isinstance(command, _HOSTS):
        return ()
    if isinstance(command, c.PutCard) and isinstance(command.origin, int):
        return (str(command.origin),)
    if isinstance(command, Tell | LetAppDecide | Choose) and state.agenda:
        task = state.agenda[0]
        return (*seats(state),) if isinstance(task, _DECIDED_TOGETHER) else (_seat_of(state, task),)
    if isinstance(command, _ANYONES) and not hasattr(command, "seat"):
        return (*seats(state),)
    return (_seat_of(state, command),)


def _seat_of(state: State, matter: object) -> str:
    return str(getattr(matter, "seat", state.turn.seat))


def secret_behind(state: State, command: Command) -> None:
    """The players cooperate with open hands."""
