"""One command being carried out, and what it comes to."""

from typing import Any, Generic, Protocol, TypeVar

from companion.engine.frozen import Fields, frozen, with_field, with_fields
from companion.engine.messages import Argument, Message


class GameState(Protocol):
    """The fields that the state of every game has."""

    @property
    def agenda(self) -> tuple[object, ...]: ...

    @property
    def report(self) -> tuple[Message, ...]: ...

    @property
    def ending(self) -> str | None: ...


S = TypeVar("S", bound=GameState)
Task = TypeVar("Task")


@frozen
class Result(Generic[S]):
    state: S
    narration: tuple[Message, ...]


class BaseTransition(Generic[S, Task]):
    """The newest state, and what has been said so far. A game's `Transition` adds the changes that its rules share."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.narration: list[Message] = []

    def result(self) -> Result[S]:
        return Result(self.state, tuple(self.narration))

    def set(self, **changes: Fields[S]) -> None:
        self.state = with_fields(self.state, changes)

    def say(self, key: str, /, *rules: str, **args: Argument) -> None:
        self.narration.append(Message(key, args, rules))

    def then(self, *work: Task) -> None:
        """Do these tasks next, before whatever was waiting."""
        if work:
            self.state = with_field(self.state, "agenda", work + self.state.agenda)

    def take_task(self) -> Task:
        agenda: tuple[Any, ...] = self.state.agenda
        self.state = with_field(self.state, "agenda", agenda[1:])
        task: Task = agenda[0]
        return task


T = TypeVar("T", bound=BaseTransition[Any, Any])
"""A game's own `Transition`."""
