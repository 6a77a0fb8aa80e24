"""Who may give a command, when the two players play from their own phones. Each rule names one of these functions."""

from companion.engine.commands import Command
from companion.engine.dispatch import Seats
from companion.engine.messages import Argument
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.data import SIDES, Side
from companion.games.lcg.model.state import State
from companion.games.lcg.references import NamesSide


def seats(state: State) -> dict[str, Argument]:
    return {str(side): names.player(state, side) for side in SIDES}


def chooser(state: State) -> Side:
    """The side that answers what is pending."""
    task = state.agenda[0]
    story = state.find_story(task.story) if isinstance(task, tasks.AtStory) else None
    if story and story.won_by is not None:
        return story.won_by
    if isinstance(task, tasks.AskStruggles) and story and story.played_by is not None:
        return story.played_by
    if isinstance(task, tasks.AskHost):
        return state.piece(task.piece).controller
    return task.side if isinstance(task, tasks.ForSide) else state.active


def both(state: State, command: Command) -> Seats:
    """Either player. A card's text can touch either side's cards, so most effects are of this kind."""
    return tuple(map(str, SIDES))


def active(state: State, command: Command) -> Seats:
    return (str(state.active),)


def named(state: State, command: NamesSide) -> Seats:
    return (str(command.side),)


def attacker(state: State, command: c.Resolve) -> Seats:
    return (str(command.attacker),)


def answering(state: State, command: Command) -> Seats:
    return (str(chooser(state)),) if state.agenda else both(state, command)
