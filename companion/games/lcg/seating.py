"""Whose each command is, when the two players play from their own phones."""

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.messages import Argument
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.data import SIDES, Side
from companion.games.lcg.model.state import State

SECRET_SEATS = ()

_HOSTS = (c.SetOptions, c.DropToLight, c.PlayOn, c.SetMoment, c.SwapPlayers)


def seats(state: State) -> dict[str, Argument]:
    return {str(side): names.player(state, side) for side in SIDES}


def chooser(state: State) -> Side:
    """Who answers what is pending."""
    task = state.agenda[0]
    story = state.find_story(getattr(task, "story", None))
    if story and story.won_by is not None:
        return story.won_by
    if isinstance(task, tasks.AskStruggles) and story and story.played_by is not None:
        return story.played_by
    if isinstance(task, tasks.AskHost):
        return state.piece(task.piece).controller
    side: Side = getattr(task, "side", state.active)
    return side


def owners(state: State, command: Command) -> tuple[str, ...]:
    """A card's text can touch either side's cards, so effects are both players'."""
    if isinstance(command, _HOSTS):
        return ()
    if isinstance(command, Tell | LetAppDecide | Choose) and state.agenda:
        return (str(chooser(state)),)
    if isinstance(command, c.StartTurn | c.NextPhase):
        return (str(state.active),)
    if isinstance(command, c.Resolve):
        return (str(command.attacker),)
    return (str(command.side),) if hasattr(command, "side") else (*seats(state),)


def secret_behind(state: State, command: Command) -> None:
    """Hands and decks stay on the table."""
