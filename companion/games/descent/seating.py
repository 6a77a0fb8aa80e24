"""The seats that a command can belong to, when the heroes and the overlord play from their own phones."""

from companion.engine.commands import Command
from companion.engine.dispatch import Seats
from companion.engine.messages import Argument, term
from companion.games.descent.combat import rerolls
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, State
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.references import NamesFigure, NamesHero


def seats(state: State) -> dict[str, Argument]:
    party: dict[str, Argument] = {hero.id: names.called(state, hero) for hero in state.heroes}
    return party if state.automated else {OVERLORD: term("seats.overlord"), **party}


def heroes(state: State, _: Command) -> Seats:
    return _party(state)


def overlord(state: State, _: Command) -> Seats:
    return _or_party(state, OVERLORD)


def anyone(state: State, _: Command) -> Seats:
    return _or_party(state, OVERLORD, *_party(state))


def named_hero(state: State, command: NamesHero) -> Seats:
    return _controller(state, command.hero)


def named_figure(state: State, command: NamesFigure) -> Seats:
    return _controller(state, command.figure)


def hero_or_overlord(state: State, command: NamesHero) -> Seats:
    return _or_party(state, command.hero, OVERLORD)


def acting(state: State, command: Command) -> Seats:
    """The seat whose turn or activation is under way. Between them it is any hero's."""
    if state.turn:
        return (state.turn.hero,)
    return overlord(state, command) if state.activation else _party(state)


def attacker(state: State, command: Command) -> Seats:
    if not state.attack:
        return acting(state, command)
    return overlord(state, command) if state.is_overlords(state.attack) else (state.attack.attacker,)


def reroller(state: State, command: Command) -> Seats:
    right = rerolls.reroll_right(state, state.attack) if state.attack else None
    return _controller(state, right.holder) if right and not right.for_attacker else attacker(state, command)


def reroller_or_attacker(state: State, command: Command) -> Seats:
    """A command that would forgo an open re-roll belongs to whoever has that re-roll."""
    is_open = state.attack and rerolls.open_reroll(state, state.attack)
    return reroller(state, command) if is_open else attacker(state, command)


def answering(state: State, command: Command) -> Seats:
    if not state.agenda:
        return acting(state, command)
    task = state.agenda[0]
    if isinstance(task, tasks.RollDie):
        return attacker(state, command)
    if isinstance(task, tasks.LastWound):
        return _or_party(state, task.who, OVERLORD)
    is_trap = isinstance(task, tasks.ChooseNearby) and task.purpose == "trap"
    if isinstance(task, tasks.FigureTask) and not is_trap:
        return _controller(state, task.who)
    return overlord(state, command)


def counter_owner(state: State, command: c.SetCounter) -> Seats:
    return anyone(state, command) if command.counter == "conquest" else overlord(state, command)


def options_owner(state: State, command: c.SetOptions) -> Seats:
    """The options are the host's, except that only the overlord may give the hand to the app."""
    return (OVERLORD,) if hand_taken_over(state, command) else ()


# The seat whose secret one could learn by trying a command


def named_cards(state: State, _: Command) -> str | None:
    return OVERLORD if state.agenda and isinstance(state.agenda[0], tasks.NameCards) else None


def overlords_hand(state: State, _: Command) -> str | None:
    return OVERLORD if state.overlord.hand or not overlord_deck.is_physical(state) else None


def hand_taken_over(state: State, command: c.SetOptions) -> str | None:
    """The app would play the person's cards openly, and give its reasons afterwards."""
    return OVERLORD if command.options.automated and not state.automated else None


def _party(state: State) -> Seats:
    return tuple(hero.id for hero in state.heroes)


def _or_party(state: State, *with_a_person: str) -> Seats:
    """Seats that include the overlord's. Against the app, the heroes move the monsters too."""
    return _party(state) if state.automated else with_a_person


def _controller(state: State, figure: FigureId) -> Seats:
    return (figure,) if isinstance(state.find(figure), Hero) else _or_party(state, OVERLORD)
