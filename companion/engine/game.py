"""What a game must provide: pure functions over an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic

from pydantic import TypeAdapter

from companion.engine.commands import Command, LetAppDecide, Tell
from companion.engine.dispatch import Dispatcher, Seats
from companion.engine.frozen import Model, frozen
from companion.engine.messages import Argument, Message
from companion.engine.prompts import Chance
from companion.engine.transition import Result, S


@frozen
class Outcome:
    name: str
    won: bool
    text: Message
    winner: int | None = None
    """The winner's place in `Summary.players`, in a game that one player wins alone."""


@frozen
class Counter:
    id: str
    label: Message
    value: int
    limit: int | None = None


@frozen
class Summary:
    """What the home screen shows of a game without loading its rules."""

    players: tuple[str | Message, ...]
    mode: Message
    moment: Message
    counters: tuple[Counter, ...]
    outcome: Outcome | None


class Game(ABC, Generic[S]):
    """A game's rules. Whatever concerns one command comes from its dispatcher, and a subclass gives the rest."""

    id: str
    states: TypeAdapter[S]
    secret_seats: Seats = ()
    """The seats that may know something that the others must not."""

    def __init__(self, dispatcher: Dispatcher[S, Any]) -> None:
        self.dispatcher = dispatcher
        self.pending, self.refusal = dispatcher.agenda.pending, dispatcher.refusal
        self.owners, self.secret_behind = dispatcher.owners, dispatcher.secret_behind

    @property
    def commands(self) -> TypeAdapter[Command]:
        return self.dispatcher.commands

    @abstractmethod
    def start(self, setup: Model, /) -> Result[S]: ...

    @abstractmethod
    def legal(self, state: S, /) -> Sequence[Command]:
        """The moves on offer. Corrections and settings are accepted too, but are not listed."""

    @abstractmethod
    def apply(self, state: S, command: Command, /) -> Result[S]:
        """Carry out any command that is not impossible, paying what there is."""

    @abstractmethod
    def outcome(self, state: S, /) -> Outcome | None: ...

    @abstractmethod
    def summary(self, state: S, /) -> Summary: ...

    @abstractmethod
    def audit(self, state: S, /) -> None:
        """Raise ValueError unless every card and figure is accounted for."""

    @abstractmethod
    def seats(self, state: S, /) -> dict[str, Argument]:
        """What each seat is called, by its id."""

    def view(self, state: S, seat: str | None, /) -> S:
        """The state without what that seat may not see. No seat means the open table.

        No state holds the order of a deck, so a game with no secret seat has nothing to hide.
        """
        return state


def require(holds: bool, what: str) -> None:
    """One check of a game's audit."""
    if not holds:
        raise ValueError(f"{what} cannot be right")


@frozen
class Draw:
    """An answer that the app gave to chance."""

    source: str
    outcome: str
    reveals: bool = False
    """Whether the draw showed a card that was hidden in a deck, which the players still know after an undo."""


@lru_cache(maxsize=1024)
def _answer(source: str, outcome: str, reveals: bool) -> tuple[Tell, Draw]:
    """The command and the note for one answer of the app. The same few come up again and again."""
    return Tell(outcome=outcome), Draw(source, outcome, reveals)


def play(game: Game[S], state: S, command: Command, seed: int) -> tuple[Result[S], tuple[Draw, ...]]:
    """A command with all that follows from it, up to the next thing that only the table can say."""
    if isinstance(command, LetAppDecide):
        return settle(game, Result(state, ()), seed, take_over=True)
    return settle(game, game.apply(state, command), seed)


def settle(game: Game[S], result: Result[S], seed: int, take_over: bool = False) -> tuple[Result[S], tuple[Draw, ...]]:
    """Answer pending chance for as long as it is the app's to answer."""
    state, narration = result.state, result.narration
    draws: tuple[Draw, ...] = ()
    while isinstance(chance := game.pending(state), Chance) and (take_over or not chance.by_table):
        tell, draw = _answer(chance.source, chance.decide(seed), chance.reveals)
        draws += (draw,)
        result = game.apply(state, tell)
        state, narration, take_over = result.state, narration + result.narration, False
    return Result(state, narration) if draws else result, draws
